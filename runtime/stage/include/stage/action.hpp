// An action is what a step does to its target, as a pure function of progress.
//
// Systems supply actions; the one that schedules steps knows only this interface. Actions never
// change once made, so timelines and snapshots share them.
#pragma once

#include "stage/value.hpp"

#include <optional>
#include <span>
#include <vector>

namespace ant::stage {

class Stage;

/// How a channel finds its value.
enum class Course : std::uint8_t {
  To,       ///< blend(start, to, progress)
  By,       ///< blend(start, start + to, progress)
  FromTo,   ///< blend(from, to, progress)
  Computed, ///< Action::value says.
  Constant, ///< Action::constant says. It is text or a target.
};

/// One property that an action changes.
struct Channel {
  PropertyId property{};
  Course course = Course::To;
  bool reads_start = true; ///< False if its values do not depend on the property's old one.
  double from = 0;
  double to = 0;
};

/// Exactly `from` at 0 and `to` at 1. Vector code must give the same bits.
inline double blend(double from, double to, double progress) {
  const double between = from + (to - from) * progress;
  return progress == 1 ? to : (progress == 0 ? from : between);
}

struct Line {
  double from = 0;
  double to = 0;
};

/// The ends of a To, By or FromTo channel, after `laps` earlier passes of an ONWARD loop.
inline Line line_of(const Channel& channel, double start, std::int64_t laps = 0) {
  if (channel.course == Course::By) {
    const double from = laps == 0 ? start : start + channel.to * static_cast<double>(laps);
    return {from, from + channel.to};
  }
  const double first = channel.course == Course::FromTo ? channel.from : start;
  return {laps == 0 ? first : channel.to, channel.to};
}

/// A member of an action's saved form: `key: value`, or `group: {key: value}`.
struct ActionField {
  std::string group;
  std::string key;
  Value value;
  bool is_flag = false; ///< The number is written as true or false.
};

struct SavedAction {
  std::string kind;
  std::vector<ActionField> fields;
};

/// What loading throws for a bad field.
struct BadField {
  ActionField field;
  std::string cause;
};

class Action {
public:
  virtual ~Action() = default;

  /// No property comes twice.
  [[nodiscard]] virtual std::span<const Channel> channels() const = 0;
  /// For a Computed channel. `progress` is eased, so it can lie outside 0 to 1.
  [[nodiscard]] virtual double value(std::size_t channel, double start, double progress,
                                     std::int64_t laps) const = 0;
  /// For a Constant channel.
  [[nodiscard]] virtual Value constant(std::size_t /*channel*/) const { return {}; }

  /// Whether a channel's values depend on where the others start, as a path to a fixed point does.
  [[nodiscard]] virtual bool needs_starts() const { return false; }
  /// If so: the action to take values from, once each channel's starting value is known.
  [[nodiscard]] virtual std::shared_ptr<const Action>
  starting_from(std::span<const double> /*starts*/) const {
    return nullptr;
  }

  /// Whether trace() draws anything.
  [[nodiscard]] virtual bool traces() const { return false; }
  /// Draws the trail that a target with a pen leaves between two values of progress.
  /// `starts` has each channel's starting value.
  virtual void trace(Stage& /*stage*/, TargetId /*target*/, std::span<const double> /*starts*/,
                     double /*from*/, double /*to*/, std::int64_t /*laps*/) const {}

  /// What System::load_action makes an equal action from.
  [[nodiscard]] virtual SavedAction save(const Stage& stage) const = 0;
};

using ActionPtr = std::shared_ptr<const Action>;

} // namespace ant::stage
