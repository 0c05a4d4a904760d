#include "record.hpp"

#include "base/error.hpp"
#include "base/parse_number.hpp"
#include "base/plugin.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace ant::tilemap {

namespace {

/// Far past any map, and small enough that sums and products of a few stay finite.
constexpr double max_number = 1e12;

const Node* field_of(const Node* record, std::string_view key) {
  if (record == nullptr) {
    return nullptr;
  }
  const auto found = std::ranges::find(record->items, key, &Node::key);
  return found != record->items.end() && found->kind != Node::Kind::Null ? &*found : nullptr;
}

} // namespace

const Formats& formats() {
  return *load_plugin<const Formats*()>("map_formats")();
}

std::optional<Paint> parse_paint(std::string_view text) {
  text.remove_prefix(text.starts_with('#') ? 1 : 0);
  const std::optional<std::uint32_t> bits = parse_number<std::uint32_t>(text, 16);
  if (!bits || (text.size() != 6 && text.size() != 8)) {
    return std::nullopt;
  }
  return Paint{*bits & 0xffffffU, text.size() == 8 ? (*bits >> 24U) / 255.0 : 1};
}

std::optional<double> parse_finite(std::string_view text) {
  const std::optional<double> number = parse_number<double>(trim(text));
  return number && std::isfinite(*number) ? number : std::nullopt;
}

Record::Record(const Node& node, std::string place) : node_(&node), place_(std::move(place)) {
  if (node.kind != Node::Kind::Record) {
    refuse("expected an object, in braces");
  }
}

Record Record::over(const Record& base) const {
  Record both = *this;
  both.base_ = base.node_;
  return both;
}

const Node* Record::find(std::string_view key) const {
  const Node* own = field_of(node_, key);
  return own != nullptr ? own : field_of(base_, key);
}

double Record::number(std::string_view key, double otherwise) const {
  const Node* field = find(key);
  if (field == nullptr) {
    return otherwise;
  }
  const std::optional<double> value =
      field->kind == Node::Kind::Number ? field->number : parse_finite(field->text);
  if (!value || std::abs(*value) > max_number) {
    refuse(fmt::format("\"{0}\" must be a number from -{1} to {1}", key, max_number));
  }
  return *value;
}

int Record::whole(std::string_view key, int lowest, int highest,
                  std::optional<int> otherwise) const {
  if (!has(key)) {
    if (!otherwise) {
      refuse(fmt::format("\"{}\" is missing", key));
    }
    return *otherwise;
  }
  const double value = number(key);
  if (value < lowest || value > highest || value != std::floor(value)) {
    refuse(fmt::format("\"{}\" must be a whole number from {} to {}, not {}", key, lowest, highest,
                       value));
  }
  return static_cast<int>(value);
}

bool Record::flag(std::string_view key, bool otherwise) const {
  const Node* field = find(key);
  if (field != nullptr && (field->text == "true" || field->text == "false")) {
    return field->text == "true";
  }
  return number(key, otherwise ? 1 : 0) != 0;
}

std::string_view Record::text(std::string_view key, std::string_view otherwise) const {
  const Node* field = find(key);
  if (field != nullptr && field->kind != Node::Kind::Text) {
    refuse(fmt::format("\"{}\" must be a string", key));
  }
  return field != nullptr ? field->text : otherwise;
}

std::optional<Paint> Record::paint(std::string_view key) const {
  const std::optional<Paint> parsed = parse_paint(text(key));
  if (!parsed && !text(key).empty()) {
    refuse(fmt::format("\"{}\" must be #rrggbb or #aarrggbb", key));
  }
  return parsed;
}

std::string_view Record::type() const {
  return text("class").empty() ? text("type") : text("class");
}

std::optional<Record> Record::record(std::string_view key) const {
  const Node* field = find(key);
  return field != nullptr ? std::optional(Record(*field, fmt::format("{}, {}", place_, key)))
                          : std::nullopt;
}

std::vector<Record> Record::list(std::string_view key, std::string_view noun) const {
  std::vector<Record> records;
  const Node* field = find(key);
  if (field == nullptr) {
    return records;
  }
  if (field->kind == Node::Kind::Record) {
    unsupported("files from before Tiled 1.2", "open it in a newer Tiled and save it again");
  }
  if (field->kind != Node::Kind::List) {
    refuse(fmt::format("\"{}\" must be a list", key));
  }
  for (const Node& item : field->items) {
    const Node* name = field_of(&item, "name");
    const Node* id = field_of(&item, "id");
    std::string label = std::to_string(records.size() + 1);
    if (name != nullptr && !name->text.empty()) {
      label = fmt::format("\"{:.40}\"", name->text);
    } else if (id != nullptr) {
      label = id->kind == Node::Kind::Number ? fmt::format("{}", id->number)
                                             : fmt::format("{:.40}", id->text);
    }
    records.emplace_back(item, fmt::format("{}, {} {}", place_, noun, label));
  }
  return records;
}

Properties Record::properties() const {
  Properties all;
  for (const Record& entry : Record(*node_, place_).list("properties", "property")) {
    if (std::optional<Property> property = entry.as_property()) {
      all.push_back(std::move(*property));
    }
  }
  return all;
}

/// Empty for one that holds nothing which a target could: a class, a list or an unset colour.
std::optional<Property> Record::as_property() const {
  const Node* value = find("value");
  const std::string_view kind = text("type");
  const std::string name = to_lower(text("name"));
  if (value == nullptr || kind == "class" || kind == "list" ||
      (value->kind != Node::Kind::Number && value->kind != Node::Kind::Text)) {
    return std::nullopt;
  }
  if (kind == "bool") {
    return Property{name, flag("value") ? -1.0 : 0.0};
  }
  if (kind == "object") {
    return Property{name, ObjectId{whole("value", 0, INT32_MAX)}};
  }
  if (kind == "color") {
    const std::optional<Paint> color = paint("value");
    return color ? std::optional(Property{name, format_color(color->color)}) : std::nullopt;
  }
  if (value->kind == Node::Kind::Number) {
    return Property{name, value->number};
  }
  const std::optional<double> parsed =
      kind == "int" || kind == "float" ? parse_finite(value->text) : std::nullopt;
  return parsed ? Property{name, *parsed} : Property{name, value->text};
}

void Record::refuse(std::string_view reason) const {
  fail(ErrorCode::IllegalFunctionCall, "{}: {}", place_, reason);
}

void Record::unsupported(std::string_view what, std::string_view advice) const {
  fail(ErrorCode::FeatureUnavailable, "{}: {} are not supported; {}", place_, what, advice);
}

} // namespace ant::tilemap
