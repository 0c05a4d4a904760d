#include "values.hpp"

#include "string_ops.hpp"

#include <algorithm>
#include <cstring>

namespace ant::vm {
namespace {

using bytecode::Type;

/// Saturates, so that a product too large for 64 bits is still too large to allocate.
std::uint64_t times(std::uint64_t a, std::uint64_t b) {
  std::uint64_t product = 0;
  return __builtin_mul_overflow(a, b, &product) ? UINT64_MAX : product;
}

std::uint64_t count_of(std::span<const Dimension> shape) {
  std::uint64_t count = 1;
  for (const Dimension& dimension : shape) {
    count = times(count, dimension.count);
  }
  return count;
}

} // namespace

void Layouts::extend(const bytecode::Module& module) {
  while (layouts_.size() < module.types.size()) {
    const auto id = static_cast<TypeId>(layouts_.size());
    const Type& type = module.type(id);
    Layout layout;
    if (type.kind == Type::Kind::Basic) {
      layout.bytes = id == TypeId::Stack ? sizeof(StackHeader) : sizeof(Slot);
      layout.owns = id == TypeId::String || id == TypeId::Stack;
      layout.has_timelines = id == TypeId::Timeline;
    } else if (type.kind == Type::Kind::Record) {
      layout.bytes = 0;
      for (const bytecode::Field& field : type.fields) {
        const Layout& part = (*this)[field.type];
        layout.fields.push_back(layout.bytes);
        layout.bytes += part.bytes;
        layout.owns = layout.owns || part.owns;
        layout.has_timelines = layout.has_timelines || part.has_timelines;
      }
    } else {
      const Layout& element = (*this)[type.element];
      const bool is_array = type.kind == Type::Kind::Array;
      layout.bytes = is_array ? std::uint32_t{sizeof(ArrayHeader)} : element.bytes * type.count;
      layout.owns = is_array || element.owns;
      layout.has_timelines = element.has_timelines;
    }
    layouts_.push_back(std::move(layout));
  }
}

std::uint64_t Values::element_count(const ArrayHeader& array) const {
  return array.rank == 0 ? 0 : count_of(dimensions(array));
}

void Values::release_strings(TypeId type, Offset place) const {
  auto release_one = [this](TypeId, Offset slot) { release(heap_, {*heap_.at<Offset>(slot)}); };
  for_each_scalar(type, place, &Layout::owns, release_one);
}

void Values::destroy(TypeId type, Offset place) const {
  if (type == TypeId::Stack) {
    const StackHeader& stack = *heap_.at<StackHeader>(place);
    if (stack.capacity != 0) {
      heap_.free(stack.data, stack.capacity * sizeof(Slot));
    }
  } else if (module_.type(type).kind == Type::Kind::Array) {
    erase(type, *heap_.at<ArrayHeader>(place));
  } else {
    release_strings(type, place);
  }
}

void Values::copy(TypeId type, Offset to, Offset from) const {
  auto retain = [this](TypeId, Offset slot) {
    ++heap_.at<StringHeader>(*heap_.at<Offset>(slot))->owners;
  };
  std::uint64_t bytes = layouts_[type].bytes;
  if (module_.type(type).kind == Type::Kind::Array) {
    const ArrayHeader& source = *heap_.at<ArrayHeader>(from);
    if (source.rank == 0) {
      return;
    }
    reshape(type, *heap_.at<ArrayHeader>(to), dimensions(source), false);
    for_each_scalar(type, from, &Layout::owns, retain);
    bytes = element_count(source) * layouts_[module_.type(type).element].bytes;
    to = heap_.at<ArrayHeader>(to)->data;
    from = source.data;
  } else {
    for_each_scalar(type, from, &Layout::owns, retain);
    release_strings(type, to);
  }
  std::memmove(heap_.at<std::byte>(to), heap_.at<std::byte>(from), bytes);
}

void Values::clear(TypeId type, Offset place) const {
  release_strings(type, place);
  std::uint64_t bytes = layouts_[type].bytes;
  if (module_.type(type).kind == Type::Kind::Array) {
    const ArrayHeader& array = *heap_.at<ArrayHeader>(place);
    bytes = element_count(array) * layouts_[module_.type(type).element].bytes;
    place = array.data;
  }
  std::memset(heap_.at<std::byte>(place), 0, bytes);
}

void Values::erase(TypeId type, ArrayHeader& array) const {
  if (array.rank != 0) {
    release_strings(type, reinterpret_cast<std::byte*>(&array) - heap_.base());
    heap_.free(array.data, element_count(array) * layouts_[module_.type(type).element].bytes);
    heap_.free(array.dimensions, array.rank * sizeof(Dimension));
    array = {};
  }
}

/// Swaps the elements that both shapes have, so that the new array's zeros go to the old one.
void Values::move_overlap(TypeId element, Offset to, std::span<const Dimension> to_shape,
                          Offset from, std::span<const Dimension> from_shape) const {
  const Dimension& wanted = to_shape.front();
  const Dimension& had = from_shape.front();
  const std::int64_t first = std::max(wanted.lower, had.lower);
  const std::int64_t end =
      std::min<std::int64_t>(wanted.lower + wanted.count, had.lower + had.count);
  const std::uint64_t to_stride = count_of(to_shape.subspan(1)) * layouts_[element].bytes;
  const std::uint64_t from_stride = count_of(from_shape.subspan(1)) * layouts_[element].bytes;
  to += (first - wanted.lower) * to_stride;
  from += (first - had.lower) * from_stride;
  if (to_shape.size() > 1) {
    for (std::int64_t row = 0; row < end - first; ++row) {
      move_overlap(element, to + row * to_stride, to_shape.subspan(1), from + row * from_stride,
                   from_shape.subspan(1));
    }
  } else if (first < end) {
    std::swap_ranges(heap_.at<std::uint64_t>(to),
                     heap_.at<std::uint64_t>(to + (end - first) * to_stride),
                     heap_.at<std::uint64_t>(from));
  }
}

/// Blocks are rounded up, so growing a list one element or row at a time seldom has to move it.
bool Values::resize_in_place(TypeId element, ArrayHeader& array,
                             std::span<const Dimension> shape) const {
  const std::span<const Dimension> old = dimensions(array);
  const auto same = [](Dimension a, Dimension b) {
    return a.lower == b.lower && a.count == b.count;
  };
  if (shape[0].lower != old[0].lower || shape[0].count > 2 * old[0].count + 2 ||
      !std::equal(shape.begin() + 1, shape.end(), old.begin() + 1, same)) {
    return false;
  }
  const std::uint64_t stride = layouts_[element].bytes;
  const std::uint64_t had = count_of(old) * stride;
  const std::uint64_t wanted = count_of(shape) * stride;
  if (Heap::rounded(wanted) != Heap::rounded(had)) {
    return false;
  }
  for (std::uint64_t at = wanted; at < had; at += stride) {
    release_strings(element, array.data + at);
  }
  if (wanted > had) {
    std::memset(heap_.at<std::byte>(array.data + had), 0, wanted - had);
  }
  heap_.at<Dimension>(array.dimensions)->count = shape[0].count;
  array.count = array.rank == 1 ? shape[0].count : 0;
  array.rows = array.rank == 2 ? shape[0].count : 0;
  return true;
}

void Values::reshape(TypeId type, ArrayHeader& array, std::span<const Dimension> shape,
                     bool preserve) const {
  const TypeId element = module_.type(type).element;
  if (!preserve) {
    erase(type, array);
  } else if (array.rank != 0 && resize_in_place(element, array, shape)) {
    return;
  }
  ArrayHeader fresh{};
  fresh.data = heap_.allocate_zeroed(times(count_of(shape), layouts_[element].bytes));
  fresh.dimensions = heap_.allocate(shape.size_bytes());
  std::copy(shape.begin(), shape.end(), heap_.at<Dimension>(fresh.dimensions));
  fresh.rank = static_cast<std::uint32_t>(shape.size());
  fresh.lower = shape.front().lower;
  if (shape.size() == 1) {
    fresh.count = shape.front().count;
  } else if (shape.size() == 2) {
    fresh.rows = shape.front().count;
    fresh.column_lower = shape.back().lower;
    fresh.columns = shape.back().count;
  }
  if (element_count(array) != 0 && count_of(shape) != 0) {
    move_overlap(element, fresh.data, shape, array.data, dimensions(array));
  }
  erase(type, array);
  array = fresh;
}

} // namespace ant::vm
