#include "../twin.h"

constexpr int N = 100000;
constexpr int PASSES = 600;

int main() {
  static bool prime[N + 1];
  long primes = 0, twins = 0;
  for (int pass = 0; pass < PASSES; pass++) {
    memset(prime, true, sizeof prime);
    for (int i = 2; i <= N; i++) {
      if (prime[i]) {
        primes++;
        for (int k = i + i; k <= N; k += i) {
          prime[k] = false;
        }
      }
    }
    for (int i = 3; i <= N - 2; i += 2) {
      twins += prime[i] && prime[i + 2];
    }
  }
  printf("%ld %ld\n", primes, twins);
}
