// A program's ON blocks, as patterns over the stage's events. Plain data.
#pragma once

#include "run/tags.hpp"
#include "stage/bus.hpp"
#include "vm/builtin.hpp"

#include <array>

namespace ant::stdlib {

/// Raised by the scheduler itself, after a tick's other events.
inline constexpr stage::Topic tick_topic{"tick"};

/// One argument of a header.
struct Pattern {
  /// The part of an event that it is compared with.
  enum class Part : std::uint8_t { None, Self, Other, Name };

  Part part = Part::None;
  bool any = false;
  vm::CallId reader; ///< If set, gives a target or a string at each delivery.
  Tags tags;         ///< Otherwise these, for a target,
  std::string name;  ///< or this.
};

struct Handler {
  static constexpr std::size_t max_patterns = 4;

  const stage::Topic* topic = nullptr; ///< Null while it does not listen.
  vm::CallId body;
  vm::CallId guard; ///< May be null.
  std::array<Pattern, max_patterns> patterns;
  std::uint8_t player = 0; ///< The only one whose input it answers, from 1; or 0 for all.
  /// Puts a name that was read into the form that events have, if they have one.
  std::string (*normal_name)(std::string_view) = nullptr;
};

/// What a header's builtin says about one of its arguments.
struct HeaderArgument {
  Pattern::Part part;
  std::string text;
};

class Handlers {
public:
  /// Begins to describe a handler, which takes the place of any with the same number.
  void begin(vm::Machine& machine, std::int64_t number, vm::CallId body);
  /// The one being described.
  Handler& latest();
  Pattern& pattern(std::int64_t index);
  /// Ends the description.
  void listen(stage::Registry& registry, const stage::Topic& topic,
              std::initializer_list<HeaderArgument> arguments);
  /// Stops a handler from listening.
  void silence(std::size_t number);

  /// The numbers of those that listen to a topic, in source order.
  [[nodiscard]] std::span<const std::uint32_t> of(const stage::Topic& topic) const {
    for (const auto& [known, numbers] : by_topic_) {
      if (known == &topic) {
        return numbers;
      }
    }
    return {};
  }
  const Handler& operator[](std::size_t number) const { return handlers_[number]; }

private:
  std::vector<Handler> handlers_;
  std::vector<std::pair<const stage::Topic*, std::vector<std::uint32_t>>> by_topic_;
  std::size_t latest_ = 0;
};

} // namespace ant::stdlib
