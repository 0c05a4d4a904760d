#include "../twin.h"

constexpr int TOWNS = 5000;
constexpr int EXITS = 5;
constexpr int TRIPS = 130;
constexpr int FAR = 1000000000;

typedef struct {
  int town, miles;
} Road;
static Road roads[TOWNS][EXITS], heap[TOWNS * EXITS + 1];
static int best[TOWNS], heap_size;

static void enqueue(Road road) {
  int i = ++heap_size;
  for (; i > 1 && heap[i / 2].miles > road.miles; i /= 2) {
    heap[i] = heap[i / 2];
  }
  heap[i] = road;
}

static Road dequeue() {
  Road first = heap[1], last = heap[heap_size--];
  int i = 1;
  while (i * 2 <= heap_size) {
    int child = i * 2;
    if (child < heap_size && heap[child + 1].miles < heap[child].miles) {
      child++;
    }
    if (last.miles <= heap[child].miles) {
      break;
    }
    heap[i] = heap[child];
    i = child;
  }
  heap[i] = last;
  return first;
}

static void explore(int home) {
  for (int t = 0; t < TOWNS; t++) {
    best[t] = FAR;
  }
  best[home] = 0;
  enqueue((Road){home, 0});
  while (heap_size > 0) {
    Road here = dequeue();
    if (here.miles != best[here.town]) {
      continue;
    }
    for (int e = 0; e < EXITS; e++) {
      Road next = roads[here.town][e];
      next.miles += here.miles;
      if (next.miles < best[next.town]) {
        best[next.town] = next.miles;
        enqueue(next);
      }
    }
  }
}

int main() {
  for (int t = 0; t < TOWNS; t++) {
    for (int e = 0; e < EXITS; e++) {
      roads[t][e].town = random_below(TOWNS);
      roads[t][e].miles = random_below(100) + 1;
    }
  }
  long total = 0;
  for (int trip = 0; trip < TRIPS; trip++) {
    explore(trip);
    for (int t = 0; t < TOWNS; t++) {
      if (best[t] < FAR) {
        total += best[t];
      }
    }
  }
  printf("%ld\n", total);
}
