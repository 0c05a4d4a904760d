#include "../twin.h"

constexpr int DEPTH = 36;
constexpr int DISCS = 23;
static long moves;

static long fib(int n) {
  return n < 2 ? n : fib(n - 1) + fib(n - 2);
}

static int tak(int x, int y, int z) {
  return y < x ? tak(tak(x - 1, y, z), tak(y - 1, z, x), tak(z - 1, x, y)) : z;
}

static void hanoi(int n, int source, int goal, int spare) {
  if (n == 0) {
    return;
  }
  hanoi(n - 1, source, spare, goal);
  moves += source * goal;
  hanoi(n - 1, spare, goal, source);
}

int main() {
  hanoi(DISCS, 1, 3, 2);
  printf("%ld %d %ld\n", fib(DEPTH), tak(28, 18, 9), moves);
}
