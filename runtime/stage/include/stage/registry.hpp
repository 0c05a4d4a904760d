// Every target's properties, in columns that are allocated on first use.
//
// This is storage: it checks nothing and tells nobody. Scripts go through Stage::get and
// Stage::set. Functions that take a Slot expect one that is in use.
#pragma once

#include "base/column_view.hpp"
#include "base/property.hpp"
#include "stage/shape.hpp"
#include "stage/value.hpp"

#include <optional>
#include <span>
#include <vector>

namespace ant {
class Hasher;
}

namespace ant::stage {

using Slot = std::uint32_t;
inline constexpr Slot no_slot = UINT32_MAX;
inline constexpr std::uint32_t max_targets = 1U << 22U;

enum class TagId : std::uint32_t {};

/// Whoever holds a property. The system that schedules steps chooses the numbers.
using Holder = std::uint32_t;
inline constexpr Holder no_holder = 0;
/// The step has ended, but velocity leaves the property alone until this Advance is over.
inline constexpr Holder spent_holder = UINT32_MAX;

enum class Status : std::uint8_t {
  Free,
  Live,
  Template,
  Despawned, ///< Readable until the tick ends.
};

/// Reads a numeric column, allocated or not. Making a target or a column invalidates it.
struct Numbers {
  const double* values = nullptr; ///< Null while every target has the initial value.
  double initial = 0;

  double operator[](Slot slot) const { return values != nullptr ? values[slot] : initial; }
};

class Registry {
public:
  Registry();

  // Properties.

  /// Adds a system's property, whose strings must outlive the registry.
  PropertyId declare(const PropertyInfo& info);
  /// Adds a program's own property, or finds it. It hides a built-in one of that name from find().
  PropertyId declare_own(std::string_view name, PropertyType type);
  /// `name` is in lower case.
  [[nodiscard]] std::optional<PropertyId> find(std::string_view name) const;
  [[nodiscard]] std::optional<PropertyId> find_built_in(std::string_view name) const;
  [[nodiscard]] const PropertyInfo& info(PropertyId property) const { return of(property).info; }
  [[nodiscard]] std::size_t property_count() const { return columns_.size(); }
  /// Allocates a column now, so that the view serves it.
  void expose(PropertyId property);
  /// Stays at one address, and current, when the registry is assigned to.
  [[nodiscard]] const ColumnView& view() const { return view_; }

  // Targets.

  /// How many slots there are, used or not.
  [[nodiscard]] Slot slots() const { return static_cast<Slot>(view_.count); }
  [[nodiscard]] Status status(Slot slot) const { return statuses_[slot]; }
  /// Free for NOTHING and for any stale handle.
  [[nodiscard]] Status status(TargetId id) const {
    return id.slot < slots() && generations_[id.slot] == id.generation ? statuses_[id.slot]
                                                                       : Status::Free;
  }
  [[nodiscard]] bool alive(TargetId id) const { return status(id) == Status::Live; }
  /// Whether it is live or a template.
  [[nodiscard]] bool exists(TargetId id) const {
    return alive(id) || status(id) == Status::Template;
  }
  [[nodiscard]] TargetId id_at(Slot slot) const { return {slot, generations_[slot]}; }
  /// The order of making, from 1: the older of two targets has the lower number.
  [[nodiscard]] std::uint64_t birth(Slot slot) const { return births_[slot]; }
  /// How many targets have ever been made.
  [[nodiscard]] std::uint64_t births() const { return last_birth_; }
  [[nodiscard]] std::size_t live_count() const { return live_count_; }
  /// Oldest first. It includes templates and some dead targets, so test each with alive().
  [[nodiscard]] std::span<const TargetId> by_age() const { return by_age_; }
  /// The oldest live target of that name, or NOTHING. It searches them all.
  [[nodiscard]] TargetId named(std::string_view name) const;

  // Values.

  [[nodiscard]] Numbers numbers(PropertyId property) const {
    const Column& column = of(property);
    return {column.allocated ? column.numbers.data() : nullptr, column.info.initial};
  }
  [[nodiscard]] double number(Slot slot, PropertyId property) const {
    return numbers(property)[slot];
  }
  /// x and y, which are in the axes of any parent.
  [[nodiscard]] Vec2 position(Slot slot) const {
    return {number(slot, prop::x), number(slot, prop::y)};
  }
  [[nodiscard]] const SharedText& text(Slot slot, PropertyId property) const;
  [[nodiscard]] TargetId target(Slot slot, PropertyId property) const;
  /// As stored: a colour is a number.
  [[nodiscard]] Value value(Slot slot, PropertyId property) const;

  /// Allocates the column. Whoever writes through the pointer also sets written().
  double* writable(PropertyId property) {
    if (!of(property).allocated) {
      expose(property);
    }
    return of(property).numbers.data();
  }
  void store(Slot slot, PropertyId property, double number) {
    writable(property)[slot] = number;
    written_[slot] = 1;
  }
  /// The value must be of the stored type. Keeps the indices of tags and children current.
  void store(Slot slot, PropertyId property, const Value& value);

  /// A byte a slot, padded with zeros to a multiple of 64. It is 1 if the target was made, written
  /// or despawned since the last Detect; during Detect, also if an ancestor was.
  [[nodiscard]] std::uint8_t* written() { return written_.data(); }
  [[nodiscard]] const std::uint8_t* written() const { return written_.data(); }

  // Shapes and families.

  [[nodiscard]] ShapeKind shape(Slot slot) const { return shapes_[slot]; }
  /// For a polygon, a sprite or a grid.
  [[nodiscard]] const ShapeDetail& detail(Slot slot) const { return *details_[slot]; }
  /// A grid's own copy, to change at once in React. Its bound then differs from all earlier ones.
  Grid& edit_grid(Slot slot);
  /// no_slot if it has none.
  [[nodiscard]] Slot parent(Slot slot) const {
    return slot < families_.size() ? families_[slot].parent : no_slot;
  }
  [[nodiscard]] bool has_families() const { return !families_.empty(); }
  /// The target, then all its descendants, oldest first.
  [[nodiscard]] std::vector<Slot> family(Slot slot) const;
  [[nodiscard]] Placement placement(Slot slot) const;
  /// From the axes of a target's x and y to the world.
  [[nodiscard]] Affine parent_axes(Slot slot) const {
    return parent(slot) != no_slot ? placement(parent(slot)).affine() : Affine();
  }
  /// Whether it and all its ancestors are live and `visible`.
  [[nodiscard]] bool shown(Slot slot) const;
  /// Its `alpha` times its ancestors', each clamped to 0 to 1.
  [[nodiscard]] double opacity(Slot slot) const;
  /// It is fixed if any ancestor is, and its `parallax` is multiplied by theirs.
  [[nodiscard]] Layer layer(Slot slot) const;

  // Tags.

  /// The id of one word, made on first use. It is valid for the rest of the run.
  TagId tag(std::string_view word);
  /// Unless tag() has given it too, the id lasts only as long as some target has the word.
  [[nodiscard]] std::optional<TagId> find_tag(std::string_view word) const;
  /// A despawned target keeps its tags until the tick ends.
  [[nodiscard]] std::span<const TagId> tags(Slot slot) const;
  /// A number that targets share only if they have the same tags.
  [[nodiscard]] std::uint32_t tag_set(Slot slot) const {
    return slot < tag_sets_.size() ? tag_sets_[slot] : 0;
  }
  [[nodiscard]] bool has_tag(Slot slot, TagId tag) const;
  /// The live targets with a tag, oldest first.
  [[nodiscard]] std::vector<TargetId> tagged(TagId tag) const;
  [[nodiscard]] std::size_t count(TagId tag) const;

  // Holders.

  [[nodiscard]] Holder holder(Slot slot, PropertyId property) const {
    const std::vector<Holder>& holders = of(property).holders;
    return slot < holders.size() ? holders[slot] : no_holder;
  }
  /// False if nothing holds any of its properties, which is quicker to ask.
  [[nodiscard]] bool guarded(Slot slot) const { return guarded_[slot] != 0; }
  void set_holder(Slot slot, PropertyId property, Holder holder);

  /// Targets by age, with the properties that differ from their initial values, by name.
  void hash(Hasher& hasher) const;
  /// Adds a handle in a form that is free of slots.
  void hash(Hasher& hasher, TargetId id) const;
  /// Roughly what a copy costs, in bytes.
  [[nodiscard]] std::size_t footprint() const;

private:
  friend class Stage;

  /// Text and targets change seldom, so copies share a column until one of them writes.
  template <typename T> using Shared = std::shared_ptr<std::vector<T>>;

  struct Column {
    PropertyInfo info;
    SharedText own_name; ///< What info.name points into, for a program's own property.
    bool allocated = false;
    std::vector<double> numbers;
    Shared<SharedText> texts;
    Shared<TargetId> targets;
    std::vector<Holder> holders;
  };

  struct Family {
    Slot parent = no_slot;
    Slot first_child = no_slot;
    Slot previous = no_slot;
    Slot next = no_slot;
  };

  struct TagGroup {
    std::vector<TargetId> members; ///< May hold stale and repeated entries, in any order.
    std::size_t count = 0;
  };
  struct TagNames;

  /// Points into one registry, so a copy is rebuilt and never copied.
  struct View : ColumnView {
    View() = default;
    View(const View& /*other*/) : View() {}
    View& operator=(const View& /*other*/) { return *this; } // NOLINT(bugprone-unhandled-self-*)
    std::vector<ColumnAccess> access;
  };

  // Only a Stage copies a registry, because it must call refresh_view() afterwards.
  Registry(const Registry&) = default;
  Registry& operator=(const Registry&) = default;

  Column& of(PropertyId property) { return columns_[index_of(property)]; }
  [[nodiscard]] const Column& of(PropertyId property) const { return columns_[index_of(property)]; }

  Slot create(ShapeKind kind, std::shared_ptr<const ShapeDetail> detail);
  Slot duplicate(Slot original);
  void set_status(Slot slot, Status status);
  void recycle(Slot slot);
  void grow();
  void refresh_view();
  void relink(Slot child, Slot parent);
  void mark_descendants_written();
  void retag(Slot slot, std::string_view words);
  void join_tags(Slot slot);
  void leave_tags(Slot slot);
  std::uint32_t intern_tag_set(std::string_view words);
  TagNames& own_tag_names();
  void forget_unused_tags();

  std::vector<Column> columns_;
  Slot used_ = 0; ///< The columns are longer, so that they seldom move.
  std::vector<std::uint32_t> generations_;
  std::vector<Status> statuses_;
  std::vector<std::uint64_t> births_;
  std::vector<ShapeKind> shapes_;
  std::vector<std::uint8_t> guarded_;
  std::vector<std::uint32_t> hold_counts_;
  std::vector<std::uint8_t> written_;
  // These three are only as long as they need to be.
  std::vector<std::shared_ptr<const ShapeDetail>> details_;
  std::vector<Family> families_;
  std::vector<std::uint32_t> tag_sets_;

  /// Grids as they were before this tick's edits, which Detect and Resolve may still point at.
  std::vector<std::pair<Slot, std::shared_ptr<const ShapeDetail>>> retired_;
  std::vector<Slot> free_;
  std::vector<TargetId> by_age_;
  std::uint64_t last_birth_ = 0;
  std::size_t live_count_ = 0;
  std::shared_ptr<TagNames> tag_names_;
  std::vector<TagGroup> tag_groups_;
  SharedText no_text_;
  View view_;
};

/// Calls `visit(slot)`, in order of slots, for each of the first `count` flags that is set. It
/// skips clear flags many at a time, so `flags` must be padded with zeros to a multiple of 64.
template <typename Visit> void for_each_set(const std::uint8_t* flags, Slot count, Visit visit) {
  const auto eight = [flags](Slot first) {
    std::uint64_t bytes = 0;
    __builtin_memcpy(&bytes, flags + first, sizeof bytes);
    return bytes;
  };
  for (Slot at = 0; at < count; at += 8) {
    if (eight(at) != 0) {
      for (Slot slot = at; slot < at + 8; ++slot) {
        if (flags[slot] != 0) {
          visit(slot);
        }
      }
    } else if (at % 64 == 0 && (eight(at + 8) | eight(at + 16) | eight(at + 24) | eight(at + 32) |
                                eight(at + 40) | eight(at + 48) | eight(at + 56)) == 0) {
      at += 56;
    }
  }
}

} // namespace ant::stage
