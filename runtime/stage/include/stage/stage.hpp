// The stage: one fixed tick, one registry, one bus, one generator, and the systems that use them.
//
// It is plain data, so a copy is a snapshot and assignment restores one. Its owner drives it:
//
//   React of tick 0; then for each tick: stage.step(), React, stage.close_tick().
#pragma once

#include "stage/bus.hpp"
#include "stage/draw_list.hpp"
#include "stage/generator.hpp"
#include "stage/pool.hpp"
#include "stage/registry.hpp"
#include "stage/system.hpp"

#include <array>

namespace ant::stage {

struct Settings {
  int width = 640;
  int height = 360;
  int rate = 60;           ///< Ticks a second.
  std::uint32_t color = 0; ///< 0xRRGGBB.
  std::string title;

  [[nodiscard]] Vec2 middle() const { return {width / 2.0, height / 2.0}; }
};

/// Seconds of wall time, by Phase.
using PhaseTimes = std::array<double, phase_count>;

class Stage {
public:
  /// `assets` must outlive the stage and its copies. Without it sprites are an error, and each
  /// character of text counts as half as wide as it is high.
  explicit Stage(Assets* assets = nullptr);
  Stage(const Stage& other);
  /// References to systems do not survive this; the address of registry().view() does.
  Stage& operator=(const Stage& other);
  ~Stage();

  // Systems.

  template <typename T, typename... Arguments> T& add(Arguments&&... arguments) {
    return static_cast<T&>(
        add(std::make_unique<T>(std::forward<Arguments>(arguments)...), T::own_turns));
  }
  /// The system must have been added.
  template <typename T> T& system() { return static_cast<T&>(find(&T::type_mark)); }
  template <typename T> const T& system() const {
    return static_cast<const T&>(find(&T::type_mark));
  }

  // Time.

  /// Ends this tick, and runs the next up to its React. Each phase's time is added to `times`.
  void step(PhaseTimes* times = nullptr);
  /// Lets systems catch up with what React did.
  void close_tick() { run_phase(Phase::React, Turn::Close, Turn::Close, nullptr); }
  [[nodiscard]] std::int64_t tick() const { return tick_; }
  [[nodiscard]] Phase phase() const { return phase_; }
  /// Whether any system has something under way.
  [[nodiscard]] bool active() const;
  /// Whether any system animates scenery without end.
  [[nodiscard]] bool ambient() const;

  /// Freezes what is under way. What starts during the pause runs.
  void set_paused(bool paused);
  [[nodiscard]] bool paused() const { return paused_; }
  /// Whether the stage is paused and the target is older than the pause.
  [[nodiscard]] bool frozen(Slot slot) const {
    return paused_ && registry_.birth(slot) <= births_at_pause_;
  }

  // Targets, as scripts use them. Each of these fails with a message fit for the user.

  TargetId create(const Shape& shape);
  /// A frame size of 0 means the whole image.
  TargetId create_sprite(std::string_view file, double frame_width = 0, double frame_height = 0);
  TargetId create_text(std::string_view text);
  /// A live copy of a target or template, with copies of its children.
  TargetId spawn(TargetId original);
  /// Makes a target that has just been made, and its children, inert.
  void make_template(TargetId target);
  /// Its children go too. Accepts a dead target.
  void despawn(TargetId target);
  /// Everything despawned in this tick, in order.
  [[nodiscard]] std::span<const TargetId> despawned() const { return despawned_; }
  /// Cancels its steps and zeroes its velocity. Accepts a dead target.
  void stop(TargetId target);

  /// The slot of a target that can be read. Fails for NOTHING, and for one that is gone.
  [[nodiscard]] Slot slot_of(TargetId target) const;
  /// A colour comes as text.
  [[nodiscard]] Value get(TargetId target, PropertyId property) const;
  /// A script's assignment: it takes the property from any step that holds it.
  void set(TargetId target, PropertyId property, const Value& value);
  /// Checks a value for a property, and gives it as it is stored: a colour becomes a number.
  [[nodiscard]] Value to_stored(PropertyId property, const Value& value) const;
  /// The reverse.
  [[nodiscard]] Value from_stored(PropertyId property, const Value& value) const;

  /// For a system that has just made a target of its own kind, on which a name can mean only one
  /// thing. If the program's own property hides `built_in` and holds the same kind of value, it
  /// gets the built-in initial value on this target, and is the one to read from now on.
  PropertyId adopt(Slot slot, PropertyId built_in);

  // Targets, as steps use them.

  /// Writes a stored value, with its consequences, whoever holds the property.
  void write(Slot slot, PropertyId property, const Value& value);
  void write(Slot slot, PropertyId property, double number) {
    if (registry_.info(property).access == PropertyAccess::Plain) {
      registry_.store(slot, property, number);
    } else {
      write(slot, property, Value(number));
    }
  }
  /// The value that a step starts from: as stored, but a bound's size falls back on the shape's.
  [[nodiscard]] double read(Slot slot, PropertyId property) const;
  /// Lets go of a property. During Advance, velocity still leaves it alone for this tick.
  void release(Slot slot, PropertyId property);

  // Cancellation scopes.

  ScopeId open_scope() { return scopes_.add({}); }
  /// Tells every system. Accepts one that has ended.
  void end_scope(ScopeId scope);
  [[nodiscard]] bool has_ended(ScopeId scope) const { return scope && !scopes_.contains(scope); }
  /// The scope of the running script, which whatever it starts joins.
  [[nodiscard]] ScopeId scope() const { return scope_; }
  void set_scope(ScopeId scope) { scope_ = scope; }

  // Parts.

  [[nodiscard]] const Settings& settings() const { return settings_; }
  /// Fails for a size outside 1 to 16384, or a rate outside 1 to 1000.
  void configure(const Settings& settings);
  [[nodiscard]] Registry& registry() { return registry_; }
  [[nodiscard]] const Registry& registry() const { return registry_; }
  /// Null if the host has no images.
  [[nodiscard]] Assets* assets() const { return assets_; }
  [[nodiscard]] Bus& bus() { return bus_; }
  [[nodiscard]] Generator& generator() { return generator_; }
  [[nodiscard]] Backdrop& backdrop() { return backdrop_; }
  /// By slot, and only as long as it needs to be. Whoever changes one also sets written().
  [[nodiscard]] std::vector<Solidity>& solids() { return solids_; }
  [[nodiscard]] const std::vector<Solidity>& solids() const { return solids_; }
  /// Sorted. Emptied before each Detect, which fills it for Resolve.
  [[nodiscard]] std::vector<Touch>& touches() { return touches_; }
  /// From the world to the stage's pixels, as things stand now.
  [[nodiscard]] Affine view() const;
  /// What becomes of that `view` for targets in a layer.
  [[nodiscard]] Affine view_of(Layer layer, const Affine& view) const;

  /// Whether a target has ever been made, or anything drawn.
  [[nodiscard]] bool has_picture() const { return registry_.births() > 0 || backdrop_.end() > 0; }
  void draw(DrawList& list) const;
  /// Asks each system in turn. Null if none knows the kind. Throws BadField.
  [[nodiscard]] ActionPtr load_action(const SavedAction& saved) const;
  void hash(Hasher& hasher) const;
  /// Roughly what a copy costs, in bytes.
  [[nodiscard]] std::size_t footprint() const;

private:
  /// Copies by cloning.
  struct Sibling {
    explicit Sibling(std::unique_ptr<System> made) : system(std::move(made)) {}
    Sibling(const Sibling& other) : system(other.system->clone()) {}
    Sibling(Sibling&&) noexcept = default;
    Sibling& operator=(const Sibling& other) { // NOLINT(bugprone-unhandled-self-assignment)
      system = other.system->clone();
      return *this;
    }

    std::unique_ptr<System> system;
    const void* type = system->type();
  };

  struct Spent {
    Slot slot;
    PropertyId property;
  };

  System& add(std::unique_ptr<System> system, std::span<const Turn> turns);
  [[nodiscard]] System& find(const void* type) const;
  void run_phase(Phase phase, Turn first, Turn last, PhaseTimes* times);
  void write_core(Slot slot, PropertyId property, const Value& value);
  void write_size(Slot slot, PropertyId property, double size);
  void write_parent(Slot slot, TargetId parent);
  void write_text_property(Slot slot, PropertyId property, const Value& value);

  Assets* assets_ = nullptr;
  Settings settings_;
  std::int64_t tick_ = 0;
  Phase phase_ = Phase::React;
  bool paused_ = false;
  std::uint64_t births_at_pause_ = 0;
  Registry registry_;
  Bus bus_;
  Generator generator_;
  Backdrop backdrop_;
  std::vector<Solidity> solids_;
  std::vector<Touch> touches_;
  std::vector<TargetId> despawned_;
  std::vector<Spent> spent_;
  Pool<ScopeId, std::monostate> scopes_;
  ScopeId scope_;
  std::vector<Sibling> systems_;
  std::array<std::uint64_t, turn_count> runners_{}; ///< By turn: a bit for each system that runs.
};

} // namespace ant::stage
