#include "../twin.h"

constexpr int COLS = 160;
constexpr int ROWS = 120;
constexpr int GENERATIONS = 2000;
static int cell[ROWS + 2][COLS + 2], fresh[ROWS + 2][COLS + 2];

static int advance() {
  int living = 0;
  for (int y = 1; y <= ROWS; y++) {
    for (int x = 1; x <= COLS; x++) {
      int n = cell[y - 1][x - 1] + cell[y - 1][x] + cell[y - 1][x + 1] + cell[y][x - 1] +
              cell[y][x + 1] + cell[y + 1][x - 1] + cell[y + 1][x] + cell[y + 1][x + 1];
      fresh[y][x] = n == 3 || (n == 2 && cell[y][x] == 1);
      living += fresh[y][x];
    }
  }
  memcpy(cell, fresh, sizeof cell);
  return living;
}

int main() {
  for (int y = 1; y <= ROWS; y++) {
    for (int x = 1; x <= COLS; x++) {
      cell[y][x] = random_below(3) == 0;
    }
  }
  long total = 0;
  for (int generation = 0; generation < GENERATIONS; generation++) {
    total += advance();
  }
  printf("%ld\n", total);
}
