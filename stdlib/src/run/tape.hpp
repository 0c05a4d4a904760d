// All that comes into a run from outside, in order: read from a replay, written to a recording, and
// kept so that ticks can be run again.
#pragma once

#include "input/replay.hpp"
#include "run/sizes.hpp"
#include "stdlib/journal.hpp"
#include "stdlib/run.hpp"

#include <memory>
#include <utility>

namespace ant::stdlib {

class Tape final : public Journal {
public:
  /// Opens the replay and the recording.
  explicit Tape(const RunOptions& options);
  /// The copy records nothing.
  Tape(const Tape& other);
  Tape& operator=(const Tape&) = delete;
  ~Tape() override;

  /// The replay's, or else the one that the run was given.
  [[nodiscard]] std::optional<std::uint64_t> seed() const { return inputs_.seed; }
  [[nodiscard]] std::size_t players() const { return inputs_.players; }
  /// What the stage must measure with.
  [[nodiscard]] stage::Assets* assets() const { return sizes_ ? sizes_.get() : assets_; }
  /// Whether the core library need ask it at all.
  [[nodiscard]] bool in_use() const {
    return keeps_ || recorder_ || shared_ != nullptr || played_until_ >= 0;
  }
  [[nodiscard]] bool plays_recording() const { return inputs_.simulation.has_value(); }
  /// Whether there is input for a tick after this one.
  [[nodiscard]] bool has_more() const { return tick_ < played_until_; }
  [[nodiscard]] bool recording_goes_on() const {
    return plays_recording() && tick_ <= played_until_;
  }
  /// Whether a recording stops at this tick.
  [[nodiscard]] bool recording_ends() const { return plays_recording() && tick_ == played_until_; }

  /// Live input, for the next tick that has none on tape.
  void feed(const input::Event& event);
  [[nodiscard]] bool has_pending() const { return !pending_.empty(); }
  /// Moves on to a tick and gives its input, which lasts until the next call.
  std::span<const input::TimedEvent> begin_tick(std::int64_t tick);
  /// Records the run's hash, or fails if it differs from the recorded one. `interval` gives the
  /// ticks until the next hash is recorded.
  void end_tick(const std::function<std::uint64_t()>& hash,
                const std::function<std::int64_t()>& interval);
  /// Fails if the run has ended before its recording does.
  void check_ending() const;

  const Answer* recall(Source source) override;
  void note(Source source, const Answer& answer) override;
  [[nodiscard]] bool is_remote() const override { return shared_ != nullptr; }
  void note_local_failure(const RuntimeError& error) override {
    shared_->note_local_failure(error);
  }

  /// Goes back to the end of tick `from`, to play what was kept up to the end of tick `to`. Live
  /// input after that is forgotten.
  void go_back(std::int64_t from, std::int64_t to);
  /// Takes another run's inputs, to be played as far as they fit.
  void follow(const Tape& earlier);
  /// Whether this tick has been run, or followed, before.
  [[nodiscard]] bool repeating() const { return repeat_until_ >= 0; }
  [[nodiscard]] bool will_repeat() const { return tick_ < repeat_until_; }
  void stop_repeating();
  /// Whether answers were dropped for lack of room since the last call.
  bool take_overflow() { return std::exchange(overflowed_, false); }

  void flush();
  /// `whole` is false if the last tick was cut short.
  void finish(bool whole);
  /// For a run that has failed: if its recording is worth less than the file that it replaces, puts
  /// that back, records no more and returns true.
  bool withdraw_recording();

private:
  [[noreturn]] void diverge(std::string_view cause) const;
  void record(const input::RecordedAnswer& answer);
  void take_sizes();
  void stop_recording();
  [[nodiscard]] bool checks() const { return inputs_.simulation == input::simulation_version; }

  input::Replay inputs_;
  stage::Assets* assets_;
  Journal* shared_ = nullptr; ///< A copy has none.
  std::shared_ptr<RecordedSizes> sizes_;
  std::unique_ptr<input::Recorder> recorder_;
  bool has_recorded_ = false;    ///< Anything that running the program again would not show.
  bool replaces_replay_ = false; ///< The recording is written over the file that is played.
  std::vector<input::Event> pending_;

  std::int64_t tick_ = -1;
  std::int64_t played_until_ = -1; ///< The last tick of the replay file.
  std::int64_t repeat_until_ = -1;
  std::int64_t recorded_until_ = -1; ///< After a rewind, the recording has these ticks already.
  std::int64_t checked_at_ = -1;
  std::int64_t next_hash_at_ = 0;
  std::size_t next_event_ = 0;
  std::size_t next_answer_ = 0;
  std::uint64_t times_recalled_ = 0;
  Answer recalled_;

  bool keeps_ = false;
  std::size_t room_ = 0; ///< For live answers, in bytes.
  std::size_t kept_bytes_ = 0;
  bool overflowed_ = false;
};

} // namespace ant::stdlib
