#include "../twin.h"

constexpr int SIZE = 1200;
constexpr int LIMIT = 400;

int main() {
  long total = 0;
  for (int py = 0; py < SIZE; py++) {
    double ci = py * 2.4 / SIZE - 1.2;
    for (int px = 0; px < SIZE; px++) {
      double cr = px * 3.0 / SIZE - 2.1, zr = 0, zi = 0;
      int n = 0;
      for (; n < LIMIT && zr * zr + zi * zi <= 4; n++) {
        double t = zr * zr - zi * zi + cr;
        zi = 2 * zr * zi + ci;
        zr = t;
      }
      total += n;
    }
  }
  printf("%ld\n", total);
}
