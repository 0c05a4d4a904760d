// The rules of time, written to be read rather than to be fast. It keeps no state: each value is
// worked out from nothing by folding over the steps that have started.
#pragma once

#include "base/easing.hpp"
#include "timeline/layout.hpp"

#include <algorithm>
#include <functional>

namespace ant::timeline::reference {

/// The pass that shows after some time, and the time within it.
inline std::pair<std::int64_t, Time> pass_at(Time elapsed, Time length, const Repeat& repeat) {
  std::int64_t pass = 0;
  for (; elapsed >= length && pass + 1 < repeat.passes; ++pass) {
    elapsed -= length;
  }
  elapsed = std::min(elapsed, length);
  return {pass, repeat.yoyo && pass % 2 == 1 ? length - elapsed : elapsed};
}

/// Something that takes hold of the property.
struct Holder {
  Time start = 0;
  bool waits = false; ///< It does nothing until time has passed its start.
  /// The value at a time, given the value at its start.
  std::function<double(Time, double)> value;
};

using Holders = std::vector<Holder>;

/// Rules 3 and 4: the last started holds it, and began from what the one before had reached.
inline double fold(const Holders& holders, Time time, double value) {
  for (std::size_t at = 0; at < holders.size() && holders[at].start <= time; ++at) {
    const Time until = at + 1 < holders.size() ? std::min(time, holders[at + 1].start) : time;
    value = holders[at].value(until, value);
  }
  return value;
}

/// Rules 2 and 5.
inline double act_value(const Act& act, std::size_t number, Time elapsed, double start) {
  const auto [pass, time] = pass_at(elapsed, act.length, act.repeat);
  const double share =
      act.length == 0 ? 1 : static_cast<double>(time) / static_cast<double>(act.length);
  const double progress = Easing::parse(act.easing).value_or(Easing())(share);
  const std::int64_t laps = act.repeat.onward && !act.repeat.yoyo ? pass : 0;
  const stage::Channel& channel = act.action->channels()[number];
  if (channel.course == stage::Course::Computed) {
    return act.action->value(number, start, progress, laps);
  }
  double from = channel.course == stage::Course::FromTo ? channel.from : start;
  const auto end_from = [&](double value) {
    return channel.course == stage::Course::By ? value + channel.to : channel.to;
  };
  for (std::int64_t lap = 0; lap < laps; ++lap) {
    from = end_from(from);
  }
  return from * (1 - progress) + end_from(from) * progress;
}

inline Holders holders_of(const Layout& layout, TargetId target, PropertyId property);

/// A timeline that plays once counts as its steps; one that loops counts as a single step.
inline void add_nest(Holders& all, Time at, const Nest& nest, TargetId target,
                     PropertyId property) {
  const Holders inner = holders_of(*nest.layout, target, property);
  const auto outer_time = [&](Time time) { return at + time * one_tick / nest.speed; };
  const auto inner_time = [at, nest](Time time) {
    return pass_at((time - at) * nest.speed / one_tick, nest.layout->duration(), nest.repeat)
        .second;
  };
  if (nest.repeat.passes == 1 || nest.layout->endless) {
    for (const Holder& one : inner) {
      all.push_back({outer_time(one.start), one.waits,
                     [=](Time time, double start) { return one.value(inner_time(time), start); }});
    }
  } else if (!inner.empty()) {
    const bool waits = std::all_of(inner.begin(), inner.end(), [&](const Holder& one) {
      return one.waits || one.start > inner.front().start;
    });
    all.push_back({outer_time(inner.front().start), waits,
                   [=](Time time, double start) { return fold(inner, inner_time(time), start); }});
  }
}

inline Holders holders_of(const Layout& layout, TargetId target, PropertyId property) {
  Holders all;
  for (const Item& item : layout.items) {
    if (const auto* nest = std::get_if<Nest>(&item.step)) {
      add_nest(all, item.at, *nest, target, property);
    }
    const auto* act = std::get_if<Act>(&item.step);
    for (std::size_t number = 0;
         act != nullptr && act->target == target && number < act->action->channels().size();
         ++number) {
      const stage::Channel& channel = act->action->channels()[number];
      if (channel.property == property) {
        all.push_back({item.at, act->length > 0 && channel.reads_start,
                       [act, number, at = item.at](Time time, double start) {
                         return act_value(*act, number, time - at, start);
                       }});
      }
    }
  }
  // Rule 6: what an endless step would do after the end never happens.
  std::erase_if(
      all, [&](const Holder& one) { return one.start + (one.waits ? 1 : 0) > layout.duration(); });
  std::stable_sort(all.begin(), all.end(),
                   [](const Holder& a, const Holder& b) { return a.start < b.start; });
  return all;
}

using Firing = std::pair<Time, std::string>;

/// Rule 8: every event up to a time, in order.
inline std::vector<Firing> firings(const Layout& layout, const Repeat& repeat, Time until) {
  std::vector<Firing> all;
  for (std::int64_t pass = 0; pass < repeat.passes && pass * layout.duration() <= until; ++pass) {
    const Time base = pass * layout.duration();
    const Time limit = std::min(until - base, layout.duration());
    std::vector<Firing> once;
    for (const Item& item : layout.items) {
      if (item.at > limit || (repeat.yoyo && pass % 2 == 1)) {
        continue;
      }
      if (const auto* emit = std::get_if<Emit>(&item.step)) {
        once.emplace_back(base + item.at, emit->name.view());
      } else if (const auto* nest = std::get_if<Nest>(&item.step)) {
        const Time inner_limit = (limit - item.at) * nest->speed / one_tick;
        for (const Firing& inner : firings(*nest->layout, nest->repeat, inner_limit)) {
          once.emplace_back(base + item.at + inner.first * one_tick / nest->speed, inner.second);
        }
      }
    }
    std::stable_sort(once.begin(), once.end(),
                     [](const Firing& a, const Firing& b) { return a.first < b.first; });
    all.append_range(once);
  }
  return all;
}

} // namespace ant::timeline::reference
