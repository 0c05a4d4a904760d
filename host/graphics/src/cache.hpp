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
    return latest_->second;
  }

private:
  using Entry = std::pair<const Key, Value>;

  const Entry& add(const Key& key, Value value) {
    const std::size_t cost = sizeof(Entry) + value.bytes();
    if (used_ + cost > budget_) {
      latest_ = nullptr;
      entries_.clear();
      used_ = 0;
    }
    used_ += cost;
    return *entries_.emplace(key, std::move(value)).first;
  }

  std::unordered_map<Key, Value, Hash> entries_;
  const Entry* latest_ = nullptr;
  std::size_t budget_;
  std::size_t used_ = 0;
};

} // namespace ant::host
