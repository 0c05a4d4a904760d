#include "stage/draw_list.hpp"

#include "base/hasher.hpp"

#include <utility>

namespace ant::stage {

namespace {

constexpr std::size_t strokes_per_chunk = 512;

} // namespace

void Backdrop::add(const Stroke& stroke) {
  static_assert(sizeof stroke == 24, "padding would reach the digest");
  const std::string_view bytes(reinterpret_cast<const char*>(&stroke), sizeof stroke);
  newest_.push_back({stroke, hash_bytes(bytes, digest(end()))});
  if (newest_.size() < strokes_per_chunk) {
    return;
  }
  full_.push_back(std::make_shared<const std::vector<Entry>>(std::exchange(newest_, {})));
  if (full_.size() * strokes_per_chunk > max_strokes) {
    full_.erase(full_.begin());
    first_ += strokes_per_chunk;
  }
}

std::uint64_t Backdrop::end() const {
  return first_ + full_.size() * strokes_per_chunk + newest_.size();
}

const Backdrop::Entry& Backdrop::entry(std::uint64_t number) const {
  const std::size_t chunk = (number - first_) / strokes_per_chunk;
  return (chunk < full_.size() ? *full_[chunk] : newest_)[number % strokes_per_chunk];
}

const Stroke& Backdrop::operator[](std::uint64_t number) const {
  return entry(number).stroke;
}

std::uint64_t Backdrop::digest(std::uint64_t end) const {
  return end > first_ && end <= this->end() ? entry(end - 1).digest : 0;
}

} // namespace ant::stage
