// One player's share of a network game, once every seat is taken.
//
// The confirmed run takes a tick only when every player's input for it is known. It is an ordinary
// run, so it prints, writes, records, fails and ends exactly once. The Forecast hides the wait.
#pragma once

#include "input/replay.hpp"
#include "net/forecast.hpp"
#include "net/session.hpp"
#include "net/tempo.hpp"

#include <atomic>

namespace ant::net {

class LocalInput;
class SharedAnswers;

inline constexpr int longest_input_delay = 60;

struct MatchOptions {
  /// Ticks between a key press and the tick that it is for.
  int input_delay = 0;
  /// Supplies the local player's input.
  std::optional<input::Replay> replay;

  std::function<Time()> clock = Clock::now;
  /// If set, gets a line for the user.
  std::function<void(std::string_view)> report;
  /// If set, is called after each confirmed tick, and may change its status.
  std::function<stdlib::Status(stdlib::Run&, stdlib::Status)> after_tick;
};

enum class Pace : std::uint8_t {
  Flat,     ///< As fast as the others allow. Nobody watches, so nothing is predicted.
  RealTime, ///< With prediction.
};

class Match {
public:
  /// The session must have started, and must outlive this. `run` must name no replay.
  Match(Session& session, stdlib::RunOptions run, bytecode::Module&& module, MatchOptions options);
  ~Match();

  void feed(const input::Event& event);
  /// Does all that is due, and never blocks. The status is the confirmed run's; it is Failed if the
  /// session has a divergence().
  stdlib::Status advance(Pace pace);
  /// When to call advance() again, unless a packet or input comes first.
  [[nodiscard]] Time wake_at() const { return wake_at_; }

  [[nodiscard]] stdlib::Run& confirmed() { return confirmed_; }
  /// What the player should see and hear.
  [[nodiscard]] stdlib::Run& shown();
  [[nodiscard]] ForecastCounts counts() const;

  /// Call it from another thread several times a second. A long tick then keeps the peers from
  /// timing out, and a mispredicted one that would never end is abandoned.
  void nudge();

private:
  stdlib::RunOptions complete(stdlib::RunOptions run);
  void attend_to_long_tick();
  void make_frames(Pace pace, Time now);
  void keep_time(Time now);
  void submit(std::optional<std::int32_t> lead);
  [[nodiscard]] std::int64_t next_frame() const;
  stdlib::Status confirm(Ruling ruling);
  std::optional<std::uint64_t> hash_for_guests();

  Session& session_;
  MatchOptions options_;
  std::int64_t last_tick_;
  std::unique_ptr<LocalInput> input_;
  std::unique_ptr<SharedAnswers> answers_;
  stdlib::Run confirmed_;
  std::unique_ptr<Forecast> forecast_;
  std::atomic<Forecast*> nudged_ = nullptr; ///< The same, for the other thread.

  Tempo tempo_;
  std::int64_t present_tick_ = 0; ///< The one that real time has got to.
  Time wake_at_;
  Time forecast_began_at_;
  std::int64_t next_hash_at_ = 0;
};

} // namespace ant::net
