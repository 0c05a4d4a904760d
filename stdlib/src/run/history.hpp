// Snapshots of a run, within a budget of memory. Any tick between two of them is reached by running
// on from the earlier one, so the further back they lie, the sparser they are kept.
#pragma once

#include "run/scheduler.hpp"
#include "stdlib/io.hpp"

#include <memory>

namespace ant::stdlib {

/// The whole run at the end of a tick.
struct Moment {
  stage::Stage stage;
  Agenda agenda;
  std::shared_ptr<const vm::Snapshot> machine;
  std::shared_ptr<const IoState> io;

  std::size_t own_bytes = 0;
  std::size_t machine_bytes = 0; ///< What is not shared with the moment before.
  std::size_t heap_bytes = 0;    ///< The most that `machine_bytes` can grow to.
  /// Running on from the moment before does not lead here, as code was typed or an error struck.
  bool pinned = false;
};

class History {
public:
  explicit History(std::size_t budget) : budget_(budget) {}

  [[nodiscard]] bool enabled() const { return budget_ != 0; }
  [[nodiscard]] bool empty() const { return moments_.empty(); }
  /// The state that the current tick ends in must be kept.
  void pin() { pinned_ = true; }
  /// Call between ticks. Takes a snapshot if one is due.
  void offer(const stage::Stage& stage, const Agenda& agenda, const vm::Machine& machine,
             const Io& io);

  /// The last moment at or before a tick, or else the first. Forgets all after it.
  const Moment& cut_back_to(std::int64_t tick);
  void clear();

private:
  [[nodiscard]] std::int64_t tick_of(std::size_t index) const {
    return moments_[index]->stage.tick();
  }
  [[nodiscard]] std::size_t bytes() const;
  [[nodiscard]] std::size_t least_useful() const;
  void drop(std::size_t index);

  std::size_t budget_;
  std::vector<std::unique_ptr<Moment>> moments_; ///< Oldest first.
  /// One that was dropped. Copying into memory that is already there takes half the time.
  std::unique_ptr<Moment> spare_;
  std::int64_t due_at_ = 0;
  bool pinned_ = false;
};

} // namespace ant::stdlib
