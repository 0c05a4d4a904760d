// Line editing at a terminal. It is a plug-in, so that only the REPL pays for loading libedit.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace ant::editor {

struct Hooks {
  /// Returns true once standard input can be read, or false to abandon the line.
  std::function<bool()> await_key;
  /// The words that could replace `word`, which the cursor ends and `before` precedes.
  std::function<std::vector<std::string>(std::string_view before, std::string_view word)> complete;
  std::string history_file; ///< Empty to keep none.
};

enum class Reading : std::uint8_t { Line, Abandoned, Ended };

class Editor {
public:
  virtual ~Editor() = default;

  virtual Reading read(const std::string& prompt, std::string& line) = 0;

  /// During `await_key`: takes the line off the screen, so that something else can use it.
  virtual void hide() = 0;
  /// Puts it back, if it was hidden.
  virtual void show() = 0;
};

/// The plug-in's entry point. The caller owns the result.
using Plugin = Editor*(const Hooks& hooks);

} // namespace ant::editor
