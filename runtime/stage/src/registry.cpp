// The registry's slots and columns.
#include "stage/registry.hpp"

#include "base/error.hpp"
#include "base/hasher.hpp"
#include "stage/grid.hpp"
#include "stage/system.hpp"
#include "tag_names.hpp"

#include <algorithm>

namespace ant::stage {

namespace {

/// The column, for writing at `slot`: no longer shared, and long enough.
template <typename T> std::vector<T>& own(std::shared_ptr<std::vector<T>>& column, Slot slot) {
  if (!column) {
    column = std::make_shared<std::vector<T>>();
  } else if (column.use_count() > 1) {
    column = std::make_shared<std::vector<T>>(*column);
  }
  if (slot >= column->size()) {
    column->resize(slot + 1);
  }
  return *column;
}

template <typename T> bool reaches(const std::shared_ptr<std::vector<T>>& column, Slot slot) {
  return column && slot < column->size();
}

} // namespace

Registry::Registry() : tag_names_(std::make_shared<TagNames>()) {
  columns_.reserve(2 * core_properties().size());
  for (const PropertyInfo& property : core_properties()) {
    columns_.push_back({property});
  }
  refresh_view();
}

PropertyId Registry::declare(const PropertyInfo& info) {
  columns_.push_back({info});
  refresh_view();
  return static_cast<PropertyId>(columns_.size() - 1);
}

PropertyId Registry::declare_own(std::string_view name, PropertyType type) {
  for (std::size_t index = 0; index < columns_.size(); ++index) {
    if (columns_[index].own_name.view() == name && columns_[index].info.type == type) {
      return static_cast<PropertyId>(index);
    }
  }
  constexpr std::size_t max_properties = 4096;
  if (columns_.size() >= max_properties) {
    fail(ErrorCode::OutOfMemory, "too many properties: the limit is {}, the built-in ones included",
         max_properties);
  }
  SharedText kept(name);
  const PropertyId property = declare({kept.view(), type});
  of(property).own_name = std::move(kept);
  return property;
}

std::optional<PropertyId> Registry::find(std::string_view name) const {
  for (std::size_t index = columns_.size(); index-- > 0;) {
    if (!name.empty() && columns_[index].own_name.view() == name) {
      return static_cast<PropertyId>(index);
    }
  }
  return find_built_in(name);
}

std::optional<PropertyId> Registry::find_built_in(std::string_view name) const {
  for (std::size_t index = 0; index < columns_.size(); ++index) {
    if (columns_[index].info.name == name && columns_[index].own_name.view().empty()) {
      return static_cast<PropertyId>(index);
    }
  }
  return std::nullopt;
}

void Registry::expose(PropertyId property) {
  Column& column = of(property);
  if (!column.allocated && is_numeric(column.info.type)) {
    column.allocated = true;
    column.numbers.assign(generations_.size(), column.info.initial);
    refresh_view();
  }
}

void Registry::refresh_view() {
  view_.access.assign(columns_.size(), {});
  for (std::size_t index = 0; index < columns_.size(); ++index) {
    Column& column = columns_[index];
    const auto property = static_cast<PropertyId>(index);
    const bool falls_back =
        property == prop::hitradius || property == prop::hitwidth || property == prop::hitheight;
    if (!column.allocated || column.info.type == PropertyType::Color || falls_back) {
      continue;
    }
    view_.access[index].read = column.numbers.data();
    if (column.info.type == PropertyType::Number && column.info.access == PropertyAccess::Plain) {
      view_.access[index].write = column.numbers.data();
    }
  }
  view_.count = used_;
  view_.generations = generations_.data();
  view_.guarded = guarded_.data();
  view_.written = written_.data();
  view_.columns = view_.access.data();
}

void Registry::grow() {
  constexpr std::size_t block = 64;
  const std::size_t size = (generations_.size() * 3 / 2 + block) / block * block;
  const auto lengthen = [size](auto& column, auto initial) {
    column.reserve(size); // Exactly: resize alone would double it.
    column.resize(size, initial);
  };
  lengthen(generations_, 1U);
  lengthen(statuses_, Status::Free);
  lengthen(births_, 0U);
  lengthen(shapes_, ShapeKind::Point);
  lengthen(guarded_, std::uint8_t{0});
  lengthen(hold_counts_, 0U);
  lengthen(written_, std::uint8_t{0});
  for (Column& column : columns_) {
    if (column.allocated) {
      lengthen(column.numbers, column.info.initial);
    }
  }
  refresh_view();
}

Slot Registry::create(ShapeKind kind, std::shared_ptr<const ShapeDetail> detail) {
  if (free_.empty()) {
    if (used_ == max_targets) {
      fail(ErrorCode::OutOfMemory, "too many targets: the limit is {}", max_targets);
    }
    if (used_ == generations_.size()) {
      grow();
    }
    free_.push_back(used_);
    view_.count = ++used_;
  }
  const Slot slot = free_.back();
  free_.pop_back();

  shapes_[slot] = kind;
  if (detail) {
    details_.resize(std::max<std::size_t>(details_.size(), slot + 1));
    details_[slot] = std::move(detail);
  }
  births_[slot] = ++last_birth_;
  set_status(slot, Status::Live);

  // Dead entries are swept out once they are half of the list, so each costs a constant.
  if (by_age_.size() > 2 * (used_ - free_.size()) + 16) {
    std::erase_if(by_age_, [this](TargetId id) { return status(id) == Status::Free; });
  }
  by_age_.push_back(id_at(slot));
  return slot;
}

Slot Registry::duplicate(Slot original) {
  const Slot copy =
      create(shapes_[original], original < details_.size() ? details_[original] : nullptr);
  for (std::size_t index = 0; index < columns_.size(); ++index) {
    Column& column = columns_[index];
    if (column.allocated) {
      column.numbers[copy] = column.numbers[original];
    } else if (reaches(column.texts, original) || reaches(column.targets, original)) {
      const auto property = static_cast<PropertyId>(index);
      store(copy, property, value(original, property));
    }
  }
  return copy;
}

Grid& Registry::edit_grid(Slot slot) {
  std::shared_ptr<const ShapeDetail>& detail = details_[slot];
  if (std::none_of(retired_.begin(), retired_.end(),
                   [slot](const auto& retired) { return retired.first == slot; })) {
    retired_.emplace_back(slot, detail);
  }
  if (detail.use_count() > 1) {
    detail = std::make_shared<const ShapeDetail>(
        ShapeDetail{.size = detail->size, .grid = std::make_shared<Grid>(*detail->grid)});
  }
  written_[slot] = 1;
  return *detail->grid;
}

void Registry::set_status(Slot slot, Status status) {
  if (statuses_[slot] == Status::Live) {
    leave_tags(slot);
    --live_count_;
  }
  statuses_[slot] = status;
  if (status == Status::Live) {
    ++live_count_;
  }
  guarded_[slot] = status == Status::Despawned || hold_counts_[slot] > 0 ? 1 : 0;
  written_[slot] = 1;
}

void Registry::recycle(Slot slot) {
  for (Column& column : columns_) {
    if (column.allocated) {
      column.numbers[slot] = column.info.initial;
    } else if (reaches(column.texts, slot) && !(*column.texts)[slot].view().empty()) {
      own(column.texts, slot)[slot] = {};
    } else if (reaches(column.targets, slot) && (*column.targets)[slot]) {
      own(column.targets, slot)[slot] = {};
    }
    if (slot < column.holders.size()) {
      column.holders[slot] = no_holder;
    }
  }
  if (slot < details_.size()) {
    details_[slot] = nullptr;
  }
  if (slot < tag_sets_.size()) {
    tag_sets_[slot] = 0;
  }
  relink(slot, no_slot);
  while (slot < families_.size() && families_[slot].first_child != no_slot) {
    relink(families_[slot].first_child, no_slot);
  }
  hold_counts_[slot] = 0;
  set_status(slot, Status::Free);
  // A slot whose generations have run out is never used again.
  if (++generations_[slot] != UINT32_MAX) {
    free_.push_back(slot);
  }
}

TargetId Registry::named(std::string_view name) const {
  const auto found = std::find_if(by_age_.begin(), by_age_.end(), [&](TargetId id) {
    return alive(id) && text(id.slot, prop::name).view() == name;
  });
  return found == by_age_.end() ? TargetId() : *found;
}

const SharedText& Registry::text(Slot slot, PropertyId property) const {
  const Shared<SharedText>& texts = of(property).texts;
  return reaches(texts, slot) ? (*texts)[slot] : no_text_;
}

TargetId Registry::target(Slot slot, PropertyId property) const {
  const Shared<TargetId>& targets = of(property).targets;
  return reaches(targets, slot) ? (*targets)[slot] : TargetId();
}

Value Registry::value(Slot slot, PropertyId property) const {
  switch (info(property).type) {
  case PropertyType::Text: return text(slot, property);
  case PropertyType::Target: return target(slot, property);
  default: return number(slot, property);
  }
}

void Registry::store(Slot slot, PropertyId property, const Value& value) {
  if (const auto* number = std::get_if<double>(&value)) {
    store(slot, property, *number);
    return;
  }
  if (value == this->value(slot, property)) {
    return;
  }
  written_[slot] = 1;
  if (const auto* target = std::get_if<TargetId>(&value)) {
    own(of(property).targets, slot)[slot] = *target;
    if (property == prop::parent) {
      relink(slot, status(*target) == Status::Free ? no_slot : target->slot);
    }
    return;
  }
  const auto& text = std::get<SharedText>(value);
  std::vector<SharedText>& texts = own(of(property).texts, slot);
  // Targets made in a loop have the same name and tag, and can share one copy.
  texts[slot] = slot > 0 && texts[slot - 1] == text ? texts[slot - 1] : text;
  if (property == prop::tag) {
    retag(slot, text.view());
  }
}

void Registry::set_holder(Slot slot, PropertyId property, Holder holder) {
  std::vector<Holder>& holders = of(property).holders;
  if (slot >= holders.size()) {
    holders.reserve(generations_.size());
    holders.resize(generations_.size());
  }
  hold_counts_[slot] += holder != no_holder ? 1 : 0;
  hold_counts_[slot] -= holders[slot] != no_holder ? 1 : 0;
  holders[slot] = holder;
  guarded_[slot] = hold_counts_[slot] > 0 || statuses_[slot] == Status::Despawned ? 1 : 0;
}

void Registry::hash(Hasher& hasher, TargetId id) const {
  constexpr std::uint64_t dead = UINT64_MAX;
  hasher.add_integer(exists(id) ? births_[id.slot] : (id ? dead : 0));
}

void Registry::hash(Hasher& hasher) const {
  std::vector<PropertyId> used;
  for (std::size_t index = 0; index < columns_.size(); ++index) {
    if (columns_[index].allocated || columns_[index].texts || columns_[index].targets) {
      used.push_back(static_cast<PropertyId>(index));
    }
  }
  std::stable_sort(used.begin(), used.end(),
                   [this](PropertyId a, PropertyId b) { return info(a).name < info(b).name; });

  for (const TargetId id : by_age_) {
    if (!exists(id)) {
      continue;
    }
    hash(hasher, id);
    hasher.add_integer(static_cast<std::uint64_t>(shapes_[id.slot]) * 2 + (alive(id) ? 1 : 0));
    for (const PropertyId property : used) {
      // The size of text follows from its other properties, and is for the host to measure.
      if (shapes_[id.slot] == ShapeKind::Text &&
          (property == prop::width || property == prop::height)) {
        continue;
      }
      const Column& column = of(property);
      if (column.allocated && column.numbers[id.slot] != column.info.initial) {
        hasher.add_text(column.info.name);
        hasher.add_number(column.numbers[id.slot]);
      } else if (column.texts && !text(id.slot, property).view().empty()) {
        hasher.add_text(column.info.name);
        hasher.add_text(text(id.slot, property).view());
      } else if (column.targets && target(id.slot, property)) {
        hasher.add_text(column.info.name);
        hash(hasher, target(id.slot, property));
      }
    }
  }
}

std::size_t Registry::footprint() const {
  std::size_t bytes = bytes_in(columns_) + bytes_in(generations_) + bytes_in(statuses_) +
                      bytes_in(births_) + bytes_in(shapes_) + bytes_in(guarded_) +
                      bytes_in(hold_counts_) + bytes_in(written_) + bytes_in(details_) +
                      bytes_in(families_) + bytes_in(tag_sets_) + bytes_in(free_) +
                      bytes_in(by_age_);
  for (const Column& column : columns_) {
    bytes += bytes_in(column.numbers) + bytes_in(column.holders);
    bytes += column.texts ? bytes_in(*column.texts) : 0;
    bytes += column.targets ? bytes_in(*column.targets) : 0;
  }
  for (const TagGroup& group : tag_groups_) {
    bytes += sizeof group + bytes_in(group.members);
  }
  return bytes;
}

} // namespace ant::stage
