// Lone tweens of plain numbers, kept as rows instead of as timelines.
//
// Tweens with the same properties and easing share a batch. Rows that began together on targets in
// neighbouring slots form a run, which has one progress and is blended with vector code. A row
// behaves exactly as the same tween would in a timeline of its own.
#pragma once

#include "tickets.hpp"

namespace ant::timeline {

class Batches {
public:
  /// A new row that holds nothing yet, or the null id if the step must be a timeline.
  TicketId add(const stage::Stage& stage, Tickets& tickets, const Act& act);

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t lane_count(const Ticket& row) const;
  [[nodiscard]] PropertyId property(const Ticket& row, std::size_t lane) const;
  [[nodiscard]] bool frozen(const Ticket& row) const { return batches_[row.owner].kind.frozen; }
  /// Reads the value that one of a row's properties starts from.
  void read_start(const stage::Registry& registry, const Ticket& row, std::size_t lane);

  /// Moves every row on by a tick, and removes those that end.
  void advance(stage::Stage& stage, Tickets& tickets);
  /// Writes one property as it is after a share of this tick.
  void show(stage::Stage& stage, const Ticket& row, PropertyId property, Time share) const;
  /// The row goes on without that property, if it has others.
  void drop_property(stage::Stage& stage, Tickets& tickets, Index ticket, PropertyId property);
  void remove(stage::Stage& stage, Tickets& tickets, Index ticket);

  void set_frozen(bool frozen);
  [[nodiscard]] bool active() const;
  [[nodiscard]] std::size_t footprint() const;

private:
  struct LaneKind {
    PropertyId property{};
    stage::Course course{};
    friend bool operator==(const LaneKind&, const LaneKind&) = default;
  };

  /// What the rows of a batch have in common.
  struct Kind {
    std::vector<LaneKind> lanes;
    std::string easing;
    bool yoyo = false;
    bool frozen = false;
    friend bool operator==(const Kind&, const Kind&) = default;
  };

  struct Timing {
    Time start = 0; ///< On the batch's clock.
    Time length = 0;
    std::int64_t passes = 1;
    friend bool operator==(const Timing&, const Timing&) = default;
  };

  /// Until the row has read its start, these are the channel's own two numbers.
  struct Lane {
    std::vector<double> from;
    std::vector<double> to;
  };

  struct Batch {
    Kind kind;
    Easing easing;
    Time now = 0;
    std::int64_t advanced = -1; ///< The last tick in which it moved.
    std::vector<stage::Slot> slots;
    std::vector<Index> tickets;
    std::vector<Timing> timings;
    std::vector<Lane> lanes;
    std::vector<Index> run_ends; ///< Empty when rows have come or gone.
  };

  struct RowProgress {
    double eased = 0;
    bool done = false;
  };

  Index batch_for(const Kind& kind, bool may_refuse);
  static RowProgress progress_of(const Batch& batch, Index row, Time now);
  static void find_runs(Batch& batch);
  static void advance_runs(stage::Registry& registry, const Batch& batch,
                           std::vector<Index>& ended);
  static void advance_rows(stage::Registry& registry, const Batch& batch,
                           std::vector<Index>& ended);
  void erase_row(Tickets& tickets, Index batch, Index row);

  std::vector<Batch> batches_;
  std::size_t size_ = 0;
  Kind wanted_; ///< Kept for its memory.
};

/// `out[i] = stage::blend(from[i], to[i], progress)`, with the widest vectors that the CPU has.
void blend_rows(double* out, const double* from, const double* to, std::size_t count,
                double progress);
/// `out[slots[i]] = stage::blend(from[i], to[i], progress[i])`, likewise.
void scatter_rows(double* out, const stage::Slot* slots, const double* from, const double* to,
                  std::size_t count, const double* progress);

} // namespace ant::timeline
