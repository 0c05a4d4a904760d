// Resolves a score's steps into a track for each property of each target.
#include "score.hpp"

#include "base/property.hpp"

#include <ranges>
#include <tuple>

namespace ant::timeline {

namespace {

/// One channel of one step.
struct Use {
  PropertyId property{};
  Index step = 0;
  Index channel = 0;
};

/// An entry, before it is known to have a place in its lane.
struct Candidate {
  Time start = 0;     ///< In the lane's frame.
  Time threshold = 0; ///< Likewise.
  Index clock = 0;
  Use use;                     ///< For a lane, its first.
  std::vector<Candidate> lane; ///< Empty for a leaf.
};

/// What holds the property before an entry does.
struct Predecessor {
  Index entry = none;
  Time instant = 0;
};

class TrackBuilder {
public:
  explicit TrackBuilder(Score& score) : score_(score) {}

  void add_subject(Index subject) {
    const Range steps = score_.subjects[subject].steps;
    uses_.clear();
    for (Index at = steps.first; at < steps.end; ++at) {
      const Index step = score_.subject_steps[at];
      Index number = 0;
      for (const stage::Channel& channel : score_.steps[step].action->channels()) {
        uses_.push_back({channel.property, step, number++});
      }
    }
    std::sort(uses_.begin(), uses_.end(), [](const Use& a, const Use& b) {
      return std::tie(a.property, a.step) < std::tie(b.property, b.step);
    });

    const Index first_track = size_of(score_.tracks);
    for (auto first = uses_.begin(); first != uses_.end();) {
      const auto last = std::find_if(
          first, uses_.end(), [&](const Use& use) { return use.property != first->property; });
      add_track(subject, {first, last});
      first = last;
    }
    score_.subjects[subject].tracks = {first_track, size_of(score_.tracks)};
  }

private:
  [[nodiscard]] const stage::Channel& channel_of(const Use& use) const {
    return score_.steps[use.step].action->channels()[use.channel];
  }

  /// The first time on the step's clock at which the channel shows.
  [[nodiscard]] Time threshold_of(const Use& use) const {
    const ScoreStep& step = score_.steps[use.step];
    return step.start + (step.length > 0 && channel_of(use).reads_start ? 1 : 0);
  }

  [[nodiscard]] Time root_threshold_of(const Use& use) const {
    return score_.in_root(score_.steps[use.step].clock, threshold_of(use));
  }

  /// The outermost repeating clock between a step and a frame above it, or none.
  [[nodiscard]] Index loop_below(Index frame, const Use& use) const {
    Index loop = none;
    for (Index above = score_.clocks[score_.steps[use.step].clock].frame; above != frame;
         above = score_.frame_above(above)) {
      loop = above;
    }
    return loop;
  }

  /// `uses` are in the order of layout, so those of one nested timeline lie together.
  [[nodiscard]] std::vector<Candidate> gather(Index frame, std::span<const Use> uses) const {
    std::vector<Candidate> lane;
    for (auto first = uses.begin(); first != uses.end();) {
      const Index loop = loop_below(frame, *first);
      if (loop == none) {
        const ScoreStep& step = score_.steps[first->step];
        lane.push_back({score_.in_frame(step.clock, step.start),
                        score_.in_frame(step.clock, threshold_of(*first)), step.clock, *first});
        ++first;
        continue;
      }
      const auto last = std::find_if(first, uses.end(), [&](const Use& use) {
        return use.step >= score_.clocks[loop].steps.end;
      });
      if (std::vector<Candidate> inner = gather(loop, {first, last}); !inner.empty()) {
        const Candidate& opening = inner.front();
        lane.push_back({score_.lift(loop, opening.start), score_.lift(loop, opening.threshold),
                        loop, opening.use, std::move(inner)});
      }
      first = last;
    }
    const auto earlier = [](const Candidate& a, const Candidate& b) { return a.start < b.start; };
    if (!std::is_sorted(lane.begin(), lane.end(), earlier)) {
      std::stable_sort(lane.begin(), lane.end(), earlier);
    }
    drop_unseen(lane);
    return lane;
  }

  /// Drops what is never reached, and what a later step takes over before it could show.
  static void drop_unseen(std::vector<Candidate>& lane) {
    const Candidate* next = nullptr;
    for (Candidate& at : lane | std::views::reverse) {
      const bool displaced =
          next != nullptr &&
          (at.threshold > next->threshold || (at.start == next->start && at.threshold > at.start));
      if (displaced) {
        at.threshold = forever;
      } else if (at.threshold < forever) {
        next = &at;
      }
    }
    std::erase_if(lane, [](const Candidate& candidate) { return candidate.threshold >= forever; });
  }

  void add_track(Index subject, std::span<const Use> uses) {
    const Index track = size_of(score_.tracks);
    const Index first_leaf = size_of(score_.leaves);
    score_.tracks.push_back({uses.front().property, subject});
    const Range lane = add_lane(gather(0, uses), {}, forever);
    score_.tracks.back().lane = lane;
    score_.tracks.back().leaves = {first_leaf, size_of(score_.leaves)};

    for (Index entry = lane.first; entry < lane.end; ++entry) {
      score_.edges.push_back({score_.thresholds[entry], track});
    }
    for (const Use& use : uses) {
      score_.edges.push_back({score_.steps[use.step].root_end, track});
    }
  }

  /// At root time `limit`, a step outside this lane takes the property for good.
  Range add_lane(const std::vector<Candidate>& lane, Predecessor before, Time limit) {
    Index count = 0;
    for (const Candidate& candidate : lane) {
      const Time due = root_threshold_of(candidate.use);
      const bool instant = due == score_.steps[candidate.use.step].root_start && due < forever;
      if (count > 0 && (due > limit || (due == limit && !instant))) {
        break;
      }
      ++count;
    }

    const Index first = size_of(score_.entries);
    score_.entries.resize(first + count);
    score_.thresholds.resize(first + count);
    for (Index at = 0; at < count; ++at) {
      const Candidate& candidate = lane[at];
      if (at > 0) {
        before = {first + at - 1, candidate.start};
      }
      Entry entry{candidate.clock, size_of(score_.leaves)};
      if (candidate.lane.empty()) {
        add_leaf(candidate.use, before);
      } else {
        entry.lane = add_lane(candidate.lane, before,
                              at + 1 < count ? root_threshold_of(lane[at + 1].use) : limit);
      }
      score_.entries[first + at] = entry;
      score_.thresholds[first + at] = candidate.threshold;
    }
    return {first, first + count};
  }

  void add_leaf(const Use& use, Predecessor before) {
    const ScoreStep& step = score_.steps[use.step];
    const Index leaf = size_of(score_.leaves);
    stage::Channel channel = channel_of(use);
    if (channel.course == stage::Course::Constant) {
      channel.to = size_of(score_.constants);
      score_.constants.push_back(step.action->constant(use.channel));
    }
    score_.leaves.push_back(
        {channel, use.step, use.channel, size_of(score_.tracks) - 1, before.entry, before.instant});
    score_.step_leaves[step.leaves.first + use.channel] = leaf;
    if (use.channel == 0 && step.action->traces()) {
      score_.tracks.back().traces = true;
    }

    const Time due = root_threshold_of(use);
    const bool shows_early = step.length > 0 && !channel.reads_start;
    score_.arrivals.push_back({due, leaf, !shows_early});
    if (shows_early) {
      score_.arrivals.push_back({score_.in_root(step.clock, step.start + 1), leaf, true});
    }
  }

  Score& score_;
  std::vector<Use> uses_;
};

} // namespace

void add_tracks(Score& score) {
  const std::size_t channels = score.step_leaves.size();
  score.leaves.reserve(channels);
  score.entries.reserve(channels);
  score.thresholds.reserve(channels);
  score.arrivals.reserve(channels);
  score.edges.reserve(2 * channels);

  TrackBuilder builder(score);
  for (Index subject = 0; subject < size_of(score.subjects); ++subject) {
    builder.add_subject(subject);
  }

  const auto order = [&](const Arrival& arrival) {
    const Index step = score.leaves[arrival.leaf].step;
    return std::tuple(score.steps[step].root_start, step, arrival.leaf, arrival.holds);
  };
  std::sort(score.arrivals.begin(), score.arrivals.end(), [&](const Arrival& a, const Arrival& b) {
    return a.due != b.due ? a.due < b.due : order(a) < order(b);
  });
  std::sort(score.edges.begin(), score.edges.end(), [](const Edge& a, const Edge& b) {
    return std::tie(a.time, a.track) < std::tie(b.time, b.track);
  });
}

} // namespace ant::timeline
