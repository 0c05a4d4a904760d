#include "net/forecast.hpp"

#include <algorithm>

namespace ant::net {
namespace {

constexpr std::int64_t ticks_between_samples = 64;
/// A loop that waits for TIMER to change would never end on a guess.
constexpr int most_guesses_a_tick = 10'000;

} // namespace

Forecast::Forecast(const stdlib::Run& confirmed, Ledger& ledger, Guess guess)
    : confirmed_(confirmed), ledger_(ledger), guess_(std::move(guess)), ahead_(confirmed) {
  ahead_.make_tentative(*this);
}

void Forecast::take_news() {
  const std::optional<std::int64_t> tick = ledger_.take_earliest_news();
  if (!tick) {
    return;
  }
  valid_ = valid_ && *tick > ahead_.tick();
  samples_.erase(samples_.lower_bound(*tick), samples_.end());
  if (barrier_ && *tick <= *barrier_) {
    barrier_.reset();
  }
}

void Forecast::note_confirmed(bool asked) {
  take_news();
  const std::int64_t tick = confirmed_.tick();
  valid_ = valid_ && !asked && tick <= ahead_.tick();
  if (barrier_ && (asked || tick >= *barrier_)) {
    barrier_.reset();
  }
  if (asked) {
    samples_.clear();
  } else if (const auto sample = samples_.extract(tick)) {
    ++counts_.checked;
    if (sample.mapped() != confirmed_.hash()) {
      ++counts_.inexact;
      samples_.clear();
      valid_ = false;
    }
  }
}

void Forecast::reach(std::int64_t tick) {
  take_news();
  for (;;) {
    const std::int64_t goal = barrier_ ? std::min(tick, *barrier_ - 1) : tick;
    if (goal <= confirmed_.tick()) {
      return;
    }
    if (!valid_) {
      const std::int64_t undone = ahead_.tick() - confirmed_.tick();
      counts_.rollbacks += undone > 0 ? 1 : 0;
      counts_.longest_rollback = std::max(counts_.longest_rollback, undone);
      ahead_.reset_to(confirmed_);
      valid_ = true;
    }
    if (ahead_.tick() >= goal) {
      return;
    }
    // A tick that stops half way is not fit to be seen, so the ticks before it are run again.
    if (const std::int64_t next = ahead_.tick() + 1; !step()) {
      barrier_ = next;
      valid_ = false;
    }
  }
}

bool Forecast::step() {
  for (const input::Event& event : ledger_.events(ahead_.tick() + 1)) {
    ahead_.feed(event);
  }
  guesses_ = 0;
  stepping_ = true;
  const stdlib::Status status = ahead_.step();
  stepping_ = false;
  if (status != stdlib::Status::Running && status != stdlib::Status::Finished) {
    return false;
  }
  if (ahead_.tick() % ticks_between_samples == 0 && !samples_.contains(ahead_.tick())) {
    samples_.emplace(ahead_.tick(), ahead_.hash());
  }
  return true;
}

const stdlib::Answer* Forecast::recall(stdlib::Source source) {
  const stdlib::Answer* answer = ++guesses_ <= most_guesses_a_tick ? guess_(source) : nullptr;
  if (answer == nullptr) {
    fail(ErrorCode::Fatal, "only the host can answer this");
  }
  return answer;
}

} // namespace ant::net
