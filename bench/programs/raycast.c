#include "../twin.h"

constexpr int SIZE = 48;
constexpr int COLUMNS = 320;
constexpr int FRAMES = 8000;
static bool map[SIZE + 1][SIZE + 1];

static double cast(double px, double py, double dx, double dy) {
  int cell_x = (int)px, cell_y = (int)py;
  double span_x = fabs(1 / dx), span_y = fabs(1 / dy);
  double edge_x = (dx < 0 ? px - cell_x : cell_x + 1 - px) * span_x;
  double edge_y = (dy < 0 ? py - cell_y : cell_y + 1 - py) * span_y;
  int way_x = dx < 0 ? -1 : 1, way_y = dy < 0 ? -1 : 1;
  double reach;
  do {
    if (edge_x < edge_y) {
      reach = edge_x;
      edge_x += span_x;
      cell_x += way_x;
    } else {
      reach = edge_y;
      edge_y += span_y;
      cell_y += way_y;
    }
  } while (!map[cell_y][cell_x]);
  return reach;
}

int main() {
  for (int y = 0; y <= SIZE; y++) {
    for (int x = 0; x <= SIZE; x++) {
      map[y][x] = random_below(25) == 0 || x == 0 || y == 0 || x == SIZE || y == SIZE;
    }
  }
  double total = 0;
  for (int frame = 1; frame <= FRAMES; frame++) {
    double facing = frame * 0.01;
    double px = 24.3 + 10 * cos(facing / 3), py = 24.6 + 10 * sin(facing / 3);
    for (int column = 0; column < COLUMNS; column++) {
      double a = facing + (column - 160.5) / 300;
      total += 200 / (cast(px, py, cos(a), sin(a)) + 1);
    }
  }
  printf("%.0f\n", floor(total));
}
