// A layout is a timeline's content: what happens when. It never changes once built.
#pragma once

#include "stage/action.hpp"
#include "timeline/time.hpp"

#include <string>
#include <variant>
#include <vector>

namespace ant::timeline {

/// Counted with those of nested timelines.
inline constexpr std::size_t max_steps = std::size_t{1} << 21U;
inline constexpr int max_nesting = 200;

struct Layout;
using LayoutPtr = std::shared_ptr<const Layout>;

/// A DRAW, a TWEEN or an assignment.
struct Act {
  TargetId target;
  stage::ActionPtr action;
  Time length = 0;    ///< Of one pass.
  std::string easing; ///< As EASE takes it. Empty means linear.
  Repeat repeat;
};

struct Gap {
  Time length = 0;
};

struct Emit {
  stage::SharedText name;
  stage::Value value;
};

/// Raises a topics::call event with this token, which means nothing to the timeline.
struct Call {
  std::uint64_t token = 0;
  bool sound = false; ///< FINISH leaves it out.
};

/// A copy of another timeline, as one step.
struct Nest {
  LayoutPtr layout;
  Speed speed = one_tick; ///< Above zero.
  Repeat repeat;
};

struct Mark {
  std::string name;
};

using Step = std::variant<Act, Gap, Emit, Call, Nest, Mark>;

struct Item {
  Time at = 0;
  Step step;
};

struct Layout {
  std::vector<Item> items; ///< In the order they were laid out.
  Time extent = 0;         ///< Where the last finite step ends.
  bool endless = false;
  TargetId owner; ///< If set, the timeline ends when this target is despawned.
  std::size_t step_count = 0;
  int depth = 1;
  std::vector<std::uint32_t> marks; ///< Indices of items, by name and then in order.

  [[nodiscard]] Time duration() const { return endless ? forever : extent; }
  [[nodiscard]] std::string_view mark_name(std::uint32_t item) const {
    return std::get<Mark>(items[item].step).name;
  }
};

/// Lays out statements, each a chain of steps:
///
///   a WITH b THEN c      begin_after(); add(a); add(b); then(); add(c);
///   WITH d               begin_with(); add(d);
///   AT 2 e               begin_at(two_seconds); add(e);
///
/// A new builder has already begun a statement at time 0.
class Builder {
public:
  /// Starts when all before it has ended.
  void begin_after();
  /// Starts when the statement before it started.
  void begin_with();
  /// Fails for a time below zero.
  void begin_at(Time at);
  /// What is added next starts when all of this chain has ended.
  void then();

  /// Adds a step that starts with the one before it in the chain. Fails for a negative length, a
  /// bad easing, a loop of something with no length, and past the limits above.
  void add(Step step);
  /// The step added last, if the next one comes after it and not with it, yet at the same time.
  [[nodiscard]] const Step* step_before() const;
  void set_owner(TargetId owner) { layout_.owner = owner; }

  /// Leaves the builder as new.
  LayoutPtr finish();

private:
  Layout layout_;
  Time statement_start_ = 0;
  Time link_start_ = 0;
  Time chain_end_ = 0;
  Time last_endless_start_ = -1;
  bool comes_after_ = false;
};

/// All its passes, or `forever`.
Time length_of(const Step& step);

} // namespace ant::timeline
