#include "base/file.hpp"
#include "base/sandbox.hpp"
#include "compiler/compile.hpp"
#include "core/number_text.hpp"
#include "scratch_folder.hpp"
#include "stdlib/builtins.hpp"
#include "stdlib/console.hpp"
#include "stdlib/help.hpp"
#include "stdlib/journal.hpp"
#include "stdlib/run.hpp"
#include "testing.hpp"

#include <rapidcheck.h>

#include <cmath>
#include <filesystem>
#include <set>

namespace ant::stdlib {
namespace {

struct FakeTerminal : Console {
  void write(std::string_view text) override { shown += text; }
  [[nodiscard]] bool has_screen() const override { return true; }
  Arrival read_line(std::string& line, Patience /*patience*/) override {
    line = typed;
    return typed.empty() ? Arrival::Ended : Arrival::Ready;
  }

  std::string typed;
  std::string shown;
};

/// Recalls the entries that it has, and notes any more.
struct Tape : Journal {
  const Answer* recall(Source source) override {
    if (next == entries.size()) {
      return nullptr;
    }
    REQUIRE(entries[next].first == source);
    return &entries[next++].second;
  }
  void note(Source source, const Answer& answer) override {
    entries.emplace_back(source, answer);
    ++next;
  }

  std::vector<std::pair<Source, Answer>> entries;
  std::size_t next = 0;
};

struct AllowedFolder : ScratchFolder {
  AllowedFolder() { sandbox.allow(path()); }

  /// Source that starts with the folder's path in `d$`.
  [[nodiscard]] std::string program(const std::string& rest) const {
    return "d$ = \"" + path() + "/\"\n" + rest;
  }

  Sandbox sandbox;
};

bytecode::Module compiled(const std::string& source) {
  parser::Context context;
  lexer::Diagnostics diagnostics;
  const parser::Block tree =
      parser::parse(context, context.sources.add("test.bas", source), diagnostics);
  const auto declarations = all_declarations();
  auto module =
      compiler::compile(context, tree, {declarations, core_properties()}, {}, diagnostics);
  INFO(lexer::render(diagnostics, context.sources));
  REQUIRE(module);
  return std::move(module).value_or(bytecode::Module());
}

void run_to_end(Run& run) {
  while (run.step() == Status::Running) {
  }
  run.finish();
}

std::string shown_by(const std::string& source) {
  FakeTerminal terminal;
  Run run({.io = {.console = &terminal}});
  run.load(compiled(source));
  run_to_end(run);
  return terminal.shown;
}

TEST_CASE("every builtin's code matches its signature, and no two take the same arguments") {
  std::set<std::string> seen;
  for (const vm::Builtin* builtin : all_builtins()) {
    INFO(builtin->declaration.signature);
    CHECK(vm::matches_signature(*builtin));
    const bytecode::Signature signature = bytecode::parse_signature(builtin->declaration.signature);
    std::string key = fmt::format("{} {}", static_cast<int>(signature.kind), signature.name);
    for (const bytecode::Parameter& parameter : signature.parameters) {
      key += fmt::format(" {}{}", static_cast<int>(parameter.type), parameter.is_array);
    }
    CHECK(seen.insert(key).second);
  }
}

TEST_CASE("every builtin that a program can name has help with an example") {
  for (const bytecode::Declaration* declaration : all_declarations()) {
    if (!declaration->name().starts_with('@')) {
      INFO(declaration->signature);
      CHECK(help(declaration->name()).value_or("").contains("Example:"));
    }
  }
}

TEST_CASE("help takes any case, a name without its $, a property and a topic") {
  CHECK(help(" left ") == help("LEFT$"));
  CHECK(help("mid$").value_or("").starts_with("MID$(s$, start%, [count%])\n"));
  CHECK(help("ALPHA").value_or("").starts_with("target.alpha = 1\n"));
  CHECK(help("strings").value_or("").contains("UCASE$"));
  CHECK_FALSE(help("@PRINT"));
}

TEST_CASE("docs/builtins.md is current") {
  INFO("run: build/antbasic help --markdown > docs/builtins.md");
  const bool current = read_file("docs/builtins.md") == reference_page();
  CHECK(current);
}

TEST_CASE("a number's text is its 15 digits, and reads back as the C library reads it") {
  CHECK(rc::check([](std::uint64_t bits, std::int16_t cents) {
    const double ordinary = std::ldexp(static_cast<double>(bits | 1U), -(cents & 127));
    for (const double value :
         {std::bit_cast<double>(bits * 0x9E3779B97F4A7C15U), cents / 100.0, ordinary}) {
      if (std::isnormal(value)) {
        const std::string text(core::NumberText(value).bare());
        const double expected = std::strtod(fmt::format("{:.14e}", value).c_str(), nullptr);
        RC_ASSERT(std::strtod(text.c_str(), nullptr) == expected);
        RC_ASSERT(core::leading_number(text).value == expected);
      }
    }
  }));
}

TEST_CASE("the screen is drawn with escapes, and is put back at the end") {
  CHECK(shown_by("CLS: LOCATE 5, 10: PRINT \"a\"") == "\x1b[2J\x1b[H\x1b[5;10Ha\n");
  CHECK(shown_by("COLOR 14, 1: LOCATE , , 0") == "\x1b[93m\x1b[44m\x1b[?25l\x1b[0m\x1b[?25h");
  CHECK(shown_by("VIEW PRINT 2 TO 3") == "\x1b[2;3r\x1b[2;1H\x1b\x37\x1b[r\x1b\x38");
  CHECK(shown_by("PRINT \"a\": LOCATE CSRLIN - 1, 1") == "a\n\x1b[1A\x1b[1G");
  CHECK(shown_by("BEEP: PRINT \"open\";") == "\aopen\n");
}

TEST_CASE("playback gives the same run without the files, the clock or the keyboard") {
  const AllowedFolder folder;
  const std::string source = folder.program(R"(
    ON ERROR GOTO report
    INPUT who$
    OPEN d$ + "missing" FOR INPUT AS #1
    OPEN d$ + "in.txt" FOR INPUT AS #1
    OPEN d$ + "out.dat" FOR RANDOM AS #2 LEN = 8
    DO UNTIL EOF(1): INPUT #1, n#: PUT #2, , n#: LOOP
    GET #2, 1, first#
    PRINT who$; first#; LOF(2); TIMER; DATE$; COMMAND$
    CLOSE: KILL d$ + "in.txt"
    END
    report: PRINT ERR: RESUME NEXT)");
  write_file(folder / "in.txt", "7\n8\n");
  Tape tape;
  const auto play = [&](FakeTerminal terminal, std::vector<std::string> words, Muting muting) {
    Run run({.io = {&terminal, &folder.sandbox, std::move(words)}});
    run.load(compiled(source));
    tape.next = 0;
    run.io().set_journal(&tape);
    run.io().set_muting(muting);
    run_to_end(run);
    return terminal.shown;
  };

  FakeTerminal typist;
  typist.typed = "Zoë";
  const std::string live = play(typist, {"word"}, Muting::None);
  CHECK(live.starts_with("? \n 53 \nZoë 7  16 "));
  REQUIRE(std::filesystem::remove(folder / "out.dat"));
  const std::size_t recorded = tape.entries.size();

  CHECK(play({}, {}, Muting::Files) == live);
  CHECK(play({}, {}, Muting::All).empty());
  CHECK(tape.entries.size() == recorded);
  CHECK(std::filesystem::is_empty(folder.path()));
}

TEST_CASE("after a rewind, reading goes back and what was written stays") {
  const AllowedFolder folder;
  write_file(folder / "in.txt", "a\nb\nc\nd\n");
  FakeTerminal terminal;
  Run run({.io = {&terminal, &folder.sandbox}, .rewind_budget = default_rewind_budget});
  run.load(compiled(folder.program(R"(
    OPEN d$ + "in.txt" FOR INPUT AS #1
    OPEN d$ + "out.txt" FOR OUTPUT AS #2
    DO UNTIL EOF(1): LINE INPUT #1, s$: PRINT s$;: PRINT #2, s$;: WAIT: LOOP)")));
  while (run.step() == Status::Running && run.tick() < 3) {
  }
  REQUIRE(run.rewind(2) == 2);
  run_to_end(run);
  CHECK(terminal.shown == "abcdcd\n");
  CHECK(read_file(folder / "out.txt") == "abcdcd");
}

} // namespace
} // namespace ant::stdlib
