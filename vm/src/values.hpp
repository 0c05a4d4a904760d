// How records, arrays and GOSUB stacks lie in the heap, and how a value of any type is copied and
// freed. All zeros is every type's first value.
#pragma once

#include "bytecode/module.hpp"
#include "vm/heap.hpp"

#include <span>
#include <vector>

namespace ant::vm {

using bytecode::TypeId;

struct Dimension {
  std::int64_t lower;
  std::uint64_t count;
};

/// An array variable. Elements lie with the last subscript varying fastest. The bounds of one and
/// two dimensions are repeated here in such a way that a test against them also tests the rank.
struct ArrayHeader {
  Offset data;
  std::int64_t lower;
  std::uint64_t count; ///< Zero unless the rank is 1.
  std::uint64_t rows;  ///< Zero unless the rank is 2.
  std::int64_t column_lower;
  std::uint64_t columns;
  Offset dimensions; ///< `rank` of Dimension.
  std::uint32_t rank;
  std::uint32_t lent; ///< An element has been passed by reference, and may still be in use.
};

struct StackHeader {
  Offset data;
  std::uint64_t count;
  std::uint64_t capacity;
};

struct Layout {
  std::uint32_t bytes = sizeof(Slot);
  bool owns = false; ///< Holds strings or other heap blocks.
  bool has_timelines = false;
  std::vector<std::uint32_t> fields; ///< A record's, in bytes.
};

class Layouts {
public:
  /// Takes in the module's new types.
  void extend(const bytecode::Module& module);

  const Layout& operator[](TypeId type) const { return layouts_[static_cast<std::size_t>(type)]; }

private:
  std::vector<Layout> layouts_;
};

/// Works on values in one heap. Places are offsets.
class Values {
public:
  Values(Heap& heap, const bytecode::Module& module, const Layouts& layouts)
      : heap_(heap), module_(module), layouts_(layouts) {}

  /// Frees what the value owns, and leaves it unusable.
  void destroy(TypeId type, Offset place) const;
  /// Over a value that is there. An array must have no bounds yet.
  void copy(TypeId type, Offset to, Offset from) const;
  void clear(TypeId type, Offset place) const;

  [[nodiscard]] std::span<const Dimension> dimensions(const ArrayHeader& array) const {
    return {heap_.at<Dimension>(array.dimensions), array.rank};
  }
  /// Gives the array these bounds. With `preserve`, the rank stays and elements keep their
  /// subscripts. On failure the array is as it was, or else has no bounds.
  void reshape(TypeId type, ArrayHeader& array, std::span<const Dimension> shape,
               bool preserve) const;
  void erase(TypeId type, ArrayHeader& array) const;
  [[nodiscard]] std::uint64_t element_count(const ArrayHeader& array) const;

  /// Calls `visit(type, place)` for each scalar in the parts whose Layout has `flag`; or in all
  /// parts, if that is null.
  template <typename Visit>
  void for_each_scalar(TypeId type, Offset place, bool Layout::* flag, Visit& visit) const {
    if (flag != nullptr && !(layouts_[type].*flag)) {
      return;
    }
    const bytecode::Type& whole = module_.type(type);
    const auto each_element = [&](Offset data, std::uint64_t count) {
      if (flag == nullptr || layouts_[whole.element].*flag) {
        for (std::uint64_t index = 0; index < count; ++index) {
          for_each_scalar(whole.element, data + index * layouts_[whole.element].bytes, flag, visit);
        }
      }
    };
    if (bytecode::is_scalar(type)) {
      visit(type, place);
    } else if (whole.kind == bytecode::Type::Kind::Vector) {
      each_element(place, whole.count);
    } else if (whole.kind == bytecode::Type::Kind::Array) {
      const ArrayHeader& array = *heap_.at<ArrayHeader>(place);
      each_element(array.data, element_count(array));
    }
    for (std::size_t field = 0; field < whole.fields.size(); ++field) {
      for_each_scalar(whole.fields[field].type, place + layouts_[type].fields[field], flag, visit);
    }
  }

private:
  void release_strings(TypeId type, Offset place) const;
  void move_overlap(TypeId element, Offset to, std::span<const Dimension> to_shape, Offset from,
                    std::span<const Dimension> from_shape) const;
  bool resize_in_place(TypeId element, ArrayHeader& array, std::span<const Dimension> shape) const;

  Heap& heap_;
  const bytecode::Module& module_;
  const Layouts& layouts_;
};

} // namespace ant::vm
