// Where the particles of a batch are, and how they look, at any age.
#include "cloud.hpp"

namespace ant::particles {

namespace {

/// Four particles at a time, which every 64-bit CPU has registers for.
constexpr std::size_t lanes = 4;
using Floats = float __attribute__((vector_size(lanes * sizeof(float))));
using Ints = std::int32_t __attribute__((vector_size(sizeof(Floats))));
using Words = std::uint32_t __attribute__((vector_size(sizeof(Floats))));

/// Each bit of the result depends on every bit given.
Words scrambled(Words bits) {
  bits = (bits ^ bits >> 16U) * 0x7feb352dU;
  bits = (bits ^ bits >> 15U) * 0x846ca68bU;
  return bits ^ bits >> 16U;
}

/// `count` bits from `first` up, as a fraction that is at least 0 and below 1.
Floats fraction(Words bits, unsigned first, unsigned count) {
  const Ints field = __builtin_convertvector(bits >> first & ((1U << count) - 1), Ints);
  return __builtin_convertvector(field, Floats) * (1 / static_cast<float>(1U << count));
}

struct Offsets {
  Floats x, y;
};

/// Unit vectors, for up to half a turn each way: the series for half the angle, then doubled.
Offsets pointing(Floats turns) {
  const Floats half = turns * static_cast<float>(maths::pi);
  const Floats square = half * half;
  const Floats sine = half * (1 - square * (1 / 6.F - square * (1 / 120.F - square / 5218.F)));
  const Floats cosine = 1 - square * (1 / 2.F - square * (1 / 24.F - square / 752.F));
  return {cosine * cosine - sine * sine, 2 * sine * cosine};
}

/// Under drag, how far a unit of starting speed, and a unit of acceleration, take a particle.
struct Flight {
  float pace;  ///< The share of the starting speed that is left.
  float coast; ///< Its integral,
  float fall;  ///< and the integral of that.
};

Flight flight_after(double ticks, double drag) {
  if (drag * ticks < 1e-4) {
    return {1, static_cast<float>(ticks), static_cast<float>(ticks * ticks / 2)};
  }
  const double pace = maths::exp(-drag * ticks);
  const double coast = (1 - pace) / drag;
  return {static_cast<float>(pace), static_cast<float>(coast),
          static_cast<float>((ticks - coast) / drag)};
}

/// `step` counts 256ths of the ramp's steps, and stops short of its end.
Rgb color_at(const Cloud::Ramp& ramp, std::uint32_t step) {
  const Rgb from = ramp[step >> 8U];
  const Rgb to = ramp[(step >> 8U) + 1];
  const std::uint32_t weight = step & 0xffU;
  const auto mixed = [&](std::uint32_t mask) {
    return ((from & mask) * (256 - weight) + (to & mask) * weight) >> 8U & mask;
  };
  return mixed(0xff00ffU) | mixed(0x00ff00U);
}

} // namespace

void place(const Batch& batch, const Style& style, const Cloud::Ramp& ramp, double age,
           std::span<stage::DrawParticle> dots) {
  const Flight flight = flight_after(age, style.drag);
  const auto variety = static_cast<float>(style.variety);
  const auto shortening = static_cast<float>(style.variety / batch.count);
  const auto offset = static_cast<float>(life_offset(batch));
  const auto life = static_cast<float>(style.life);
  const float streamed = batch.streamed ? 1 : 0;
  const auto last_step = static_cast<float>((ramp.size() - 1) * 256 - 1);

  for (std::size_t first = 0; first < dots.size(); first += lanes) {
    const Ints numbers = Ints{0, 1, 2, 3} + static_cast<std::int32_t>(first);
    const Words launch = scrambled(__builtin_convertvector(numbers, Words) + batch.seed);
    const Words source = scrambled(launch);

    // Within a tick, flight is as good as straight.
    const Floats lead = fraction(source, 24, 8) * streamed;
    const Floats coast = flight.coast + lead * flight.pace;
    const Floats reach = style.speed * (1 - variety * fraction(launch, 14, 10)) * coast;
    const Offsets way = pointing((fraction(launch, 0, 14) - 0.5F) * style.spread);
    const Floats ahead = way.x * reach;
    const Floats aside = way.y * reach;
    const Floats x = batch.origin.x - batch.travel.x * lead + ahead * batch.direction.x -
                     aside * batch.direction.y + (fraction(source, 0, 12) - 0.5F) * style.width;
    const Floats y = batch.origin.y - batch.travel.y * lead + ahead * batch.direction.y +
                     aside * batch.direction.x + (fraction(source, 12, 12) - 0.5F) * style.height +
                     style.gravity * (flight.fall + lead * flight.coast);

    const Floats span =
        life * (1 - shortening * (__builtin_convertvector(numbers, Floats) + offset));
    const Floats elapsed = static_cast<float>(age) + lead;
    const Floats progress = elapsed < span ? elapsed / span : Floats{} + 1;
    const Floats size = (style.size + (style.end_size - style.size) * progress) *
                        (1 - variety / 2 * fraction(launch, 24, 8));
    // A fade that starts slowly keeps a particle bright for most of its life.
    const Floats alpha = style.alpha + (style.end_alpha - style.alpha) * progress * progress;
    const Ints steps = __builtin_convertvector(progress * last_step, Ints);

    for (std::size_t lane = 0; lane < std::min(lanes, dots.size() - first); ++lane) {
      dots[first + lane] = {x[lane], y[lane], size[lane], alpha[lane],
                            color_at(ramp, static_cast<std::uint32_t>(steps[lane]))};
    }
  }
}

} // namespace ant::particles
