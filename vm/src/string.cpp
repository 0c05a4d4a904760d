#include "string_ops.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <bit>
#include <climits>
#include <cstring>

namespace ant::vm {
namespace {

/// A constant's count of owners starts in the middle, and goes back there if it ever runs out.
constexpr std::uint32_t constant_owners = 1U << 31U;

/// Up to this many bytes, a call of the C library costs more than the work.
constexpr std::size_t short_text = 32;

std::uint64_t word_at(const unsigned char* bytes) {
  std::uint64_t word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

std::uint32_t width_for(char32_t code) {
  return code <= 0xff ? 1 : code <= 0xffff ? 2 : 4;
}

std::uint32_t least_width(Text text) {
  char32_t all = 0;
  for (std::size_t index = 0; text.width() > 1 && index < text.size(); ++index) {
    all |= text[index];
  }
  return width_for(all);
}

template <typename Unit> void convert(unsigned char* to, Text text) {
  for (std::size_t index = 0; index < text.size(); ++index) {
    reinterpret_cast<Unit*>(to)[index] = static_cast<Unit>(text[index]);
  }
}

[[gnu::always_inline]] inline void write(StringHeader& string, std::size_t index, Text text) {
  unsigned char* to = reinterpret_cast<unsigned char*>(&string + 1) + index * string.width;
  if (text.width() == string.width) {
    std::memmove(to, text.data(), text.size() * text.width());
  } else if (string.width == 1) {
    convert<unsigned char>(to, text);
  } else if (string.width == 2) {
    convert<char16_t>(to, text);
  } else {
    convert<char32_t>(to, text);
  }
}

void check_length(std::uint64_t length) {
  if (length > max_string_length) {
    fail(ErrorCode::OutOfStringSpace, "string too long: {} characters, and the limit is {}", length,
         max_string_length);
  }
}

[[gnu::always_inline]] inline Offset allocate(Heap& heap, std::uint64_t length,
                                              std::uint64_t capacity, std::uint32_t width) {
  check_length(length);
  // Appending checks only the capacity, so that must not pass the limit.
  constexpr auto most = static_cast<std::uint64_t>(max_string_length);
  const std::uint64_t wanted = sizeof(StringHeader) + std::min(capacity, most) * width;
  const bool is_small = wanted <= Heap::largest_small;
  const std::uint64_t bytes = is_small ? Heap::rounded_small(wanted) : Heap::rounded(wanted);
  const Offset string = is_small ? heap.allocate_small(bytes) : heap.allocate(bytes);
  *heap.at<StringHeader>(string) = {
      1, static_cast<std::uint32_t>(length),
      static_cast<std::uint32_t>(std::min((bytes - sizeof(StringHeader)) >> (width / 2), most)),
      width};
  return string;
}

bool can_reuse(const StringHeader& string, std::uint64_t length, std::uint32_t width) {
  return string.owners == 1 && string.capacity >= length && string.width >= width;
}

/// A short result should not keep a long string's memory.
bool suits(const StringHeader& string, std::uint64_t length, std::uint32_t width) {
  return can_reuse(string, length, width) && string.width == width &&
         string.capacity <= 4 * length + 64;
}

} // namespace

void Text::append_utf8_to(std::string& out) const {
  if (width_ == 1 && is_ascii(narrow())) {
    out += narrow();
    return;
  }
  for (std::size_t index = 0; index < size_; ++index) {
    append_utf8(out, (*this)[index]);
  }
}

std::string Text::utf8() const {
  std::string out;
  append_utf8_to(out);
  return out;
}

int compare(Text left, Text right) {
  if (left.width() == 1 && right.width() == 1) {
    return left.narrow().compare(right.narrow());
  }
  for (std::size_t index = 0; index < std::min(left.size(), right.size()); ++index) {
    if (left[index] != right[index]) {
      return left[index] < right[index] ? -1 : 1;
    }
  }
  return left.size() < right.size() ? -1 : left.size() > right.size() ? 1 : 0;
}

String blank_string(Heap& heap, std::int64_t length, std::uint32_t width) {
  return {allocate(heap, length, length, width)};
}

String make_string(Heap& heap, Text text) {
  if (text.empty() || (text.size() == 1 && text[0] <= 0xff)) {
    const Offset tiny = text.empty() ? 0 : character_string(text[0]);
    ++heap.at<StringHeader>(tiny)->owners;
    return {tiny};
  }
  const Offset string = allocate(heap, text.size(), text.size(), least_width(text));
  write(*heap.at<StringHeader>(string), 0, text);
  return {string};
}

String string_from_utf8(Heap& heap, std::string_view utf8) {
  return is_ascii(utf8) ? make_string(heap, Text::latin1(utf8))
                        : make_string(heap, Text(decode_utf8(utf8)));
}

void release(Heap& heap, String string) {
  if (--heap.at<StringHeader>(string.offset)->owners == 0) {
    free_string(heap, string.offset);
  }
}

void free_string(Heap& heap, Offset string) noexcept {
  StringHeader& header = *heap.at<StringHeader>(string);
  if (string < Heap::static_limit) {
    header.owners = constant_owners;
  } else {
    const std::uint64_t bytes = sizeof header + std::uint64_t{header.capacity} * header.width;
    bytes <= Heap::largest_small ? heap.free_small(string, bytes) : heap.free(string, bytes);
  }
}

void write_tiny_strings(Heap& heap) {
  *heap.at<StringHeader>(0) = {constant_owners, 0, 0, 1};
  for (unsigned code = 0; code <= 0xff; ++code) {
    *heap.at<StringHeader>(character_string(code)) = {constant_owners, 1, 0, 1};
    *characters(heap, {character_string(code)}) = static_cast<unsigned char>(code);
  }
}

std::uint64_t constant_string_size(std::string_view utf8) {
  return sizeof(StringHeader) + utf8.size() * (is_ascii(utf8) ? 1 : sizeof(char32_t));
}

void write_constant_string(Heap& heap, Offset place, std::string_view utf8) {
  const std::u32string wide = is_ascii(utf8) ? std::u32string() : decode_utf8(utf8);
  const Text text = wide.empty() ? Text::latin1(utf8) : Text(wide);
  StringHeader& header = *heap.at<StringHeader>(place);
  header = {constant_owners, static_cast<std::uint32_t>(text.size()), 0, least_width(text)};
  write(header, 0, text);
}

void concatenate(Heap& heap, Offset& target, Offset left, Offset right) {
  const Text head(heap, left);
  const Text tail(heap, right);
  if (head.empty() || tail.empty()) {
    assign_string(heap, target, head.empty() ? right : left);
    return;
  }
  const std::uint64_t length = head.size() + tail.size();
  const std::uint32_t width = std::max(head.width(), tail.width());
  const bool appends = target == left;
  StringHeader& old = *heap.at<StringHeader>(target);
  check_length(length);
  if (appends ? can_reuse(old, length, width) : target != right && suits(old, length, width)) {
    if (!appends) {
      write(old, 0, head);
    }
    write(old, head.size(), tail);
    old.length = static_cast<std::uint32_t>(length);
    return;
  }
  const bool keeps_growing = appends && old.owners == 1;
  const Offset joined = allocate(heap, length, keeps_growing ? 2 * length : length, width);
  write(*heap.at<StringHeader>(joined), 0, head);
  write(*heap.at<StringHeader>(joined), head.size(), tail);
  adopt_string(heap, target, joined);
}

void take_middle(Heap& heap, Offset& target, Offset string, std::int64_t start,
                 std::int64_t count) {
  if (start < 1 || count < 0) {
    fail(ErrorCode::IllegalFunctionCall,
         "illegal function call: the {} is {}, and must be at least {}",
         start < 1 ? "start" : "number of characters", start < 1 ? start : count,
         start < 1 ? 1 : 0);
  }
  const Text whole(heap, string);
  const Text part = whole.slice(start - 1, count);
  StringHeader& old = *heap.at<StringHeader>(target);
  if (part.size() == whole.size()) {
    assign_string(heap, target, string);
  } else if (part.size() > 1 && suits(old, part.size(), part.width())) {
    write(old, 0, part);
    old.length = static_cast<std::uint32_t>(part.size());
  } else {
    adopt_string(heap, target, make_string(heap, part).offset);
  }
}

void overwrite(Heap& heap, Offset& target, std::int64_t start, std::int64_t count, Offset string) {
  const Text old(heap, target);
  if (start < 1 || static_cast<std::uint64_t>(start) > old.size()) {
    fail(ErrorCode::IllegalFunctionCall,
         "illegal function call: MID$ cannot start at {} in a string of {} characters", start,
         old.size());
  }
  if (count < 0) {
    fail(ErrorCode::IllegalFunctionCall, "illegal function call: MID$ cannot replace {} characters",
         count);
  }
  const Text part = Text(heap, string).slice(0, old.slice(start - 1, count).size());
  const std::uint32_t width = std::max(old.width(), least_width(part));
  if (can_reuse(*heap.at<StringHeader>(target), old.size(), width)) {
    write(*heap.at<StringHeader>(target), start - 1, part);
    return;
  }
  const Offset copy = allocate(heap, old.size(), old.size(), width);
  write(*heap.at<StringHeader>(copy), 0, old);
  write(*heap.at<StringHeader>(copy), start - 1, part);
  adopt_string(heap, target, copy);
}

void take_character(Heap& heap, Offset& target, std::int64_t code) {
  if (code < 0 || code > INT32_MAX || !is_code_point(static_cast<char32_t>(code))) {
    fail(ErrorCode::IllegalFunctionCall, "illegal function call: no character has the code {}",
         code);
  }
  const auto character = static_cast<char32_t>(code);
  adopt_string(heap, target, make_string(heap, Text(&character, 1, sizeof character)).offset);
}

// A string's room is a multiple of eight bytes, so narrow ones are compared a word at a time.
std::int64_t compare_strings(const Heap& heap, Offset left, Offset right) noexcept {
  const Text first(heap, left);
  const Text second(heap, right);
  const std::size_t common = std::min(first.size(), second.size());
  if ((first.width() | second.width()) != 1 || common > short_text) {
    return compare(first, second);
  }
  for (std::size_t at = 0; at < common; at += sizeof(std::uint64_t)) {
    if (const std::uint64_t differences =
            word_at(first.data() + at) ^ word_at(second.data() + at)) {
      const std::size_t index = at + std::countr_zero(differences) / CHAR_BIT;
      if (index < common) {
        return first.data()[index] - second.data()[index];
      }
    }
  }
  return static_cast<std::int64_t>(first.size() - second.size());
}

} // namespace ant::vm
