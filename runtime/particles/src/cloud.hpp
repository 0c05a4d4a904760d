// The particles of one emitter, as the batches in which they were let out.
#pragma once

#include "base/color.hpp"
#include "stage/draw_list.hpp"

#include <array>
#include <span>

namespace ant {
class Hasher;
}

namespace ant::particles {

/// What an emitter's properties said when a batch left it. Lengths are in the world's pixels, and
/// times in ticks.
struct Style {
  double life = 0; ///< Of the longest lived. Above 0.
  double variety = 0;
  float speed = 0;
  float spread = 0; ///< In turns.
  float gravity = 0;
  float drag = 0;
  float width = 0, height = 0;
  float size = 0, end_size = 0;
  float alpha = 0, end_alpha = 0;
  Rgb color = 0, end_color = 0;

  friend bool operator==(const Style&, const Style&) = default;
};

struct Point {
  float x = 0, y = 0;
};

struct Batch {
  std::int64_t born = 0; ///< A tick. A pause moves it on.
  std::uint32_t count = 0;
  std::uint32_t seed = 0;
  Point origin;
  Point direction;       ///< Its length is 1.
  Point travel;          ///< The way that the emitter came in the tick.
  bool streamed = false; ///< Its particles left at moments all through the tick before `born`.
  bool frozen = false;
};

class Cloud {
public:
  void add(const Batch& batch, const Style& style);
  /// Call once a tick.
  void advance(std::int64_t tick);
  void set_frozen(bool frozen);

  [[nodiscard]] bool empty() const { return entries_.empty(); }
  /// Whether any particle is not frozen.
  [[nodiscard]] bool moves() const { return !empty() && !entries_.back().batch.frozen; }
  [[nodiscard]] std::int64_t count(std::int64_t tick) const;
  /// Appends the particles, oldest batch first, and no more than `room` of them.
  void draw(std::int64_t tick, std::size_t room, std::vector<stage::DrawParticle>& dots) const;
  void hash(std::int64_t tick, Hasher& hasher) const;
  [[nodiscard]] std::size_t footprint() const { return entries_.size() * sizeof(Entry); }

  /// Colours at even steps through a life, blended in Oklab.
  using Ramp = std::array<Rgb, 9>;

private:
  struct Look {
    Style style;
    Ramp ramp;
  };

  struct Entry {
    Batch batch;
    std::shared_ptr<const Look> look;

    /// The first tick in which none of its particles lives.
    [[nodiscard]] std::int64_t end() const;
    /// The lives of a batch shorten with its particles' numbers, so these are the first so many.
    [[nodiscard]] std::uint32_t living(std::int64_t tick) const;
  };

  void sweep(std::int64_t tick);

  std::vector<Entry> entries_;       ///< Oldest first. Dead ones stay until the next sweep.
  std::shared_ptr<const Look> look_; ///< The latest.
  std::size_t swept_size_ = 0;
  std::int64_t held_ = 0; ///< The sum of the entries' counts.
  std::int64_t end_ = 0;  ///< The latest of their ends.
};

/// Works out the first `dots.size()` particles of a batch that is `age` ticks old.
void place(const Batch& batch, const Style& style, const Cloud::Ramp& ramp, double age,
           std::span<stage::DrawParticle> dots);

/// Particle i of n lives for life * (1 - variety * (i + offset) / n). This is the offset, which is
/// at least 0 and below 1.
inline double life_offset(const Batch& batch) {
  return (batch.seed >> 16U) * 0x1p-16;
}

} // namespace ant::particles
