#include "solver.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace ant::physics {

namespace {

/// Contacts stiffen with the square of this. At half of it, ten small crates buckle.
constexpr int min_substeps_a_second = 480;
/// Contacts of one colour share no moving body. Those that find no colour get a batch each.
constexpr std::uint32_t color_count = 63;

bool can_move(const Triple& inverse_mass) {
  return inverse_mass.x + inverse_mass.y + inverse_mass.turn > 0;
}

void write_row(Batch::Row& lanes, std::size_t lane, const Contact::Row& row) {
  lanes.arm_a[lane] = row.arm_a;
  lanes.arm_b[lane] = row.arm_b;
  lanes.impulse[lane] = row.impulse;
}

void write_point(Batch::Point& lanes, std::size_t lane, const Contact::Point& point) {
  write_row(lanes.normal, lane, point.normal);
  lanes.start_gap[lane] = point.gap;
}

void clear_point(Batch::Point& lanes) {
  lanes.normal = {};
  std::fill_n(lanes.start_gap, batch_size, no_gap);
}

} // namespace

Kernel fastest_kernel() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) {
    return solve_with_avx2;
  }
#endif
  return solve_by_fours;
}

void Solver::begin(int rate, double gravity) {
  // Slower impacts do not bounce, or nothing would ever come to rest.
  min_bounce_speed_ = static_cast<float>(std::max(std::abs(gravity) / 30, 2.0));
  substeps_ = (min_substeps_a_second + rate - 1) / rate;
  substep_ = 1 / static_cast<float>(rate * substeps_);
  // Body 0 is for the lanes that are left over.
  velocities_.assign(1, {});
  inverse_masses_.assign(1, {});
  gains_.assign(1, {});
}

std::uint32_t Solver::add_body(const Triple& velocity, const Triple& inverse_mass, double fall) {
  velocities_.push_back(velocity);
  inverse_masses_.push_back(inverse_mass);
  gains_.push_back({0, static_cast<float>(fall) * substep_});
  return static_cast<std::uint32_t>(velocities_.size() - 1);
}

void Solver::solve(std::span<Contact> contacts) {
  arrange(contacts);
  rebounds_.clear();
  for (std::size_t at = 0; at < contacts.size(); ++at) {
    fill_lane(contacts[at], places_[at]);
    if (contacts[at].bounce > 0) {
      note_rebounds(contacts[at], at);
    }
  }
  shifts_.assign(velocities_.size(), {});
  kernel_({batches_.data(), batch_count_, velocities_.size(), inverse_masses_.data(),
           velocities_.data(), shifts_.data(), gains_.data(), substeps_, substep_});

  for (std::size_t at = 0; at < contacts.size(); ++at) {
    const Batch& batch = batches_[places_[at] / batch_size];
    const std::size_t lane = places_[at] % batch_size;
    contacts[at].tangent.impulse = batch.tangent.impulse[lane];
    for (int index = 0; index < contacts[at].count; ++index) {
      Contact::Point& point = contacts[at].points[index];
      point.normal.impulse = batch.points[index].normal.impulse[lane];
      point.gap = batch.points[index].gap[lane];
    }
  }
  rebound(contacts);
}

/// Colours the contacts, and gives each a lane in a batch of its colour.
void Solver::arrange(std::span<const Contact> contacts) {
  colors_used_.assign(velocities_.size(), 0);
  places_.resize(contacts.size());
  std::array<std::uint32_t, color_count + 1> next{};
  const auto lanes_for = [](std::uint32_t color) -> std::uint32_t {
    return color < color_count ? 1 : batch_size;
  };
  for (std::size_t at = 0; at < contacts.size(); ++at) {
    const std::uint32_t a = contacts[at].a;
    const std::uint32_t b = contacts[at].b;
    const auto color =
        std::min<std::uint32_t>(std::countr_one(colors_used_[a] | colors_used_[b]), color_count);
    colors_used_[a] |= std::uint64_t{can_move(inverse_masses_[a])} << color;
    colors_used_[b] |= std::uint64_t{can_move(inverse_masses_[b])} << color;
    places_[at] = color;
    next[color] += lanes_for(color);
  }

  const std::array<std::uint32_t, color_count + 1> lanes = next;
  batch_count_ = 0;
  for (std::uint32_t color = 0; color <= color_count; ++color) {
    next[color] = static_cast<std::uint32_t>(batch_count_ * batch_size);
    batch_count_ += (lanes[color] + batch_size - 1) / batch_size;
  }
  batches_.resize(std::max(batches_.size(), batch_count_));
  for (std::uint32_t color = 0; color <= color_count; ++color) {
    // Only the batches that will not be filled need clearing.
    const std::size_t end = next[color] + lanes[color];
    const std::size_t first_unfilled = color < color_count ? end : next[color];
    for (std::size_t at = first_unfilled / batch_size; at * batch_size < end; ++at) {
      batches_[at] = {};
    }
  }
  for (std::uint32_t& place : places_) {
    const std::uint32_t color = place;
    place = next[color];
    next[color] += lanes_for(color);
  }
}

void Solver::fill_lane(const Contact& contact, std::uint32_t place) {
  Batch& batch = batches_[place / batch_size];
  const std::size_t lane = place % batch_size;
  if (lane == 0) {
    batch.point_count = 1;
  }
  batch.a.body[lane] = contact.a;
  batch.b.body[lane] = contact.b;
  batch.normal_x[lane] = contact.normal_x;
  batch.normal_y[lane] = contact.normal_y;
  batch.friction[lane] = contact.friction;
  const bool both_move = colors_used_[contact.a] != 0 && colors_used_[contact.b] != 0;
  batch.softness[lane] = both_move ? 1 : 0.5F;
  write_row(batch.tangent, lane, contact.tangent);
  write_point(batch.points[0], lane, contact.points[0]);
  if (contact.count == 2) {
    if (std::exchange(batch.point_count, 2) == 1) {
      clear_point(batch.points[1]);
    }
    write_point(batch.points[1], lane, contact.points[1]);
  }
}

float Solver::parting_speed(const Contact& contact, const Contact::Row& row) const {
  const Triple& a = velocities_[contact.a];
  const Triple& b = velocities_[contact.b];
  return contact.normal_x * (a.x - b.x) + contact.normal_y * (a.y - b.y) + row.arm_a * a.turn -
         row.arm_b * b.turn;
}

void Solver::note_rebounds(const Contact& contact, std::size_t index) {
  const float closing_gain =
      -contact.normal_y * (gains_[contact.a].y - gains_[contact.b].y) / substep_;
  for (int at = 0; at < contact.count; ++at) {
    const float speed = -parting_speed(contact, contact.points[at].normal);
    // They are still a gap apart, and gravity works on them until it has closed.
    const float squared =
        speed * std::abs(speed) + 2 * closing_gain * std::max(contact.points[at].gap, 0.0F);
    if (squared > min_bounce_speed_ * min_bounce_speed_) {
      rebounds_.push_back({index, at, contact.bounce * std::sqrt(squared)});
    }
  }
}

/// The substeps have stopped the bodies at the surface. This sends them back.
void Solver::rebound(std::span<Contact> contacts) {
  constexpr int passes = 6;
  std::erase_if(rebounds_, [this](const Rebound& rebound) {
    const std::uint32_t place = places_[rebound.contact];
    return batches_[place / batch_size].points[rebound.point].peak_impulse[place % batch_size] == 0;
  });
  for (int pass = 0; pass < passes; ++pass) {
    for (Rebound& rebound : rebounds_) {
      Contact& contact = contacts[rebound.contact];
      Contact::Point& point = contact.points[rebound.point];
      const std::uint32_t place = places_[rebound.contact];
      const float mass =
          batches_[place / batch_size].points[rebound.point].normal.mass[place % batch_size];
      const float wanted = mass * (rebound.speed - parting_speed(contact, point.normal));
      const float change = std::max(wanted, -rebound.impulse);
      rebound.impulse += change;
      const auto apply = [&](std::uint32_t body, float arm, float impulse) {
        velocities_[body].x += inverse_masses_[body].x * contact.normal_x * impulse;
        velocities_[body].y += inverse_masses_[body].y * contact.normal_y * impulse;
        velocities_[body].turn += inverse_masses_[body].turn * arm * impulse;
      };
      apply(contact.a, point.normal.arm_a, change);
      apply(contact.b, point.normal.arm_b, -change);
      point.normal.impulse = contact.tangent.impulse = 0;
    }
  }
}

} // namespace ant::physics
