#include "parser/habits.hpp"

#include <fmt/format.h>

#include <array>
#include <span>

namespace ant::parser {
namespace {

struct Habit {
  std::string_view words; ///< With spaces between them.
  std::string_view fix;
};

constexpr std::array statements{
    Habit{"BREAK LEAVE", "leave a loop with EXIT FOR, EXIT DO or EXIT WHILE"},
    Habit{"REPEAT UNTIL", "write DO ... LOOP UNTIL condition"},
    Habit{"SWITCH MATCH", "write SELECT CASE value ... END SELECT"},
    Habit{"FOREACH", "write FOR i = first TO last, or FOR EACH e IN \"tag\""},
    Habit{"ENDWHILE", "a WHILE loop ends with WEND"},
    Habit{"ENDFOR", "a FOR loop ends with NEXT"},
    Habit{"ENDSUB ENDFUNCTION ENDSELECT ENDTYPE ENDSCENE ENDON",
          "write END and its block as two words"},
    Habit{"VAR LOCAL INT FLOAT", "declare a variable with DIM name AS type, or just assign it"},
    Habit{"GLOBAL PUBLIC", "DIM SHARED makes a variable that procedures see"},
    Habit{"ECHO PRINTLN PRINTF PUTS WRITELN SAY", "write PRINT"},
    Habit{"DELAY", "write SLEEP seconds, or WAIT seconds"},
    Habit{"HOME CLEARSCREEN", "CLS clears the screen"},
    Habit{"QUIT HALT", "END ends the program"},
    Habit{"INC INCR DEC DECR", "write x += 1 or x -= 1"},
    Habit{"PROC PROCEDURE FUNC", "write SUB name or FUNCTION name"},
    Habit{"IMPORT REQUIRE", "write INCLUDE \"file.bas\""},
    Habit{"TRY CATCH", "trap errors with ON ERROR GOTO label"},
    Habit{"MAT", "there are no matrix statements; use FOR loops"},
};

constexpr std::array functions{
    Habit{"FLOOR", "INT(x) rounds down"},
    Habit{"CEIL CEILING", "-INT(-x) rounds up"},
    Habit{"TRUNC", "FIX(x) drops the fraction"},
    Habit{"POW", "write x ^ y"},
    Habit{"LN", "LOG(x) is the natural logarithm"},
    Habit{"LOG10 LOG2", "write LOG(x) / LOG(base)"},
    Habit{"ATAN", "write ATN(x)"},
    Habit{"ASIN", "write ATAN2(x, SQR(1 - x * x))"},
    Habit{"ACOS", "write ATAN2(SQR(1 - x * x), x)"},
    Habit{"RAND RANDINT", "write RANDOM(lo, hi) for a whole number, or RND for a fraction"},
    Habit{"LENGTH STRLEN", "write LEN(s$) for a string, or UBOUND(a) for an array"},
    Habit{"UPPER TOUPPER", "write UCASE$(s$)"},
    Habit{"LOWER TOLOWER", "write LCASE$(s$)"},
    Habit{"SUBSTR SUBSTRING", "write MID$(s$, start, count)"},
    Habit{"INDEXOF", "write INSTR(s$, part$)"},
    Habit{"ORD", "write ASC(s$)"},
    Habit{"CSTR TOSTRING", "write STR$(x)"},
    Habit{"IIF", "write IF condition THEN ... ELSE ..."},
    Habit{"INPUT", "write INPUT \"prompt\"; variable"},
};

std::string_view look_up(std::span<const Habit> habits, std::string_view key) {
  const std::string word = fmt::format(" {} ", key);
  for (const Habit& habit : habits) {
    if (fmt::format(" {} ", habit.words).contains(word)) {
      return habit.fix;
    }
  }
  return {};
}

} // namespace

std::string_view advice_for_statement(std::string_view key) {
  return look_up(statements, key);
}

std::string_view advice_for_function(std::string_view key) {
  return look_up(functions, key);
}

} // namespace ant::parser
