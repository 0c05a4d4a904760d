#include "../twin.h"

constexpr int PASSES = 300;
static const int worth[] = {1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1};
static const char* const symbol[] = {"M",  "CM", "D",  "CD", "C",  "XC", "L",
                                     "XL", "X",  "IX", "V",  "IV", "I"};
static const int value[] = {['I'] = 1,   ['V'] = 5,   ['X'] = 10,  ['L'] = 50,
                            ['C'] = 100, ['D'] = 500, ['M'] = 1000};

static int roman(int rest, char* out) {
  int length = 0;
  for (int k = 0; k < 13; k++) {
    for (; rest >= worth[k]; rest -= worth[k]) {
      for (const char* c = symbol[k]; *c; c++) {
        out[length++] = *c;
      }
    }
  }
  out[length] = 0;
  return length;
}

static int arabic(const char* s, int length) {
  int sum = 0, largest = 0;
  for (int k = length - 1; k >= 0; k--) {
    int v = value[(unsigned char)s[k]];
    if (v < largest) {
      sum -= v;
    } else {
      sum += v;
      largest = v;
    }
  }
  return sum;
}

int main() {
  long letters = 0, found = 0;
  for (int pass = 0; pass < PASSES; pass++) {
    for (int n = 1; n <= 3999; n++) {
      char r[16];
      int length = roman(n, r);
      if (arabic(r, length) == n) {
        letters += length;
      }
      found += strstr(r, "XI") != nullptr;
    }
  }
  printf("%ld %ld\n", letters, found);
}
