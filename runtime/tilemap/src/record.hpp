// Reads the fields of one thing in a Tiled file, and names it when one is wrong.
#pragma once

#include "node.hpp"
#include "tilemap/map_file.hpp"

namespace ant::tilemap {

/// A colour as Tiled writes it: "#rrggbb" or "#aarrggbb".
struct Paint {
  Rgb color = 0xffffff;
  double opacity = 1;
};

/// Empty unless all of the text is a finite number.
std::optional<double> parse_finite(std::string_view text);

/// A field that is missing or null gives the default.
class Record {
public:
  /// `node` must outlive it. `place` starts each message.
  Record(const Node& node, std::string place);

  /// The same, with missing fields taken from another record, as from an object's template.
  [[nodiscard]] Record over(const Record& base) const;
  [[nodiscard]] const std::string& place() const { return place_; }

  /// Null if it is missing.
  [[nodiscard]] const Node* find(std::string_view key) const;
  [[nodiscard]] bool has(std::string_view key) const { return find(key) != nullptr; }
  [[nodiscard]] double number(std::string_view key, double otherwise = 0) const;
  /// With no default it must be there.
  [[nodiscard]] int whole(std::string_view key, int lowest, int highest,
                          std::optional<int> otherwise = {}) const;
  [[nodiscard]] bool flag(std::string_view key, bool otherwise = false) const;
  [[nodiscard]] std::string_view text(std::string_view key, std::string_view otherwise = {}) const;
  [[nodiscard]] std::optional<Paint> paint(std::string_view key) const;
  [[nodiscard]] Vec2 point(std::string_view x, std::string_view y, double otherwise = 0) const {
    return {number(x, otherwise), number(y, otherwise)};
  }
  /// Tiled 1.9 calls it "class", and the versions before and after call it "type".
  [[nodiscard]] std::string_view type() const;
  [[nodiscard]] std::optional<Record> record(std::string_view key) const;
  /// Each is called a `noun` in messages, with its name or its id.
  [[nodiscard]] std::vector<Record> list(std::string_view key, std::string_view noun) const;
  /// Its own, and not its base's.
  [[nodiscard]] Properties properties() const;

  [[noreturn]] void refuse(std::string_view reason) const;
  /// `what` is plural.
  [[noreturn]] void unsupported(std::string_view what, std::string_view advice) const;

private:
  [[nodiscard]] std::optional<Property> as_property() const;

  const Node* node_;
  const Node* base_ = nullptr;
  std::string place_;
};

} // namespace ant::tilemap
