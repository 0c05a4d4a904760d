#include "../twin.h"

constexpr int WORDS = 750;

static int least(int a, int b) {
  return a < b ? a : b;
}

static int edits(const char* a, const char* b) {
  static int d[21][21];
  int m = (int)strlen(a), n = (int)strlen(b);
  for (int i = 0; i <= m; i++) {
    d[i][0] = i;
  }
  for (int j = 0; j <= n; j++) {
    d[0][j] = j;
  }
  for (int i = 1; i <= m; i++) {
    for (int j = 1; j <= n; j++) {
      d[i][j] =
          least(least(d[i - 1][j], d[i][j - 1]) + 1, d[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
    }
  }
  return d[m][n];
}

int main() {
  static char words[WORDS][20];
  for (int i = 0; i < WORDS; i++) {
    for (int j = 0, length = 6 + random_below(10); j < length; j++) {
      words[i][j] = (char)('a' + random_below(8));
    }
  }
  long total = 0;
  for (int i = 0; i < WORDS; i++) {
    for (int j = 0; j < WORDS; j++) {
      total += edits(words[i], words[j]);
    }
  }
  printf("%ld\n", total);
}
