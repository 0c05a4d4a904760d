// The kernel, for the vector type of the file that includes it.
//
// The method is Erin Catto's soft step: in each substep, one pass in which overlaps push back like
// stiff damped springs, then a move, then one pass that takes the springs' speed out again.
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
  static constexpr std::size_t width = sizeof(V) / sizeof(float);
  static constexpr float spring_cycles = 0.25F; ///< In a substep.
  static constexpr float damping_ratio = 10;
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

    void apply(const Batch::Row& row, V x, V y, V impulse) {
      a.x += get(batch.a.inverse_x) * x * impulse;
      a.y += get(batch.a.inverse_y) * y * impulse;
      a.turn += get(batch.a.inverse_turn) * get(row.arm_a) * impulse;
      b.x -= get(batch.b.inverse_x) * x * impulse;
      b.y -= get(batch.b.inverse_y) * y * impulse;
      b.turn -= get(batch.b.inverse_turn) * get(row.arm_b) * impulse;
    }

    void change_impulse(Batch::Row& row, V x, V y, V impulse) {
      apply(row, x, y, impulse - get(row.impulse));
      set(row.impulse, impulse);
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
    const auto row = [&](int lane) -> V {
      if constexpr (width == 4) {
        return from[bodies[lane]];
      } else {
        return __builtin_shufflevector(from[bodies[lane]], from[bodies[lane + 4]], 0, 1, 2, 3, 4, 5,
                                       6, 7);
      }
    };
    Triples triples{row(0), row(1), row(2)};
    V unused = row(3);
    transpose(triples.x, triples.y, triples.turn, unused);
    return triples;
  }

  [[gnu::always_inline]] static void scatter(Four* to, const std::uint32_t* bodies,
                                             Triples triples) {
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
          part<kind>(slice);
          rub(slice);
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
    const auto begin_row = [&](Batch::Row& row, V x, V y) {
      const V arm_a = slice.get(row.arm_a);
      const V arm_b = slice.get(row.arm_b);
      const V inverse = (a.x + b.x) * x * x + (a.y + b.y) * y * y + a.turn * arm_a * arm_a +
                        b.turn * arm_b * arm_b;
      slice.set(row.mass, inverse > least ? 1 / inverse : V{});
      slice.apply(row, x, y, slice.get(row.impulse));
    };
    for (int at = 0; at < batch.point_count; ++at) {
      Batch::Point& point = batch.points[at];
      begin_row(point.normal, slice.get(batch.normal_x), slice.get(batch.normal_y));
      begin_row(point.tangent, -slice.get(batch.normal_y), slice.get(batch.normal_x));
      slice.set(point.gap, slice.get(point.start_gap));
      slice.set(point.peak_impulse, V{});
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

  /// Stops the bodies closing by more than their gap.
  template <Pass kind> [[gnu::always_inline]] void part(Slice& slice) const {
    Batch& batch = slice.batch;
    const V x = slice.get(batch.normal_x);
    const V y = slice.get(batch.normal_y);
    for (int at = 0; at < batch.point_count; ++at) {
      Batch::Row& row = batch.points[at].normal;
      const V gap = slice.get(batch.points[at].gap);
      V allowance = larger(gap, V{}) * per_second_;
      if constexpr (kind == Pass::Push) {
        allowance += larger(smaller(gap, V{}) * push_rate_, V{} - max_push_speed);
      }
      V impulse = slice.get(row.impulse) -
                  slice.get(row.mass) * (slice.along(row, x, y, slice.a, slice.b) + allowance);
      if constexpr (kind == Pass::Push) {
        impulse *= gap > 0 ? V{} + 1 : 1 - give_ * slice.get(batch.softness);
      }
      impulse = larger(impulse, V{});
      slice.change_impulse(row, x, y, impulse);
      if constexpr (kind == Pass::Push) {
        slice.set(batch.points[at].peak_impulse,
                  larger(slice.get(batch.points[at].peak_impulse), impulse));
      }
    }
  }

  [[gnu::always_inline]] static void rub(Slice& slice) {
    Batch& batch = slice.batch;
    const V x = -slice.get(batch.normal_y);
    const V y = slice.get(batch.normal_x);
    for (int at = 0; at < batch.point_count; ++at) {
      Batch::Row& row = batch.points[at].tangent;
      const V grip = slice.get(batch.friction) * slice.get(batch.points[at].normal.impulse);
      const V impulse =
          slice.get(row.impulse) - slice.get(row.mass) * slice.along(row, x, y, slice.a, slice.b);
      slice.change_impulse(row, x, y, larger(smaller(impulse, grip), -grip));
    }
  }

  Problem problem_;
  Four* velocities_;
  Four* shifts_;
  float per_second_;    ///< Substeps.
  float push_rate_ = 0; ///< The share of an overlap that is pushed out in a second.
  float give_ = 0;      ///< The share of its impulse that a spring lets go in a substep.
};

} // namespace ant::physics
