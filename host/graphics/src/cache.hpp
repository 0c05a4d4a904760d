// Keeps what was costly to make, within a budget of memory.
#pragma once

#include "base/hasher.hpp"

#include <string_view>
#include <type_traits>
#include <unordered_map>
#include <utility>

namespace ant::host {

/// For keys that are plain numbers with no padding.
struct HashOfBytes {
  template <typename Key> std::size_t operator()(const Key& key) const {
    static_assert(std::has_unique_object_representations_v<Key>);
    return hash_bytes({reinterpret_cast<const char*>(&key), sizeof key});
  }
};

/// When it is full it forgets everything, and what is still in use is soon made again.
/// A value has `std::size_t bytes() const`.
template <typename Key, typename Value, typename Hash = HashOfBytes> class Cache {
public:
  explicit Cache(std::size_t budget) : budget_(budget) {}

  /// The result lasts until the next call.
  template <typename Make> const Value& get(const Key& key, Make make) {
    if (latest_ == nullptr || !(latest_->first == key)) {
      const auto found = entries_.find(key);
      latest_ = found != entries_.end() ? &*found : &add(key, make());
    }
    if (std::exchange(latest_->second.frame, frame_) != frame_) {
      wanted_ += latest_->second.cost;
    }
    return latest_->second.value;
  }

  /// For keys that go out of use, as a score's text does: bounds the cache by what frames need.
  void begin_frame() {
    wanted_before_ = std::exchange(wanted_, 0);
    ++frame_;
    trim();
  }
  /// Forgets everything if it holds far more than the last whole frame asked for.
  void trim() {
    constexpr std::size_t slack = std::size_t{256} << 10U;
    if (used_ > 4 * wanted_before_ + slack) {
      clear();
    }
  }

private:
  struct Kept {
    Value value;
    std::size_t cost = 0;
    std::uint64_t frame = 0; ///< The last that asked for it.
  };
  using Entry = std::pair<const Key, Kept>;

  void clear() {
    latest_ = nullptr;
    entries_.clear();
    used_ = 0;
  }

  Entry& add(const Key& key, Value value) {
    const std::size_t cost = sizeof(Entry) + value.bytes();
    if (used_ + cost > budget_) {
      clear();
    }
    used_ += cost;
    return *entries_.emplace(key, Kept{std::move(value), cost}).first;
  }

  std::unordered_map<Key, Kept, Hash> entries_;
  Entry* latest_ = nullptr;
  std::size_t budget_;
  std::size_t used_ = 0;
  std::uint64_t frame_ = 1;
  std::size_t wanted_ = 0; ///< Bytes that this frame has asked for.
  std::size_t wanted_before_ = 0;
};

} // namespace ant::host
