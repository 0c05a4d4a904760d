// The REPL: gathers an entry, and runs it or carries out one of the classic commands.

#include "base/text.hpp"
#include "commands.hpp"
#include "completion.hpp"
#include "help.hpp"
#include "repl/listing.hpp"
#include "repl/prompt.hpp"
#include "repl/workspace.hpp"
#include "signals.hpp"

#include <poll.h>
#include <unistd.h>

namespace ant::cli {
namespace {

using editor::Reading;
using stdlib::Status;

/// A line as its first word, in upper case, and the rest.
struct Words {
  explicit Words(std::string_view line) {
    line = trim(line);
    const std::size_t end = std::min(line.find_first_of(" \t\"0123456789"), line.size());
    first = to_upper(line.substr(0, end));
    rest = trim(line.substr(end));
  }

  /// The rest as a file name, if it is `"name"` or one word, with .bas unless it has an ending.
  [[nodiscard]] std::optional<std::string> file_name() const {
    std::string_view name = rest;
    if (name.starts_with('"')) {
      name.remove_prefix(1);
      name.remove_suffix(name.ends_with('"') ? 1 : 0);
    } else if (name.find_first_of(" ,=(") != std::string_view::npos) {
      return std::nullopt;
    }
    if (name.empty() || name.contains('"')) {
      return std::nullopt;
    }
    const bool has_ending = name.substr(name.rfind('/') + 1).contains('.');
    return std::string(name) + (has_ending ? "" : ".bas");
  }

  std::string first;
  std::string_view rest;
};

/// Such an entry may be continued by a line that starts with THEN.
bool starts_chain(const std::string& word, std::string_view entry) {
  const std::string text = to_upper(entry);
  const bool sets_property = text.find('.') < text.find('=') && text.contains("=");
  return word == "DRAW" || word == "TWEEN" || word == "PLAY" || word == "EMIT" || word == "WAIT" ||
         (!text.contains("INPUT") &&
          (sets_property || text.contains(" THEN ") || text.contains(" WITH ")));
}

/// Whether the block that an entry opens with `first_word` could end on this line. Asking the
/// parser after every line of a long pasted block would take quadratic time.
bool may_end_block(const std::string& first_word, std::string_view line) {
  const std::string text = to_upper(line);
  if (first_word == "SUB" || first_word == "FUNCTION" || first_word == "SCENE") {
    // The wrong one of these ends it too, with a message.
    return text.contains("END") &&
           (text.contains("SUB") || text.contains("FUNCTION") || text.contains("SCENE"));
  }
  return text.contains("END") || text.contains("NEXT") || text.contains("LOOP");
}

class Repl {
public:
  explicit Repl(const Options& options)
      : options_(options), sandbox_(make_sandbox(options, "")), toolchain_(options, sandbox_),
        prompt_({.await_key = [this] { return await_key(); },
                 .complete =
                     [this](auto before, auto word) {
                       return complete(workspace_->vocabulary(), before, word).words;
                     }}),
        presenter_(display_options(), sandbox_) {
    adopt(new_workspace());
  }

  int run() {
    if (prompt_.is_interactive()) {
      say("AntBASIC " ANT_VERSION ". Type HELP for help, and QUIT or Ctrl-D to leave.\n");
    }
    while (!exit_status_) {
      try {
        read_and_run();
      } catch (const std::runtime_error& error) {
        report_error(error.what());
      }
      if (prompt_.is_interactive() && signals::take_interrupt() &&
          workspace_->run().stop_requested()) {
        // Nothing was running. A step uses up the request, which would stop the next entry.
        workspace_->run().step();
      }
      if (!prompt_.is_interactive() && prompt_.has_lost_output()) {
        exit_status_ = exit_failed; // With nowhere to print, it has no reason to go on.
      }
      if (signals::pending_status() != 0) {
        exit_status_ = signals::pending_status();
      }
    }
    const int closing = conclude(workspace_->run(), Status::Finished, options_, {});
    presenter_.finish(workspace_->run());
    const int status = closing != exit_done ? closing : *exit_status_;
    if (!prompt_.is_interactive()) {
      std::_Exit(status); // Nothing is left to save, and freeing the run would wait for the JIT.
    }
    return status;
  }

private:
  [[nodiscard]] DisplayOptions display_options() const {
    DisplayOptions display = options_.display;
    display.headless = display.headless || !prompt_.is_interactive();
    return display;
  }

  std::unique_ptr<Workspace> new_workspace() {
    stdlib::RunOptions settings = run_options(options_, prompt_, sandbox_, presenter_);
    settings.rewind_budget = stdlib::default_rewind_budget;
    return std::make_unique<Workspace>(toolchain_, settings);
  }

  void adopt(std::unique_ptr<Workspace> workspace) {
    target_.reset();
    workspace_ = std::move(workspace);
    target_.emplace(workspace_->run());
    is_held_ = false;
  }

  void read_and_run() {
    std::string entry;
    if (!read_line("> ", entry) || trim(entry).empty() || listing_.edit(entry) || obey(entry)) {
      return;
    }
    const std::string first_word = Words(entry).first;
    const bool is_chain = starts_chain(first_word, entry);
    bool is_open = parser::is_unfinished(entry);
    for (std::string line; is_open || (is_chain && prompt_.read_continuation(line));) {
      if (is_open && !read_line("... ", line)) {
        // At the end of piped input, the open block is reported. Ctrl-C just drops it.
        if (prompt_.is_interactive() || !exit_status_) {
          return;
        }
        break;
      }
      const bool was_continued = trim(entry).ends_with('_') ||
                                 entry.find(" _", entry.rfind('\n') + 1) != std::string::npos;
      entry += '\n' + line;
      if (!is_open || was_continued || may_end_block(first_word, line)) {
        is_open = parser::is_unfinished(entry);
      }
    }
    const bool asks_to_leave = first_word == "END" || first_word == "SYSTEM";
    if (workspace_->enter(std::move(entry)) && run_entry() == Status::Ended &&
        (asks_to_leave || !prompt_.is_interactive())) {
      exit_status_ = workspace_->run().exit_code();
    }
  }

  bool read_line(const std::string& prompt, std::string& line) {
    const Reading reading = prompt_.read(prompt, line);
    if (reading == Reading::Ended) {
      exit_status_ = exit_done;
    }
    return reading == Reading::Line;
  }

  Status run_entry() {
    stdlib::Run& run = workspace_->run();
    is_held_ = false;
    return settle(presenter_.play(run, {.when = [&run] { return run.main_finished(); }}));
  }

  /// Shows what the run has printed and what went wrong with it.
  Status settle(Status status) {
    stdlib::Run& run = workspace_->run();
    if (prompt_.is_interactive()) {
      run.io().yield_terminal();
    } else {
      run.io().flush();
    }
    if (status == Status::Failed || status == Status::Interrupted || status == Status::Stalled) {
      prompt_.hide();
      report(
          run.failure(), [this](std::uint32_t index) { return workspace_->find_file(index); },
          status == Status::Stalled ? lexer::Severity::Note : lexer::Severity::Error);
    }
    // A faulty ON TICK would fail sixty times a second, so the stage waits for the next entry.
    is_held_ = status != Status::Running;
    return status;
  }

  /// While a line is being typed, the stage runs on in its window.
  bool await_key() noexcept {
    stdlib::Run& run = workspace_->run();
    while (signals::pending_status() == 0) {
      const bool is_live = presenter_.is_live() && !is_held_;
      pollfd input{STDIN_FILENO, POLLIN, 0};
      if (poll(&input, 1, is_live ? 0 : 100) > 0) {
        return true;
      }
      if (!is_live) {
        continue;
      }
      try {
        const Status status =
            presenter_.play(run, {.when = [] { return true; }, .descriptor = STDIN_FILENO});
        if (status == Status::Running) {
          run.io().flush();
        } else if (status != Status::Interrupted || !run.failure().calls.empty()) {
          settle(status);
        }
        prompt_.show();
      } catch (const std::exception& error) {
        report_error(error.what());
        is_held_ = true;
      }
    }
    return false;
  }

  /// Carries out one of the REPL's own commands. A name of the user's own wins over these too.
  bool obey(const std::string& line) {
    const Words words(line);
    const std::string& command = words.first;
    const bool is_bare = words.rest.empty();
    const auto is = [&](std::string_view name) {
      return command == name && !workspace_->has_name(name) && !workspace_->has_name(trim(line));
    };
    const std::optional<std::string> file = words.file_name();
    if (is("HELP") && !words.rest.contains('=')) {
      prompt_.write(help_on(words.rest));
    } else if (is("LIST") &&
               words.rest.find_first_not_of("0123456789- ") == std::string_view::npos) {
      list(words.rest);
    } else if (is("NEW") && is_bare) {
      adopt(new_workspace());
      listing_ = {};
      listing_path_.clear();
    } else if (is("RUN") && (is_bare || words.rest.starts_with('"'))) {
      if (file) {
        load(*file);
      }
      run_listing("");
    } else if (is("RUN") && words.rest.find_first_not_of("0123456789") == std::string_view::npos) {
      run_listing(fmt::format("GOTO {}\n", words.rest));
    } else if (is("LOAD") && file) {
      load(*file);
    } else if (is("SAVE") && (file || is_bare)) {
      save(file.value_or(listing_path_));
    } else if ((is("QUIT") || is("EXIT") || is("BYE")) && is_bare) {
      exit_status_ = exit_done;
    } else {
      return false;
    }
    return true;
  }

  void list(std::string_view range) {
    const std::optional<Listing::Number> first = take_number(range);
    std::optional<Listing::Number> last = first;
    if (range.starts_with('-')) {
      range = trim(range.substr(1));
      last = take_number(range);
    }
    prompt_.write(listing_.text(first.value_or(0), last.value_or(UINT32_MAX)));
  }

  /// The user names these files, so they are not confined as a program's are.
  void load(const std::string& path) {
    listing_ = Listing(toolchain_.decode(read_file(path, lexer::Sources::max_bytes)));
    listing_path_ = path;
    sandbox_.set_home(folder_of(path));
  }

  void save(const std::string& path) {
    const std::string text = listing_.text();
    if (text.empty()) {
      fail(ErrorCode::Fatal, "there is no program to save: only lines with numbers are kept");
    }
    if (path.empty()) {
      fail(ErrorCode::BadFileName, "SAVE needs a file name, as in SAVE \"game.bas\"");
    }
    write_file(path, text);
    listing_path_ = path;
  }

  /// A program that does not compile leaves the variables and the stage as they were.
  void run_listing(const std::string& prelude) {
    std::unique_ptr<Workspace> fresh = new_workspace();
    if (fresh->enter_program(listing_path_.empty() ? "<program>" : listing_path_,
                             prelude + listing_.text())) {
      adopt(std::move(fresh));
      run_entry();
    }
  }

  const Options& options_;
  Sandbox sandbox_;
  Toolchain toolchain_;
  Prompt prompt_;
  Presenter presenter_;
  std::unique_ptr<Workspace> workspace_;
  std::optional<signals::Target> target_;
  Listing listing_;
  std::string listing_path_;
  bool is_held_ = false;
  std::optional<int> exit_status_;
};

} // namespace

int run_repl(const Options& options) {
  return Repl(options).run();
}

} // namespace ant::cli
