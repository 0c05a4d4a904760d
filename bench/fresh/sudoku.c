#include "../twin.h"

constexpr int ROUNDS = 18;
static const char puzzle[] =
    "800000000003600000070090200050007000000045700000100030001000068008500010090000400";
static int grid[9][9];
static long tries;

static bool fits(int row, int col, int digit) {
  for (int k = 0; k < 9; k++) {
    if (grid[row][k] == digit || grid[k][col] == digit) {
      return false;
    }
  }
  int top = row - row % 3, edge = col - col % 3;
  for (int r = top; r < top + 3; r++) {
    for (int c = edge; c < edge + 3; c++) {
      if (grid[r][c] == digit) {
        return false;
      }
    }
  }
  return true;
}

static bool solve(int square) {
  if (square == 81) {
    return true;
  }
  int row = square / 9, col = square % 9;
  if (grid[row][col]) {
    return solve(square + 1);
  }
  for (int digit = 1; digit <= 9; digit++) {
    if (fits(row, col, digit)) {
      tries++;
      grid[row][col] = digit;
      if (solve(square + 1)) {
        return true;
      }
      grid[row][col] = 0;
    }
  }
  return false;
}

int main() {
  int check = 0;
  for (int attempt = 0; attempt < ROUNDS; attempt++) {
    for (int i = 0; i < 81; i++) {
      grid[i / 9][i % 9] = puzzle[i] - '0';
    }
    if (solve(0)) {
      check += grid[0][1] * 10 + grid[8][8];
    }
  }
  printf("%ld %d\n", tries, check);
}
