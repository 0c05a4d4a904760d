#include "../twin.h"

constexpr int W = 61;
constexpr int GRAINS = 200000;
static int height[W + 1][W + 1], xs[20000], ys[20000], pending;

static void drop(int x, int y) {
  if (x >= 1 && x <= W && y >= 1 && y <= W && ++height[x][y] == 4) {
    xs[pending] = x;
    ys[pending++] = y;
  }
}

int main() {
  long topples = 0, sum = 0;
  for (int grain = 0; grain < GRAINS; grain++) {
    drop(31, 31);
    while (pending > 0) {
      pending--;
      int x = xs[pending], y = ys[pending];
      height[x][y] -= 4;
      topples++;
      drop(x - 1, y);
      drop(x + 1, y);
      drop(x, y - 1);
      drop(x, y + 1);
    }
  }
  for (int x = 1; x <= W; x++) {
    for (int y = 1; y <= W; y++) {
      sum += height[x][y];
    }
  }
  printf("%ld %ld\n", topples, sum);
}
