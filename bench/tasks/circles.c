#include "../twin.h"

#include <chipmunk/chipmunk.h>
#include <stdio_ext.h>

constexpr int TICKS = 120;

static double fraction() {
  return random_below(INT32_MAX) / (double)INT32_MAX;
}

static cpBool count_hit(cpArbiter*, cpSpace*, void* hits) {
  ++*(long*)hits;
  return cpTrue;
}

int main(int argc, char** argv) {
  const char* layout = argc > 1 ? argv[1] : "even";
  int n = argc > 2 ? (int)strtol(argv[2], nullptr, 10) : 0;
  double side = 20 * sqrt(n);
  long hits = 0;

  cpSpace* space = cpSpaceNew();
  __fpurge(stdout); // The library prints a banner, which is no part of the result.
  cpCollisionHandler* handler = cpSpaceAddDefaultCollisionHandler(space);
  handler->beginFunc = count_hit;
  handler->userData = &hits;

  for (int i = 0; i < n; i++) {
    double radius = 4;
    double x = fraction() * side, y = fraction() * side;
    double vx = fraction() * 120 - 60, vy = fraction() * 120 - 60;
    bool still = false;
    if (strcmp(layout, "mixed") == 0) {
      radius = i % 1000 == 0 ? 200 : i % 50 == 0 ? 30 : 1 + i % 4;
    } else if (strcmp(layout, "clusters") == 0) {
      x = x / 16 + i % 5 * 5000;
      y = y / 16 + i % 4 * 5000;
      vx /= 8;
      vy /= 8;
    } else if (strcmp(layout, "sparse") == 0) {
      x *= 5000;
      y *= 5000;
    } else if (strcmp(layout, "still") == 0 && i % 100 != 0) {
      div_t cell = div(i, (int)(side / 20));
      x = cell.rem * 20;
      y = cell.quot * 20;
      vx = vy = 0;
      still = true;
    }
    cpBody* body = cpSpaceAddBody(space, still ? cpBodyNewStatic() : cpBodyNewKinematic());
    cpBodySetPosition(body, cpv(x, y));
    cpBodySetVelocity(body, cpv(vx, vy));
    cpShapeSetSensor(cpSpaceAddShape(space, cpCircleShapeNew(body, radius, cpvzero)), cpTrue);
  }
  for (int tick = 0; tick < TICKS; tick++) {
    cpSpaceStep(space, 1.0 / 60);
  }
  printf("%ld\n", hits);
}
