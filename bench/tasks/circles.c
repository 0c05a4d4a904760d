#include "../twin.h"

#include <chipmunk/chipmunk.h>
#include <stdio_ext.h>

enum { TICKS = 120, RADIUS = 4 };

static double fraction(void) {
  return random_below(INT32_MAX) / (double)INT32_MAX;
}

static cpBool count_hit(cpArbiter* arbiter, cpSpace* space, void* hits) {
  (void)arbiter;
  (void)space;
  ++*(long*)hits;
  return cpTrue;
}

int main(int argc, char** argv) {
  int n = argc > 1 ? atoi(argv[1]) : 0;
  double side = 20 * sqrt(n);
  long hits = 0;

  cpSpace* space = cpSpaceNew();
  __fpurge(stdout); // The library prints a banner, which is no part of the result.
  cpCollisionHandler* handler = cpSpaceAddDefaultCollisionHandler(space);
  handler->beginFunc = count_hit;
  handler->userData = &hits;

  for (int i = 0; i < n; i++) {
    cpBody* body = cpSpaceAddBody(space, cpBodyNewKinematic());
    double x = fraction() * side, y = fraction() * side;
    double vx = fraction() * 120 - 60, vy = fraction() * 120 - 60;
    cpBodySetPosition(body, cpv(x, y));
    cpBodySetVelocity(body, cpv(vx, vy));
    cpShapeSetSensor(cpSpaceAddShape(space, cpCircleShapeNew(body, RADIUS, cpvzero)), cpTrue);
  }
  for (int tick = 0; tick < TICKS; tick++) {
    cpSpaceStep(space, 1.0 / 60);
  }
  printf("%ld\n", hits);
}
