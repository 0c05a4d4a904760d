#include "../twin.h"

#include <ctype.h>

constexpr int WORDS = 20000;
constexpr int PASSES = 180;
constexpr int SLOTS = 8191;
constexpr int LONGEST = 8;
static char prose[WORDS * LONGEST + 1], entry[SLOTS][LONGEST];
static long tally[SLOTS], distinct;

static void note(const char* word) {
  int h = 0;
  for (const char* c = word; *c; c++) {
    h = (h * 31 + *c) % SLOTS;
  }
  while (strcmp(entry[h], word) != 0) {
    if (entry[h][0]) {
      h = (h + 1) % SLOTS;
    } else {
      memcpy(entry[h], word, LONGEST);
      distinct++;
    }
  }
  tally[h]++;
}

int main() {
  char* end = prose;
  for (int i = 0; i < WORDS; i++) {
    for (int left = random_below(3); left >= 0; left--) {
      const char* syllable = &"kaloMirenutaSovibeduPagoli"[random_below(13) * 2];
      *end++ = syllable[0];
      *end++ = syllable[1];
    }
    if (random_below(8) == 0) {
      *end++ = '.';
    }
    *end++ = ' ';
  }
  for (int pass = 0; pass < PASSES; pass++) {
    char word[LONGEST];
    int length = 0;
    for (const char* c = prose; *c; c++) {
      if (isalpha(*c)) {
        word[length++] = (char)tolower(*c);
      } else if (length > 0) {
        word[length] = 0;
        note(word);
        length = 0;
      }
    }
  }
  long check = 0;
  for (int i = 0; i < SLOTS; i++) {
    check += tally[i] * (long)strlen(entry[i]);
  }
  printf("%ld %ld\n", distinct, check);
}
