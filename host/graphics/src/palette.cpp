// A variance cut: the group of colours that is served worst by its mean is split in two, across
// the channel in which it varies most, until there are enough groups.
#include "palette.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <new>
#include <span>

namespace ant::host {
namespace {

constexpr int channel_count = 3;
/// How much an error in blue, green and red shows.
constexpr std::array<int, channel_count> visibility = {2, 4, 3};

int channel(Pixel color, int index) {
  return static_cast<int>(color >> (8 * index) & 0xffU);
}

struct Sample {
  Pixel color;
  std::uint32_t pixels;

  /// Less than proportional, so that the edges of shapes are not starved by their insides.
  [[nodiscard]] double weight() const { return std::sqrt(static_cast<double>(pixels)); }
};

struct Group {
  std::span<Sample> samples;
  std::array<double, channel_count> mean{};
  int widest = 0;
  double error = 0;

  explicit Group(std::span<Sample> members) : samples(members) {
    double total = 0;
    std::array<double, channel_count> squares{};
    for (const Sample& sample : samples) {
      const double weight = sample.weight();
      total += weight;
      for (int c = 0; c < channel_count; ++c) {
        const double value = channel(sample.color, c);
        mean[c] += weight * value;
        squares[c] += weight * value * value;
      }
    }
    for (int c = 0; c < channel_count; ++c) {
      mean[c] /= total;
      squares[c] = (squares[c] - total * mean[c] * mean[c]) * visibility[c];
      error += squares[c];
    }
    widest = static_cast<int>(std::max_element(squares.begin(), squares.end()) - squares.begin());
    if (samples.size() == 1) {
      error = -1;
    }
  }

  /// A colour that has most of the group's pixels, or else the mean.
  [[nodiscard]] Pixel representative() const {
    std::uint64_t total = 0;
    Sample commonest = samples.front();
    for (const Sample& sample : samples) {
      total += sample.pixels;
      commonest = sample.pixels > commonest.pixels ? sample : commonest;
    }
    if (commonest.pixels > total / 2) {
      return commonest.color;
    }
    Pixel color = 0;
    for (int c = 0; c < channel_count; ++c) {
      color |= static_cast<Pixel>(std::lround(mean[c])) << (8 * c);
    }
    return color;
  }
};

std::vector<Group> cut(std::span<Sample> samples, std::size_t limit) {
  std::vector<Group> groups{Group(samples)};
  while (groups.size() < limit) {
    Group& worst =
        *std::max_element(groups.begin(), groups.end(),
                          [](const Group& a, const Group& b) { return a.error < b.error; });
    const std::span<Sample> all = worst.samples;
    const auto middle = std::stable_partition(all.begin(), all.end(), [&](const Sample& sample) {
      return channel(sample.color, worst.widest) <= worst.mean[worst.widest];
    });
    if (middle == all.begin() || middle == all.end()) {
      break;
    }
    worst = Group({all.begin(), middle});
    groups.emplace_back(std::span(middle, all.end()));
  }
  return groups;
}

std::uint32_t nearest(const std::vector<Pixel>& colors, Pixel wanted) {
  std::uint32_t best = 0;
  int least = std::numeric_limits<int>::max();
  for (std::uint32_t i = 0; i < colors.size(); ++i) {
    int distance = 0;
    for (int c = 0; c < channel_count; ++c) {
      const int difference = channel(colors[i], c) - channel(wanted, c);
      distance += difference * difference * visibility[c];
    }
    if (distance < least) {
      least = distance;
      best = i;
    }
  }
  return best;
}

} // namespace

Palette::Palette()
    : table_(static_cast<std::uint32_t*>(std::calloc(color_bits + 1, sizeof(std::uint32_t))),
             std::free) {
  if (!table_) {
    throw std::bad_alloc();
  }
}

void Palette::count(Pixel color, std::uint32_t pixels) {
  std::uint32_t& total = table_[color];
  if (total == 0) {
    seen_.push_back(color);
  }
  total += std::min(pixels, std::numeric_limits<std::uint32_t>::max() - total);
}

void Palette::choose(std::size_t limit) {
  std::vector<Sample> samples;
  samples.reserve(seen_.size());
  for (const Pixel color : seen_) {
    samples.push_back({color, table_[color]});
  }
  for (const Group& group : cut(samples, limit)) {
    chosen_.push_back(group.representative());
  }
  for (const Pixel color : seen_) {
    table_[color] = nearest(chosen_, color);
  }
}

} // namespace ant::host
