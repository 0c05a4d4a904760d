// What the compiler and the stage must agree on about the properties of targets.
//
// The core properties are listed once, below. A system declares more with PropertyInfo records of
// its own, and a program with PROPERTY.
#pragma once

#include "base/handle.hpp"

#include <cstdint>
#include <span>
#include <string_view>

namespace ant {

enum class PropertyType : std::uint8_t {
  Number,
  Flag,  ///< A number to scripts. Anything but 0 is stored as -1.
  Color, ///< A string to scripts. Stored as the number 0xRRGGBB, or as no_color for "".
  Text,
  Target,
};

inline constexpr double no_color = -1;

/// Whether values are stored as numbers.
constexpr bool is_numeric(PropertyType type) {
  return type != PropertyType::Text && type != PropertyType::Target;
}

/// Whether a TWEEN of some length can change it.
constexpr bool is_tweenable(PropertyType type) {
  return type == PropertyType::Number || type == PropertyType::Color;
}

enum class PropertyAccess : std::uint8_t {
  Plain,    ///< A write is only a store.
  Watched,  ///< The stage, or the system that declared it, checks or follows each write.
  ReadOnly, ///< Only the system that declared it writes it.
};

struct PropertyInfo {
  std::string_view name; ///< In lower case, with no type suffix.
  PropertyType type = PropertyType::Number;
  double initial = 0; ///< For numeric types. Text starts as "", and a target as NOTHING.
  PropertyAccess access = PropertyAccess::Plain;
  std::string_view help;
};

// name, type, initial value, access, help
// clang-format off
#define ANT_CORE_PROPERTIES(X)                                                                     \
  X(x, Number, 0, Plain, "Position, in pixels from the left.")                                     \
  X(y, Number, 0, Plain, "Position, in pixels from the top.")                                      \
  X(anchorx, Number, 0.5, Plain, "The point across the shape, from 0 to 1, that sits at x.")       \
  X(anchory, Number, 0.5, Plain, "The point down the shape, from 0 to 1, that sits at y.")         \
  X(heading, Number, 0, Plain, "Degrees clockwise from pointing right. It never wraps.")           \
  X(vx, Number, 0, Plain, "Added to x each second.")                                               \
  X(vy, Number, 0, Plain, "Added to y each second.")                                               \
  X(spin, Number, 0, Plain, "Added to heading each second.")                                       \
  X(scale, Number, 1, Plain, "Multiplies the size both ways.")                                     \
  X(scalex, Number, 1, Plain, "Multiplies the width. Below zero it flips.")                        \
  X(scaley, Number, 1, Plain, "Multiplies the height. Below zero it flips.")                       \
  X(alpha, Number, 1, Plain, "Opacity, from 0 to 1.")                                              \
  X(color, Color, 0xffffff, Plain, "The fill, or a sprite's tint.")                                \
  X(radius, Number, 0, Watched, "A circle's radius.")                                              \
  X(width, Number, 0, Watched, "The shape's width, before scaling.")                               \
  X(height, Number, 0, Watched, "The shape's height, before scaling.")                             \
  X(frame, Number, 0, Plain, "The frame of a sprite sheet, from 0. Its floor shows.")              \
  X(text, Text, 0, Watched, "What a text target says.")                                            \
  X(size, Number, 16, Watched, "The size of text, in pixels.")                                     \
  X(font, Text, 0, Watched, "A font file. Empty means the built-in font.")                         \
  X(align, Text, 0, Watched, "Lines sit to the \"left\", \"center\" or \"right\" of their box.")   \
  X(wrap, Number, 0, Watched, "The width at which lines break. 0 means never.")                    \
  X(visible, Flag, -1, Plain, "Whether the target and its children are drawn.")                    \
  X(z, Number, 0, Plain, "Higher is drawn later, and so on top.")                                  \
  X(fixed, Flag, 0, Plain, "Whether it and its children ignore the camera, as a HUD does.")        \
  X(parallax, Number, 1, Plain, "How much of the camera's travel shows. Far scenery has less.")    \
  X(parent, Target, 0, Watched, "The target that this one moves, turns and fades with.")           \
  X(tag, Text, 0, Watched, "Words that name the groups that the target is in.")                    \
  X(name, Text, 0, Plain, "Names the target in traces and saved timelines.")                       \
  X(collides, Flag, -1, Plain, "Whether overlaps with the target are reported.")                   \
  X(swept, Flag, 0, Plain, "Whether the way travelled in a tick is tested too.")                   \
  X(hitradius, Number, -1, Watched, "Makes the bound a circle of this radius.")                    \
  X(hitwidth, Number, -1, Watched, "Makes the bound a box of this width.")                         \
  X(hitheight, Number, -1, Watched, "Makes the bound a box of this height.")                       \
  X(pen, Color, no_color, Plain, "The colour of the target's trail. Empty means none.")            \
  X(penwidth, Number, 1, Plain, "The width of the trail, in pixels.")
// clang-format on

/// The core properties have these numbers in every run: prop::x, prop::alpha and so on.
namespace prop {

enum class Index : std::uint32_t {
#define ANT_PROPERTY_INDEX(name, ...) name,
  ANT_CORE_PROPERTIES(ANT_PROPERTY_INDEX)
#undef ANT_PROPERTY_INDEX
};

#define ANT_PROPERTY_ID(name, ...)                                                                 \
  inline constexpr auto name = static_cast<PropertyId>(Index::name); // NOLINT(bugprone-macro-*)
ANT_CORE_PROPERTIES(ANT_PROPERTY_ID)
#undef ANT_PROPERTY_ID

} // namespace prop

/// By PropertyId.
std::span<const PropertyInfo> core_properties();

constexpr std::size_t index_of(PropertyId property) {
  return static_cast<std::size_t>(property);
}

} // namespace ant
