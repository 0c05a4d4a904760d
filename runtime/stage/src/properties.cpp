// Reading and writing properties, with the checks and consequences that go with them.
#include "stage/stage.hpp"

#include "align.hpp"
#include "base/color.hpp"
#include "base/error.hpp"

#include <algorithm>
#include <cmath>

namespace ant::stage {

namespace {

/// Each level costs every descendant time in every frame.
constexpr int max_ancestors = 1000;

template <typename T>
const T& expect(const Value& value, const PropertyInfo& info, std::string_view wanted) {
  const auto* found = std::get_if<T>(&value);
  if (found == nullptr) {
    fail(ErrorCode::TypeMismatch, "{} takes {}", info.name, wanted);
  }
  return *found;
}

double stored_color(const PropertyInfo& info, std::string_view text) {
  if (text.empty() && info.initial == no_color) {
    return no_color;
  }
  const std::optional<Rgb> color = parse_color(text);
  if (!color) {
    fail(ErrorCode::IllegalFunctionCall, "{}", color_error(text));
  }
  return *color;
}

/// For a stage with no host to measure text.
Size estimate_text(std::string_view utf8, double size) {
  Size box{0, size};
  double line = 0;
  for (const char byte : utf8) {
    if (byte == '\n') {
      line = 0;
      box.height += size;
    } else if ((static_cast<unsigned char>(byte) & 0xc0U) != 0x80U) {
      line += size / 2;
      box.width = std::max(box.width, line);
    }
  }
  return box;
}

} // namespace

Value Stage::to_stored(PropertyId property, const Value& value) const {
  const PropertyInfo& info = registry_.info(property);
  switch (info.type) {
  case PropertyType::Color:
    return stored_color(info, expect<SharedText>(value, info, "a colour").view());
  case PropertyType::Target: return expect<TargetId>(value, info, "a target");
  case PropertyType::Text: {
    const auto& text = expect<SharedText>(value, info, "a string");
    if (property == prop::align && !parse_align(text.view())) {
      fail(ErrorCode::IllegalFunctionCall, R"(align must be "left", "center" or "right", not "{}")",
           text.view());
    }
    return text;
  }
  default: break;
  }
  const double number = expect<double>(value, info, "a number");
  if (!std::isfinite(number)) {
    fail(ErrorCode::IllegalFunctionCall, "{} must be a finite number, not {}", info.name,
         std::isnan(number) ? "NaN" : "infinity");
  }
  return info.type == PropertyType::Flag ? (number != 0 ? -1.0 : 0.0) : number;
}

Value Stage::from_stored(PropertyId property, const Value& value) const {
  if (registry_.info(property).type != PropertyType::Color) {
    return value;
  }
  const double color = std::get<double>(value);
  return color == no_color ? SharedText() : SharedText(format_color(static_cast<Rgb>(color)));
}

double Stage::read(Slot slot, PropertyId property) const {
  const double stored = registry_.number(slot, property);
  if (stored >= 0) {
    return stored;
  }
  if (property == prop::hitradius) {
    return registry_.number(slot, prop::radius);
  }
  if (property == prop::hitwidth) {
    return registry_.number(slot, prop::width);
  }
  return property == prop::hitheight ? registry_.number(slot, prop::height) : stored;
}

Value Stage::get(TargetId target, PropertyId property) const {
  const Slot slot = slot_of(target);
  if (registry_.info(property).type == PropertyType::Number) {
    return read(slot, property);
  }
  return from_stored(property, registry_.value(slot, property));
}

void Stage::set(TargetId target, PropertyId property, const Value& value) {
  const Slot slot = slot_of(target);
  if (registry_.info(property).access == PropertyAccess::ReadOnly) {
    fail(ErrorCode::IllegalFunctionCall, "{} can be read but not set",
         registry_.info(property).name);
  }
  write(slot, property, to_stored(property, value));

  const Holder holder = registry_.holder(slot, property);
  if (holder != no_holder && holder != spent_holder) {
    for (const Sibling& sibling : systems_) {
      sibling.system->on_take(*this, target, property, holder);
    }
  }
}

PropertyId Stage::adopt(Slot slot, PropertyId built_in) {
  const PropertyInfo& info = registry_.info(built_in);
  const PropertyId own = registry_.find(info.name).value_or(built_in);
  const PropertyType type = info.type == PropertyType::Flag ? PropertyType::Number : info.type;
  if (own == built_in || registry_.info(own).type != type) {
    return built_in;
  }
  registry_.store(slot, own, registry_.value(slot, built_in));
  return own;
}

void Stage::write(Slot slot, PropertyId property, const Value& value) {
  if (registry_.info(property).access != PropertyAccess::Watched) {
    registry_.store(slot, property, value);
  } else if (index_of(property) < core_properties().size()) {
    write_core(slot, property, value);
  } else {
    for (const Sibling& sibling : systems_) {
      sibling.system->on_write(*this, registry_.id_at(slot), property, value);
    }
    registry_.store(slot, property, value);
  }
}

void Stage::write_core(Slot slot, PropertyId property, const Value& value) {
  if (property == prop::parent) {
    write_parent(slot, std::get<TargetId>(value));
  } else if (property == prop::text || property == prop::font) {
    write_text_property(slot, property, value);
  } else if (const auto* number = std::get_if<double>(&value)) {
    // The rest are sizes. An easing that overshoots may well take one below zero.
    write_size(slot, property, std::max(*number, 0.0));
  } else {
    registry_.store(slot, property, value);
  }
}

void Stage::write_size(Slot slot, PropertyId property, double size) {
  const bool of_shape =
      property == prop::radius || property == prop::width || property == prop::height;
  if (property == prop::size || property == prop::wrap) {
    write_text_property(slot, property, size);
  } else if (of_shape && registry_.shape(slot) == ShapeKind::Circle) {
    const double diameter = property == prop::radius ? 2 * size : size;
    registry_.store(slot, prop::radius, diameter / 2);
    registry_.store(slot, prop::width, diameter);
    registry_.store(slot, prop::height, diameter);
  } else {
    registry_.store(slot, property, size);
  }
}

void Stage::write_parent(Slot slot, TargetId parent) {
  if (parent && !registry_.exists(parent)) {
    // A child goes when its parent does, so one that arrives late goes at once.
    if (phase_ == Phase::React && registry_.status(parent) == Status::Free) {
      static_cast<void>(slot_of(parent));
    }
    despawn(registry_.id_at(slot));
    return;
  }
  int ancestors = 0;
  for (Slot above = parent ? parent.slot : no_slot; above != no_slot;
       above = registry_.parent(above)) {
    if (above == slot) {
      fail(ErrorCode::IllegalFunctionCall, "a target cannot be its own parent or ancestor");
    }
    if (++ancestors > max_ancestors) {
      fail(ErrorCode::IllegalFunctionCall, "parents are nested more than {} deep", max_ancestors);
    }
  }
  registry_.store(slot, prop::parent, parent);
}

void Stage::write_text_property(Slot slot, PropertyId property, const Value& value) {
  if (registry_.shape(slot) != ShapeKind::Text) {
    registry_.store(slot, property, value);
    return;
  }
  // Measures first, so that a bad font changes nothing.
  const auto wanted = [&](PropertyId part) {
    return part == property ? value : registry_.value(slot, part);
  };
  const auto text = std::get<SharedText>(wanted(prop::text));
  const double size = std::get<double>(wanted(prop::size));
  const Size box = assets_ == nullptr
                       ? estimate_text(text.view(), size)
                       : assets_->measure_text(
                             assets_->open_font(std::get<SharedText>(wanted(prop::font)).view()),
                             text.view(), size, std::get<double>(wanted(prop::wrap)));
  registry_.store(slot, property, value);
  registry_.store(slot, prop::width, box.width);
  registry_.store(slot, prop::height, box.height);
}

} // namespace ant::stage
