#include "../twin.h"

constexpr int N = 50000;
constexpr int ROUNDS = 16;
static int a[N + 1];

static void sort() {
  int gap = N;
  do {
    gap = gap / 3 + 1;
    for (int i = gap + 1; i <= N; i++) {
      int held = a[i], j = i;
      for (; j > gap && a[j - gap] > held; j -= gap) {
        a[j] = a[j - gap];
      }
      a[j] = held;
    }
  } while (gap > 1);
}

static int find(int x) {
  int low = 1, high = N;
  while (low <= high) {
    int middle = (low + high) / 2;
    if (a[middle] == x) {
      return middle;
    }
    if (a[middle] < x) {
      low = middle + 1;
    } else {
      high = middle - 1;
    }
  }
  return 0;
}

int main() {
  long check = 0;
  for (int attempt = 0; attempt < ROUNDS; attempt++) {
    for (int i = 1; i <= N; i++) {
      a[i] = random_below(100000);
    }
    sort();
    for (int i = 1; i <= N; i++) {
      check += find(random_below(100000));
    }
  }
  printf("%ld\n", check);
}
