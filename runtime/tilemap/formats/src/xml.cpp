#include "xml.hpp"

#include "base/error.hpp"

#include <pugixml.hpp>

#include <algorithm>

namespace ant::tilemap {

namespace {

class Converter {
public:
  explicit Converter(std::string_view name) : name_(name) {}

  Node record_of(pugi::xml_node element, std::size_t depth) {
    check_depth(name_, depth);
    Node record{.kind = Node::Kind::Record};
    copy_attributes(element, record);
    for (const pugi::xml_node child : element.children()) {
      add_child(record, element.name(), child, depth + 1);
    }
    return record;
  }

  void add_text(Node& record, std::string_view key, std::string_view text) {
    add(record, key, {.kind = Node::Kind::Text, .text = std::string(text)});
  }

private:
  Node& add(Node& parent, std::string_view key, Node node) {
    check_node_count(name_, ++count_);
    node.key = key;
    return parent.items.emplace_back(std::move(node));
  }

  /// Made on first use. Lists come after attributes, so the search starts at the end.
  Node& list(Node& record, std::string_view key) {
    const auto found = std::find_if(record.items.rbegin(), record.items.rend(), [&](const Node& n) {
      return n.key == key && n.kind == Node::Kind::List;
    });
    return found != record.items.rend() ? *found : add(record, key, {.kind = Node::Kind::List});
  }

  void copy_attributes(pugi::xml_node element, Node& record) {
    for (const pugi::xml_attribute attribute : element.attributes()) {
      add_text(record, attribute.name(), attribute.value());
    }
  }

  void add_child(Node& record, std::string_view parent, pugi::xml_node child, std::size_t depth) {
    const std::string_view tag = child.name();
    const auto append = [&](std::string_view key, pugi::xml_node element) -> Node& {
      return add(list(record, key), "", record_of(element, depth));
    };
    const bool alone = parent == "template" || (parent == "tile" && tag == "objectgroup");
    if (alone || tag == "tileoffset") {
      add(record, tag, record_of(child, depth));
    } else if (tag == "text") {
      add_text(add(record, tag, record_of(child, depth)), "text", child.child_value());
    } else if (tag == "layer" || tag == "objectgroup" || tag == "imagelayer" || tag == "group") {
      add_text(append("layers", child), "type", tag == "layer" ? "tilelayer" : tag);
    } else if (tag == "tileset" || tag == "tile" || tag == "object") {
      append(std::string(tag) + 's', child);
    } else if (tag == "properties" || tag == "animation") {
      for (const pugi::xml_node item : child.children(tag == "animation" ? "frame" : "property")) {
        // A value of several lines is the element's content.
        add_text(append(tag, item), "value", item.child_value());
      }
    } else if (tag == "ellipse" || tag == "point" || tag == "capsule") {
      add_text(record, tag, "1");
    } else if (tag == "polygon" || tag == "polyline") {
      add_points(list(record, tag), child.attribute("points").value());
    } else if (tag == "image") {
      add_image(record, child);
    } else if (tag == "data") {
      add_data(record, child);
    }
  }

  void add_points(Node& points, std::string_view text) {
    while (!text.empty()) {
      const std::string_view pair = text.substr(0, text.find(' '));
      text.remove_prefix(std::min(pair.size() + 1, text.size()));
      if (const std::size_t comma = pair.find(','); !pair.empty()) {
        Node& point = add(points, "", {.kind = Node::Kind::Record});
        add_text(point, "x", pair.substr(0, comma));
        add_text(point, "y", comma != std::string_view::npos ? pair.substr(comma + 1) : "");
      }
    }
  }

  void add_image(Node& record, pugi::xml_node image) {
    if (!image.child("data").empty()) {
      fail(ErrorCode::FeatureUnavailable,
           "{}: embedded images are not supported; save the image as a file", name_);
    }
    for (const auto& [from, to] :
         {std::pair("source", "image"), std::pair("width", "imagewidth"),
          std::pair("height", "imageheight"), std::pair("trans", "transparentcolor")}) {
      if (const pugi::xml_attribute attribute = image.attribute(from); !attribute.empty()) {
        add_text(record, to, attribute.value());
      }
    }
  }

  void add_data(Node& layer, pugi::xml_node data) {
    copy_attributes(data, layer);
    const auto add_tiles = [&](Node& record, pugi::xml_node element) {
      if (!data.attribute("encoding").empty()) {
        add_text(record, "data", element.child_value());
        return;
      }
      Node& tiles = list(record, "data");
      for (const pugi::xml_node tile : element.children("tile")) {
        tiles.tiles.push_back(tile.attribute("gid").as_uint());
      }
    };
    add_tiles(layer, data);
    for (const pugi::xml_node chunk : data.children("chunk")) {
      Node& record = add(list(layer, "chunks"), "", {.kind = Node::Kind::Record});
      copy_attributes(chunk, record);
      add_tiles(record, chunk);
    }
  }

  std::string_view name_;
  std::size_t count_ = 0;
};

} // namespace

Node parse_xml(std::string_view name, std::string_view bytes) {
  pugi::xml_document document;
  const pugi::xml_parse_result result =
      document.load_buffer(bytes.data(), bytes.size(), pugi::parse_default, pugi::encoding_utf8);
  if (!result) {
    fail(ErrorCode::IllegalFunctionCall, "{}, line {}: this is not valid XML ({})", name,
         line_at(bytes, result.offset), result.description());
  }
  Converter converter(name);
  Node root = converter.record_of(document.document_element(), 0);
  converter.add_text(root, "type", document.document_element().name());
  return root;
}

} // namespace ant::tilemap
