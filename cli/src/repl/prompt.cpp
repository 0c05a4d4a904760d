#include "repl/prompt.hpp"

#include "base/error.hpp"
#include "base/plugin.hpp"
#include "base/text.hpp"
#include "report.hpp"
#include "signals.hpp"

#include <cstdlib>
#include <filesystem>
#include <thread>
#include <utility>

namespace ant::cli {
namespace {

using editor::Reading;
using stdlib::Arrival;

constexpr stdlib::Console::Patience moment{50};

/// Where the XDG convention keeps it. Empty if there is no home folder.
std::string history_file() {
  const char* state = std::getenv("XDG_STATE_HOME");
  const char* home = std::getenv("HOME");
  std::filesystem::path folder;
  if (state != nullptr && state[0] == '/') {
    folder = state;
  } else if (home != nullptr) {
    folder = std::filesystem::path(home) / ".local" / "state";
  } else {
    return {};
  }
  std::error_code error;
  std::filesystem::create_directories(folder / "antbasic", error);
  return error ? "" : folder / "antbasic" / "history";
}

} // namespace

Prompt::Prompt(editor::Hooks hooks) : console_(stdlib::standard_console()) {
  if (!console_->has_keyboard() || !console_->has_screen()) {
    return;
  }
  try {
    hooks.history_file = history_file();
    editor_.reset(load_plugin<editor::Plugin>("editor")(hooks));
  } catch (const RuntimeError& error) {
    say(fmt::format("antbasic: no line editing: {}\n", error.what()));
  }
}

Reading Prompt::read(const std::string& prompt, std::string& line) {
  if (editor_ == nullptr) {
    say(is_interactive() ? prompt : "");
    return read_plainly(line);
  }
  editing_ = true;
  mid_line_ = false;
  const Reading reading = editor_->read(prompt, line);
  editing_ = false;
  return reading;
}

Reading Prompt::read_plainly(std::string& line) {
  while (signals::pending_status() == 0) {
    if (const Arrival arrival = read_line(line, moment); arrival != Arrival::NotYet) {
      return arrival == Arrival::Ready ? Reading::Line : Reading::Ended;
    }
  }
  return Reading::Abandoned;
}

bool Prompt::read_continuation(std::string& line) {
  do {
    if (is_interactive() || read_line(line, moment) != Arrival::Ready) {
      return false;
    }
  } while (trim(line).empty() || trim(line).starts_with('\''));
  const std::string start = to_upper(trim(line).substr(0, 5));
  if (start != "THEN " && start != "THEN\t") {
    line_ahead_ = std::move(line);
  }
  return !line_ahead_;
}

void Prompt::hide() {
  if (editing_) {
    editor_->hide();
  }
}

void Prompt::show() {
  if (editing_) {
    if (std::exchange(mid_line_, false)) {
      console_->write("\n");
    }
    editor_->show();
  }
}

void Prompt::write(std::string_view text) {
  if (!text.empty()) {
    hide();
    try {
      console_->write(text);
    } catch (const RuntimeError&) {
      has_lost_output_ = true;
      throw;
    }
    mid_line_ = !text.ends_with('\n');
  }
}

void Prompt::report(std::string_view line) {
  hide();
  console_->report(line);
}

Arrival Prompt::read_line(std::string& line, Patience patience) {
  if (editing_) {
    fail(ErrorCode::DeviceIo,
         "INPUT cannot read while the prompt waits for a line; WAIT gives it time");
  }
  if (line_ahead_) {
    line = std::move(*line_ahead_);
    line_ahead_.reset();
    return Arrival::Ready;
  }
  return console_->read_line(line, patience);
}

Arrival Prompt::read_key(std::string& key, Patience patience) {
  // Keys typed at the prompt are not for a handler's INKEY$.
  return editing_ ? await_key(patience) : console_->read_key(key, patience);
}

Arrival Prompt::await_key(Patience patience) {
  if (!editing_) {
    return console_->await_key(patience);
  }
  std::this_thread::sleep_for(patience);
  return Arrival::NotYet;
}

} // namespace ant::cli
