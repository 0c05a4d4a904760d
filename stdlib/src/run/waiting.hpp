// The scripts that wait, each in the list for what it waits for. Plain data.
//
// A script that ends while it waits is not looked for: its entry stays until it is due or swept.
#pragma once

#include "stage/bus.hpp"
#include "stage/system.hpp"
#include "vm/machine.hpp"

#include <functional>
#include <map>
#include <unordered_map>
#include <vector>

namespace ant::stdlib {

/// All that waking a script takes, so that a tick's wakes read one array from front to back.
struct Script {
  vm::ScriptId id;
  TargetId owner;             ///< If set, the script ends with this target.
  stage::ScopeId scope;       ///< Likewise.
  std::uint64_t age : 63 = 0; ///< The older of two scripts has the lower number.
  bool timed : 1 = false;     ///< Its latest wait was for a time.
};

using Scripts = std::vector<Script>;
using ScriptTest = std::function<bool(const Script&)>;

/// Oldest first. It is quick for a list that is nearly in order.
void sort_by_age(Scripts& scripts);

class Waiting {
public:
  void for_next_tick(const Script& script) { next_.emplace_back(script).timed = true; }
  /// A script that is `dozing` wakes early by wake_dozers().
  void for_tick(std::int64_t tick, const Script& script, bool dozing = false);
  /// For a timed wait that a pause has caught: `ticks` counts from the thaw.
  void frozen_for(std::int64_t ticks, const Script& script);
  /// Wakes every tick, paused or not. `restless` is for a condition that time alone can fulfil.
  void for_condition(const Script& script, bool restless);
  void for_target(TargetId target, const Script& script);
  void for_timeline(TimelineId timeline, const Script& script);
  void for_event(const stage::Topic& topic, std::string_view name, const Script& script);

  // Each of these adds the scripts that wake to `woken`, and forgets them.
  void wake_for_tick(std::int64_t tick, Scripts& woken);
  void wake_dozers(Scripts& woken);
  void wake_for_target(TargetId target, Scripts& woken);
  void wake_for_timeline(TimelineId timeline, Scripts& woken);
  void wake_for_event(const stage::Event& event, Scripts& woken);

  /// Stops the clock of every timed wait that there is now.
  void freeze(std::int64_t tick);
  void thaw(std::int64_t tick);

  /// Whether a script that passes the test waits for a time that will come.
  [[nodiscard]] bool any_timed(const ScriptTest& test) const;
  [[nodiscard]] bool any_condition() const { return !polling_.empty(); }
  [[nodiscard]] bool any_restless() const { return restless_; }

  /// Whether the lists have grown enough since the last sweep to be worth another.
  [[nodiscard]] bool wants_sweep() const { return added_ > swept_size_; }
  void sweep(const ScriptTest& remove);
  [[nodiscard]] std::size_t footprint() const;

private:
  struct Sleeper {
    Script script;
    bool dozing = false;
  };
  using ByTick = std::map<std::int64_t, std::vector<Sleeper>>;
  using ByHandle = std::unordered_map<std::uint64_t, Scripts>;
  using ByName = std::map<std::string, Scripts, std::less<>>;

  static constexpr std::size_t least_sweep = 256;

  Scripts next_;
  Scripts polling_;
  bool restless_ = false;
  bool any_dozed_ = false;
  ByTick sleepers_;
  ByTick frozen_; ///< By the ticks that each has left.
  ByHandle on_targets_;
  ByHandle on_timelines_;
  std::vector<std::pair<const stage::Topic*, ByName>> on_events_;
  std::size_t added_ = 0;
  std::size_t swept_size_ = least_sweep;
};

} // namespace ant::stdlib
