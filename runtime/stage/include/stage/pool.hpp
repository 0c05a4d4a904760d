// A table whose rows are named by generation-checked handles, and reused once freed.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace ant::stage {

/// `Id` is some Handle. Adding a row may move the others.
template <typename Id, typename T> class Pool {
public:
  Id add(T value) {
    if (free_.empty()) {
      free_.push_back(slots());
      rows_.emplace_back();
    }
    const std::uint32_t slot = free_.back();
    free_.pop_back();
    rows_[slot].value = std::move(value);
    return {slot, ++rows_[slot].generation};
  }

  void remove(std::uint32_t slot) {
    rows_[slot].value = T();
    // A slot whose generations have run out is never used again.
    if (++rows_[slot].generation != 0) {
      free_.push_back(slot);
    }
  }

  [[nodiscard]] bool contains(Id id) const {
    return id.slot < rows_.size() && used(id.slot) && id_at(id.slot) == id;
  }
  [[nodiscard]] bool used(std::uint32_t slot) const { return rows_[slot].generation % 2 == 1; }
  [[nodiscard]] Id id_at(std::uint32_t slot) const { return {slot, rows_[slot].generation}; }
  [[nodiscard]] std::uint32_t slots() const { return static_cast<std::uint32_t>(rows_.size()); }
  [[nodiscard]] std::size_t size() const { return rows_.size() - free_.size(); }

  auto& operator[](this auto& self, std::uint32_t slot) { return self.rows_[slot].value; }

private:
  struct Row {
    T value{};
    std::uint32_t generation = 0; ///< Odd while in use.
  };

  std::vector<Row> rows_;
  std::vector<std::uint32_t> free_;
};

} // namespace ant::stage
