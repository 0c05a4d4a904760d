// The console over the standard streams. A terminal is put into key-at-a-time mode only when a key
// is asked for, and taken out of it for a line, so that its own line editing serves INPUT.

#include "base/error.hpp"
#include "base/file.hpp"
#include "base/text.hpp"
#include "stdlib/console.hpp"

#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <optional>
#include <utility>

namespace ant::stdlib {
namespace {

constexpr std::size_t longest_line = std::size_t{1} << 28U;
constexpr Console::Patience time_for_pipe_to_start{200};

/// What follows `ESC [` or `ESC O` for a key, and the scan code that a PC gave it.
struct SpecialKey {
  std::string_view sequence;
  unsigned char scan_code;
};

constexpr SpecialKey special_keys[] = {
    {"A", 72},     {"B", 80},     {"C", 77},     {"D", 75},   {"H", 71},   {"F", 79},
    {"1~", 71},    {"2~", 82},    {"3~", 83},    {"4~", 79},  {"5~", 73},  {"6~", 81},
    {"7~", 71},    {"8~", 79},    {"P", 59},     {"Q", 60},   {"R", 61},   {"S", 62},
    {"11~", 59},   {"12~", 60},   {"13~", 61},   {"14~", 62}, {"15~", 63}, {"17~", 64},
    {"18~", 65},   {"19~", 66},   {"20~", 67},   {"21~", 68}, {"Z", 15},   {"1;5D", 115},
    {"1;5C", 116}, {"1;5F", 117}, {"1;5H", 119},
};

std::size_t utf8_length(char lead) {
  const auto byte = static_cast<unsigned char>(lead);
  return byte >= 0xF0 ? 4 : byte >= 0xE0 ? 3 : byte >= 0xC0 ? 2 : 1;
}

class StandardConsole final : public Console {
public:
  StandardConsole() = default;
  ~StandardConsole() override { release(); }
  StandardConsole(const StandardConsole&) = delete;
  StandardConsole& operator=(const StandardConsole&) = delete;

  void write(std::string_view text) override {
    if (const int error = try_write_all(STDOUT_FILENO, text); error != 0) {
      // Output is buffered, so no statement is to blame and ON ERROR could not put it right.
      fail(ErrorCode::Fatal, "cannot write to standard output: {}", std::strerror(error));
    }
  }

  void report(std::string_view line) override {
    try_write_all(STDERR_FILENO, std::string(line) + '\n');
  }

  [[nodiscard]] bool has_screen() const override { return ::isatty(STDOUT_FILENO) != 0; }
  [[nodiscard]] bool has_keyboard() const override { return has_keyboard_; }

  Arrival read_line(std::string& line, Patience patience) override {
    release();
    std::size_t end = 0;
    while ((end = find_line_end()) == unread().size() && !ended_) {
      if (end > longest_line) {
        fail(ErrorCode::OutOfStringSpace, "a line of input is over {} MiB", longest_line >> 20U);
      }
      if (!fill(patience)) {
        return Arrival::NotYet;
      }
    }
    if (unread().empty()) {
      return report_end();
    }
    line = unread().substr(0, end);
    take(std::min(end + 1, unread().size()));
    return Arrival::Ready;
  }

  Arrival read_key(std::string& key, Patience patience) override {
    // The writer of a pipe starts together with this program, and its first key should not be
    // missed by a moment.
    if (!has_keyboard_ && at_start_ && !std::exchange(has_waited_for_pipe_, true)) {
      patience = std::max(patience, time_for_pipe_to_start);
    }
    if (const Arrival arrival = await_key(patience); arrival != Arrival::Ready) {
      return arrival;
    }
    if (has_keyboard_ && take_special_key(key)) {
      return key.empty() ? Arrival::NotYet : Arrival::Ready;
    }
    const std::size_t length = utf8_length(unread().front());
    while (unread().size() < length && !ended_) {
      if (!fill(patience)) {
        return Arrival::NotYet;
      }
    }
    key = unread().substr(0, length);
    take(key.size());
    key = key == "\n" ? "\r" : key == "\x7f" && has_keyboard_ ? "\b" : key;
    return Arrival::Ready;
  }

  Arrival await_key(Patience patience) override {
    take_terminal();
    while (unread().empty()) {
      if (ended_) {
        return report_end();
      }
      if (!fill(patience)) {
        return Arrival::NotYet;
      }
    }
    return Arrival::Ready;
  }

  void release() override {
    if (saved_mode_) {
      ::tcsetattr(STDIN_FILENO, TCSANOW, &*saved_mode_);
      saved_mode_.reset();
    }
  }

private:
  [[nodiscard]] std::string_view unread() const { return std::string_view(input_).substr(taken_); }

  std::size_t find_line_end() {
    const std::string_view text = unread();
    while (searched_ < text.size() && text[searched_] != '\n' && text[searched_] != '\r') {
      ++searched_;
    }
    return searched_;
  }

  void take(std::size_t count) {
    taken_ += count;
    searched_ = 0;
    after_return_ = input_[taken_ - 1] == '\r';
    skip_line_feed();
  }

  /// The second half of a CR LF may come in a later read than the first.
  void skip_line_feed() {
    if (after_return_ && !unread().empty()) {
      taken_ += unread().front() == '\n' ? 1 : 0;
      after_return_ = false;
    }
  }

  /// On a terminal, Ctrl-D ends one read and not all those after it.
  Arrival report_end() {
    ended_ = !has_keyboard_;
    return Arrival::Ended;
  }

  /// Whether anything came in that time, if only the end.
  bool fill(Patience patience) {
    pollfd source{STDIN_FILENO, POLLIN, 0};
    if (::poll(&source, 1, static_cast<int>(patience.count())) <= 0) {
      return false;
    }
    char bytes[1U << 16U];
    const ssize_t count = ::read(STDIN_FILENO, bytes, sizeof bytes);
    if (count < 0 && (errno == EINTR || errno == EAGAIN)) {
      return false;
    }
    ended_ = count <= 0;
    input_.erase(0, taken_);
    taken_ = 0;
    input_.append(bytes, ended_ ? 0 : count);
    if (std::exchange(at_start_, false)) {
      taken_ = input_.size() - strip_bom(input_).size();
    }
    skip_line_feed();
    return true;
  }

  void take_terminal() {
    termios mode{};
    if (!has_keyboard_ || saved_mode_ || ::tcgetattr(STDIN_FILENO, &mode) != 0) {
      return;
    }
    saved_mode_ = mode;
    mode.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    mode.c_cc[VMIN] = 1;
    mode.c_cc[VTIME] = 0;
    ::tcsetattr(STDIN_FILENO, TCSANOW, &mode);
  }

  /// Takes an escape sequence, if one is next. A key that a PC did not have leaves `key` empty.
  bool take_special_key(std::string& key) {
    if (unread() == "\x1b") {
      fill(Patience(15)); // The Esc key itself, unless the rest is on its way.
    }
    const std::string_view text = unread();
    if (!text.starts_with("\x1b[") && !text.starts_with("\x1bO")) {
      return false;
    }
    const std::size_t last = text.find_first_not_of("0123456789;", 2);
    if (last == std::string_view::npos) {
      return false;
    }
    key.clear();
    for (const SpecialKey& special : special_keys) {
      if (special.sequence == text.substr(2, last - 1)) {
        key = {'\0', static_cast<char>(special.scan_code)};
      }
    }
    take(last + 1);
    return true;
  }

  bool has_keyboard_ = ::isatty(STDIN_FILENO) != 0;
  std::optional<termios> saved_mode_;
  std::string input_;
  std::size_t taken_ = 0;
  std::size_t searched_ = 0; ///< How much of what is unread is known to hold no line end.
  bool at_start_ = true;
  bool has_waited_for_pipe_ = false;
  bool after_return_ = false;
  bool ended_ = false;
};

} // namespace

std::unique_ptr<Console> standard_console() {
  return std::make_unique<StandardConsole>();
}

} // namespace ant::stdlib
