// Fires the calls and events that play crosses, once for each crossing and in order.
#include "playback.hpp"

#include "base/error.hpp"
#include "stage/stage.hpp"

#include <tuple>

namespace ant::timeline {

namespace {

struct Crossing {
  Time time = 0;   ///< In the frame being searched.
  Index order = 0; ///< Of the cue, or of the loop that it is in, in that frame.
  const Cue* cue = nullptr;
};

class Crossings {
public:
  explicit Crossings(const Score& score) : score_(score) {}

  /// Adds those of each forward pass of a frame. Their times come out as elapsed on its clock.
  void search_passes(Index frame, Time after, Time until, const Repeat& repeat) {
    const Time length = score_.clocks[frame].pass;
    for_each_pass(after, until, length, repeat, [&](std::int64_t pass, Time from, Time to) {
      if (is_backward(pass, repeat)) {
        return;
      }
      const std::size_t first = found_.size();
      search(frame, from, to);
      for (std::size_t at = first; at < found_.size(); ++at) {
        found_[at].time += pass * length;
      }
    });
  }

  [[nodiscard]] const std::vector<Crossing>& found() const { return found_; }

private:
  void search(Index frame, Time after, Time until) {
    const std::size_t first = found_.size();
    for (const Cue& cue : score_.cues_after(score_.clocks[frame].cues, after)) {
      if (cue.time > until) {
        break;
      }
      found_.push_back({cue.time, cue.order, &cue});
    }
    const std::size_t outside_loops = found_.size();
    for (const Cue& loop : score_.cues_after(score_.clocks[frame].loops, after)) {
      if (loop.time > until) {
        break;
      }
      search_loop(loop, after, until);
    }
    if (found_.size() > stage::max_events_per_tick) {
      fail(ErrorCode::Fatal, "a timeline crosses more than {} calls and events in one tick",
           stage::max_events_per_tick);
    }
    if (found_.size() > outside_loops) {
      std::stable_sort(found_.begin() + static_cast<std::ptrdiff_t>(first), found_.end(),
                       [](const Crossing& a, const Crossing& b) {
                         return std::tie(a.time, a.order) < std::tie(b.time, b.order);
                       });
    }
  }

  void search_loop(const Cue& loop, Time after, Time until) {
    const Time from = score_.elapsed(loop.clock, {after}).time;
    const Time to = score_.elapsed(loop.clock, {until}).time;
    if (from == to) {
      return;
    }
    const std::size_t first = found_.size();
    search_passes(loop.clock, from, to, score_.clocks[loop.clock].repeat);
    for (std::size_t at = first; at < found_.size(); ++at) {
      found_[at] = {score_.lift(loop.clock, found_[at].time), loop.order, found_[at].cue};
    }
  }

  const Score& score_;
  std::vector<Crossing> found_;
};

/// Whether a cue is in a nested scene that has ended with its target.
bool is_orphaned(const stage::Registry& registry, const Score& score, const Cue& cue) {
  for (Index clock = cue.clock; clock != 0; clock = score.clocks[clock].parent) {
    if (score.clocks[clock].owner && !registry.exists(score.clocks[clock].owner)) {
      return true;
    }
  }
  return false;
}

} // namespace

void fire_cues(stage::Stage& stage, const Playback& playback, Time after, Time until, bool sounds) {
  const Score& score = *playback.score;
  if (score.cues.empty() || until <= after) {
    return;
  }
  Crossings crossings(score);
  crossings.search_passes(0, after, until, playback.repeat);
  for (const Crossing& crossing : crossings.found()) {
    const Cue& cue = *crossing.cue;
    if (score.parts[cue.part].start > playback.cutoff ||
        is_orphaned(stage.registry(), score, cue)) {
      continue;
    }
    if (const auto* emit = std::get_if<Emit>(cue.step)) {
      stage.bus().raise({.topic = &stage::topics::emit, .name = emit->name, .value = emit->value});
    } else if (const auto& call = std::get<Call>(*cue.step); sounds || !call.sound) {
      stage.bus().raise({.topic = &stage::topics::call, .token = call.token});
    }
  }
}

} // namespace ant::timeline
