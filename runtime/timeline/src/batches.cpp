#include "batches.hpp"

#include "base/error.hpp"
#include "stage/stage.hpp"
#include "steps.hpp"

#include <array>
#include <cmath>
#include <ranges>

namespace ant::timeline {

namespace {

/// Finding a batch is a search, so tweens of ever new kinds become timelines instead.
constexpr std::size_t max_batches = 128;

/// Between values below this, no easing's overshoot can reach infinity, so rows need no checks.
constexpr double largest_value = 1e150;

/// Below this, on average, it is quicker to take the rows one by one.
constexpr std::size_t shortest_useful_run = 8;

bool suits_a_row(const stage::Registry& registry, stage::Slot slot, const stage::Channel& channel) {
  const PropertyInfo& info = registry.info(channel.property);
  return info.type == PropertyType::Number && info.access == PropertyAccess::Plain &&
         channel.course != stage::Course::Computed && std::abs(channel.from) < largest_value &&
         std::abs(channel.to) < largest_value &&
         std::abs(registry.number(slot, channel.property)) < largest_value;
}

template <typename T> void swap_out(std::vector<T>& column, Index row) {
  column[row] = column.back();
  column.pop_back();
}

} // namespace

Index Batches::batch_for(const Kind& kind, bool may_refuse) {
  Index empty = none;
  for (Index index = 0; index < size_of(batches_); ++index) {
    if (batches_[index].kind == kind) {
      return index;
    }
    empty = batches_[index].slots.empty() ? index : empty;
  }
  if (empty == none && may_refuse && batches_.size() >= max_batches) {
    return none;
  }
  Batch batch{kind, easing_of({.easing = kind.easing})};
  batch.lanes.resize(kind.lanes.size());
  if (empty == none) {
    batches_.push_back(std::move(batch));
    return size_of(batches_) - 1;
  }
  batches_[empty] = std::move(batch);
  return empty;
}

TicketId Batches::add(const stage::Stage& stage, Tickets& tickets, const Act& act) {
  const std::span<const stage::Channel> channels = act.action->channels();
  if (length_of(act) == 0 || act.repeat.onward || channels.empty() ||
      !stage.registry().exists(act.target)) {
    return {};
  }
  wanted_.lanes.clear();
  for (const stage::Channel& channel : channels) {
    if (!suits_a_row(stage.registry(), act.target.slot, channel)) {
      return {};
    }
    wanted_.lanes.push_back({channel.property, channel.course});
  }
  wanted_.easing = act.easing;
  wanted_.yoyo = act.repeat.yoyo;
  const Index index = batch_for(wanted_, true);
  if (index == none) {
    return {};
  }

  Batch& batch = batches_[index];
  const TicketId ticket = tickets.add(
      {.target = act.target, .owner = index, .place = size_of(batch.slots), .is_row = true});
  batch.slots.push_back(act.target.slot);
  batch.tickets.push_back(ticket.slot);
  batch.timings.push_back({batch.now, act.length, act.repeat.passes});
  for (std::size_t lane = 0; lane < channels.size(); ++lane) {
    batch.lanes[lane].from.push_back(channels[lane].from);
    batch.lanes[lane].to.push_back(channels[lane].to);
  }
  batch.run_ends.clear();
  ++size_;
  return ticket;
}

std::size_t Batches::lane_count(const Ticket& row) const {
  return batches_[row.owner].lanes.size();
}

PropertyId Batches::property(const Ticket& row, std::size_t lane) const {
  return batches_[row.owner].kind.lanes[lane].property;
}

void Batches::read_start(const stage::Registry& registry, const Ticket& row, std::size_t lane) {
  Batch& batch = batches_[row.owner];
  const LaneKind kind = batch.kind.lanes[lane];
  double& from = batch.lanes[lane].from[row.place];
  double& to = batch.lanes[lane].to[row.place];
  const stage::Line line = stage::line_of({kind.property, kind.course, true, from, to},
                                          registry.number(row.target.slot, kind.property));
  from = line.from;
  to = line.to;
}

inline Batches::RowProgress Batches::progress_of(const Batch& batch, Index row, Time now) {
  const Timing& timing = batch.timings[row];
  if (now - timing.start < timing.length) {
    return {progress_at(now - timing.start, timing.length, batch.easing), false};
  }
  const Time total = timing.passes == Repeat::endless ? forever : timing.length * timing.passes;
  const Time elapsed = std::min(now - timing.start, total);
  const InPass place = locate(elapsed, timing.length, {timing.passes, batch.kind.yoyo});
  return {progress_at(place.time, timing.length, batch.easing), elapsed == total};
}

void Batches::find_runs(Batch& batch) {
  const Index rows = size_of(batch.slots);
  for (Index row = 1; row <= rows; ++row) {
    if (row == rows || batch.slots[row] != batch.slots[row - 1] + 1 ||
        batch.timings[row] != batch.timings[row - 1]) {
      batch.run_ends.push_back(row);
    }
  }
}

void Batches::advance_runs(stage::Registry& registry, const Batch& batch,
                           std::vector<Index>& ended) {
  Index first = 0;
  for (const Index end : batch.run_ends) {
    const RowProgress progress = progress_of(batch, first, batch.now);
    const stage::Slot slot = batch.slots[first];
    for (std::size_t lane = 0; lane < batch.lanes.size(); ++lane) {
      blend_rows(registry.writable(batch.kind.lanes[lane].property) + slot,
                 &batch.lanes[lane].from[first], &batch.lanes[lane].to[first], end - first,
                 progress.eased);
    }
    std::fill_n(registry.written() + slot, end - first, 1);
    if (progress.done) {
      ended.insert(ended.end(), batch.tickets.begin() + first, batch.tickets.begin() + end);
    }
    first = end;
  }
}

void Batches::advance_rows(stage::Registry& registry, const Batch& batch,
                           std::vector<Index>& ended) {
  // A block at a time, so that each loop is tight and the progress stays in the cache.
  constexpr Index block = 256;
  std::array<double, block> eased{};
  std::uint8_t* written = registry.written();
  for (Index first = 0; first < size_of(batch.slots); first += block) {
    const Index count = std::min(block, size_of(batch.slots) - first);
    for (Index row = 0; row < count; ++row) {
      const RowProgress progress = progress_of(batch, first + row, batch.now);
      eased[row] = progress.eased;
      if (progress.done) {
        ended.push_back(batch.tickets[first + row]);
      }
    }
    const stage::Slot* slots = &batch.slots[first];
    for (std::size_t lane = 0; lane < batch.lanes.size(); ++lane) {
      scatter_rows(registry.writable(batch.kind.lanes[lane].property), slots,
                   &batch.lanes[lane].from[first], &batch.lanes[lane].to[first], count,
                   eased.data());
    }
    for (Index row = 0; row < count; ++row) {
      written[slots[row]] = 1;
    }
  }
}

void Batches::advance(stage::Stage& stage, Tickets& tickets) {
  std::vector<Index> ended;
  for (Batch& batch : batches_) {
    if (batch.slots.empty() || batch.kind.frozen) {
      continue;
    }
    batch.now += one_tick;
    batch.advanced = stage.tick();
    if (batch.run_ends.empty()) {
      find_runs(batch);
    }
    if (batch.run_ends.size() * shortest_useful_run <= batch.slots.size()) {
      advance_runs(stage.registry(), batch, ended);
    } else {
      advance_rows(stage.registry(), batch, ended);
    }
  }
  // From the back, so that the rows that stay keep their order as far as they can.
  for (const auto ticket : ended | std::views::reverse) {
    remove(stage, tickets, ticket);
  }
}

void Batches::show(stage::Stage& stage, const Ticket& row, PropertyId property, Time share) const {
  const Batch& batch = batches_[row.owner];
  const bool moves = !batch.kind.frozen && batch.advanced != stage.tick();
  const Time now = batch.now + (moves ? share : 0);
  if (now == batch.timings[row.place].start) {
    return;
  }
  const double progress = progress_of(batch, row.place, now).eased;
  for (std::size_t lane = 0; lane < batch.lanes.size(); ++lane) {
    if (batch.kind.lanes[lane].property == property) {
      const Lane& ends = batch.lanes[lane];
      stage.registry().store(row.target.slot, property,
                             stage::blend(ends.from[row.place], ends.to[row.place], progress));
    }
  }
}

void Batches::drop_property(stage::Stage& stage, Tickets& tickets, Index ticket,
                            PropertyId property) {
  const Ticket row = tickets[ticket];
  if (lane_count(row) == 1) {
    remove(stage, tickets, ticket);
    return;
  }
  stage.release(row.target.slot, property);
  Kind kind = batches_[row.owner].kind;
  std::erase_if(kind.lanes, [&](const LaneKind& lane) { return lane.property == property; });
  const Index index = batch_for(kind, false);

  const Batch& old = batches_[row.owner];
  Batch& batch = batches_[index];
  Timing timing = old.timings[row.place];
  timing.start += batch.now - old.now;
  batch.advanced = old.advanced == stage.tick() ? old.advanced : batch.advanced;
  batch.slots.push_back(row.target.slot);
  batch.tickets.push_back(ticket);
  batch.timings.push_back(timing);
  auto kept = batch.lanes.begin();
  for (std::size_t lane = 0; lane < old.lanes.size(); ++lane) {
    if (old.kind.lanes[lane].property != property) {
      kept->from.push_back(old.lanes[lane].from[row.place]);
      kept->to.push_back(old.lanes[lane].to[row.place]);
      ++kept;
    }
  }
  batch.run_ends.clear();
  erase_row(tickets, row.owner, row.place);
  tickets[ticket].owner = index;
  tickets[ticket].place = size_of(batch.slots) - 1;
}

void Batches::remove(stage::Stage& stage, Tickets& tickets, Index ticket) {
  const Ticket row = tickets[ticket];
  for (const LaneKind& lane : batches_[row.owner].kind.lanes) {
    if (stage.registry().holder(row.target.slot, lane.property) == holder_for(ticket)) {
      stage.release(row.target.slot, lane.property);
    }
  }
  erase_row(tickets, row.owner, row.place);
  tickets.remove(ticket);
  --size_;
}

void Batches::erase_row(Tickets& tickets, Index batch, Index row) {
  Batch& own = batches_[batch];
  tickets[own.tickets.back()].place = row;
  swap_out(own.slots, row);
  swap_out(own.tickets, row);
  swap_out(own.timings, row);
  for (Lane& lane : own.lanes) {
    swap_out(lane.from, row);
    swap_out(lane.to, row);
  }
  own.run_ends.clear();
}

void Batches::set_frozen(bool frozen) {
  for (Batch& batch : batches_) {
    batch.kind.frozen = frozen;
  }
}

bool Batches::active() const {
  return std::any_of(batches_.begin(), batches_.end(),
                     [](const Batch& batch) { return !batch.slots.empty() && !batch.kind.frozen; });
}

std::size_t Batches::footprint() const {
  std::size_t bytes = stage::bytes_in(batches_);
  for (const Batch& batch : batches_) {
    bytes += batch.slots.size() * (sizeof(stage::Slot) + sizeof(Index) + sizeof(Timing) +
                                   batch.lanes.size() * 2 * sizeof(double));
  }
  return bytes;
}

} // namespace ant::timeline
