#include "../twin.h"

constexpr int LIMIT = 12500;

int main() {
  static int d[20000] = {1};
  int length = 1, sum = 0;
  for (int m = 2; m <= LIMIT; m++) {
    int carry = 0;
    for (int i = 0; i < length; i++) {
      int product = d[i] * m + carry;
      carry = product / 10000;
      d[i] = product % 10000;
    }
    for (; carry > 0; carry /= 10000) {
      d[length++] = carry % 10000;
    }
  }
  for (int i = 0; i < length; i++) {
    for (int x = d[i]; x > 0; x /= 10) {
      sum += x % 10;
    }
  }
  printf("%d %d %d\n", length, d[length - 1], sum);
}
