#include "../twin.h"

constexpr int RUNS = 5000;
constexpr int PASSES = 250;
constexpr int ROOM = RUNS * 12 + 1;

static void pack(const char* s, char* out) {
  while (*s) {
    int n = 1;
    while (s[n] == *s) {
      n++;
    }
    out += sprintf(out, "%c%d", *s, n);
    s += n;
  }
}

static void unpack(char* s, char* out) {
  while (*s) {
    char letter = *s;
    long n = strtol(s + 1, &s, 10);
    memset(out, letter, n);
    out += n;
  }
  *out = 0;
}

static void shift(char* s) {
  for (; *s; s++) {
    *s = (char)((*s - 'A' + 7) % 26 + 'A');
  }
}

int main() {
  static char plain[ROOM], packed[ROOM], restored[ROOM];
  for (int i = 0, length = 0; i < RUNS; i++) {
    int letter = 'A' + random_below(26);
    int n = random_below(12) + 1;
    memset(plain + length, letter, n);
    length += n;
  }
  long total = 0;
  for (int pass = 0; pass < PASSES; pass++) {
    pack(plain, packed);
    unpack(packed, restored);
    if (strcmp(restored, plain) == 0) {
      total += (long)strlen(packed) + packed[0];
    }
    shift(plain);
  }
  printf("%ld %.20s\n", total, packed);
}
