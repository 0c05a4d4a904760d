// The `state` property: events when it changes, and a cancellation scope for each stay in a state.
//
// A write is only noted, since it may come from the middle of a timeline that the change will end.
// announce() then turns what has changed into events.
#pragma once

#include "stage/bus.hpp"
#include "stage/system.hpp"

#include <bit>

namespace ant::state {

namespace topics {
// In both, `a` is the target, `name` the state, and `token` the scope of the stay.
inline constexpr stage::Topic enter{"state"};
/// Whoever delivers it ends the scope first, so that what is ahead of it in the queue still runs.
inline constexpr stage::Topic leave{"leave"};
} // namespace topics

/// The scope of an event on either topic.
inline stage::ScopeId scope_of(const stage::Event& event) {
  return std::bit_cast<stage::ScopeId>(event.token);
}

class States final : public stage::SystemOf<States, stage::Turn::Steer> {
public:
  /// Raises the events for every state that has been written and differs from before.
  void announce(stage::Stage& stage) {
    if (!written_.empty()) {
      announce_written(stage);
    }
  }
  /// After a script's assignment: announces, and ends the target's old state at once.
  void take_effect(stage::Stage& stage, TargetId target);

  void attach(stage::Stage& stage) override;
  void run(stage::Stage& stage, stage::Turn turn) override;
  void on_spawn(stage::Stage& stage, TargetId copy, TargetId original) override;
  void on_despawn(stage::Stage& stage, TargetId target) override;
  void on_write(stage::Stage& stage, TargetId target, PropertyId property,
                const stage::Value& value) override;
  [[nodiscard]] std::size_t footprint() const override;

private:
  /// The state that was last announced. Without one, the name is empty and the scope null.
  struct Stay {
    stage::SharedText name;
    stage::ScopeId scope;
  };

  void announce_written(stage::Stage& stage);
  [[nodiscard]] stage::ScopeId scope_at(TargetId target) const;

  PropertyId property_{};
  std::vector<Stay> stays_; ///< By slot, and only as long as it needs to be.
  std::vector<TargetId> written_;
};

} // namespace ant::state
