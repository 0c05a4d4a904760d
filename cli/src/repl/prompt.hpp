// Where the REPL's lines come from. It is the program's console too, as they share the terminal.
#pragma once

#include "editor/editor.hpp"
#include "stdlib/console.hpp"

#include <optional>

namespace ant::cli {

class Prompt final : public stdlib::Console {
public:
  /// The hooks are used only at a terminal.
  explicit Prompt(editor::Hooks hooks);

  /// Whether a person is typing. If not, no prompt is shown.
  [[nodiscard]] bool is_interactive() const { return console_->has_keyboard(); }
  [[nodiscard]] bool has_lost_output() const { return has_lost_output_; }
  editor::Reading read(const std::string& prompt, std::string& line);
  /// Takes the next piped line if it has arrived and starts with THEN. Blank lines and comments
  /// before it are passed over.
  bool read_continuation(std::string& line);

  /// Make way for a message while a line is being typed, and put that line back.
  void hide();
  void show();

  void write(std::string_view text) override;
  void report(std::string_view line) override;
  [[nodiscard]] bool has_screen() const override { return console_->has_screen(); }
  [[nodiscard]] bool has_keyboard() const override { return console_->has_keyboard(); }
  stdlib::Arrival read_line(std::string& line, Patience patience) override;
  stdlib::Arrival read_key(std::string& key, Patience patience) override;
  stdlib::Arrival await_key(Patience patience) override;
  void release() override { console_->release(); }

private:
  editor::Reading read_plainly(std::string& line);

  std::unique_ptr<stdlib::Console> console_;
  std::unique_ptr<editor::Editor> editor_;
  std::optional<std::string> line_ahead_;
  bool editing_ = false;
  bool has_lost_output_ = false;
  bool mid_line_ = false; ///< Output has left the cursor past the start of a line.
};

} // namespace ant::cli
