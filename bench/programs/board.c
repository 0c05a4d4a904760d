#include "../twin.h"

constexpr int TURNS = 10000000;
enum { RENT = 1, TAX, CHANCE, JAIL };
static const int kind[] = {5, 1, 3, 1, 2, 1, 1, 3, 1, 1, 5, 1, 1, 1, 1, 1, 1, 3, 1, 1,
                           5, 1, 3, 1, 1, 1, 1, 1, 1, 1, 4, 1, 1, 3, 1, 1, 3, 1, 2, 1};

int main() {
  long visits[40] = {}, money = 1500;
  int place = 0, doubles = 0;
  for (int turn = 0; turn < TURNS; turn++) {
    int first = random_below(6) + 1, second = random_below(6) + 1;
    doubles = first == second ? doubles + 1 : 0;
    int square = JAIL;
    if (doubles < 3) {
      place += first + second;
      if (place > 39) {
        place -= 40;
        money += 200;
      }
      square = kind[place];
    }
    if (square == RENT) {
      money -= place;
    } else if (square == TAX) {
      money -= 100;
    } else if (square == CHANCE) {
      int card = random_below(6) + 1;
      if (card == 1) {
        place = 0;
        money += 200;
      } else if (card == 2) {
        place = 24;
      } else if (card > 4) {
        money += 10 * card;
      }
    } else if (square == JAIL) {
      place = 10;
      doubles = 0;
      money -= 50;
    }
    visits[place]++;
  }
  printf("%ld %ld %ld %ld\n", money, visits[0], visits[10], visits[24]);
}
