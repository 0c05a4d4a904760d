// A system is a sibling on the stage: motion, collision, timelines and the rest.
//
// It holds plain data and no pointer to the stage, so copying it is a snapshot. It meets the others
// only in the registry and on the bus.
#pragma once

#include "base/maths.hpp"
#include "base/property.hpp"
#include "stage/action.hpp"

#include <array>
#include <memory>

namespace ant {
class Hasher;
}

namespace ant::stage {

class Stage;
struct DrawItem;
struct DrawList;

enum class Phase : std::uint8_t { Input, Advance, Detect, Resolve, React };
inline constexpr std::array phase_names{"Input", "Advance", "Detect", "Resolve", "React"};
inline constexpr std::size_t phase_count = phase_names.size();

/// The order of work in a tick. Systems that share a turn run in the order they were added.
enum class Turn : std::uint8_t {
  Input,
  // Advance
  Prepare, ///< Before anything has moved.
  Steps,   ///< Timelines.
  Steer,   ///< Whatever sets velocities. This is the last turn of Advance that may.
  Move,    ///< Velocities move what no step holds.
  Follow,  ///< Whatever depends on where things have got to.
  Detect,  ///< Skipped while the stage is paused.
  Resolve, ///< Likewise.
  Settle,  ///< Everything is where React will find it. For what only watches; it counts as Advance.
  Close,   ///< After React, perhaps more than once. The picture is taken next.
};
inline constexpr std::size_t turn_count = static_cast<std::size_t>(Turn::Close) + 1;

/// A group of scripts and steps that end together. The null scope never ends.
using ScopeId = Handle<struct ScopeTag>;

class System {
public:
  virtual ~System() = default;

  /// SystemOf supplies these two.
  [[nodiscard]] virtual std::unique_ptr<System> clone() const = 0;
  [[nodiscard]] virtual const void* type() const = 0;

  /// Called once, when it is added: the place to declare properties.
  virtual void attach(Stage& /*stage*/) {}
  /// Called in every tick, for each of its turns.
  virtual void run(Stage& /*stage*/, Turn /*turn*/) {}
  /// Whether it will change anything in later ticks, if left alone.
  [[nodiscard]] virtual bool active(const Stage& /*stage*/) const { return false; }
  /// Whether it animates scenery without end, which alone is no reason for a run to go on for ever.
  [[nodiscard]] virtual bool ambient(const Stage& /*stage*/) const { return false; }

  /// A live target has been made as a copy of another, or of a template.
  virtual void on_spawn(Stage& /*stage*/, TargetId /*copy*/, TargetId /*original*/) {}
  /// A target that has just been made has become a template.
  virtual void on_template(Stage& /*stage*/, TargetId /*target*/) {}
  /// The target can still be read.
  virtual void on_despawn(Stage& /*stage*/, TargetId /*target*/) {}
  virtual void on_stop(Stage& /*stage*/, TargetId /*target*/) {}
  /// An assignment is taking a property from `holder`.
  virtual void on_take(Stage& /*stage*/, TargetId /*target*/, PropertyId /*property*/,
                       std::uint32_t /*holder*/) {}
  /// A Watched property that a system declared is about to be written. Throw to refuse the value.
  virtual void on_write(Stage& /*stage*/, TargetId /*target*/, PropertyId /*property*/,
                        const Value& /*value*/) {}
  virtual void on_scope_end(Stage& /*stage*/, ScopeId /*scope*/) {}
  /// Stage::paused() has changed.
  virtual void on_pause(Stage& /*stage*/) {}

  /// Null if the kind of action is not this system's. Throws BadField.
  [[nodiscard]] virtual ActionPtr load_action(const Stage& /*stage*/,
                                              const SavedAction& /*saved*/) const {
    return nullptr;
  }
  /// Has its say in Stage::view(), which starts as the identity and must stay invertible.
  virtual void adjust_view(const Stage& /*stage*/, Affine& /*view*/) const {}
  /// For a target of a shape that the stage cannot draw. `whole` is its box, ready to be drawn.
  virtual void draw_shape(const Stage& /*stage*/, const DrawItem& /*whole*/,
                          DrawList& /*list*/) const {}
  /// Adds what it shows beyond the targets' own shapes. The stage sorts the items afterwards.
  virtual void draw(const Stage& /*stage*/, DrawList& /*list*/) const {}
  /// Adds whatever state scripts can observe that is not in the registry.
  virtual void hash(const Stage& /*stage*/, Hasher& /*hasher*/) const {}
  /// Roughly what a copy costs, in bytes.
  [[nodiscard]] virtual std::size_t footprint() const { return 0; }
};

/// The base of every system, with the turns in which it runs:
/// `class Wind final : public SystemOf<Wind, Turn::Steer>`.
template <typename Derived, Turn... Turns> class SystemOf : public System {
public:
  static constexpr std::array<Turn, sizeof...(Turns)> own_turns{Turns...};
  /// Its address tells the types apart.
  static constexpr char type_mark = 0;

  [[nodiscard]] std::unique_ptr<System> clone() const final {
    return std::make_unique<Derived>(static_cast<const Derived&>(*this));
  }
  [[nodiscard]] const void* type() const final { return &type_mark; }
};

template <typename T> std::size_t bytes_in(const std::vector<T>& items) {
  return items.size() * sizeof(T);
}

} // namespace ant::stage
