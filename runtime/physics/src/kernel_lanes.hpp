// The kernel, for the vector type of the file that includes it, or for a plain float.
//
// The method is Erin Catto's soft step: in each substep, one pass in which overlaps push back like
// stiff damped springs, then a move, then one pass that takes the springs' speed out again.
// Friction acts only in the second, or the springs' speed would walk a stack sideways.
//
// It is built for more than one instruction set, so it must call no inline function from another
// header: the linker could pick the wrong build of that for the whole program.
#pragma once

#include "kernel.hpp"

namespace ant::physics {

using Four = float __attribute__((vector_size(16), may_alias));

template <typename V> class LaneSolver {
public:
  explicit LaneSolver(const Problem& problem)
      : problem_(problem), velocities_(reinterpret_cast<Four*>(problem.velocities)),
        shifts_(reinterpret_cast<Four*>(problem.shifts)), per_second_(1 / problem.substep) {
    const float stiffness = 2 * 3.14159265F * spring_cycles;
    const float resistance = 2 * damping_ratio + stiffness;
    push_rate_ = stiffness * per_second_ / resistance;
    give_ = 1 / (1 + stiffness * resistance);
  }

  void solve() {
    Four* const gains = reinterpret_cast<Four*>(problem_.gains);
    for (int step = 0; step < problem_.substeps; ++step) {
      // Each substep starts from the last one's impulses. Those and gravity are all that changed
      // the velocities then, so adding that change again spares a pass over the contacts.
      for (std::size_t body = 0; body < problem_.body_count; ++body) {
        const Four before = velocities_[body];
        velocities_[body] += step == 0 ? gains[body] : before - gains[body];
        gains[body] = before;
      }
      if (step == 0) {
        pass<Pass::Begin>();
      }
      pass<Pass::Push>();
      for (std::size_t body = 0; body < problem_.body_count; ++body) {
        shifts_[body] += velocities_[body] * problem_.substep;
      }
      pass<Pass::Relax>();
    }
  }

private:
  // NOLINTNEXTLINE(bugprone-sizeof-expression): V may be a float.
  static constexpr std::size_t width = sizeof(V) / sizeof(float);
  static constexpr float spring_cycles = 0.25F; ///< In a substep.
  static constexpr float damping_ratio = 5;
  static constexpr float max_push_speed = 240; ///< Pixels a second.

  enum class Pass : std::uint8_t { Begin, Push, Relax };

  struct Triples {
    V x, y, turn;
  };

  /// One vector's worth of a batch, with its bodies' velocities in registers.
  struct Slice {
    [[nodiscard]] V get(const Batch::Lanes& lanes) const {
      V value;
      __builtin_memcpy(&value, lanes + first, sizeof value);
      return value;
    }
    void set(Batch::Lanes& lanes, V value) const {
      __builtin_memcpy(lanes + first, &value, sizeof value);
    }

    /// How fast, or how far, `of_a` moves from `of_b` along a row.
    [[nodiscard]] V along(const Batch::Row& row, V x, V y, const Triples& of_a,
                          const Triples& of_b) const {
      return (x * (of_a.x - of_b.x) + y * (of_a.y - of_b.y)) +
             (get(row.arm_a) * of_a.turn - get(row.arm_b) * of_b.turn);
    }

    /// An impulse on `a`, and its moments about each body. `b` gets the opposite.
    void apply(V x, V y, V moment_a, V moment_b) {
      a.x += get(batch.a.inverse_x) * x;
      a.y += get(batch.a.inverse_y) * y;
      a.turn += get(batch.a.inverse_turn) * moment_a;
      b.x -= get(batch.b.inverse_x) * x;
      b.y -= get(batch.b.inverse_y) * y;
      b.turn -= get(batch.b.inverse_turn) * moment_b;
    }
    void apply(const Batch::Row& row, V x, V y, V impulse) {
      apply(x * impulse, y * impulse, get(row.arm_a) * impulse, get(row.arm_b) * impulse);
    }

    Batch& batch;
    std::size_t first;
    Triples a, b;
  };

  static V larger(V a, V b) { return a > b ? a : b; }
  static V smaller(V a, V b) { return a < b ? a : b; }

  /// Transposes each four-by-four block.
  [[gnu::always_inline]] static void transpose(V& p, V& q, V& r, V& s) {
    const auto low = [](V a, V b) {
      if constexpr (width == 4) {
        return __builtin_shufflevector(a, b, 0, 4, 1, 5);
      } else {
        return __builtin_shufflevector(a, b, 0, 8, 1, 9, 4, 12, 5, 13);
      }
    };
    const auto high = [](V a, V b) {
      if constexpr (width == 4) {
        return __builtin_shufflevector(a, b, 2, 6, 3, 7);
      } else {
        return __builtin_shufflevector(a, b, 2, 10, 3, 11, 6, 14, 7, 15);
      }
    };
    const V mixed[] = {low(p, r), low(q, s), high(p, r), high(q, s)};
    p = low(mixed[0], mixed[1]);
    q = high(mixed[0], mixed[1]);
    r = low(mixed[2], mixed[3]);
    s = high(mixed[2], mixed[3]);
  }

  [[gnu::always_inline]] static Triples gather(const Four* from, const std::uint32_t* bodies) {
    if constexpr (width == 1) {
      return {from[*bodies][0], from[*bodies][1], from[*bodies][2]};
    } else {
      const auto row = [&](int lane) -> V {
        if constexpr (width == 4) {
          return from[bodies[lane]];
        } else {
          return __builtin_shufflevector(from[bodies[lane]], from[bodies[lane + 4]], 0, 1, 2, 3, 4,
                                         5, 6, 7);
        }
      };
      Triples triples{row(0), row(1), row(2)};
      V unused = row(3);
      transpose(triples.x, triples.y, triples.turn, unused);
      return triples;
    }
  }

  [[gnu::always_inline]] static void scatter(Four* to, const std::uint32_t* bodies,
                                             Triples triples) {
    if constexpr (width == 1) {
      to[*bodies] = Four{triples.x, triples.y, triples.turn, 0};
    } else {
      V unused{};
      transpose(triples.x, triples.y, triples.turn, unused);
      const auto row = [&](int lane, V values) {
        to[bodies[lane]] = __builtin_shufflevector(values, values, 0, 1, 2, 3);
        if constexpr (width == 8) {
          to[bodies[lane + 4]] = __builtin_shufflevector(values, values, 4, 5, 6, 7);
        }
      };
      row(0, triples.x);
      row(1, triples.y);
      row(2, triples.turn);
      row(3, unused);
    }
  }

  template <Pass kind> void pass() {
    for (Batch* batch = problem_.batches; batch != problem_.batches + problem_.batch_count;
         ++batch) {
      for (std::size_t first = 0; first < batch_size; first += width) {
        Slice slice{*batch, first, gather(velocities_, batch->a.body + first),
                    gather(velocities_, batch->b.body + first)};
        if constexpr (kind == Pass::Begin) {
          begin(slice);
        } else {
          if constexpr (kind == Pass::Relax) {
            measure_gaps(slice);
          }
          if (batch->point_count == 1) {
            part_at_one<kind>(slice);
          } else {
            part_at_two<kind>(slice);
          }
          if constexpr (kind == Pass::Relax) {
            rub(slice);
          }
        }
        scatter(velocities_, batch->a.body + first, slice.a);
        scatter(velocities_, batch->b.body + first, slice.b);
      }
    }
  }

  /// Works out the masses, and applies the impulses that the last tick ended with.
  [[gnu::always_inline]] void begin(Slice& slice) const {
    Batch& batch = slice.batch;
    const auto inverse_of = [&](Batch::Side& side) {
      const Triples inverse =
          gather(reinterpret_cast<const Four*>(problem_.inverse_masses), side.body + slice.first);
      slice.set(side.inverse_x, inverse.x);
      slice.set(side.inverse_y, inverse.y);
      slice.set(side.inverse_turn, inverse.turn);
      return inverse;
    };
    const Triples a = inverse_of(batch.a);
    const Triples b = inverse_of(batch.b);
    // A body that a step holds in one axis must not be shot along the other by a steep wall.
    const V least = (a.x + a.y + b.x + b.y) / 100;
    const auto response = [&](const Batch::Row& to, const Batch::Row& from, V x, V y) {
      return (a.x + b.x) * x * x + (a.y + b.y) * y * y +
             a.turn * slice.get(to.arm_a) * slice.get(from.arm_a) +
             b.turn * slice.get(to.arm_b) * slice.get(from.arm_b);
    };
    const auto begin_row = [&](Batch::Row& row, V x, V y) {
      const V inverse = response(row, row, x, y);
      slice.set(row.mass, inverse > least ? 1 / inverse : V{});
      slice.apply(row, x, y, slice.get(row.impulse));
    };
    const V x = slice.get(batch.normal_x);
    const V y = slice.get(batch.normal_y);
    begin_row(batch.tangent, -y, x);
    for (int at = 0; at < batch.point_count; ++at) {
      Batch::Point& point = batch.points[at];
      begin_row(point.normal, x, y);
      slice.set(point.gap, slice.get(point.start_gap));
      slice.set(point.peak_impulse, V{});
    }
    if (batch.point_count == 2) {
      const V coupling = response(batch.points[0].normal, batch.points[1].normal, x, y);
      const V first = slice.get(batch.points[0].normal.mass);
      const V second = slice.get(batch.points[1].normal.mass);
      const V independence = 1 - (coupling * first) * (coupling * second);
      const V joint = independence > 0.01F && slice.get(batch.points[1].start_gap) < no_gap
                          ? first / independence
                          : V{};
      slice.set(batch.coupling, coupling);
      slice.set(batch.joint_first, joint);
      slice.set(batch.joint_second, joint * (coupling * second));
    }
  }

  [[gnu::always_inline]] void measure_gaps(const Slice& slice) const {
    Batch& batch = slice.batch;
    const Triples a = gather(shifts_, batch.a.body + slice.first);
    const Triples b = gather(shifts_, batch.b.body + slice.first);
    for (int at = 0; at < batch.point_count; ++at) {
      Batch::Point& point = batch.points[at];
      slice.set(point.gap,
                slice.get(point.start_gap) + slice.along(point.normal, slice.get(batch.normal_x),
                                                         slice.get(batch.normal_y), a, b));
    }
  }

  /// How much faster the bodies part at a point than they must. They may close by their gap.
  template <Pass kind>
  [[nodiscard, gnu::always_inline]] V spare_speed(const Slice& slice, const Batch::Point& point,
                                                  V x, V y) const {
    const V gap = slice.get(point.gap);
    V allowance = larger(gap, V{}) * per_second_;
    if constexpr (kind == Pass::Push) {
      allowance += larger(smaller(gap, V{}) * push_rate_, V{} - max_push_speed);
    }
    return slice.along(point.normal, x, y, slice.a, slice.b) + allowance;
  }

  /// Takes the impulse that a rigid contact would need. Returns the change in the point's own.
  template <Pass kind>
  [[gnu::always_inline]] V settle(const Slice& slice, Batch::Point& point, V impulse) const {
    if constexpr (kind == Pass::Push) {
      impulse *= slice.get(point.gap) > 0 ? V{} + 1 : 1 - give_ * slice.get(slice.batch.softness);
    }
    slice.set(point.peak_impulse, larger(slice.get(point.peak_impulse), impulse));
    const V change = impulse - slice.get(point.normal.impulse);
    slice.set(point.normal.impulse, impulse);
    return change;
  }

  template <Pass kind> [[gnu::always_inline]] void part_at_one(Slice& slice) const {
    const V x = slice.get(slice.batch.normal_x);
    const V y = slice.get(slice.batch.normal_y);
    Batch::Point& point = slice.batch.points[0];
    const V impulse = slice.get(point.normal.impulse) -
                      slice.get(point.normal.mass) * spare_speed<kind>(slice, point, x, y);
    slice.apply(point.normal, x, y, settle<kind>(slice, point, larger(impulse, V{})));
  }

  /// Solves both points together, so that a box that lands flat is given no turn. From the first
  /// point's joint answer, one turn at each is exact whichever of them would have to pull.
  template <Pass kind> [[gnu::always_inline]] void part_at_two(Slice& slice) const {
    Batch& batch = slice.batch;
    const V x = slice.get(batch.normal_x);
    const V y = slice.get(batch.normal_y);
    auto& [first, second] = batch.points;
    const V spare_first = spare_speed<kind>(slice, first, x, y);
    const V spare_second = spare_speed<kind>(slice, second, x, y);
    const auto turn_at = [&](const Batch::Row& row, V spare, V change_at_other) {
      return larger(slice.get(row.impulse) -
                        slice.get(row.mass) * (spare + slice.get(batch.coupling) * change_at_other),
                    V{});
    };
    const V joint = larger(slice.get(batch.joint_second) * spare_second -
                               slice.get(batch.joint_first) * spare_first,
                           -slice.get(first.normal.impulse));
    const V at_second = turn_at(second.normal, spare_second, joint);
    const V at_first =
        turn_at(first.normal, spare_first, at_second - slice.get(second.normal.impulse));

    const V p = settle<kind>(slice, first, at_first);
    const V q = settle<kind>(slice, second, at_second);
    slice.apply(x * (p + q), y * (p + q),
                slice.get(first.normal.arm_a) * p + slice.get(second.normal.arm_a) * q,
                slice.get(first.normal.arm_b) * p + slice.get(second.normal.arm_b) * q);
  }

  [[gnu::always_inline]] static void rub(Slice& slice) {
    Batch& batch = slice.batch;
    const V x = -slice.get(batch.normal_y);
    const V y = slice.get(batch.normal_x);
    V load = slice.get(batch.points[0].normal.impulse);
    if (batch.point_count == 2) {
      load += slice.get(batch.points[1].normal.impulse);
    }
    Batch::Row& row = batch.tangent;
    const V grip = slice.get(batch.friction) * load;
    const V before = slice.get(row.impulse);
    const V wanted = before - slice.get(row.mass) * slice.along(row, x, y, slice.a, slice.b);
    const V impulse = larger(smaller(wanted, grip), -grip);
    slice.set(row.impulse, impulse);
    slice.apply(row, x, y, impulse - before);
  }

  Problem problem_;
  Four* velocities_;
  Four* shifts_;
  float per_second_;    ///< Substeps.
  float push_rate_ = 0; ///< The share of an overlap that is pushed out in a second.
  float give_ = 0;      ///< The share of its impulse that a spring lets go in a substep.
};

} // namespace ant::physics
