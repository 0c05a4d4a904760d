#include "cloud.hpp"

#include "base/hasher.hpp"
#include "particles/particles.hpp"

#include <cmath>
#include <ranges>

namespace ant::particles {

namespace {

Cloud::Ramp ramp_between(Rgb first, Rgb last) {
  Cloud::Ramp ramp{};
  ramp.fill(first);
  if (first != last) {
    const Oklab from = to_oklab(first);
    const Oklab to = to_oklab(last);
    for (std::size_t at = 1; at < ramp.size(); ++at) {
      ramp[at] = blend_colors(from, to, static_cast<double>(at) / (ramp.size() - 1));
    }
  }
  return ramp;
}

} // namespace

std::int64_t Cloud::Entry::end() const {
  return batch.born + static_cast<std::int64_t>(look->style.life);
}

std::uint32_t Cloud::Entry::living(std::int64_t tick) const {
  const Style& style = look->style;
  const double share_left = 1 - static_cast<double>(tick - batch.born) / style.life;
  if (share_left <= 0 || share_left >= style.variety) {
    return share_left <= 0 ? 0 : batch.count;
  }
  return static_cast<std::uint32_t>(
      std::max(0.0, std::ceil(batch.count * share_left / style.variety - life_offset(batch))));
}

void Cloud::add(const Batch& batch, const Style& style) {
  if (!look_ || look_->style != style) {
    const bool same_colors =
        look_ && look_->style.color == style.color && look_->style.end_color == style.end_color;
    look_ = std::make_shared<const Look>(
        Look{style, same_colors ? look_->ramp : ramp_between(style.color, style.end_color)});
  }
  entries_.push_back({batch, look_});
  held_ += batch.count;
  end_ = std::max(end_, entries_.back().end());
  // The slack makes each batch cost a constant.
  if (entries_.size() > swept_size_ + swept_size_ / 4 + 8 ||
      held_ > max_particles + max_particles / 16) {
    sweep(batch.born);
  }
}

void Cloud::sweep(std::int64_t tick) {
  held_ = 0;
  auto kept = entries_.end();
  for (Entry& entry : entries_ | std::views::reverse) {
    if (entry.end() > tick && held_ + entry.batch.count <= max_particles) {
      held_ += entry.batch.count;
      std::swap(*--kept, entry);
    }
  }
  entries_.erase(entries_.begin(), kept);
  swept_size_ = entries_.size();
}

void Cloud::advance(std::int64_t tick) {
  // Those that a pause has frozen come first.
  for (Entry& entry : entries_) {
    if (!entry.batch.frozen) {
      break;
    }
    ++entry.batch.born;
    end_ = std::max(end_, entry.end());
  }
  const bool outlived = moves() && entries_.front().batch.frozen && entries_.back().end() <= tick;
  if (!empty() && (tick >= end_ || outlived)) {
    sweep(tick);
  }
}

void Cloud::set_frozen(bool frozen) {
  for (Entry& entry : entries_) {
    entry.batch.frozen = frozen;
  }
}

std::int64_t Cloud::count(std::int64_t tick) const {
  std::int64_t total = 0;
  for (const Entry& entry : entries_) {
    total += entry.living(tick);
  }
  return total;
}

void Cloud::draw(std::int64_t tick, std::size_t room,
                 std::vector<stage::DrawParticle>& dots) const {
  std::size_t first = dots.size();
  dots.resize(first + std::min<std::size_t>(count(tick), room));
  for (const Entry& entry : entries_) {
    const std::size_t shown = std::min<std::size_t>(entry.living(tick), dots.size() - first);
    if (shown != 0) {
      place(entry.batch, entry.look->style, entry.look->ramp,
            static_cast<double>(tick - entry.batch.born), std::span(dots).subspan(first, shown));
      first += shown;
    }
  }
}

void Cloud::hash(std::int64_t tick, Hasher& hasher) const {
  for (const Entry& entry : entries_) {
    if (const std::uint32_t living = entry.living(tick); living != 0) {
      hasher.add_integer(std::uint64_t{living} << 32U | entry.batch.seed);
      hasher.add_integer(entry.end());
      hasher.add_number(entry.batch.origin.x);
      hasher.add_number(entry.batch.origin.y);
    }
  }
}

} // namespace ant::particles
