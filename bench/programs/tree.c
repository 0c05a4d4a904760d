#include "../twin.h"

constexpr int ITEMS = 20000;
constexpr int ROUNDS = 40;

typedef struct {
  int value, lower, higher;
} Node;
static Node nodes[ITEMS + 1];
static int used;

static void insert(int* link, int value) {
  if (*link == 0) {
    *link = ++used;
    nodes[used] = (Node){value, 0, 0};
  } else if (value < nodes[*link].value) {
    insert(&nodes[*link].lower, value);
  } else if (value > nodes[*link].value) {
    insert(&nodes[*link].higher, value);
  }
}

static long weight(int n, int depth) {
  return n ? depth + weight(nodes[n].lower, depth + 1) + weight(nodes[n].higher, depth + 1) : 0;
}

int main() {
  long total = 0;
  for (int attempt = 0; attempt < ROUNDS; attempt++) {
    int root = used = 0;
    for (int i = 0; i < ITEMS; i++) {
      insert(&root, random_below(100000));
    }
    total += weight(root, 1);
  }
  printf("%ld\n", total);
}
