// Takes bodies and their contacts through one tick.
#pragma once

#include "kernel.hpp"

#include <array>
#include <span>
#include <vector>

namespace ant::physics {

/// Where two convex pieces meet. It outlives its tick, so that the next starts from its impulses.
struct Contact {
  struct Row {
    float arm_a = 0; ///< As in Batch::Row.
    float arm_b = 0;
    float impulse = 0;
  };

  struct Point {
    Row normal;
    float gap = 0; ///< At the start of the tick; once solved, at its end.
  };

  /// The two slots, then the two pieces. Contacts are kept in this order.
  std::pair<std::uint64_t, std::uint64_t> key;
  std::uint32_t a = 0; ///< The solver's numbers for the bodies.
  std::uint32_t b = 0;
  float normal_x = 0; ///< The way that moves `a` out.
  float normal_y = 0;
  float friction = 0;
  float bounce = 0;
  int count = 0;
  std::array<Point, 2> points;
  Row tangent;
};

/// The quickest that this CPU can run. They all give the same bits.
Kernel fastest_kernel();

class Solver {
public:
  explicit Solver(Kernel kernel = fastest_kernel()) : kernel_(kernel) {}

  /// Starts a tick of `rate` a second, with no bodies.
  void begin(int rate, double gravity);
  /// Returns its number, which is never 0. `fall` is its acceleration downward.
  std::uint32_t add_body(const Triple& velocity, const Triple& inverse_mass, double fall);
  void solve(std::span<Contact> contacts);

  [[nodiscard]] const Triple& velocity(std::uint32_t body) const { return velocities_[body]; }
  /// How far it has moved in the tick.
  [[nodiscard]] const Triple& shift(std::uint32_t body) const { return shifts_[body]; }

private:
  /// A point at which bodies that bounce are closing.
  struct Rebound {
    std::size_t contact = 0;
    int point = 0;
    float speed = 0; ///< At which they should part.
    float impulse = 0;
  };

  void arrange(std::span<const Contact> contacts);
  void fill_lane(const Contact& contact, std::uint32_t place);
  void note_rebounds(const Contact& contact, std::size_t index);
  void rebound(std::span<Contact> contacts);
  [[nodiscard]] float parting_speed(const Contact& contact, const Contact::Row& row) const;

  Kernel kernel_;
  int substeps_ = 0;
  float substep_ = 0;
  float min_bounce_speed_ = 0; ///< Pixels a second.
  std::vector<Triple> velocities_, inverse_masses_, shifts_, gains_;
  std::vector<std::uint64_t> colors_used_; ///< By body.
  std::vector<std::uint32_t> places_;      ///< By contact: its lane among all the batches.
  std::vector<Batch> batches_;
  std::size_t batch_count_ = 0;
  std::vector<Rebound> rebounds_;
};

} // namespace ant::physics
