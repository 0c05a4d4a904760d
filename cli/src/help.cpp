#include "help.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "lexer/token.hpp"
#include "stdlib/help.hpp"

#include <algorithm>
#include <array>

namespace ant::cli {
namespace {

constexpr std::array<std::string_view, 8> repl_words{"REPL", "HELP", "LIST", "RUN",
                                                     "NEW",  "LOAD", "SAVE", "QUIT"};

constexpr std::string_view repl_help =
    R"(In the REPL, a statement runs at once and an expression is printed. Tab completes.
  10 PRINT "hi"   A line with a number joins the program; the number alone removes it.
  LIST [10-50]    Shows the program.
  RUN             Runs it, with fresh variables and an empty stage.
  NEW             Forgets the program, the variables and the stage.
  LOAD "f.bas"    Reads the program from a file; SAVE "f.bas" writes it.
  REWIND 2        Takes targets, timelines, variables and scripts back two seconds.
  HELP subject    Explains a statement, a builtin, a property or a topic.
  QUIT            Leaves, as Ctrl-D does. Ctrl-C stops what is running and loses nothing.
)";

} // namespace

std::string help_on(std::string_view subject) {
  const std::string word = to_upper(trim(subject));
  if (word.empty()) {
    return fmt::format("{}\n{}", repl_help, stdlib::help("").value_or(""));
  }
  std::string text = stdlib::help(word).value_or("");
  if (std::ranges::contains(repl_words, word)) {
    text += fmt::format("{}{}", text.empty() ? "" : "\n", repl_help);
  }
  if (text.empty()) {
    const std::vector<std::string> subjects = stdlib::help_subjects();
    const std::vector<std::string_view> candidates(subjects.begin(), subjects.end());
    fail(ErrorCode::Fatal, "there is no help on '{}'{}", subject, did_you_mean(word, candidates));
  }
  return text;
}

std::vector<std::string> language_words() {
  std::vector<std::string> words;
  for (const std::string& subject : stdlib::help_subjects()) {
    // Of MOUSE.X, only MOUSE is a word. Properties and topics have small letters.
    if (subject == to_upper(subject) && subject[0] >= 'A' && subject[0] <= 'Z') {
      words.push_back(subject.substr(0, subject.find_first_of(" .")));
    }
  }
  const std::vector<std::string_view> keywords = lexer::keywords();
  words.insert(words.end(), keywords.begin(), keywords.end());
  std::sort(words.begin(), words.end());
  words.erase(std::unique(words.begin(), words.end()), words.end());
  return words;
}

std::vector<std::string> known_words() {
  std::vector<std::string> subjects = stdlib::help_subjects();
  const std::vector<std::string> words = language_words();
  subjects.append_range(words);
  subjects.insert(subjects.end(), repl_words.begin(), repl_words.end());
  return subjects;
}

} // namespace ant::cli
