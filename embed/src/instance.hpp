// What lies behind the C interface. Its members throw; guarded() turns that into antbasic_error.
#pragma once

#include "antbasic.h"
#include "audio/mixer.hpp"
#include "base/file.hpp"
#include "base/sandbox.hpp"
#include "host/graphics.hpp"
#include "host/sound.hpp"
#include "host_builtins.hpp"
#include "input/event.hpp"
#include "parser/parse.hpp"
#include "stage/draw_list.hpp"
#include "stdlib/console.hpp"
#include "stdlib/run.hpp"
#include "watchdog.hpp"

namespace ant::embed {

/// An error that has more to it than a message.
struct Report {
  std::string message;
  std::string file;
  std::uint32_t line = 0;
  std::uint32_t column = 0;
  ErrorCode code = ErrorCode::Fatal;
  std::string text;
};

/// What a snapshot needs beside the run's own state.
struct Progress {
  std::vector<input::Event> input; ///< Fed since the last step.
  bool ended = false;
  int exit_code = 0;
  std::optional<Report> failure;
};

class Instance : private stdlib::Console {
public:
  Instance(AntBasic* handle, const AntBasicConfig& config);
  ~Instance() override;

  void load(const std::string& name, std::string_view bytes);
  AntBasicStatus step();
  void finish();
  void interrupt();
  [[nodiscard]] std::unique_ptr<AntBasicSnapshot> snapshot();
  void restore(const AntBasicSnapshot& snapshot);

  /// Null until a program is loaded.
  [[nodiscard]] const stdlib::Run* loaded() const { return run_.get(); }
  /// Fails until a program is loaded.
  stdlib::Run& run();
  /// Also fails within a callback, where scripts keep part of their state in registers.
  stdlib::Run& resting_run();
  void require_unloaded() const;

  /// Runs `work`. If that throws, it notes the error and gives `failed`.
  template <typename Result, typename Work> Result guarded(Result failed, Work work) noexcept {
    try {
      return work();
    } catch (...) {
      note_exception();
      return failed;
    }
  }
  template <typename Work> bool attempt(Work work) noexcept {
    return guarded(false, [&] {
      work();
      return true;
    });
  }
  [[nodiscard]] const AntBasicError& error() const { return error_; }

  Sandbox sandbox;
  host::Graphics graphics{sandbox};
  host::Sound sound{sandbox}; ///< Only reads sound files.
  audio::Mixer mixer;
  HostBuiltins builtins;
  Progress progress;

  // What the host has last been lent.
  std::string variable_text;
  std::string property_text;
  std::string bytecode;
  host::Picture picture;
  stage::DrawList draw_list; ///< Kept for its memory.

private:
  void write(std::string_view text) override;
  void report(std::string_view line) override;
  stdlib::Arrival read_line(std::string& line, Patience patience) override;

  bytecode::Module compile(const std::string& name, std::string_view text);
  [[nodiscard]] Report describe(const vm::Failure& failure) const;
  void note_exception() noexcept;

  AntBasicConfig config_;
  stdlib::RunOptions options_;
  lexer::Sources sources_; ///< None for bytecode.
  bool busy_ = false;      ///< A call that may call back is under way.
  bool broken_ = false;    ///< An exception of the host's has passed through the run.
  Report last_report_;
  AntBasicError error_{"", "", 0, 0, 0, ""};
  /// Snapshots hold a share, so that no later instance can be taken for theirs.
  std::shared_ptr<const char> identity_ = std::make_shared<char>();
  std::weak_ptr<const stdlib::RunSnapshot> last_snapshot_;
  std::unique_ptr<stdlib::Run> run_;
  std::optional<Watchdog> watchdog_;
};

} // namespace ant::embed

struct AntBasic final : ant::embed::Instance {
  explicit AntBasic(const AntBasicConfig& config) : Instance(this, config) {}
};

struct AntBasicSnapshot {
  std::shared_ptr<const char> owner;
  std::shared_ptr<const ant::stdlib::RunSnapshot> run;
  ant::embed::Progress progress;
};
