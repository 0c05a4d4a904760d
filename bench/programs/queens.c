#include "../twin.h"

constexpr int N = 12;
constexpr int ROUNDS = 4;
static bool column[N + 1], rising[2 * N + 1], falling[2 * N];
static long solutions;

static void place(int row) {
  if (row > N) {
    solutions++;
    return;
  }
  for (int c = 1; c <= N; c++) {
    if (!column[c] && !rising[row + c] && !falling[row - c + N]) {
      column[c] = rising[row + c] = falling[row - c + N] = true;
      place(row + 1);
      column[c] = rising[row + c] = falling[row - c + N] = false;
    }
  }
}

int main() {
  for (int attempt = 0; attempt < ROUNDS; attempt++) {
    place(1);
  }
  printf("%ld\n", solutions);
}
