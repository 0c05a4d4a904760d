// A host that steps a script, which calls it back: host TICKS CALLS_A_TICK
#include <antbasic.h>

#include <stdio.h>
#include <stdlib.h>

static const char script[] = "DO\n"
                             "  WAIT\n"
                             "  FOR i = 1 TO calls: total += MIX(i, level): NEXT\n"
                             "LOOP\n";

static void mix(AntBasic* basic, const AntBasicValue* arguments, void*) {
  antbasic_return_number(basic, arguments[0].number * 0.5 + arguments[1].number);
}

int main(int argc, char** argv) {
  AntBasic* basic = antbasic_new(nullptr);
  bool fine =
      argc == 3 && antbasic_add_builtin(basic, "FUNCTION MIX(a, b)", mix, nullptr) &&
      antbasic_load(basic, "script", script, sizeof script - 1) &&
      antbasic_step(basic) == ANTBASIC_RUNNING &&
      antbasic_set_variable(basic, "calls", antbasic_number((int)strtol(argv[2], nullptr, 10)));
  AntBasicValue total = antbasic_number(0);
  for (int tick = fine ? (int)strtol(argv[1], nullptr, 10) : 0; tick > 0 && fine; --tick) {
    fine = antbasic_set_variable(basic, "level", antbasic_number(tick % 10)) &&
           antbasic_step(basic) == ANTBASIC_RUNNING &&
           antbasic_get_variable(basic, "total", &total);
  }
  printf("%.1f\n", total.number);
  fputs(antbasic_error(basic)->report, stderr);
  antbasic_free(basic);
  return !fine;
}
