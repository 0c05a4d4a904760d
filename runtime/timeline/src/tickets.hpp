// The index from each target to the timelines and lone tweens that are under way on it.
#pragma once

#include "score.hpp"
#include "stage/pool.hpp"
#include "stage/registry.hpp"
#include "stage/system.hpp"

namespace ant::timeline {

using TicketId = Handle<struct TicketTag>;

/// One timeline's, or one lone tween's, interest in one target. It is what holds properties.
struct Ticket {
  TargetId target;
  Index owner = 0; ///< A timeline's slot, or a batch.
  Index place = 0; ///< The subject in it, or the row.
  Index previous = none;
  Index next = none;
  bool is_row = false;
};

constexpr stage::Holder holder_for(Index ticket) {
  return ticket + 1;
}

/// none if nothing holds the property any more.
constexpr Index ticket_for(stage::Holder holder) {
  return holder == stage::no_holder || holder == stage::spent_holder ? none : holder - 1;
}

class Tickets {
public:
  TicketId add(Ticket ticket) {
    const stage::Slot slot = ticket.target.slot;
    targets_.resize(std::max<std::size_t>(targets_.size(), slot + 1));
    ticket.next = targets_[slot].first;
    const TicketId id = pool_.add(ticket);
    if (ticket.next != none) {
      pool_[ticket.next].previous = id.slot;
    }
    targets_[slot].first = id.slot;
    return id;
  }

  void remove(Index index) {
    const Ticket& ticket = pool_[index];
    (ticket.previous != none ? pool_[ticket.previous].next : targets_[ticket.target.slot].first) =
        ticket.next;
    if (ticket.next != none) {
      pool_[ticket.next].previous = ticket.previous;
    }
    stir(ticket.target);
    pool_.remove(index);
  }

  auto& operator[](this auto& self, Index index) { return self.pool_[index]; }
  [[nodiscard]] bool contains(TicketId id) const { return pool_.contains(id); }

  /// The first of a target's tickets, which are linked by `next`. none for a dead target.
  [[nodiscard]] Index first(TargetId target) const {
    const Index index = target.slot < targets_.size() ? targets_[target.slot].first : none;
    return index != none && pool_[index].target == target ? index : none;
  }

  /// Asks for the target to be reported when next stirred. It must have a ticket.
  void watch(TargetId target) {
    watched_ += std::exchange(targets_[target.slot].watched, true) ? 0 : 1;
  }
  [[nodiscard]] bool any_watched() const { return watched_ > 0; }
  /// Notes that a step on the target may have ended.
  void stir(TargetId target) {
    if (targets_[target.slot].watched) {
      targets_[target.slot].watched = false;
      --watched_;
      stirred_.push_back(target);
    }
  }
  [[nodiscard]] bool any_stirred() const { return !stirred_.empty(); }
  std::vector<TargetId> take_stirred() { return std::exchange(stirred_, {}); }

  [[nodiscard]] std::size_t footprint() const {
    return pool_.slots() * (sizeof(Ticket) + sizeof(Index)) + stage::bytes_in(targets_);
  }

private:
  struct OfTarget {
    Index first = none;
    bool watched = false;
  };

  stage::Pool<TicketId, Ticket> pool_;
  std::vector<OfTarget> targets_; ///< By slot.
  std::vector<TargetId> stirred_;
  std::size_t watched_ = 0;
};

} // namespace ant::timeline
