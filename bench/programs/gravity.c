#include "../twin.h"

constexpr int BODIES = 40;
constexpr int STEPS = 50000;
static const double DT = 0.01;

typedef struct {
  double x, y, z, vx, vy, vz, mass;
} Body;
static Body bodies[BODIES];

static void advance() {
  for (Body* a = bodies; a < bodies + BODIES; a++) {
    for (Body* b = a + 1; b < bodies + BODIES; b++) {
      double dx = a->x - b->x, dy = a->y - b->y, dz = a->z - b->z;
      double d2 = dx * dx + dy * dy + dz * dz + 1;
      double pull = DT / (d2 * sqrt(d2));
      a->vx -= dx * b->mass * pull;
      a->vy -= dy * b->mass * pull;
      a->vz -= dz * b->mass * pull;
      b->vx += dx * a->mass * pull;
      b->vy += dy * a->mass * pull;
      b->vz += dz * a->mass * pull;
    }
  }
  for (Body* a = bodies; a < bodies + BODIES; a++) {
    a->x += a->vx * DT;
    a->y += a->vy * DT;
    a->z += a->vz * DT;
  }
}

int main() {
  for (Body* a = bodies; a < bodies + BODIES; a++) {
    a->x = random_below(100);
    a->y = random_below(100);
    a->z = random_below(100);
    a->mass = random_below(9) + 1;
  }
  for (int turn = 0; turn < STEPS; turn++) {
    advance();
  }
  double total = 0;
  for (Body* a = bodies; a < bodies + BODIES; a++) {
    total = total + fabs(a->x) + fabs(a->y) + fabs(a->z);
  }
  printf("%.0f\n", floor(total * 1000));
}
