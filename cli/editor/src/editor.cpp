#include "editor/editor.hpp"

#include "base/plugin.hpp"
#include "base/text.hpp"

#include <histedit.h>
#include <langinfo.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <clocale>
#include <cstdio>
#include <cwchar>

namespace ant::editor {
namespace {

constexpr int history_size = 2000;
constexpr std::size_t max_listed = 120;

bool is_word_byte(char c) {
  return (c & 0x80) != 0 || (to_upper(c) >= 'A' && to_upper(c) <= 'Z') || (c >= '0' && c <= '9') ||
         c == '_' || c == '$' || c == '%';
}

std::size_t terminal_width() {
  winsize size{};
  return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

/// Source is UTF-8, so what is typed is too, whatever the locale says.
void use_utf8() {
  if (std::setlocale(LC_CTYPE, "") == nullptr ||
      std::string_view(nl_langinfo(CODESET)) != "UTF-8") {
    std::setlocale(LC_CTYPE, "C.UTF-8");
  }
}

void list_in_columns(const std::vector<std::string>& words) {
  std::size_t cell = 0;
  for (const std::string& word : words) {
    cell = std::max(cell, word.size() + 2);
  }
  const std::size_t columns = std::max<std::size_t>(1, (terminal_width() - 1) / cell);
  for (std::size_t i = 0; i < std::min(words.size(), max_listed); ++i) {
    std::printf("%s%-*s", i % columns == 0 ? "\n" : "", static_cast<int>(cell), words[i].c_str());
  }
  std::printf("%s\n", words.size() > max_listed ? "..." : "");
}

class LineEditor final : public Editor {
public:
  explicit LineEditor(Hooks hooks)
      : hooks_(std::move(hooks)), line_(el_init("antbasic", stdin, stdout, stderr)),
        history_(history_init()) {
    HistEvent event;
    history(history_, &event, H_SETSIZE, history_size);
    history(history_, &event, H_SETUNIQUE, 1);
    history(history_, &event, H_LOAD, hooks_.history_file.c_str());

    el_set(line_, EL_CLIENTDATA, this);
    el_set(line_, EL_EDITOR, "emacs");
    el_set(line_, EL_HIST, history, history_);
    el_set(line_, EL_PROMPT, +[](EditLine* line) { return of(line).prompt_.data(); });
    el_set(line_, EL_GETCFN, +[](EditLine* line, wchar_t* key) { return of(line).read_key(*key); });
    el_set(
        line_, EL_ADDFN, "complete", "Complete the word at the cursor",
        +[](EditLine* line, int) { return of(line).complete(); });
    el_set(line_, EL_BIND, "^I", "complete", nullptr);
    el_set(line_, EL_BIND, "^R", "em-inc-search-prev", nullptr);
    el_set(line_, EL_BIND, "^W", "ed-delete-prev-word", nullptr);
    el_set(line_, EL_BIND, "\\e[3~", "ed-delete-next-char", nullptr);
    el_set(line_, EL_BIND, "\\e[1;5D", "ed-prev-word", nullptr);
    el_set(line_, EL_BIND, "\\e[1;5C", "em-next-word", nullptr);
    el_source(line_, nullptr);
  }

  ~LineEditor() override {
    el_end(line_);
    history_end(history_);
  }

  LineEditor(const LineEditor&) = delete;
  LineEditor& operator=(const LineEditor&) = delete;

  Reading read(const std::string& prompt, std::string& line) override {
    prompt_ = prompt;
    abandoned_ = false;
    // Before the prompt shows, so that keys typed on seeing it are not echoed twice.
    el_set(line_, EL_PREP_TERM, 1);
    el_resize(line_);
    int length = 0;
    const char* text = el_gets(line_, &length);
    el_set(line_, EL_PREP_TERM, 0);
    hidden_ = false;
    if (text == nullptr || length <= 0) {
      std::puts(abandoned_ ? "^C" : "");
      std::fflush(stdout);
      return abandoned_ ? Reading::Abandoned : Reading::Ended;
    }
    line = text;
    if (line.ends_with('\n')) {
      line.pop_back();
    }
    remember(line);
    return Reading::Line;
  }

  void hide() override {
    if (hidden_) {
      return;
    }
    hidden_ = true;
    const LineInfoW* text = el_wline(line_);
    std::size_t rows = (prompt_.size() + (text->cursor - text->buffer)) / terminal_width();
    for (; rows > 0; --rows) {
      std::fputs("\x1b[A", stdout);
    }
    std::fputs("\r\x1b[J", stdout);
    std::fflush(stdout);
  }

  void show() override {
    if (hidden_) {
      hidden_ = false;
      el_set(line_, EL_REFRESH);
    }
  }

private:
  static LineEditor& of(EditLine* line) {
    void* self = nullptr;
    el_get(line, EL_CLIENTDATA, &self);
    return *static_cast<LineEditor*>(self);
  }

  /// As libedit wants it: 1 for a key, 0 at the end of input and -1 to give up the line.
  int read_key(wchar_t& key) {
    std::mbstate_t state{};
    for (;;) {
      if (!hooks_.await_key()) {
        abandoned_ = true;
        errno = EINTR;
        return -1;
      }
      show();
      // One byte at a time, so that the rest of a paste stays for INPUT or the next prompt.
      char byte = 0;
      if (::read(STDIN_FILENO, &byte, 1) != 1) {
        return 0;
      }
      const std::size_t result = std::mbrtowc(&key, &byte, 1, &state);
      if (result <= 1) {
        return 1;
      }
      if (result == static_cast<std::size_t>(-1)) {
        state = {};
      }
    }
  }

  unsigned char complete() {
    const LineInfo* text = el_line(line_);
    const std::string typed(text->buffer, text->cursor);
    const std::size_t start =
        typed.rend() - std::find_if_not(typed.rbegin(), typed.rend(), is_word_byte);
    const std::string word = typed.substr(start);
    if (word.empty() && !typed.ends_with('.')) {
      el_insertstr(line_, "  ");
      return CC_REFRESH;
    }
    const std::vector<std::string> words = hooks_.complete(typed.substr(0, start), word);
    if (words.empty()) {
      return CC_ERROR;
    }
    std::string shared = words[0];
    for (const std::string& other : words) {
      while (!equal_ignoring_case(shared, other.substr(0, shared.size())) ||
             !is_valid_utf8(shared)) {
        shared.pop_back();
      }
    }
    if (words.size() == 1 || shared.size() > word.size()) {
      el_deletestr(line_, static_cast<int>(count_code_points(word)));
      el_insertstr(line_, shared.c_str());
      return CC_REFRESH;
    }
    list_in_columns(words);
    return CC_REDISPLAY;
  }

  /// Saved line by line, so that no way of leaving loses it.
  void remember(const std::string& line) {
    if (trim(line).empty()) {
      return;
    }
    HistEvent event;
    history(history_, &event, H_ENTER, line.c_str());
    history(history_, &event, H_SAVE, hooks_.history_file.c_str());
  }

  Hooks hooks_;
  EditLine* line_;
  History* history_;
  std::string prompt_;
  bool abandoned_ = false;
  bool hidden_ = false;
};

} // namespace
} // namespace ant::editor

ANT_PLUGIN_ENTRY ant::editor::Editor* antbasic_plugin(const ant::editor::Hooks& hooks) {
  ant::editor::use_utf8();
  return new ant::editor::LineEditor(hooks);
}
