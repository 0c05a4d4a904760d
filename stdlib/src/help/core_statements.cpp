#include "help/statements.hpp"

namespace ant::stdlib {
namespace {

constexpr StatementHelp core_statement_table[] = {
    {"IF", "ELSE,ELSEIF,END IF,ENDIF", "Control",
     "IF condition THEN statements [ELSE statements]\n"
     "IF condition THEN ... [ELSEIF condition THEN ...] [ELSE ...] END IF",
     "Runs the first branch whose condition is not zero.",
     "IF 2 > 1 THEN PRINT \"yes\" ELSE PRINT \"no\""},
    {"SELECT", "CASE,SELECT CASE,IS", "Control",
     "SELECT CASE value\nCASE a, b TO c, IS > d\nCASE ELSE\nEND SELECT",
     "Runs the first CASE that the value matches.",
     "SELECT CASE 7\n"
     "CASE 1 TO 5: PRINT \"few\"\n"
     "CASE ELSE: PRINT \"many\"\n"
     "END SELECT"},
    {"FOR", "TO,NEXT,STEP", "Control",
     "FOR variable = first TO last [STEP step] ... NEXT [variable]",
     "Counts from first until it is past last. Both ends and the step are worked out once.",
     "FOR i = 10 TO 0 STEP -5: PRINT i;: NEXT"},
    {"DO", "LOOP,UNTIL", "Control",
     "DO [WHILE | UNTIL condition] ... LOOP\n"
     "DO ... LOOP [WHILE | UNTIL condition]",
     "Repeats, with a test before each pass, after it, or not at all.",
     "DO: n += 1: LOOP UNTIL n = 3"},
    {"WHILE", "WEND", "Control", "WHILE condition ... WEND",
     "Repeats as long as the condition is not zero.",
     "n = 1\nWHILE n < 100: n *= 2: WEND\nPRINT n"},
    {"EXIT", "CONTINUE", "Control",
     "EXIT FOR | DO | WHILE | SUB | FUNCTION | DEF\n"
     "CONTINUE [FOR | DO | WHILE]",
     "EXIT leaves the innermost block of that kind, and CONTINUE starts its next pass.",
     "FOR i = 1 TO 9\n"
     "  IF i = 2 THEN CONTINUE\n"
     "  IF i = 4 THEN EXIT FOR\n"
     "  PRINT i\n"
     "NEXT"},
    {"GOTO", "GOSUB,RETURN", "Control",
     "GOTO label\n"
     "GOSUB label ... RETURN [label]\n"
     "ON n GOTO | GOSUB label, ...",
     "Jumps to a label or line number. RETURN comes back from a GOSUB. ON takes the nth label, and "
     "goes straight on if there is none.",
     "GOSUB greet\nEND\ngreet: PRINT \"Hello\": RETURN"},
    {"END", "SYSTEM", "Control", "END [status]\nSYSTEM",
     "Ends the run, closing its files. The status is that of the process.",
     "PRINT \"Goodbye\": END"},
    {"RUN", "CLEAR", "Control", "RUN [line]\nCLEAR",
     "CLEAR empties the module's variables and closes its files. RUN does that, goes back to the "
     "first DATA and starts again, from the top or from a line.",
     "n = 5: CLEAR: PRINT n"},
    {"REM", "", "Control", "REM text\n' text", "A comment, to the end of the line.",
     "PRINT 6 ' legs"},
    {"AND", "OR,NOT,XOR,EQV,IMP,ANDALSO,ORELSE", "Operators",
     "NOT a\na AND | OR | XOR | EQV | IMP b\na ANDALSO | ORELSE b",
     "The first six work on the bits of integers, and so also on conditions, which are -1 or 0. "
     "ANDALSO works out b only if a is not zero, and ORELSE only if it is.",
     "PRINT 6 AND 3; NOT 0; n <> 0 ANDALSO 1 / n > 2"},
    {"MOD", "", "Operators", "a MOD b\na \\ b",
     "Both round a and b to integers. MOD gives the remainder, with the sign of a, and \\ the "
     "quotient without its fraction.",
     "PRINT -7 MOD 2; -7 \\ 2"},
    {"SUB", "CALL,BYVAL,DECLARE", "Declarations",
     "SUB name [([BYVAL] parameter [AS type], ...)] [STATIC] ... END SUB",
     "Defines a procedure. A variable is passed by reference, unless the parameter is BYVAL or the "
     "argument is in parentheses. DECLARE is never needed.",
     "SUB Bump (n)\n  n += 1\nEND SUB\nBump lives\nPRINT lives"},
    {"FUNCTION", "DEF,DEF FN", "Declarations",
     "FUNCTION name [(parameters)] [AS type] ... END FUNCTION\n"
     "DEF FNname [(parameters)] = value",
     "Defines a function. It gives what RETURN names, or what was last assigned to its name.",
     "FUNCTION Twice (n)\n  RETURN n * 2\nEND FUNCTION\nPRINT Twice(21)"},
    {"DIM",
     "AS,COMMON,SHARED,STATIC,OPTION,OPTION BASE,OPTION EXPLICIT,INTEGER,LONG,SINGLE,DOUBLE,STRING",
     "Declarations",
     "DIM [SHARED] name [([low TO] high, ...)] [AS type] [= value], ...\n"
     "SHARED | STATIC name, ...\n"
     "OPTION BASE 0 | 1\n"
     "OPTION EXPLICIT",
     "Declares variables and arrays. Procedures see the module's SHARED ones, and keep their own "
     "STATIC ones between calls. Under OPTION EXPLICIT every name must be declared.",
     "DIM scores(1 TO 3) AS INTEGER, title AS STRING = \"Top three\"\n"
     "PRINT title; scores(1)"},
    {"REDIM", "ERASE,PRESERVE", "Declarations",
     "REDIM [PRESERVE] name([low TO] high, ...)\nERASE name, ...",
     "REDIM gives an array new bounds, and with PRESERVE keeps its elements. ERASE clears a fixed "
     "array and frees any other.",
     "REDIM queue(2)\nqueue(2) = 7\nREDIM PRESERVE queue(9)\nPRINT queue(2)"},
    {"LBOUND", "UBOUND", "Declarations", "LBOUND(array [, dimension])\nUBOUND(array [, dimension])",
     "The lowest and the highest subscript of a dimension, counted from 1.",
     "DIM grid(2 TO 5, 9)\nPRINT LBOUND(grid); UBOUND(grid, 2)"},
    {"CONST", "PI,TRUE,FALSE", "Declarations", "CONST name = value, ...",
     "Names a value. PI, TRUE (-1) and FALSE (0) are there already.",
     "CONST turn = 2 * PI\nPRINT turn"},
    {"TYPE", "", "Declarations", "TYPE name\n  field [(bounds)] AS type\nEND TYPE",
     "Defines a record, which is copied when it is assigned.",
     "TYPE Spot\n"
     "  x AS DOUBLE\n"
     "  y AS DOUBLE\n"
     "END TYPE\n"
     "DIM home AS Spot\n"
     "home.x = 3"},
    {"DEFINT", "DEFLNG,DEFSNG,DEFDBL,DEFSTR", "Declarations",
     "DEFINT | DEFLNG | DEFSNG | DEFDBL | DEFSTR letter [- letter], ...",
     "Sets the type of names that start with those letters and have no suffix.",
     "DEFINT A-Z\nn = 2.7\nPRINT n"},
    {"LET", "SWAP", "Declarations",
     "[LET] place = value\nplace += | -= | *= | /= value\nSWAP place, place",
     "Assigns a value, changes one, or exchanges two of the same type.",
     "a = 1: b = 2\nSWAP a, b\nPRINT a; b"},
    {"INCLUDE", "", "Declarations", "INCLUDE \"file.bas\"",
     "Compiles another file in this place. Its path starts from the folder of the file that names "
     "it.",
     ""},
    {"DATA", "READ,RESTORE", "Declarations", "DATA item, ...\nREAD place, ...\nRESTORE [label]",
     "READ takes the next of all the program's DATA items. RESTORE goes back to the first, or to "
     "the first after a label.",
     "DATA ant, 6\nREAD animal$, legs\nPRINT animal$; legs"},
    {"ON ERROR", "RESUME,ERR,ERL", "Errors",
     "ON ERROR GOTO label | GOTO 0 | RESUME NEXT\nRESUME [NEXT | label]",
     "Sends run-time errors to a handler, where ERR is the error's number and ERL the last line "
     "number. RESUME tries the statement again, and RESUME NEXT goes on after it.",
     "ON ERROR GOTO trouble\n"
     "PRINT SQR(-1)\n"
     "END\n"
     "trouble: PRINT \"Error\"; ERR: RESUME NEXT"},
    {"ERROR", "", "Errors", "ERROR number", "Raises the error with that number, from 1 to 255.",
     "ON ERROR GOTO trouble\nERROR 200\nEND\ntrouble: PRINT ERR: RESUME NEXT"},
    {"ASSERT", "", "Errors", "ASSERT condition [, message$]",
     "Is an error unless the condition holds.", "ASSERT 6 * 7 = 42"},
    {"PRINT", "TAB,SPC", "Terminal",
     "PRINT [#file,] [value | TAB(column) | SPC(count)] [; | ,] ...",
     "Prints values and then ends the line, unless ; or , comes last. A comma moves to the next "
     "zone of 14 columns. A number has its sign or a space before it, and a space after it.",
     "PRINT \"Score\"; 12, \"Lives\"; 3; TAB(40); \"!\""},
    {"PRINT USING", "USING", "Terminal", "PRINT [#file,] USING format$; value; ...",
     "Prints values in the format's fields. For numbers, # is a digit, with a point, commas, + or "
     "-, $$, ** and ^^^^ for an exponent. For strings, & is all, ! the first character, and \\  \\ "
     "as many as it is wide. _ makes the next character plain.",
     "PRINT USING \"& costs $$#,###.##\"; \"A hill\"; 1234.5"},
    {"WRITE", "", "Terminal", "WRITE [#file,] value, ...",
     "Prints values with commas between them and strings in quotes, as INPUT # reads them.",
     "WRITE \"ant\", 6"},
    {"INPUT", "LINE,LINE INPUT", "Terminal",
     "INPUT [;] [\"prompt\" ; | ,] place, ...\n"
     "INPUT #file, place, ...\n"
     "LINE INPUT [;] [\"prompt\";] | [#file,] place$",
     "INPUT reads values with commas between them, and asks again until a typed line fits. LINE "
     "INPUT takes a whole line as it is. The end of input is error 62.",
     "OPEN \"pets.txt\" FOR OUTPUT AS #1: WRITE #1, \"ant\", 6: CLOSE\n"
     "OPEN \"pets.txt\" FOR INPUT AS #1\n"
     "INPUT #1, animal$, legs"},
    {"VIEW PRINT", "VIEW", "Terminal", "VIEW PRINT [top TO bottom]",
     "Confines scrolling and CLS to those rows, or frees them.", "VIEW PRINT 3 TO 20\nCLS"},
    {"OPEN", "OUTPUT,APPEND,BINARY", "Files",
     "OPEN name$ [FOR INPUT | OUTPUT | APPEND | RANDOM | BINARY] AS #file [LEN = bytes]\n"
     "OPEN mode$, #file, name$ [, bytes]",
     "Opens a file under a number from 1 to 255. OUTPUT empties it first, and every mode but INPUT "
     "creates it.",
     "OPEN \"hello.txt\" FOR OUTPUT AS #1\nPRINT #1, \"Hello\"\nCLOSE #1"},
    {"GET", "PUT", "Files", "GET | PUT #file [, [position] [, variable]]",
     "Reads or writes a variable's bytes at a record of a random file, or at a byte of a binary "
     "one. Without a variable it moves the record that FIELD describes.",
     "OPEN \"best.dat\" FOR BINARY AS #1\n"
     "best& = 9000: PUT #1, 1, best&\n"
     "GET #1, 1, copy&: PRINT copy&"},
    {"FIELD", "", "Files", "FIELD #file, bytes AS variable$, ...",
     "Divides a random file's record among strings, which GET loads and LSET and RSET set.",
     "OPEN \"pets.dat\" FOR RANDOM AS #1 LEN = 12\n"
     "FIELD #1, 10 AS pet$, 2 AS legs$\n"
     "LSET pet$ = \"ant\": LSET legs$ = MKI$(6)\n"
     "PUT #1, 1"},
    {"LSET", "RSET", "Strings", "LSET | RSET variable$ = value$\nLSET record = record",
     "Replaces a string's characters and keeps its length, cutting the value or padding it with "
     "spaces on the right (LSET) or the left (RSET). Of records, it copies bytes.",
     "cell$ = SPACE$(6)\nRSET cell$ = \"42\"\nPRINT \"[\"; cell$; \"]\""},
};

} // namespace

std::span<const StatementHelp> core_statements() {
  return core_statement_table;
}

} // namespace ant::stdlib
