// A program's ON blocks, as patterns over the stage's events. Plain data.
#pragma once

#include "run/tags.hpp"
#include "stage/bus.hpp"
#include "vm/builtin.hpp"

#include <algorithm>
#include <array>
#include <map>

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
  using Numbers = std::vector<std::uint32_t>;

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

  /// The numbers of those that listen to a topic, in source order, but for those of one fixed name.
  [[nodiscard]] std::span<const std::uint32_t> of(const stage::Topic& topic) const {
    const Listeners* const found = listeners(topic);
    return found != nullptr ? found->general : std::span<const std::uint32_t>();
  }
  /// The same with those of the event's name. The result may lie in `room`.
  [[nodiscard]] std::span<const std::uint32_t> of(const stage::Event& event, Numbers& room) const;
  const Handler& operator[](std::size_t number) const { return handlers_[number]; }

private:
  struct Listeners {
    const stage::Topic* topic;
    Numbers general;
    std::map<std::string, Numbers, std::less<>> by_name;
  };

  [[nodiscard]] const Listeners* listeners(const stage::Topic& topic) const {
    const auto found = std::ranges::find(by_topic_, &topic, &Listeners::topic);
    return found != by_topic_.end() ? &*found : nullptr;
  }
  Numbers& list_for(const Handler& handler);

  std::vector<Handler> handlers_;
  std::vector<Listeners> by_topic_;
  std::size_t latest_ = 0;
};

} // namespace ant::stdlib
