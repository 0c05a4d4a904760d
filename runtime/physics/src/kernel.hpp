// The solver's inner loops, and the data that they work on.
//
// A batch holds contacts that share no moving body, so each lane is independent and any width of
// vector gives the same bits. Floats suffice, since all positions are relative to a tick's start.
#pragma once

#include <cstddef>
#include <cstdint>

namespace ant::physics {

/// A velocity, a shift or an inverse mass: across, down, and about the centre in radians.
struct alignas(16) Triple {
  float x = 0;
  float y = 0;
  float turn = 0;
  float unused = 0;
};

inline constexpr std::size_t batch_size = 8;

struct alignas(32) Batch {
  using Lanes = float[batch_size];

  struct Side {
    std::uint32_t body[batch_size];
    Lanes inverse_x, inverse_y, inverse_turn; ///< The kernel fills these.
  };

  /// A direction at a point of contact, along which an impulse acts.
  struct Row {
    Lanes arm_a, arm_b; ///< The cross product of each body's lever with the direction.
    Lanes impulse;      ///< For one substep.
    Lanes mass;         ///< The kernel fills this. It is 0 where nothing can give way.
  };

  struct Point {
    Row normal;
    Lanes start_gap;
    Lanes gap;          ///< The kernel keeps this current.
    Lanes peak_impulse; ///< Likewise.
  };

  Side a, b;
  Lanes normal_x, normal_y, friction;
  Lanes softness; ///< 1 between two moving bodies, and less against a fixed one.
  Point points[2];
  Row tangent; ///< One serves both points, since they lie on one line along it.
  // The kernel fills these for two points: how an impulse at one parts the other, and the first
  // row of the inverse of their joint response, which is 0 if they respond as one.
  Lanes coupling, joint_first, joint_second;
  int point_count;
};

/// The gap of a point that a lane does not have.
inline constexpr float no_gap = 1e18F;

struct Problem {
  Batch* batches = nullptr;
  std::size_t batch_count = 0;
  std::size_t body_count = 0;
  const Triple* inverse_masses = nullptr;
  Triple* velocities = nullptr;
  Triple* shifts = nullptr; ///< Zero at first.
  Triple* gains = nullptr;  ///< At first what gravity adds in a substep; then room to work in.
  int substeps = 0;
  float substep = 0; ///< Seconds.
};

using Kernel = void (*)(const Problem& problem);

void solve_by_fours(const Problem& problem);
#ifdef __x86_64__
void solve_with_avx2(const Problem& problem);
#endif

} // namespace ant::physics
