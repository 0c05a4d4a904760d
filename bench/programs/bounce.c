#include "../twin.h"

constexpr int BALLS = 1000;
constexpr int FRAMES = 75000;
static const double DT = 0.015625;

typedef struct {
  double x, y, vx, vy;
  long hits;
} Ball;

static void reflect(double* place, double* velocity, double limit, long* hits) {
  if (*place < 0) {
    *place = -*place;
    *velocity = -*velocity;
    ++*hits;
  } else if (*place > limit) {
    *place = 2 * limit - *place;
    *velocity = -*velocity;
    ++*hits;
  }
}

static void move(Ball* p) {
  p->vy += 98 * DT;
  p->x += p->vx * DT;
  p->y += p->vy * DT;
  reflect(&p->x, &p->vx, 640, &p->hits);
  reflect(&p->y, &p->vy, 360, &p->hits);
}

int main() {
  static Ball balls[BALLS];
  for (int i = 0; i < BALLS; i++) {
    balls[i].x = random_below(640);
    balls[i].y = random_below(360);
    balls[i].vx = random_below(400) - 200;
    balls[i].vy = random_below(400) - 200;
  }
  for (int frame = 0; frame < FRAMES; frame++) {
    for (int i = 0; i < BALLS; i++) {
      move(&balls[i]);
    }
  }
  long total = 0;
  for (int i = 0; i < BALLS; i++) {
    total += balls[i].hits + (long)floor(balls[i].x);
  }
  printf("%ld\n", total);
}
