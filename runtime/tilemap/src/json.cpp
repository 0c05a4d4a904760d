// From JSON to a tree of nodes, in which a tile takes four bytes.
#include "base/error.hpp"
#include "node.hpp"

#include <nlohmann/json.hpp>

namespace ant::tilemap {

namespace {

using Json = nlohmann::json;

/// Its public functions are the ones that Json::sax_parse() calls.
class TreeBuilder {
public:
  TreeBuilder(std::string_view name, std::string_view bytes) : name_(name), bytes_(bytes) {}

  bool null() { return add({}); }
  bool boolean(bool value) { return add_number(value ? 1 : 0); }
  bool number_integer(std::int64_t value) { return add_number(static_cast<double>(value)); }
  bool number_unsigned(std::uint64_t value) { return add_number(static_cast<double>(value)); }
  bool number_float(double value, const std::string& /*text*/) { return add_number(value); }
  bool string(std::string& text) { return add({.kind = Node::Kind::Text, .text = text}); }
  static bool binary(Json::binary_t& /*bytes*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(Node::Kind::Record); }
  bool start_array(std::size_t /*size*/) { return open(Node::Kind::List); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }
  bool key(std::string& text) {
    key_ = text;
    return true;
  }
  [[noreturn]] bool parse_error(std::size_t offset, const std::string& /*token*/,
                                const Json::exception& /*error*/) {
    fail(ErrorCode::IllegalFunctionCall, "{}, line {}: {}", name_,
         line_at(bytes_, std::max<std::size_t>(offset, 1) - 1),
         offset > bytes_.size() ? "the JSON ends too soon" : "this is not valid JSON");
  }

  Node take() { return std::move(open_.front().items.front()); }

private:
  bool add(Node node) {
    check_node_count(name_, ++count_);
    node.key = std::exchange(key_, {});
    open_.back().items.push_back(std::move(node));
    return true;
  }

  bool add_number(double value) {
    Node& list = open_.back();
    if (list.kind == Node::Kind::List && list.key == "data" && value >= 0 && value <= UINT32_MAX &&
        static_cast<std::uint32_t>(value) == value) {
      list.tiles.push_back(static_cast<std::uint32_t>(value));
      return true;
    }
    return add({.kind = Node::Kind::Number, .number = value});
  }

  bool open(Node::Kind kind) {
    check_depth(name_, open_.size());
    open_.push_back({.kind = kind, .key = std::exchange(key_, {})});
    return true;
  }

  bool close() {
    Node node = std::move(open_.back());
    open_.pop_back();
    key_ = node.key;
    return add(std::move(node));
  }

  std::string_view name_;
  std::string_view bytes_;
  std::vector<Node> open_{1}; ///< The first only holds the root.
  std::string key_;
  std::size_t count_ = 0;
};

} // namespace

Node parse_json(std::string_view name, std::string_view bytes) {
  TreeBuilder builder(name, bytes);
  Json::sax_parse(bytes, &builder);
  return builder.take();
}

} // namespace ant::tilemap
