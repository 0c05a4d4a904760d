// A run's share of the core library: its screen, keyboard, clock, files and place in the DATA.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ant {
class Sandbox;
}
namespace ant::vm {
class Machine;
}

namespace ant::stdlib {

class Console;
class Journal;

namespace core {
struct Devices;
}

struct IoOptions {
  /// Both must outlive the Io. Without a sandbox no file can be reached.
  Console* console = nullptr;
  const Sandbox* sandbox = nullptr;
  /// The words after `--`.
  std::vector<std::string> arguments;
  /// ENVIRON$ sees only what the program itself has set.
  bool hides_environment = false;
  /// Stands in for whatever a bare RANDOMIZE would pick.
  std::optional<std::int64_t> seed;
  /// Called every few hundredths of a second while INPUT or SLEEP blocks. It throws
  /// ErrorCode::Fatal to end the wait.
  std::function<void()> while_blocked;
};

/// What a run is kept from doing to the world.
enum class Muting : std::uint8_t {
  None,
  Files, ///< For playback: no file is changed, and SLEEP takes no time.
  All,   ///< For ticks that have run once already: nothing is printed, either.
};

/// All of an Io that a program can observe, as plain data: the cursor, the place in the DATA, and
/// each open file's name, position and record. It holds no descriptor and no unwritten output.
struct IoState;

class Io {
public:
  explicit Io(IoOptions options);
  /// Saves what it can and restores the terminal, but only finish() reports a failure.
  ~Io();
  Io(const Io&) = delete;
  Io& operator=(const Io&) = delete;

  /// Defined by the machine's environment.
  static Io& of(vm::Machine& machine);

  /// The journal must last until it is replaced. With none, every input is read live.
  void set_journal(Journal* journal);
  void set_muting(Muting muting);

  [[nodiscard]] std::shared_ptr<const IoState> snapshot() const;
  /// Takes any Io's snapshot. What was written stays; files are opened again as they are needed.
  void restore(const IoState& state);

  /// Blocks for that long, or for ever if it is 0, but no longer than until a key is pressed.
  void sleep(double seconds);

  /// The journal's answer for Source::Host, or else what `live` gives. Either may throw.
  std::string ask_host(const std::function<std::string()>& live);

  /// Call after each tick. It is cheap, and sends nothing.
  void end_tick();
  // Each of these throws a RuntimeError if output is lost.
  /// Sends what has been printed: before idling, and before writing to standard error.
  void flush();
  /// Also saves open files and hands the terminal back, at the start of a line: before a prompt.
  void yield_terminal();
  /// At the end of the run, however it ended: closes files, flushes and restores the terminal.
  void finish();

  [[nodiscard]] core::Devices& devices() const { return *devices_; }

private:
  std::unique_ptr<core::Devices> devices_;
};

} // namespace ant::stdlib
