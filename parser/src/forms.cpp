#include "parser/forms.hpp"

#include <algorithm>
#include <string>

namespace ant::parser {
namespace {

// clang-format off
constexpr Form table[] = {
  {"LET", "[LET] variable = value\nvariable += value, and likewise -=, *= and /=",
   "Gives a variable, an element, a field or a property a value."},
  {"PRINT USING", "PRINT [#n,] [USING format$;] value [; or ,] ...",
   "Writes to the terminal or a file. A ; adds nothing, a , moves to the next zone of 14\n"
   "columns, and either at the end keeps the line open."},
  {"WRITE", "WRITE [#n,] value, ...", "Writes values as INPUT # reads them back."},
  {"INPUT", "INPUT [\"prompt\";] variable, ...\nINPUT #n, variable, ...",
   "Reads values that commas separate."},
  {"LINE", "LINE INPUT [\"prompt\";] variable$\nLINE INPUT #n, variable$", "Reads a whole line."},
  {"IF ELSE ELSEIF ENDIF", "IF condition THEN statement [ELSE statement]\n"
   "IF condition THEN ... [ELSEIF condition THEN ...] [ELSE ...] END IF",
   "Chooses by a condition. With nothing after THEN on its line, it opens a block."},
  {"SELECT CASE IS", "SELECT CASE value\nCASE 1, 2 TO 5, IS > 9\nCASE ELSE\nEND SELECT",
   "Runs the statements under the first CASE that matches."},
  {"FOR NEXT TO STEP EACH IN", "FOR i = first TO last [STEP size]\nFOR EACH e IN \"tag\"\nNEXT [i]",
   "Counts, or visits the targets that have a tag, oldest first."},
  {"WHILE WEND", "WHILE condition ... WEND", "Repeats for as long as the condition holds."},
  {"DO LOOP UNTIL", "DO [WHILE c | UNTIL c] ... LOOP [WHILE c | UNTIL c]",
   "Repeats, with a test before or after each pass. For LOOP on a step, see EASE."},
  {"EXIT", "EXIT FOR, DO, WHILE, SUB, FUNCTION or DEF", "Leaves the innermost such block."},
  {"CONTINUE", "CONTINUE [FOR | DO | WHILE]", "Starts the loop's next pass."},
  {"GOTO", "GOTO label\nON n GOTO label, ...", "Jumps to a line number or a label."},
  {"GOSUB", "GOSUB label\nON n GOSUB label, ...", "Jumps to a label, and comes back at RETURN."},
  {"RETURN", "RETURN [label]\nRETURN value", "Ends a GOSUB, or a FUNCTION with its result."},
  {"END SYSTEM", "END [status]", "Ends the run."},
  {"RESUME", "ON ERROR GOTO label\nRESUME [NEXT | label]",
   "Traps run-time errors, and goes on after one. ERR and ERL say what and where."},
  {"DATA READ RESTORE", "DATA value, ...\nREAD variable, ...\nRESTORE [label]",
   "Keeps values in the program, reads the next ones, and goes back to the first."},
  {"DIM AS COMMON", "DIM [SHARED] name[([lower TO] upper, ...)] [AS type] [= value]",
   "Declares variables and arrays. The types are DOUBLE, INTEGER, STRING, TARGET, TIMELINE and\n"
   "your own. Procedures see those that are SHARED."},
  {"REDIM PRESERVE", "REDIM [PRESERVE] name(bounds)", "Gives an array new bounds."},
  {"ERASE", "ERASE array, ...", "Clears a fixed array, or frees one that REDIM made."},
  {"CONST", "CONST name = value, ...", "Names a value that never changes."},
  {"TYPE", "TYPE name\n  field[(bounds)] AS type\nEND TYPE", "Declares a record."},
  {"OPTION", "OPTION BASE 0 or 1\nOPTION EXPLICIT",
   "Sets the lowest subscript of arrays; requires every variable to be declared."},
  {"DEFINT DEFLNG DEFSNG DEFDBL DEFSTR", "DEFINT A-Z",
   "Sets the type of plain names that start with those letters."},
  {"SWAP", "SWAP a, b", "Exchanges the values of two variables."},
  {"SUB BYVAL DECLARE", "SUB name [([BYVAL] parameter [AS type], ...)] ... END SUB",
   "Defines a procedure. Arguments pass by reference, unless they are BYVAL."},
  {"FUNCTION", "FUNCTION name [(parameters)] [AS type] ... END FUNCTION",
   "Defines a function. RETURN its result, or assign it to the name."},
  {"DEF", "DEF FNname[(parameters)] = value", "Defines a function in the old way."},
  {"CALL", "CALL name(arguments)\nname arguments", "Runs a SUB."},
  {"SHARED STATIC", "SHARED name, ...\nSTATIC name, ...",
   "In a procedure: uses the module's variables; keeps its own from call to call."},
  {"OPEN", "OPEN path$ FOR mode AS #n [LEN = bytes]",
   "Opens a file for INPUT, OUTPUT, APPEND, RANDOM or BINARY."},
  {"GET PUT", "GET #n, [position], variable\nPUT #n, [position], variable",
   "Reads or writes a record of a random file, or bytes of a binary one."},
  {"FIELD LSET RSET", "FIELD #n, width AS variable$, ...\nLSET variable$ = value$",
   "Divides a random file's record into strings, and fills one from the left or the right."},
  {"INCLUDE", "INCLUDE \"file.bas\"", "Puts another file's text here."},
  {"REM", "REM text\n' text", "A comment, to the end of the line."},
  {"AND OR NOT XOR EQV IMP ANDALSO ORELSE MOD", "^   -   * /   \\   MOD   + -   = <> < <= > >=\n"
   "NOT   AND ANDALSO   OR ORELSE   XOR   EQV   IMP",
   "The operators, tightest first. True is -1, and the logical ones work on every bit; ANDALSO\n"
   "and ORELSE skip their right side when the left decides."},
  {"STAGE", "STAGE property = value, ...",
   "Sets the stage's width, height, rate, color or title. STAGE.width reads one."},
  {"TARGET", "TARGET name = shape, property = value, ...",
   "Puts a CIRCLE, BOX, POLYGON, SPRITE, TEXT or POINT on the stage."},
  {"TEMPLATE", "TEMPLATE name = shape, property = value, ...",
   "Makes an inert target for SPAWN to copy."},
  {"PROPERTY", "PROPERTY name [AS type], ...", "Adds properties of your own to every target."},
  {"DRAW FACING", "DRAW target, path$ [FOR duration | SPEED s] [FACING]\nDRAW path$",
   "Moves a target along a path such as \"R120 E40\", or draws the path on the backdrop."},
  {"TWEEN", "TWEEN target, property = value, ... FOR duration",
   "Changes numbers and colours over time. Write += for a relative change, and a TO b to give\n"
   "both ends. See EASE for its clauses."},
  {"EASE YOYO ONWARD SPEED TICKS", "EASE \"outQuad\"   LOOP [passes]   YOYO   ONWARD   SPEED s",
   "Clauses of DRAW, TWEEN and PLAY, in any order. A duration is seconds, or n TICKS."},
  {"THEN WITH", "step WITH step THEN step", "A chain: WITH starts steps together, THEN afterwards."},
  {"SCENE AT", "SCENE name [(parameters)] ... END SCENE",
   "Lays out a timeline. Each line starts when those above have ended; after WITH, when the one\n"
   "above started; after AT d, at that time."},
  {"PLAY", "PLAY timeline [LOOP [passes]] [YOYO] [SPEED s]", "Starts a timeline, or resumes it."},
  {"WAIT", "WAIT [duration | FOR something | UNTIL condition]",
   "Lets time pass: a tick, some seconds or n TICKS, or until a target, a timeline, an \"event\"\n"
   "or a KEY \"name\" is done."},
  {"START", "START name(arguments)", "Runs a SUB as a script of its own, and goes on."},
  {"ON", "ON TICK, ON KEY \"space\", ON COLLIDE a, b or ON \"event\" [, parameter] ... END ON",
   "Runs a block each time that something happens. The header may end in WHILE condition."},
};
// clang-format on

} // namespace

std::span<const Form> forms() {
  return table;
}

const Form* find_form(std::string_view word) {
  const std::string spaced = " " + std::string(word) + " ";
  const auto* found = std::find_if(std::begin(table), std::end(table), [&](const Form& form) {
    return (" " + std::string(form.words) + " ").find(spaced) != std::string::npos;
  });
  return found != std::end(table) ? found : nullptr;
}

} // namespace ant::parser
