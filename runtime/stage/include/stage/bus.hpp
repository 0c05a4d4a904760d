// Events. Systems raise them in any phase, and whoever runs the scripts takes them in React.
#pragma once

#include "stage/shape.hpp"
#include "stage/value.hpp"

#include <vector>

namespace ant::stage {

/// A kind of event. Each is one constant, known by its address, so a system can add its own.
struct Topic {
  std::string_view name; ///< As a trace shows it.
};

namespace topics {
inline constexpr Topic emit{"emit"};         ///< `name` and `value`.
inline constexpr Topic call{"call"};         ///< `token` is a call that a timeline has reached.
inline constexpr Topic collide{"collide"};   ///< `a` is the older target. Has `contact`.
inline constexpr Topic separate{"separate"}; ///< Likewise.
} // namespace topics

/// Where two bounds overlap, in the world.
struct Contact {
  Vec2 point;
  Vec2 normal; ///< The way that moves the first target out. Its length is 1.
  double depth = 0;
};

/// What a target is to Resolve.
enum class Solidity : std::uint8_t {
  None,
  Fixed, ///< Nothing moves it in this tick's Resolve.
  Free,
};

/// Solids that come within this many pixels of one another in a tick make a Touch.
inline constexpr double solid_margin = 2;

/// What Detect found, for Resolve: the slots of two solids, not both Fixed, that may be in contact.
struct Touch {
  std::uint32_t a = 0; ///< The lower.
  std::uint32_t b = 0;
};

struct Event {
  const Topic* topic = &topics::emit;
  TargetId a;
  TargetId b;
  SharedText name;
  Value value;
  Contact contact;
  std::uint64_t token = 0; ///< Means what the topic says.
};

inline constexpr std::size_t max_events_per_tick = std::size_t{1} << 22U;

class Bus {
public:
  /// Fails if max_events_per_tick are already waiting.
  void raise(Event event);

  [[nodiscard]] bool empty() const { return events_.empty(); }
  /// In the order raised. Their taker then calls clear().
  [[nodiscard]] std::vector<Event>& events() { return events_; }
  void clear() { events_.clear(); }

private:
  std::vector<Event> events_;
};

} // namespace ant::stage
