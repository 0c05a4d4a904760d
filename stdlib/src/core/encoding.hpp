// Characters as bytes: for binary files, MKI$ and its kin, and programs written under DOS.
#pragma once

#include "base/text.hpp"
#include "vm/string.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace ant::stdlib::core {

/// What the bytes from 128 to 255 stand for.
enum class CodePage : std::uint8_t { Latin1, Cp437 };

char32_t character_of(unsigned char byte, CodePage page);
std::optional<unsigned char> byte_of(char32_t character, CodePage page);

/// The picture that a PC showed for a character below 32.
char32_t control_glyph(char32_t character);

/// Fails for a character that has no byte.
void append_bytes(std::string& out, vm::Text text, CodePage page);
std::string bytes_of(vm::Text text, CodePage page);
vm::String string_from_bytes(vm::Heap& heap, std::string_view bytes, CodePage page);

} // namespace ant::stdlib::core
