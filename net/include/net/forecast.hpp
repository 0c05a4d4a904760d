// Prediction and rollback: what the window shows while other players' input is still on its way.
//
// The confirmed run never goes back. A tentative copy of it runs ahead, on the guess that the
// others have changed nothing. When that proves wrong, the copy is reset to the confirmed run and
// run forward again. So nothing that a mispredicted tick does can last: it cannot print, write,
// fail or end the game.
#pragma once

#include "net/ledger.hpp"
#include "stdlib/run.hpp"

#include <map>

namespace ant::net {

struct ForecastCounts {
  std::int64_t rollbacks = 0;
  std::int64_t longest_rollback = 0; ///< In ticks.
  /// Now and then a tick that was predicted from the right input is compared with the real one.
  std::int64_t checked = 0;
  std::int64_t inexact = 0;
};

class Forecast final : private stdlib::Journal {
public:
  /// What the outside world will probably say; or null, and the forecast stops short of that tick.
  using Guess = std::function<const stdlib::Answer*(stdlib::Source)>;

  /// `confirmed` must have run tick 0. It and the ledger must outlive this.
  Forecast(const stdlib::Run& confirmed, Ledger& ledger, Guess guess);

  /// Call after each step of the confirmed run, and say whether that asked the outside world.
  void note_confirmed(bool asked);
  /// Brings shown() to that tick, or as near as it can get.
  void reach(std::int64_t tick);
  [[nodiscard]] stdlib::Run* shown() { return is_ahead() ? &ahead_ : nullptr; }

  [[nodiscard]] bool is_stepping() const { return stepping_; }
  /// As Run::nudge().
  void nudge() { ahead_.nudge(); }
  [[nodiscard]] const ForecastCounts& counts() const { return counts_; }

private:
  const stdlib::Answer* recall(stdlib::Source source) override;
  void note(stdlib::Source /*source*/, const stdlib::Answer& /*answer*/) override {}

  [[nodiscard]] bool is_ahead() const { return valid_ && ahead_.tick() > confirmed_.tick(); }
  void take_news();
  bool step();

  const stdlib::Run& confirmed_;
  Ledger& ledger_;
  Guess guess_;
  stdlib::Run ahead_;

  bool valid_ = true; ///< `ahead_` follows from the confirmed run and all the input that is known.
  /// A tick that failed or ended the run. It is not tried again until something has changed.
  std::optional<std::int64_t> barrier_;
  std::map<std::int64_t, std::uint64_t> samples_; ///< Hashes by tick, until news voids them.
  bool stepping_ = false;
  int guesses_ = 0; ///< In this step.
  ForecastCounts counts_;
};

} // namespace ant::net
