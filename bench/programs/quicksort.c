#include "../twin.h"

constexpr int ITEMS = 100000;
constexpr int ROUNDS = 20;

static void quicksort(int* a, int low, int high) {
  int pivot = a[(low + high) / 2], i = low, j = high;
  do {
    while (a[i] < pivot) {
      i++;
    }
    while (a[j] > pivot) {
      j--;
    }
    if (i <= j) {
      int held = a[i];
      a[i++] = a[j];
      a[j--] = held;
    }
  } while (i <= j);
  if (low < j) {
    quicksort(a, low, j);
  }
  if (i < high) {
    quicksort(a, i, high);
  }
}

int main() {
  static int values[ITEMS];
  int check = 0;
  for (int attempt = 0; attempt < ROUNDS; attempt++) {
    for (int i = 0; i < ITEMS; i++) {
      values[i] = random_below(1000000);
    }
    quicksort(values, 0, ITEMS - 1);
    for (int i = 0; i < ITEMS; i += 100) {
      check = (check * 31 + values[i]) % 1000003;
    }
  }
  printf("%d\n", check);
}
