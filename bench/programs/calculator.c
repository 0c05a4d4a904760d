#include "../twin.h"

constexpr int FORMULAS = 200;
constexpr int PASSES = 1600;
constexpr int ROOM = 128;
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

static void advance() {
  do {
    look = *cursor++;
  } while (look == ' ');
}

static double sum();

static double factor() {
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

static double product() {
  double value = factor();
  while (look == '*') {
    advance();
    value *= factor();
  }
  return value;
}

static double sum() {
  double value = product();
  while (look == '+' || look == '-') {
    bool adding = look == '+';
    advance();
    value += adding ? product() : -product();
  }
  return value;
}

int main() {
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
