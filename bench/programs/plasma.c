#include "../twin.h"

constexpr int COLS = 160;
constexpr int ROWS = 100;
constexpr int FRAMES = 700;

int main() {
  static double shade[COLS][ROWS];
  double total = 0;
  for (int frame = 1; frame <= FRAMES; frame++) {
    double t = frame / 20.0;
    double cx = 80.25 + 40 * cos(t), cy = 50.25 + 30 * sin(t * 1.3);
    for (int x = 0; x < COLS; x++) {
      for (int y = 0; y < ROWS; y++) {
        double dx = x - cx, dy = y - cy;
        double v = sin(x / 16.0 + t) + cos((x + y) / 24.0 - t) + sin(sqrt(dx * dx + dy * dy) / 8);
        v += atan(dy / (fabs(dx) + 1));
        shade[x][y] = v;
        total += fabs(v);
      }
    }
  }
  printf("%.0f %.0f\n", floor(total), floor(shade[7][9] * 1000));
}
