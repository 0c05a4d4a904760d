// The string instructions, for the interpreter and the JIT alike.
//
// A `target` is the slot that gets the result. Its old string is reused if it has no other owner,
// and may be one of the arguments.
#pragma once

#include "vm/string.hpp"

namespace ant::vm {

/// The heap starts with the empty string and the strings of one character from 0 to 255. They lie
/// in the order in which they sort, so two of them compare as their offsets do.
inline constexpr Offset tiny_string_size = 32;
inline constexpr Offset tiny_strings_end = 257 * tiny_string_size;

constexpr Offset character_string(std::uint64_t code) {
  return (code + 1) * tiny_string_size;
}

/// The string for a constant whose slot is here. Unless it is tiny, it follows the slot.
constexpr Offset constant_string(std::string_view utf8, Offset slot) {
  if (utf8.size() <= 1) {
    return utf8.empty() ? 0 : character_string(utf8[0]);
  }
  return slot + sizeof(Slot);
}

void write_tiny_strings(Heap& heap);
/// The room that write_constant_string needs.
std::uint64_t constant_string_size(std::string_view utf8);
void write_constant_string(Heap& heap, Offset place, std::string_view utf8);

/// For a string that has just lost its last owner.
void free_string(Heap& heap, Offset string) noexcept;

inline StringHeader& string_at(std::byte* base, Offset string) {
  return *reinterpret_cast<StringHeader*>(base + string);
}

/// Gives the slot a share that the caller had.
inline void adopt_string(Heap& heap, Offset& target, Offset string) {
  const Offset old = target;
  target = string;
  if (--heap.at<StringHeader>(old)->owners == 0) {
    free_string(heap, old);
  }
}

inline void assign_string(Heap& heap, Offset& target, Offset string) {
  ++heap.at<StringHeader>(string)->owners;
  adopt_string(heap, target, string);
}

void concatenate(Heap& heap, Offset& target, Offset left, Offset right);
void take_middle(Heap& heap, Offset& target, Offset string, std::int64_t start, std::int64_t count);
void overwrite(Heap& heap, Offset& target, std::int64_t start, std::int64_t count, Offset string);
void take_character(Heap& heap, Offset& target, std::int64_t code);
std::int64_t compare_strings(const Heap& heap, Offset left, Offset right) noexcept;

} // namespace ant::vm
