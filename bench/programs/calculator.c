#include "../twin.h"

enum { FORMULAS = 200, PASSES = 1600, ROOM = 128 };
static const char* cursor;
static char look;

static void invent(int depth, char* out) {
  if (depth == 0) {
    sprintf(out, "%d", random_below(30) + 1);
    return;
  }
  char first[ROOM / 2], second[ROOM / 2];
  invent(depth - 1, first);
  char sign = "+-*+"[random_below(4)];
  invent(depth - 1, second);
  sprintf(out, random_below(2) == 0 ? "(%s %c %s)" : "%s %c %s", first, sign, second);
}

static void advance(void) {
  do {
    look = *cursor++;
  } while (look == ' ');
}

static double sum(void);

static double factor(void) {
  double value = 0;
  if (look == '(') {
    advance();
    value = sum();
    advance();
  } else {
    for (; look >= '0' && look <= '9'; advance()) {
      value = value * 10 + look - '0';
    }
  }
  return value;
}

static double product(void) {
  double value = factor();
  while (look == '*') {
    advance();
    value *= factor();
  }
  return value;
}

static double sum(void) {
  double value = product();
  while (look == '+' || look == '-') {
    bool adding = look == '+';
    advance();
    value += adding ? product() : -product();
  }
  return value;
}

int main(void) {
  static char formulas[FORMULAS][ROOM + 8];
  for (int i = 0; i < FORMULAS; i++) {
    invent(4, formulas[i]);
  }
  double total = 0;
  for (int pass = 0; pass < PASSES; pass++) {
    for (int i = 0; i < FORMULAS; i++) {
      cursor = formulas[i];
      advance();
      total += sum() / 1000;
    }
  }
  printf("%.0f\n", floor(total / PASSES));
}
