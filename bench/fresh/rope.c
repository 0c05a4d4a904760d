#include "../twin.h"

constexpr int KNOTS = 60;
constexpr int FRAMES = 45000;
constexpr int GAP = 4;

typedef struct {
  double x, y;
} Vector;
typedef struct {
  Vector here, before;
} Knot;

static void fall(Knot* n) {
  Vector was = n->here;
  n->here.x = was.x + (was.x - n->before.x) * 0.99;
  n->here.y = was.y + (was.y - n->before.y) * 0.99 + 0.05;
  n->before = was;
}

static void tighten(Vector* a, Vector* b) {
  double dx = b->x - a->x, dy = b->y - a->y;
  double share = (1 - GAP / sqrt(dx * dx + dy * dy)) / 2;
  a->x += dx * share;
  a->y += dy * share;
  b->x -= dx * share;
  b->y -= dy * share;
}

int main() {
  static Knot k[KNOTS + 1];
  for (int i = 0; i <= KNOTS; i++) {
    k[i].here.y = k[i].before.y = i * GAP;
  }
  double total = 0;
  for (int frame = 1; frame <= FRAMES; frame++) {
    for (int i = 1; i <= KNOTS; i++) {
      fall(&k[i]);
    }
    for (int pass = 0; pass < 8; pass++) {
      k[0].here = (Vector){abs(frame % 200 - 100) / 4.0, 0};
      for (int i = 1; i <= KNOTS; i++) {
        tighten(&k[i - 1].here, &k[i].here);
      }
    }
    total += k[KNOTS].here.x;
  }
  printf("%.0f\n", floor(total));
}
