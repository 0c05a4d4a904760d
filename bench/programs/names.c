#include "../twin.h"

constexpr int PEOPLE = 20000;
constexpr int ROUNDS = 24;
static char names[PEOPLE + 1][10];
static const char *people[PEOPLE + 1], *spare[PEOPLE + 1];

static void merge_sort(int low, int high) {
  if (low >= high) {
    return;
  }
  int middle = (low + high) / 2;
  merge_sort(low, middle);
  merge_sort(middle + 1, high);
  for (int k = low, i = low, j = middle + 1; k <= high; k++) {
    bool first = j > high || (i <= middle && strcmp(people[i], people[j]) <= 0);
    spare[k] = people[first ? i++ : j++];
  }
  memcpy(people + low, spare + low, (high - low + 1) * sizeof *people);
}

int main() {
  size_t total = 0;
  for (int attempt = 1; attempt <= ROUNDS; attempt++) {
    for (int i = 1; i <= PEOPLE; i++) {
      char* end = names[i];
      *end++ = (char)('A' + random_below(26));
      for (int left = 3 + random_below(6); left > 0; left--) {
        *end++ = (char)('a' + random_below(26));
      }
      *end = 0;
      people[i] = names[i];
    }
    merge_sort(1, PEOPLE);
    const char* median = people[PEOPLE / 2];
    total += strlen(people[attempt * 100]) + median[strlen(median) - 1];
  }
  printf("%zu %s %s\n", total, people[1], people[PEOPLE]);
}
