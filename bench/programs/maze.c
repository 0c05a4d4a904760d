#include "../twin.h"

constexpr int SIZE = 200;
constexpr int SEARCHES = 180;
static bool wall[SIZE + 2][SIZE + 2];
static int dist[SIZE + 2][SIZE + 2], queue_x[SIZE * SIZE], queue_y[SIZE * SIZE];
static const int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};

static long flood(int start_x, int start_y) {
  memset(dist, -1, sizeof dist);
  dist[start_y][start_x] = 0;
  queue_x[0] = start_x;
  queue_y[0] = start_y;
  long sum = 0;
  for (int head = 0, tail = 1; head < tail; head++) {
    int x = queue_x[head], y = queue_y[head];
    sum += dist[y][x];
    for (int d = 0; d < 4; d++) {
      int nx = x + dx[d], ny = y + dy[d];
      if (!wall[ny][nx] && dist[ny][nx] < 0) {
        dist[ny][nx] = dist[y][x] + 1;
        queue_x[tail] = nx;
        queue_y[tail++] = ny;
      }
    }
  }
  return sum;
}

int main() {
  for (int y = 0; y <= SIZE + 1; y++) {
    for (int x = 0; x <= SIZE + 1; x++) {
      wall[y][x] = x == 0 || y == 0 || x > SIZE || y > SIZE || random_below(100) < 28;
    }
  }
  long total = 0;
  for (int search = 0; search < SEARCHES; search++) {
    int x = random_below(SIZE) + 1;
    int y = random_below(SIZE) + 1;
    total += flood(x, y);
  }
  printf("%ld\n", total);
}
