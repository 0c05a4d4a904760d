// The bodies on a stage, and what physics does with them in each turn of a tick.
#pragma once

#include "contacts.hpp"
#include "physics/physics.hpp"
#include "stage/stage.hpp"

namespace ant::physics {

using stage::Slot;

enum class Kind : std::uint8_t { None, Static, Kinematic, Dynamic };

struct Properties {
  PropertyId body, mass, bounce, friction, upright, grounded, asleep;
};

struct Pose {
  Vec2 position;      ///< Of the anchor, in the world.
  double heading = 0; ///< Degrees.

  friend bool operator==(const Pose&, const Pose&) = default;
};

using IslandId = Handle<struct IslandTag>;

struct Body {
  Kind kind = Kind::None;
  /// Nothing can move it: it is not dynamic, or it has a parent.
  bool driven = false;
  bool known = false; ///< `pose`, `bound` and `collides` have been read.
  bool collides = false;
  bool bears_sleepers = false; ///< Some island may rest on it.
  /// Whether steps hold x, y and heading in this tick.
  bool held_x = false, held_y = false, held_heading = false;
  bool in_contact = false; ///< In the last Resolve.
  double fallen = 0;       ///< What gravity has added to vy in this Advance.
  IslandId island;         ///< Set while it sleeps.
  int still_ticks = 0;
  /// The driven body on which an upright one stands. Its velocity is then relative to that.
  Slot carrier = stage::no_slot;
  Pose pose; ///< At the start of the tick; for a driven body, from Detect on, at its end.
  stage::Bound bound;
  stage::Bound measured; ///< Its bound when its contacts were last worked out afresh.
  /// For a driven body: where it was at the last Resolve, and what moves it in this tick.
  Pose last_pose;
  Pose motion;
};

/// Bodies that fell asleep together, with what they need to wake in the middle of a tick.
struct Island {
  std::vector<Slot> members;
  std::vector<stage::Touch> touches;
  std::vector<Contact> contacts;
};

class World {
public:
  void declare(stage::Registry& registry);
  [[nodiscard]] const Properties& properties() const { return properties_; }
  [[nodiscard]] const Settings& settings() const { return settings_; }
  void configure(stage::Stage& stage, const Settings& settings);

  [[nodiscard]] Kind kind_of(Slot slot) const {
    return slot < bodies_.size() ? bodies_[slot].kind : Kind::None;
  }
  void set_kind(stage::Stage& stage, Slot slot, Kind kind);
  /// Wakes a body, and whatever sleeps against it.
  void disturb(stage::Stage& stage, Slot slot);
  void run(stage::Stage& stage, stage::Turn turn);
  [[nodiscard]] bool active(const stage::Stage& stage) const;
  [[nodiscard]] std::size_t footprint() const;

private:
  /// How a body has come out of the solver.
  struct Standing {
    bool in_contact = false;
    bool grounded = false;
    bool fast = false; ///< Its core may have reached a wall that Detect found near it.
    Slot carrier = stage::no_slot;
    Vec2 shift; ///< Of its centre of mass.
  };

  /// Room to work in, which a copy does not need.
  struct Scratch {
    Scratch() = default;
    Scratch(const Scratch& /*other*/) {}

    Solver solver;
    ContactMaker maker;
    std::vector<Contact> contacts;
    std::vector<Party> parties;         ///< By the solver's numbers.
    std::vector<std::uint32_t> numbers; ///< By slot; 0 outside Resolve.
    std::vector<Standing> standings;    ///< By the solver's numbers.
    std::vector<stage::Bound> starts;   ///< Where moving driven bodies began the tick.
    std::vector<Slot> roots;
    /// The driven bodies that stand still, listed when a fast body first needs them.
    std::vector<std::pair<stage::Extent, Slot>> fixed;
  };

  struct Columns;

  // Advance, in bodies.cpp.
  template <typename Visit>
  void for_each_written(const stage::Registry& registry, Visit visit) const;
  [[nodiscard]] bool has_changed(const stage::Registry& registry, const stage::Bounds& bounds,
                                 Slot slot) const;
  [[nodiscard]] bool is_driven(const stage::Registry& registry, Slot slot) const;
  void lay_down(stage::Stage& stage, Slot slot);
  void take_stock(stage::Stage& stage);
  void add_half_of_gravity(stage::Stage& stage);
  void follow(stage::Stage& stage);
  void follow_driven(stage::Stage& stage, const stage::Bounds& bounds, Slot slot);
  /// How far its carrier takes a body in this tick.
  [[nodiscard]] Vec2 carriage_of(const Body& body) const;

  // Resolve, in resolve.cpp.
  void resolve(stage::Stage& stage);
  Party& add_party(const Columns& columns, Slot slot);
  void note_standings();
  void write_back(const Columns& columns);

  // The last defence of static bodies, in walls.cpp.
  void stop_short_of_walls(std::span<const stage::Touch> touches);
  [[nodiscard]] bool is_wall(Slot slot) const;

  // Sleep, in sleep.cpp.
  void wake(stage::Stage& stage, Slot slot);
  void wake_those_on(stage::Stage& stage, Slot slot);
  void wake_touched(stage::Stage& stage);
  bool count_still_ticks(const stage::Stage& stage);
  void put_to_sleep(stage::Stage& stage);

  Properties properties_{};
  Settings settings_;
  std::vector<Body> bodies_;        ///< By slot. Empty until a target is first given a body.
  std::vector<std::uint8_t> awake_; ///< By slot, padded for for_each_set(): bodies that can move.
  std::vector<Slot> moving_;        ///< Driven bodies that have moved in this tick.
  std::vector<Contact> contacts_;
  stage::Pool<IslandId, Island> islands_;
  bool woken_ = false; ///< An island has added its contacts, out of order.
  Scratch scratch_;
};

} // namespace ant::physics
