#include "outline.hpp"

#include "base/error.hpp"
#include "lexer/encoding.hpp"
#include "testing.hpp"

#include <rapidcheck.h>

#include <map>

using namespace ant;
using namespace ant::parser;
using test::parse_text;

namespace {

/// The outline of a program that must have no mistakes, or else its messages.
std::string tree(std::string text) {
  const test::Parsed parsed = parse_text(std::move(text));
  return parsed.errors == 0 ? parsed.outline : parsed.messages;
}

/// The first line of the one error that a program must have, without the file's name.
std::string mistake(std::string text, const ParseOptions& options = {}) {
  const test::Parsed parsed = parse_text(std::move(text), options);
  if (parsed.errors != 1) {
    return fmt::format("{} errors:\n{}", parsed.errors, parsed.messages);
  }
  const std::size_t start = parsed.messages.find(':') + 1;
  return parsed.messages.substr(start, parsed.messages.find('\n') - start);
}

std::string repeated(std::string_view text, int count) {
  std::string result;
  for (int i = 0; i < count; ++i) {
    result += text;
  }
  return result;
}

std::size_t count_errors(std::string text) {
  Context context;
  lexer::Diagnostics diagnostics;
  parse(context, context.sources.add("t.bas", std::move(text)), diagnostics);
  return diagnostics.error_count();
}

} // namespace

TEST_CASE("operators bind as in QBasic") {
  CHECK(tree("x = -2 ^ 2") == "Assign(x, [-[2 ^ 2]])");
  CHECK(tree("x = 2 ^ -1 * 3") == "Assign(x, [[2 ^ [-1]] * 3])");
  CHECK(tree("x = 2 ^ 3 ^ 2") == "Assign(x, [[2 ^ 3] ^ 2])");
  CHECK(tree("x = 12 / -3 * 4") == "Assign(x, [[12 / [-3]] * 4])");
  CHECK(tree("x = a + b MOD c \\ d * e") == "Assign(x, [a + [b MOD [c \\ [d * e]]]])");
  CHECK(tree("x = NOT a = b AND c ORELSE d") == "Assign(x, [[[NOT [a = b]] AND c] ORELSE d])");
  CHECK(tree("x = a =< b") == "Assign(x, [a =< b])");
}

TEST_CASE("crunched keywords come apart") {
  CHECK(tree("FORI=1TO9:PRINTI:NEXTI") == "For(I, 1, 9) Print(I) Next(I)");
  CHECK(tree("1 FORI=ATOBSTEP.5") == "Label(1) For(I, A, B, .5)");
  CHECK(tree("1 IFA=BTHEN10ELSE20") == "Label(1) If([A = B]) Goto(10) Goto(20)");
  CHECK(tree("1 X=AANDB:Y=NOTX") == "Label(1) Assign(X, [A AND B]) Assign(Y, [NOT X])");
  CHECK(tree("1 ONXGOTO1,2:GO TO 1:GO SUB 2") == "Label(1) OnGoto(X) Goto(1) Goto(2)");
  CHECK(tree("1 READA:DATA1,B C:LETB=2") == "Label(1) Read(A) Data(<1>, <B C>) Assign(B, 2)");
  CHECK(tree("1 DEFFNA(X)=X") == "Label(1) Procedure() Assign(FNA, X)");
  CHECK(tree("1 PRINT#1,A:INPUT#1,A:CLOSE#1") ==
        "Label(1) Print(1, A) Input(1, A) Command(CLOSE, #1)");
  CHECK(tree("1 OPENF$FORINPUTAS#1") == "Label(1) Open(F$, 1)");
  CHECK(tree("IFA=1THENPRINTAELSEPRINT2") == "If([A = 1]) Print(A) Print(2)");
  CHECK(tree("REM!!!\n1 REMI=0 MEANS NONE") == "Label(1)");
  CHECK(tree("010 REMARKABLE: \"") == "Label(10)");
}

TEST_CASE("names that only look crunched stay whole") {
  CHECK(tree("1 format = total: FORI=1TO9: total = score") ==
        "Label(1) Assign(format, total) For(I, 1, 9) Assign(total, score)");
  CHECK(tree("1 letter = 1: remainder = letter") ==
        "Label(1) Assign(letter, 1) Assign(remainder, letter)");
  CHECK(tree("PrintScore\nNextLevel:\nRemoveAll 1") ==
        "Command(PRINTSCORE) Label(NEXTLEVEL) Command(REMOVEALL, 1)");
  CHECK(tree("PRINT \"a\" order") == "Print(\"a\", order)");
}

TEST_CASE("a name that holds a keyword is whole wherever a name can stand") {
  const std::string name =
      GENERATE("mode", "order", "orb", "android", "total", "to1", "steps", "xor1", "elsewhere",
               "thenar", "band", "format", "notes", "iffy", "lengthen", "ask", "dimmer", "only");
  const std::string use = GENERATE(
      "DIM SHARED @(1)", "DIM @(1), b AS @", "REDIM PRESERVE @(1)", "COMMON SHARED @", "READ @(1)",
      "LET @(1) = 1", "@ = 1: SELECT CASE @: CASE @: END SELECT", "@ = 1: DO UNTIL @: LOOP UNTIL @",
      "SUB s (BYVAL @, c AS @): END SUB", "DECLARE SUB @ ()", "FOR EACH @ IN t$", "PROPERTY @, b",
      "TARGET @ = BOX(1, 1): WAIT WITH @.x = 1: AT 1 @.x = 2", "LINE INPUT @$", "START @(1)",
      "@ = 1: PRINT 1 @ 2 @", "@ = 1: FOR i = @ TO @ STEP @", "@ = 1: iflag = @: IF @ THEN @ = @",
      "@ = 1: PLAY t LOOP @ SPEED @: WAIT UNTIL @");
  const std::string number = GENERATE("", "10 ");
  const auto with = [&](std::string_view word) {
    std::string text = number;
    for (const char c : use) {
      text += c == '@' ? word : std::string_view(&c, 1);
    }
    return text;
  };
  // The trees differ only in the name, so one with a harmless name of that length is as long.
  INFO(with(name) << " gives " << tree(with(name)));
  CHECK(tree(with(name)).size() == tree(with(std::string(name.size(), 'q'))).size());
}

TEST_CASE("new words are keywords only in their places") {
  CHECK(tree("wait = 1: draw(2) += speed: scene.x = ticks") ==
        "Assign(wait, 1) Assign(draw(2), speed) Assign(scene.x, ticks)");
  CHECK(tree("TWEEN a, speed = 1 FOR ticks TICKS LOOP SPEED speed") ==
        "Tween(a, 1, ticks TICKS, speed)");
  CHECK(tree("PLAY a LOOP speed") == "Play(a, speed)");
  CHECK(tree("Wait 1, 2\nSUB Wait (a, b)\nEND SUB") == "Command(WAIT, 1, 2) Procedure()");
  CHECK(tree("AT t PRINT 1") == "Chain(t) Print(1)");
  CHECK(tree("WAIT WITH CLS\n' comment\n  THEN x = with") ==
        "Chain() Wait() Command(CLS) Assign(x, with)");
  CHECK(tree("TYPE T\nnext AS LONG\ndata AS STRING * 2\nEND TYPE") == "Type(2)");
  CHECK(tree("CLS: x = 1\nstart: x = 2\nloop: GOTO loop") ==
        "Command(CLS) Assign(x, 1) Label(START) Assign(x, 2) Label(LOOP) Goto(LOOP)");
}

TEST_CASE("a command's parentheses wrap its arguments only if there are several") {
  CHECK(tree("F(a, b): F (a), b: F(a): F()") ==
        "Command(F, a, b) Command(F, (a), b) Command(F, (a)) Command(F)");
  CHECK(tree("LOCATE , 5") == "Command(LOCATE, , 5)");
  CHECK(tree("ASSERT (a) = b") == "Command(ASSERT, [(a) = b])");
}

TEST_CASE("numbered lines have the liberties of the old interpreters") {
  CHECK(tree("1 A[0] = B[1]: PRINT \"HI") == "Label(1) Assign(A[0], B[1]) Print(\"HI)");
  CHECK(tree("1 KEY OFF: KEY 1, \"RUN\": KEY LIST: KEY ON") == "Label(1)");
  CHECK(mistake("1 KEY(1) ON").starts_with("1:3: error: KEY is not supported"));
}

TEST_CASE("DATA is taken as it stands") {
  CHECK(tree("DATA 1, two words ,\"a,b\",, rock 'n roll: x = 1") ==
        "Data(<1>, <two words>, <a,b>, <>, <rock 'n roll>) Assign(x, 1)");
  CHECK(tree("DATA 1, 2 'the ends") == "Data(<1>, <2>)");
}

TEST_CASE("a file gives the same tree however it was saved") {
  const std::string clean = tree("x = 1\nPRINT x\n");
  CHECK(tree("x = 1\r\nPRINT x\r\n\x1a") == clean);
  CHECK(tree("\xef\xbb\xbfx = 1\rprint\tx") == clean);
  CHECK(tree("#!/usr/bin/env antbasic\nx = _\n  1\n? x\x1a") == clean);
  CHECK(lexer::decode("\x82", "cp437") == "é");
  CHECK_THROWS_AS(lexer::decode("", "no-such-encoding"), RuntimeError);
  CHECK(mistake("x = 1\n' caf\x82") == "2:6: error: byte 0x82 on line 2 is not UTF-8 text");
}

TEST_CASE("names ignore case beyond ASCII, and keep their first spelling") {
  lexer::SymbolTable symbols;
  const Symbol symbol = symbols.intern("Élan");
  CHECK(symbols.intern("éLAN") == symbol);
  CHECK(symbols.intern("счёт") == symbols.intern("СЧЁТ"));
  CHECK(symbol->spelling == "Élan");
  CHECK(symbols.find("elan") == nullptr);
}

TEST_CASE("each mistake gets one message, in the author's terms") {
  CHECK(mistake("x = (1 + 2") == "1:11: error: expected ')' here");
  CHECK(mistake("PRINT 1 + ' more") == "1:10: error: expected a value after '+'");
  CHECK(mistake("FOR i = 1 9\nNEXT") == "1:11: error: expected TO here, not '9'");
  CHECK(mistake("IF x > 1\nEND IF") == "1:9: error: expected THEN after '1'");
  CHECK(mistake("IF x PRINT 1") == "1:6: error: expected THEN here, not PRINT");
  CHECK(mistake("PRINT (\"abc)") == "1:8: error: this string has no closing quote");
  CHECK(mistake("DIM step") == "1:5: error: 'step' is a reserved word and cannot be a name");
  CHECK(mistake("WHILE x\nEND WHILE") == "2:1: error: a WHILE loop ends with WEND");
  CHECK(mistake("SUB a\nEND FUNCTION") == "2:1: error: expected END SUB here, not END FUNCTION");
  CHECK(mistake("SUB a (\nEND SUB").starts_with("1:8: error: expected"));
  CHECK(mistake("x = 1E999") == "1:5: error: this number is too large");
  CHECK(mistake("x = .5E999") == "1:5: error: this number is too large");
  CHECK(parse_text("x = 50E-999 + 00." + std::string(400, '0') + "1").errors == 0);
  CHECK(mistake("POKE 1, 2").starts_with("1:1: error: POKE is not supported"));
  CHECK(parse_text("x = \ny = )\nz = 1\nPRINT (").errors == 3);
}

TEST_CASE("an unclosed block is reported where it opened") {
  CHECK(mistake("x = 1\nDO\nPRINT") == "2:1: error: this DO has no LOOP");
  CHECK(mistake("DO\n  IF x THEN\nLOOP") == "2:3: error: this IF has no END IF");
  CHECK(mistake("IF a THEN\n  IF b THEN\n    c\nEND IF") == "2:3: error: this IF has no END IF");
  CHECK(mistake("SUB a\nSUB b\nEND SUB") == "1:1: error: this SUB has no END SUB");
  CHECK(mistake("TYPE t\n  a AS LONG\nx = 1") == "1:1: error: this TYPE has no END TYPE");
}

TEST_CASE("a message shows the line, a caret under the place, and the fix") {
  CHECK(parse_text("\tIF é == 1 THEN x").messages == "t.bas:1:7: error: '==' has no meaning here\n"
                                                     "    1 | \tIF é == 1 THEN x\n"
                                                     "      | \t     ^~\n"
                                                     "      fix: compare with a single '='\n");
  CHECK(!parse_text("x = \"\x1b[2J\" +").messages.contains('\x1b'));
  CHECK(parse_text("x = " + repeated("1 + ", 5000)).messages.size() < 600);
}

TEST_CASE("INCLUDE splices files in, and refuses a cycle") {
  const std::map<std::string, std::string> files{{"lib/a.bas", "INCLUDE \"b.bas\"\nx = 1"},
                                                 {"lib/b.bas", "SUB Draw\nEND SUB"},
                                                 {"loop.bas", "'$INCLUDE: './t.bas'"}};
  const ParseOptions options{.read_include = [&](const std::string& path) {
    if (!files.contains(path)) {
      fail(ErrorCode::FileNotFound, "no such file");
    }
    return files.at(path);
  }};
  CHECK(parse_text("Draw\nINCLUDE \"lib/a.bas\"", options).outline ==
        "Command(DRAW) Procedure() Assign(x, 1)");
  CHECK(mistake("INCLUDE \"loop.bas\"", options).ends_with("in a cycle"));
  CHECK(mistake("INCLUDE \"c.bas\"", options) ==
        "1:1: error: cannot include 'c.bas': no such file");
}

TEST_CASE("length is no limit, and depth is refused") {
  CHECK(count_errors("x = 1" + repeated(" + 1", 50'000)) == 0);
  CHECK(count_errors("IF a THEN\n" + repeated("ELSEIF b THEN\n", 50'000) + "END IF") == 0);
  CHECK(count_errors("x = " + repeated("1 + (", 200) + "1" + repeated(")", 200)) == 0);
  CHECK(mistake("x = " + repeated("(", 9999)).ends_with("nested more than 200 deep"));
  CHECK(mistake("x = " + repeated("-", 9999) + "1").ends_with("nested more than 200 deep"));
  CHECK(mistake("x = a" + repeated("(1).b", 9999)).ends_with("nested more than 200 deep"));
  CHECK(mistake(repeated("DO\n", 9999)) ==
        "201:1: error: blocks are nested more than 200 deep here");
}

TEST_CASE("the REPL can tell an unfinished entry") {
  for (const char* text :
       {"FOR i = 1 TO 2", "IF a THEN", "SUB a\nDO\nLOOP", "x = 1 + _", "ON TICK"}) {
    CHECK(is_unfinished(text));
  }
  for (const char* text : {"FOR i = 1 TO 2: NEXT", "IF a THEN b", "x = (", "END IF", "' note _"}) {
    CHECK_FALSE(is_unfinished(text));
  }
}

TEST_CASE("any jumble of words gives a tree") {
  const auto word = rc::gen::element<std::string>(
      "IF ", "THEN ", "ELSE ", "ELSEIF ", "END ", "SELECT CASE ", "CASE ", "DO ", "LOOP ", "WHILE ",
      "WEND ", "SUB ", "TYPE ", "ON ", "FOR ", "NEXT", "DEF FN", "WITH ", "AT ", "DATA ", "PRINT ",
      "AS ", "a ", "a.b", "1 ", "=", ",", ":", "(", ")", "\"", "$\"", "{", "}", "\n", "\n", " _\n");
  CHECK(rc::check([&] {
    std::string text;
    for (const std::string& part : *rc::gen::container<std::vector<std::string>>(word)) {
      text += part;
    }
    const test::Parsed parsed = parse_text(text);
    RC_ASSERT(parsed.errors > 0 || !parsed.outline.contains("Error("));
  }));
}
