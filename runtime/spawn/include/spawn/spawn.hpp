// What keeps the number of targets bounded: `lifetime`, and a template's `limit`.
#pragma once

#include "stage/registry.hpp"
#include "stage/system.hpp"

namespace ant::spawn {

class Spawn final : public stage::SystemOf<Spawn, stage::Turn::Follow> {
public:
  void attach(stage::Stage& stage) override;
  void run(stage::Stage& stage, stage::Turn turn) override;
  /// Whether any lifetime is running out.
  [[nodiscard]] bool active(const stage::Stage& stage) const override;
  void on_spawn(stage::Stage& stage, TargetId copy, TargetId original) override;
  void on_template(stage::Stage& stage, TargetId target) override;
  void on_despawn(stage::Stage& stage, TargetId target) override;
  [[nodiscard]] std::size_t footprint() const override;

private:
  /// The live copies of one original are its brood: a list, oldest first, threaded through these.
  struct Kin {
    // As a copy.
    stage::Slot origin = stage::no_slot;
    stage::Slot older = stage::no_slot;
    stage::Slot younger = stage::no_slot;
    // As an original.
    stage::Slot oldest = stage::no_slot;
    stage::Slot youngest = stage::no_slot;
    std::uint32_t copies = 0;
  };

  void join_brood(stage::Slot copy, stage::Slot origin);
  void leave_brood(stage::Slot copy);

  PropertyId lifetime_{};
  PropertyId limit_{};
  std::vector<Kin> kin_; ///< By slot. Empty in a program that never mentions `limit`.
};

} // namespace ant::spawn
