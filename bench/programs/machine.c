#include "../twin.h"

constexpr int LIMIT = 30000;
enum { HALT, PUSH, LOAD, STORE, ADD, MUL, HALVE, ODD, LESS, JUMP, JUMP_ZERO };

static const int code[] = {2, 0, 2,  3, 8, 10, 62, 2, 0, 1, 1, 4, 3, 0, 2,  0,  3, 1, 1, 1, 2,
                           1, 8, 10, 0, 2, 2,  1,  1, 4, 3, 2, 2, 1, 7, 10, 51, 2, 1, 1, 3, 5,
                           1, 1, 4,  3, 1, 9,  18, 0, 0, 2, 1, 6, 3, 1, 9,  18, 0, 0, 0, 0, 0};

int main() {
  long stack[16] = {}, memory[] = {0, 0, 0, LIMIT};
  int pc = 0, sp = 0;
  while (true) {
    switch (code[pc++]) {
    default: break;
    case PUSH: stack[++sp] = code[pc++]; break;
    case LOAD: stack[++sp] = memory[code[pc++]]; break;
    case STORE: memory[code[pc++]] = stack[sp--]; break;
    case ADD:
      sp--;
      stack[sp] += stack[sp + 1];
      break;
    case MUL:
      sp--;
      stack[sp] *= stack[sp + 1];
      break;
    case HALVE: stack[sp] /= 2; break;
    case ODD: stack[sp] %= 2; break;
    case LESS:
      sp--;
      stack[sp] = stack[sp] < stack[sp + 1];
      break;
    case JUMP: pc = code[pc]; break;
    case JUMP_ZERO: pc = stack[sp--] == 0 ? code[pc] : pc + 1; break;
    case HALT: printf("%ld\n", memory[2]); return 0;
    }
  }
}
