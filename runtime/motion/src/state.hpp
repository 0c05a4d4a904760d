// What the motion system remembers from tick to tick.
#pragma once

#include "base/path.hpp"
#include "motion/motion.hpp"
#include "stage/registry.hpp"

#include <array>

namespace ant::motion {

struct Motion::State {
  /// Where a target with a pen stood when this Advance began.
  struct PenStart {
    TargetId target;
    Vec2 position;       ///< In the world.
    bool traced = false; ///< A DRAW has drawn its own trail, curves and all.
  };

  struct Recent {
    std::string path;
    bool facing = false;
    Route route;
  };

  std::vector<std::uint8_t> moving; ///< By slot: it had a velocity when last looked at.
  std::vector<std::uint8_t> inked;  ///< Likewise, a pen.
  /// By axis and slot, while the stage is paused: the velocities that the pause caught.
  std::array<std::vector<double>, 3> paused_velocities;
  std::vector<PenStart> pens;   ///< In order of slots.
  std::optional<Pen> sketching; ///< Where the last `DRAW path$` left off.
  /// Saves reading the same few paths again for every bullet.
  std::vector<Recent> recent;
};

/// Adds a line of a target's trail, given in the world, to the backdrop.
void add_stroke(stage::Stage& stage, stage::Slot slot, const PathLine& line);

} // namespace ant::motion
