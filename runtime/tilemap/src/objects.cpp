// Turns a map's objects into targets, and Tiled's custom properties into theirs.
#include "base/error.hpp"
#include "map.hpp"
#include "record.hpp"

namespace ant::tilemap {

namespace {

using Targets = std::map<std::int64_t, TargetId>;

/// Empty if it cannot be had as that type. Tiled's properties are strings unless changed.
std::optional<stage::Value> value_as(const Property& property, PropertyType type,
                                     const Targets& targets) {
  if (const auto* object = std::get_if<ObjectId>(&property.value)) {
    const auto found = object->id != 0 ? targets.find(object->id) : targets.end();
    return type == PropertyType::Target
               ? std::optional<stage::Value>(found != targets.end() ? found->second : TargetId())
               : std::nullopt;
  }
  switch (type) {
  case PropertyType::Target: return std::nullopt;
  case PropertyType::Color:
  case PropertyType::Text: return stage::SharedText(text_of(property));
  default: return number_of(property);
  }
}

/// One that targets do not have is some other program's, and is left out.
void apply(stage::Stage& stage, TargetId target, const Property& property, const Targets& targets) {
  const stage::Registry& registry = stage.registry();
  const std::optional<PropertyId> id = registry.find(property.name);
  if (!id || registry.info(*id).access == PropertyAccess::ReadOnly) {
    return;
  }
  const PropertyType type = registry.info(*id).type;
  if (const std::optional<stage::Value> value = value_as(property, type, targets)) {
    stage.set(target, *id, *value);
  } else if (id != registry.find_built_in(property.name)) {
    fail(ErrorCode::TypeMismatch, "the program's PROPERTY holds {}",
         type == PropertyType::Target ? "a target"
         : type == PropertyType::Text ? "a string"
                                      : "a number");
  }
}

void apply_all(stage::Stage& stage, TargetId target, const Properties& properties,
               std::string_view place, const Targets& targets) {
  for (const Property& property : properties) {
    try {
      apply(stage, target, property, targets);
    } catch (const RuntimeError& error) {
      fail(error.code(), "{}, property \"{}\": {}", place, property.name, error.what());
    }
  }
}

/// Tiled measures the view's travel from the map's parallax origin, and the stage from its middle.
void allow_for_parallax(stage::Stage& stage, stage::Slot slot, const MapFile& file) {
  const Vec2 middle = stage.settings().middle();
  const Vec2 shift = (middle - file.parallax_origin) * (1 - stage.read(slot, prop::parallax));
  stage.write(slot, prop::x, stage.read(slot, prop::x) + shift.x);
  stage.write(slot, prop::y, stage.read(slot, prop::y) + shift.y);
}

} // namespace

std::optional<double> number_of(const Property& property) {
  if (const auto* text = std::get_if<std::string>(&property.value)) {
    return *text == "true" ? -1 : *text == "false" || text->empty() ? 0 : parse_finite(*text);
  }
  const auto* number = std::get_if<double>(&property.value);
  return number != nullptr ? std::optional(*number) : std::nullopt;
}

std::string text_of(const Property& property) {
  const auto* text = std::get_if<std::string>(&property.value);
  return text != nullptr ? *text : fmt::format("{}", number_of(property).value_or(0));
}

std::vector<stage::Slot> place_objects(stage::Stage& stage, TargetId map, const MapFile& file,
                                       const BodyRules& bodies) {
  std::vector<TargetId> made;
  std::vector<stage::Slot> tiles;
  Targets by_id;
  for (const MapObject& object : file.objects) {
    const TargetId target = made.emplace_back(stage.create(object.shape));
    stage.set(target, prop::parent, map);
    for (const auto& [property, value] : object.settings) {
      if (value != stage.registry().value(target.slot, property)) {
        stage.write(target.slot, property, value);
      }
    }
    allow_for_parallax(stage, target.slot, file);
    if (object.solid) {
      bodies.make_fixed(stage, target);
    }
    if (object.shape.kind == stage::ShapeKind::LoneTile) {
      tiles.push_back(target.slot);
    }
    by_id.emplace(object.id, target);
  }
  apply_all(stage, map, file.properties, file.name, by_id);
  for (std::size_t at = 0; at < made.size(); ++at) {
    apply_all(stage, made[at], file.objects[at].properties, file.objects[at].place, by_id);
  }
  return tiles;
}

} // namespace ant::tilemap
