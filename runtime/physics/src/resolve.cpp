// Resolve: from the registry and Detect's touches to the solver, and back.
#include "base/error.hpp"
#include "mass.hpp"
#include "world.hpp"

namespace ant::physics {

namespace {

constexpr double radians_a_degree = maths::pi / 180;
/// A body is grounded this near to the ground, in pixels.
constexpr float ground_gap = 0.5F;

/// A body that has moved by less than this many pixels keeps its contacts from tick to tick.
constexpr double calm_distance = 0.05;
/// But not for ever, since rounding creeps into their gaps.
constexpr std::int64_t ticks_between_measures = 64;

double span_of(Vec2 v) {
  return std::abs(v.x) + std::abs(v.y);
}

bool is_near(const stage::Bound& a, const stage::Bound& b) {
  return a.kind == b.kind &&
         span_of(a.centre - b.centre) + span_of(a.across - b.across) + span_of(a.down - b.down) <
             calm_distance;
}

Triple triple(Vec2 linear, double turn) {
  return {static_cast<float>(linear.x), static_cast<float>(linear.y), static_cast<float>(turn)};
}

/// Where a bound was before a motion that took its anchor to `anchor`.
stage::Bound before_motion(const stage::Bound& bound, Vec2 anchor, const Pose& motion) {
  const maths::SineCosine back = maths::sincos_degrees(-motion.heading);
  stage::Bound before = bound;
  before.centre = anchor - motion.position + rotated(bound.centre - anchor, back);
  if (bound.kind != stage::BoundKind::Circle) {
    before.across = rotated(bound.across, back);
    before.down = rotated(bound.down, back);
  }
  return before;
}

} // namespace

/// Allocated, so that none of them moves during Resolve.
struct World::Columns {
  Columns(stage::Stage& stage, const Properties& own, double gravity_given)
      : registry(stage.registry()), x(registry.writable(prop::x)), y(registry.writable(prop::y)),
        heading(registry.writable(prop::heading)), vx(registry.writable(prop::vx)),
        vy(registry.writable(prop::vy)), spin(registry.writable(prop::spin)),
        grounded(registry.writable(own.grounded)), mass(registry.numbers(own.mass)),
        bounce(registry.numbers(own.bounce)), friction(registry.numbers(own.friction)),
        upright(registry.numbers(own.upright)), rate(stage.settings().rate), tick(1 / rate),
        gravity(gravity_given), tick_number(stage.tick()) {}

  stage::Registry& registry;
  double *x, *y, *heading, *vx, *vy, *spin, *grounded;
  stage::Numbers mass, bounce, friction, upright;
  double rate;
  double tick; ///< Seconds.
  double gravity;
  std::int64_t tick_number;
};

void World::resolve(stage::Stage& stage) {
  wake_touched(stage);
  const Columns columns(stage, properties_, settings_.gravity);
  scratch_.solver.begin(stage.settings().rate, settings_.gravity);
  scratch_.numbers.resize(bodies_.size());
  // Parties and the bounds of moving ones are pointed at, so these must not grow.
  scratch_.parties.assign(1, {});
  scratch_.parties.reserve(std::min(bodies_.size(), 2 * stage.touches().size()) + 1);
  scratch_.starts.clear();
  scratch_.starts.reserve(moving_.size());

  scratch_.maker.begin(contacts_, scratch_.contacts);
  const auto party_of = [&](Slot slot) -> Party& {
    const std::uint32_t number = scratch_.numbers[slot];
    return number != 0 ? scratch_.parties[number] : add_party(columns, slot);
  };
  for (const stage::Touch touch : stage.touches()) {
    if ((awake_[touch.a] | awake_[touch.b]) != 0) {
      Party& a = party_of(touch.a);
      scratch_.maker.add(a, party_of(touch.b));
    }
  }
  scratch_.maker.finish();
  contacts_.swap(scratch_.contacts);
  scratch_.solver.solve(contacts_);

  note_standings();
  stop_short_of_walls(stage.touches());
  for (const Party& party : scratch_.parties) {
    scratch_.numbers[party.slot] = 0;
  }
  write_back(columns);
  if (settings_.sleep && count_still_ticks(stage)) {
    put_to_sleep(stage);
  }
}

Party& World::add_party(const Columns& columns, Slot slot) {
  Body& body = bodies_[slot];
  Party& party = scratch_.parties.emplace_back();
  party.slot = slot;
  party.bound = &body.bound;
  party.driven = body.driven;
  party.grip = static_cast<float>(std::sqrt(std::max(columns.friction[slot], 0.0)));
  party.bounce = static_cast<float>(std::max(columns.bounce[slot], 0.0));

  Triple inverse_mass;
  Vec2 velocity = body.motion.position * columns.rate;
  double spin = body.motion.heading * columns.rate;
  double fall = 0;
  if (body.driven) {
    party.centre = body.pose.position - body.motion.position;
    if (body.motion != Pose()) {
      party.bound =
          &scratch_.starts.emplace_back(before_motion(body.bound, body.pose.position, body.motion));
    }
  } else {
    const Spread spread = spread_of(body.bound);
    party.centre = spread.centre;
    fall = body.held_y ? 0 : columns.gravity;
    // Advance has added gravity, which the solver adds for itself.
    velocity = {body.held_x ? (columns.x[slot] - body.pose.position.x) * columns.rate
                            : columns.vx[slot],
                body.held_y ? (columns.y[slot] - body.pose.position.y) * columns.rate
                            : columns.vy[slot] - body.fallen};
    velocity += carriage_of(body) * columns.rate;
    spin = body.held_heading ? (columns.heading[slot] - body.pose.heading) * columns.rate
                             : columns.spin[slot];
    const double inverse = 1 / columns.mass[slot];
    party.upright = columns.upright[slot] != 0;
    const bool turns = !body.held_heading && !party.upright && spread.inertia > 1e-6;
    inverse_mass = triple({body.held_x ? 0 : inverse, body.held_y ? 0 : inverse},
                          turns ? inverse / spread.inertia : 0);
  }
  spin *= radians_a_degree;
  party.drift = velocity * columns.tick;
  party.travel = party.drift + Vec2{0, fall * columns.tick * columns.tick / 2};
  const stage::Bound& bound = *party.bound;
  if (bound.kind != stage::BoundKind::Circle || bound.centre != party.centre) {
    party.swing = std::min(std::abs(spin) * columns.tick, 1.0) *
                  (outer_radius(bound) + length(bound.centre - party.centre));
  }
  party.calm = span_of(party.drift) + party.swing < calm_distance &&
               is_near(bound, body.measured) &&
               (columns.tick_number + slot) % ticks_between_measures != 0;
  if (!party.calm) {
    body.measured = bound;
  }
  party.number = scratch_.numbers[slot] =
      scratch_.solver.add_body(triple(velocity, spin), inverse_mass, fall);
  return party;
}

void World::note_standings() {
  std::vector<Standing>& standings = scratch_.standings;
  const std::vector<Party>& parties = scratch_.parties;
  standings.resize(parties.size());
  for (std::uint32_t number = 0; number < parties.size(); ++number) {
    const Triple& shift = scratch_.solver.shift(number);
    standings[number] = {.shift = {shift.x, shift.y}};
  }
  const auto note = [&](std::uint32_t number, std::uint32_t other, float lift) {
    Standing& standing = standings[number];
    standing.in_contact = true;
    standing.grounded |= lift > ground_normal;
    // With a foot on each of two, a body stays with the one that it was on.
    if (parties[number].upright && parties[other].driven && lift > ground_normal &&
        (standing.carrier == stage::no_slot ||
         bodies_[parties[number].slot].carrier == parties[other].slot)) {
      standing.carrier = parties[other].slot;
    }
  };
  const float up = settings_.gravity < 0 ? 1 : -1;
  for (const Contact& contact : contacts_) {
    const float gap = std::min(contact.points[0].gap, contact.points[contact.count - 1].gap);
    const float lift = gap < ground_gap ? contact.normal_y * up : 0;
    note(contact.a, contact.b, lift);
    note(contact.b, contact.a, -lift);
  }
}

void World::write_back(const Columns& columns) {
  const auto count = static_cast<Slot>(bodies_.size());
  std::uint8_t* const written = columns.registry.written();
  stage::for_each_set(awake_.data(), count, [&](Slot slot) {
    bodies_[slot].in_contact = false;
    bodies_[slot].fallen = 0;
    written[slot] = 1;
  });
  for (const Party& party : scratch_.parties) {
    const Slot slot = party.slot;
    const Standing& standing = scratch_.standings[party.number];
    if (!standing.in_contact || party.driven) {
      continue;
    }
    const Triple& velocity = scratch_.solver.velocity(party.number);
    const double turn = scratch_.solver.shift(party.number).turn / radians_a_degree;
    if (!std::isfinite(velocity.x + velocity.y + velocity.turn + standing.shift.x +
                       standing.shift.y + turn)) {
      contacts_.clear();
      fail(ErrorCode::Overflow,
           "a body is too fast, too large or too bouncy for its collision to be worked out");
    }
    Body& body = bodies_[slot];
    body.in_contact = true;
    body.carrier = standing.carrier;
    columns.grounded[slot] = standing.grounded ? -1 : 0;

    Vec2 position = body.pose.position + standing.shift;
    if (const Vec2 arm = party.centre - body.pose.position; arm != Vec2()) {
      position += arm - rotated(arm, maths::sincos_degrees(turn));
    }
    const Vec2 carried = carriage_of(body) * columns.rate;
    if (!body.held_x) {
      columns.x[slot] = position.x;
      columns.vx[slot] = velocity.x - carried.x;
    }
    if (!body.held_y) {
      columns.y[slot] = position.y;
      columns.vy[slot] = velocity.y - carried.y;
    }
    if (!body.held_heading && !party.upright) {
      columns.heading[slot] = body.pose.heading + turn;
      columns.spin[slot] = velocity.turn / radians_a_degree;
    }
  }
  // Without a contact, a body's flight in Advance stands.
  stage::for_each_set(awake_.data(), count, [&](Slot slot) {
    Body& body = bodies_[slot];
    if (!body.in_contact) {
      const Vec2 carried = carriage_of(body) * columns.rate;
      columns.vx[slot] += carried.x;
      columns.vy[slot] += carried.y;
      columns.grounded[slot] = 0;
      body.carrier = stage::no_slot;
    }
  });
}

} // namespace ant::physics
