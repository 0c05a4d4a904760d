#include "path_segment.hpp"

#include <algorithm>
#include <cmath>

namespace ant {

namespace {

/// Pixels by which the lines that stand for a curve may stray from it.
constexpr double flatness = 0.05;
constexpr double max_lines_per_segment = 4096;
constexpr int min_knot_depth = 3;
constexpr int max_knot_depth = 12;

double heading_of(Vec2 direction) {
  return maths::atan2_degrees(direction.y, direction.x);
}

/// The whole turns to add to `heading` to bring it nearest to `near`. An about-turn is clockwise.
double turns_towards(double near, double heading) {
  return 360 * std::floor((near - heading) / 360 + 0.5);
}

} // namespace

Path::Segment Path::Segment::line(Vec2 from, Vec2 to) {
  Segment line{.from = from, .to = to};
  line.length = ant::length(to - from);
  line.start_heading = heading_of(to - from);
  return line;
}

Path::Segment Path::Segment::arc(Vec2 from, Vec2 to_centre, double sweep) {
  Segment arc{.kind = Kind::Arc, .from = from, .controls = {to_centre}, .sweep = sweep};
  arc.to = from + (to_centre - rotated(to_centre, maths::sincos_degrees(sweep)));
  arc.length = ant::length(to_centre) * std::abs(sweep) * (maths::pi / 180);
  arc.start_heading = heading_of(perpendicular(sweep > 0 ? -to_centre : to_centre));
  return arc;
}

Path::Segment Path::Segment::cubic(Vec2 from, Vec2 first, Vec2 second, Vec2 to) {
  Segment curve{.kind = Kind::Curve, .from = from, .to = to, .controls = {first, second}};
  curve.start_heading = curve.curve_heading(0);
  curve.knots.push_back({0, 0, curve.start_heading});
  curve.add_knots(1, curve.curve_length(0, 1), 0);
  curve.length = curve.knots.back().distance;
  return curve;
}

/// Halves the curve from the last knot to `last` until measuring finer changes nothing.
void Path::Segment::add_knots(double last, double estimate, int depth) {
  const Knot before = knots.back();
  const double middle = (before.parameter + last) / 2;
  const double left = curve_length(before.parameter, middle);
  const double right = curve_length(middle, last);
  const bool rough = std::abs(left + right - estimate) > 1e-10 * estimate;
  if (depth < min_knot_depth || (rough && depth < max_knot_depth)) {
    add_knots(middle, left, depth + 1);
    add_knots(last, right, depth + 1);
    return;
  }
  const double facing = curve_heading(last);
  knots.push_back(
      {last, before.distance + estimate, facing + turns_towards(before.heading, facing)});
}

Vec2 Path::Segment::curve_point(double parameter) const {
  const double u = parameter;
  const double v = 1 - u;
  return from + (controls[0] - from) * (3 * v * v * u) + (controls[1] - from) * (3 * v * u * u) +
         (to - from) * (u * u * u);
}

Vec2 Path::Segment::curve_velocity(double parameter) const {
  const double u = parameter;
  const double v = 1 - u;
  return (controls[0] - from) * (3 * v * v) + (controls[1] - controls[0]) * (6 * v * u) +
         (to - controls[1]) * (3 * u * u);
}

double Path::Segment::curve_heading(double parameter) const {
  const Vec2 velocity = curve_velocity(parameter);
  if (velocity != Vec2()) {
    return heading_of(velocity);
  }
  // Where the curve is at rest, its direction is that of a point close by.
  return heading_of(curve_velocity(parameter + (parameter < 1 ? 1e-9 : -1e-9)));
}

/// Five-point Gauss-Legendre quadrature of the speed.
double Path::Segment::curve_length(double first, double last) const {
  const double half = (last - first) / 2;
  const auto speed = [&](double node) {
    return ant::length(curve_velocity(first + half * (1 + node)));
  };
  const auto pair = [&](double node) { return speed(-node) + speed(node); };
  return half * (0.5688888888888889 * speed(0) + 0.47862867049936647 * pair(0.5384693101056831) +
                 0.23692688505618908 * pair(0.906179845938664));
}

std::size_t Path::Segment::knot_before(double distance) const {
  const auto after =
      std::partition_point(knots.begin() + 1, knots.end() - 1,
                           [&](const Knot& knot) { return knot.distance <= distance; });
  return after - knots.begin() - 1;
}

double Path::Segment::parameter_at(double distance) const {
  if (distance <= 0 || distance >= length) {
    return distance <= 0 ? 0 : 1;
  }
  const std::size_t index = knot_before(distance);
  const Knot& knot = knots[index];
  const double wanted = distance - knot.distance;
  double low = knot.parameter;
  double high = knots[index + 1].parameter;
  double u = low + (high - low) * wanted / (knots[index + 1].distance - knot.distance);
  for (int round = 0; round < 40; ++round) {
    const double error = curve_length(knot.parameter, u) - wanted;
    if (std::abs(error) <= 1e-12 * length) {
      break;
    }
    (error < 0 ? low : high) = u;
    // Newton's step, or bisection beside a cusp, where that would leap away.
    const double next = u - error / ant::length(curve_velocity(u));
    u = next > low && next < high ? next : (low + high) / 2;
  }
  return u;
}

Vec2 Path::Segment::position(double distance) const {
  if (distance <= 0 || distance >= length) {
    return distance <= 0 ? from : to;
  }
  switch (kind) {
  case Kind::Line:
    // Dividing first makes travel along an axis exact.
    return from + (to - from) / length * distance;
  case Kind::Arc:
    return from +
           (controls[0] - rotated(controls[0], maths::sincos_degrees(sweep * (distance / length))));
  default: return curve_point(parameter_at(distance));
  }
}

double Path::Segment::heading(double distance) const {
  distance = std::clamp(distance, 0.0, length);
  switch (kind) {
  case Kind::Line: return start_heading;
  case Kind::Arc: return start_heading + sweep * (distance / length);
  default:
    const double facing = curve_heading(parameter_at(distance));
    return facing + turns_towards(knots[knot_before(distance)].heading, facing);
  }
}

void Path::Segment::continue_from(double previous_heading) {
  const double turns = turns_towards(previous_heading, start_heading);
  start_heading += turns;
  for (Knot& knot : knots) {
    knot.heading += turns;
  }
}

void Path::Segment::append_lines(double first, double last, std::vector<PathLine>& lines) const {
  // A chord over a step h in the parameter strays by at most h * h * acceleration / 8.
  double acceleration = 0;
  double low = first / length;
  double high = last / length;
  if (kind == Kind::Arc) {
    acceleration = length * std::abs(sweep) * (maths::pi / 180);
  } else if (kind == Kind::Curve) {
    acceleration = 6 * std::max(ant::length(from - controls[0] * 2 + controls[1]),
                                ant::length(controls[0] - controls[1] * 2 + to));
    low = parameter_at(first);
    high = parameter_at(last);
  }
  const double needed = std::ceil((high - low) * std::sqrt(acceleration / (8 * flatness)));
  const int count = static_cast<int>(std::clamp(needed, 1.0, max_lines_per_segment));
  Vec2 previous = position(first);
  for (int step = 1; step < count; ++step) {
    const double u = low + (high - low) * step / count;
    const Vec2 next = kind == Kind::Curve ? curve_point(u) : position(u * length);
    lines.push_back({previous, next, color});
    previous = next;
  }
  lines.push_back({previous, position(last), color});
}

} // namespace ant
