// Replays: a run's inputs as text. docs/replay-format.md defines the format.
#pragma once

#include "base/backup.hpp"
#include "base/descriptor.hpp"
#include "base/error.hpp"
#include "input/event.hpp"

#include <memory>
#include <span>
#include <string>

namespace ant::input {

inline constexpr int replay_version = 1;
/// Goes up whenever the same program and inputs may give other hashes.
inline constexpr int simulation_version = 1;

struct TimedEvent {
  std::int64_t tick = 0;
  Event event;

  friend bool operator==(const TimedEvent&, const TimedEvent&) = default;
};

/// What the outside world said to a call, or to `times` calls in a row.
struct RecordedAnswer {
  std::int64_t tick = 0;
  std::size_t source = 0; ///< An index into the source names.
  std::string text;       ///< Any bytes; or the error's message.
  std::optional<ErrorCode> error;
  std::uint64_t times = 1;

  friend bool operator==(const RecordedAnswer&, const RecordedAnswer&) = default;
};

/// The run's hash at the end of a tick.
struct Checkpoint {
  std::int64_t tick = 0;
  std::uint64_t hash = 0;

  friend bool operator==(const Checkpoint&, const Checkpoint&) = default;
};

/// Each list is in the order of the file, in which ticks never go down.
struct Replay {
  std::optional<std::uint64_t> seed;
  /// Only a recording names one. Its hashes mean nothing under another version.
  std::optional<int> simulation;
  /// As a `players` line gives it, or else the highest player that is named.
  std::size_t players = 1;
  std::vector<TimedEvent> events;
  std::vector<RecordedAnswer> answers;
  std::vector<Checkpoint> checkpoints;
  /// The tick at which the run ended. A recording that was cut short has none.
  std::optional<std::int64_t> end;
  /// The highest tick on any line.
  std::int64_t last_tick = 0;
};

/// what() reads `file:line:column: error: cause`.
class ReplayError : public RuntimeError {
public:
  using RuntimeError::RuntimeError;
};

/// `sources` are the words for the kinds of answer, such as "timer". Throws a ReplayError.
Replay parse_replay(std::string_view text, std::string_view file_name,
                    std::span<const std::string_view> sources);
/// Also throws a RuntimeError if the file cannot be read.
Replay load_replay(const std::string& path, std::span<const std::string_view> sources);

/// Writes a recording as the run goes. Ticks must never go down, except through rewind(). Any call
/// throws a RuntimeError if the file cannot be written; an earlier file of that name is then back.
class Recorder {
public:
  /// `sources` must outlive it.
  Recorder(std::string path, std::uint64_t seed, std::span<const std::string_view> sources,
           std::size_t players = 1);

  void add(const TimedEvent& timed);
  /// Equal answers in a row share a line.
  void add(const RecordedAnswer& answer);
  void add(const Checkpoint& checkpoint);
  /// Call it after each tick: what has been flushed outlives a crash.
  void flush();
  /// Forgets everything after that tick.
  void rewind(std::int64_t tick);
  /// Notes the tick at which the run ended, and flushes.
  void finish(std::int64_t tick);
  /// In place of finish(): puts back the earlier file of that name, and says whether there was one.
  bool withdraw();

private:
  void write_held_answer();

  std::string path_;
  std::span<const std::string_view> sources_;
  std::unique_ptr<Backup> backup_;
  Descriptor descriptor_;
  std::string failure_; ///< Once lines are lost, no more may follow.
  std::string pending_;
  std::optional<RecordedAnswer> held_answer_; ///< May yet be repeated.
};

} // namespace ant::input
