#include "run/history.hpp"

#include <algorithm>

namespace ant::stdlib {
namespace {

constexpr std::int64_t least_interval = 30;
/// A large state is copied less often, so that it costs this many bytes a tick on average.
constexpr std::size_t copied_bytes_a_tick = std::size_t{128} << 10U;
/// The most ticks that a rewind runs again.
constexpr std::int64_t longest_gap = 1800;
constexpr std::size_t most_moments = 1024;

} // namespace

void History::offer(const stage::Stage& stage, const Agenda& agenda, const vm::Machine& machine,
                    const Io& io) {
  if (!enabled() || (!pinned_ && stage.tick() < due_at_)) {
    return;
  }
  if (!empty() && tick_of(moments_.size() - 1) == stage.tick()) {
    pinned_ = pinned_ || moments_.back()->pinned;
    moments_.pop_back();
  }
  const std::size_t own_bytes = stage.footprint() + agenda.footprint();
  const std::size_t heap_bytes = machine.heap().extent();
  const auto interval = static_cast<std::int64_t>((own_bytes + heap_bytes) / copied_bytes_a_tick);
  due_at_ = stage.tick() + std::clamp(interval, least_interval, longest_gap);
  if (own_bytes + heap_bytes > budget_) {
    // What is older can still be returned to, unless the way on from it has been lost.
    if (std::exchange(pinned_, false)) {
      clear();
      pinned_ = false;
    }
    return;
  }

  std::unique_ptr<Moment> moment = spare_ ? std::move(spare_) : std::make_unique<Moment>();
  moment->stage = stage;
  moment->agenda = agenda;
  moment->machine = machine.snapshot(empty() ? nullptr : moments_.back()->machine.get());
  moment->io = io.snapshot();
  moment->own_bytes = own_bytes;
  moment->machine_bytes = vm::Machine::size_of(*moment->machine);
  moment->heap_bytes = heap_bytes;
  moment->pinned = std::exchange(pinned_, false);
  moments_.push_back(std::move(moment));
  // The spare is about as large as the newest.
  while (moments_.size() > 1 && (moments_.size() > most_moments || bytes() + own_bytes > budget_)) {
    drop(least_useful());
  }
  if (bytes() + own_bytes > budget_) {
    spare_.reset();
  }
}

std::size_t History::bytes() const {
  std::size_t total = 0;
  for (const std::unique_ptr<Moment>& moment : moments_) {
    total += moment->own_bytes + moment->machine_bytes;
  }
  return total;
}

/// The one whose loss leaves the smallest gap for its age; or the oldest, if none can be spared.
std::size_t History::least_useful() const {
  const std::int64_t now = tick_of(moments_.size() - 1);
  std::size_t best = 0;
  double least = 0;
  for (std::size_t index = 1; index + 1 < moments_.size(); ++index) {
    const std::int64_t gap = tick_of(index + 1) - tick_of(index - 1);
    const double harm = static_cast<double>(gap) / static_cast<double>(now - tick_of(index));
    if (!moments_[index]->pinned && gap <= longest_gap && (best == 0 || harm < least)) {
      best = index;
      least = harm;
    }
  }
  return best;
}

void History::drop(std::size_t index) {
  Moment& next = *moments_[index + 1];
  next.machine_bytes += std::min(moments_[index]->machine_bytes, next.heap_bytes);
  next.machine_bytes =
      std::min(next.machine_bytes, vm::Machine::size_of(*next.machine) + next.heap_bytes);
  spare_ = std::move(moments_[index]);
  spare_->machine.reset();
  moments_.erase(moments_.begin() + static_cast<std::ptrdiff_t>(index));
}

const Moment& History::cut_back_to(std::int64_t tick) {
  while (moments_.size() > 1 && tick_of(moments_.size() - 1) > tick) {
    moments_.pop_back();
  }
  due_at_ = tick_of(moments_.size() - 1) + least_interval;
  pinned_ = false;
  return *moments_.back();
}

void History::clear() {
  moments_.clear();
  spare_.reset();
  pinned_ = true;
}

} // namespace ant::stdlib
