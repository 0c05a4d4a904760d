#include "run/waiting.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace ant::stdlib {
namespace {

template <typename Map, typename Key> void take(Map& lists, const Key& key, Scripts& woken) {
  if (const auto found = lists.find(key); found != lists.end()) {
    woken.append_range(found->second);
    lists.erase(found);
  }
}

/// Gives the number of scripts that are left.
template <typename Map, typename Test> std::size_t sweep_lists(Map& lists, const Test& remove) {
  std::size_t left = 0;
  for (auto entry = lists.begin(); entry != lists.end();) {
    std::erase_if(entry->second, remove);
    left += entry->second.size();
    entry = entry->second.empty() ? lists.erase(entry) : std::next(entry);
  }
  return left;
}

} // namespace

void sort_by_age(Scripts& scripts) {
  constexpr int most_merges = 8;
  const auto older = [](const Script& a, const Script& b) { return a.age < b.age; };
  auto sorted = std::is_sorted_until(scripts.begin(), scripts.end(), older);
  for (int merges = 0; sorted != scripts.end(); ++merges) {
    auto end = std::is_sorted_until(sorted, scripts.end(), older);
    if (merges == most_merges) {
      end = scripts.end();
      std::sort(sorted, end, older);
    }
    std::inplace_merge(scripts.begin(), sorted, end, older);
    sorted = end;
  }
}

void Waiting::for_tick(std::int64_t tick, const Script& script, bool dozing) {
  any_dozed_ = any_dozed_ || dozing;
  sleepers_[tick].emplace_back(Sleeper{script, dozing}).script.timed = !dozing;
  ++added_;
}

void Waiting::frozen_for(std::int64_t ticks, const Script& script) {
  frozen_[ticks].push_back({script});
}

void Waiting::for_condition(const Script& script, bool restless) {
  polling_.emplace_back(script).timed = false;
  restless_ = restless_ || restless;
}

void Waiting::for_target(TargetId target, const Script& script) {
  on_targets_[std::bit_cast<std::uint64_t>(target)].push_back(script);
  ++added_;
}

void Waiting::for_timeline(TimelineId timeline, const Script& script) {
  on_timelines_[std::bit_cast<std::uint64_t>(timeline)].push_back(script);
  ++added_;
}

void Waiting::for_event(const stage::Topic& topic, std::string_view name, const Script& script) {
  auto lists = std::find_if(on_events_.begin(), on_events_.end(),
                            [&](const auto& entry) { return entry.first == &topic; });
  if (lists == on_events_.end()) {
    lists = on_events_.insert(lists, {&topic, {}});
  }
  lists->second[std::string(name)].push_back(script);
  ++added_;
}

void Waiting::wake_for_tick(std::int64_t tick, Scripts& woken) {
  if (woken.empty()) {
    woken.swap(next_);
  }
  woken.append_range(next_);
  woken.append_range(polling_);
  next_.clear();
  polling_.clear();
  restless_ = false;
  while (!sleepers_.empty() && sleepers_.begin()->first <= tick) {
    for (const Sleeper& sleeper : sleepers_.begin()->second) {
      woken.push_back(sleeper.script);
    }
    sleepers_.erase(sleepers_.begin());
  }
}

void Waiting::wake_dozers(Scripts& woken) {
  if (!std::exchange(any_dozed_, false)) {
    return;
  }
  sweep_lists(sleepers_, [&](const Sleeper& sleeper) {
    if (sleeper.dozing) {
      woken.push_back(sleeper.script);
    }
    return sleeper.dozing;
  });
}

void Waiting::wake_for_target(TargetId target, Scripts& woken) {
  take(on_targets_, std::bit_cast<std::uint64_t>(target), woken);
}

void Waiting::wake_for_timeline(TimelineId timeline, Scripts& woken) {
  take(on_timelines_, std::bit_cast<std::uint64_t>(timeline), woken);
}

void Waiting::wake_for_event(const stage::Event& event, Scripts& woken) {
  for (auto& [topic, lists] : on_events_) {
    if (topic == event.topic) {
      take(lists, event.name.view(), woken);
    }
  }
}

void Waiting::freeze(std::int64_t tick) {
  for (const Script& script : next_) {
    frozen_for(1, script);
  }
  for (const auto& [due, sleepers] : sleepers_) {
    std::vector<Sleeper>& frozen = frozen_[due - tick];
    frozen.append_range(sleepers);
  }
  next_.clear();
  sleepers_.clear();
}

void Waiting::thaw(std::int64_t tick) {
  for (const auto& [left, sleepers] : frozen_) {
    for (const Sleeper& sleeper : sleepers) {
      for_tick(tick + left, sleeper.script, sleeper.dozing);
    }
  }
  frozen_.clear();
}

bool Waiting::any_timed(const ScriptTest& test) const {
  return std::any_of(next_.begin(), next_.end(), std::cref(test)) ||
         std::any_of(sleepers_.begin(), sleepers_.end(), [&](const auto& entry) {
           return std::any_of(entry.second.begin(), entry.second.end(),
                              [&](const Sleeper& sleeper) { return test(sleeper.script); });
         });
}

void Waiting::sweep(const ScriptTest& remove) {
  std::size_t left =
      sweep_lists(sleepers_, [&](const Sleeper& sleeper) { return remove(sleeper.script); }) +
      sweep_lists(on_targets_, remove) + sweep_lists(on_timelines_, remove);
  for (auto& [topic, lists] : on_events_) {
    left += sweep_lists(lists, remove);
  }
  added_ = 0;
  swept_size_ = left + least_sweep;
}

std::size_t Waiting::footprint() const {
  std::size_t count = next_.size() + polling_.size() + swept_size_ + added_;
  for (const auto& [left, sleepers] : frozen_) {
    count += sleepers.size();
  }
  return count * sizeof(Sleeper);
}

} // namespace ant::stdlib
