// Script strings: counted, shared and indexed by code point in constant time.
//
// All characters of a string take 1, 2 or 4 bytes, enough for its widest but not always the least
// that would do. Offset 0 is the empty string, so a zeroed slot holds one. A string that has a
// single owner is changed in place.
#pragma once

#include "vm/heap.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace ant::vm {

/// The characters follow it.
struct StringHeader {
  std::uint32_t owners;
  std::uint32_t length;
  std::uint32_t capacity; ///< In characters.
  std::uint32_t width;    ///< Bytes a character.
};

inline constexpr std::int64_t max_string_length = (std::int64_t{1} << 30U) - 1;

/// Borrowed characters: a builtin's string argument, or a part of one.
class Text {
public:
  Text() = default;
  Text(const void* data, std::size_t size, std::uint32_t width)
      : data_(static_cast<const unsigned char*>(data)),
        size_(size < UINT32_MAX ? static_cast<std::uint32_t>(size) : UINT32_MAX), width_(width) {}
  Text(const Heap& heap, Offset string) : Text(*heap.at<StringHeader>(string)) {}
  explicit Text(const StringHeader& header) : Text(&header + 1, header.length, header.width) {}
  explicit Text(std::u32string_view text) : Text(text.data(), text.size(), 4) {}
  /// Each byte is a character from 0 to 255; so ASCII is right, and other UTF-8 is not.
  static Text latin1(std::string_view bytes) { return {bytes.data(), bytes.size(), 1}; }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] std::uint32_t width() const { return width_; }
  [[nodiscard]] const unsigned char* data() const { return data_; }
  /// The characters, if width() is 1.
  [[nodiscard]] std::string_view narrow() const {
    return {reinterpret_cast<const char*>(data_), size_};
  }

  char32_t operator[](std::size_t index) const {
    if (width_ == 1) {
      return data_[index];
    }
    return width_ == 2 ? static_cast<char32_t>(reinterpret_cast<const char16_t*>(data_)[index])
                       : reinterpret_cast<const char32_t*>(data_)[index];
  }

  /// From index `start`, counted from 0; both are clamped to the text.
  [[nodiscard]] Text slice(std::size_t start, std::size_t count = SIZE_MAX) const {
    start = start < size_ ? start : size_;
    return {data_ + start * width_, count < size_ - start ? count : size_ - start, width_};
  }

  [[nodiscard]] std::string utf8() const;
  void append_utf8_to(std::string& out) const;

private:
  const unsigned char* data_ = reinterpret_cast<const unsigned char*>("");
  std::uint32_t size_ = 0; ///< With 32 bits, a Text travels in two registers.
  std::uint32_t width_ = 1;
};

/// By code point: negative, zero or positive.
int compare(Text left, Text right);

/// One share of a string, which its holder must store or release. A builtin returns it.
struct [[nodiscard]] String {
  Offset offset = 0;
};

String make_string(Heap& heap, Text text);
/// The text must be valid UTF-8.
String string_from_utf8(Heap& heap, std::string_view utf8);
/// A string whose characters the caller then writes, at characters(heap, string).
String blank_string(Heap& heap, std::int64_t length, std::uint32_t width);

inline unsigned char* characters(Heap& heap, String string) {
  return heap.at<unsigned char>(string.offset + sizeof(StringHeader));
}

void release(Heap& heap, String string);

} // namespace ant::vm
