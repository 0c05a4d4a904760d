// The program that numbered lines build up, and that LIST, RUN, LOAD and SAVE work on.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ant::cli {

class Listing {
public:
  using Number = std::uint32_t;

  Listing() = default;
  /// Keeps a file's lines as they are, with or without numbers.
  explicit Listing(std::string source);

  /// Stores `10 PRINT`, or removes line 10 for `10`. False if the text is neither, as `10 MOD 3`.
  bool edit(std::string_view line);

  /// A line without a number goes with the numbered one above it.
  [[nodiscard]] std::string text(Number first = 0, Number last = UINT32_MAX) const;

private:
  struct Line {
    Number number; ///< Its own, or else the last one above it.
    bool is_numbered;
    std::string text;
  };

  std::vector<Line> lines_;
};

/// Reads the digits that start `text`, and removes them and the blanks after them.
std::optional<Listing::Number> take_number(std::string_view& text);

} // namespace ant::cli
