#include "core/encoding.hpp"

#include "base/error.hpp"

namespace ant::stdlib::core {
namespace {

constexpr std::u32string_view cp437_upper_half = U"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒ"
                                                 U"áíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
                                                 U"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
                                                 U"αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0";
static_assert(cp437_upper_half.size() == 128);

constexpr std::u32string_view cp437_controls = U" ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";
static_assert(cp437_controls.size() == 32);

} // namespace

char32_t character_of(unsigned char byte, CodePage page) {
  return byte < 128 || page == CodePage::Latin1 ? byte : cp437_upper_half[byte - 128];
}

std::optional<unsigned char> byte_of(char32_t character, CodePage page) {
  if (character < (page == CodePage::Latin1 ? 256U : 128U)) {
    return static_cast<unsigned char>(character);
  }
  const std::size_t index = cp437_upper_half.find(character);
  if (page == CodePage::Latin1 || index == std::u32string_view::npos) {
    return std::nullopt;
  }
  return static_cast<unsigned char>(128 + index);
}

char32_t control_glyph(char32_t character) {
  return cp437_controls[character];
}

void append_bytes(std::string& out, vm::Text text, CodePage page) {
  if (text.width() == 1 && page == CodePage::Latin1) {
    out += text.narrow();
    return;
  }
  for (std::size_t index = 0; index < text.size(); ++index) {
    const std::optional<unsigned char> byte = byte_of(text[index], page);
    if (!byte) {
      fail(ErrorCode::IllegalFunctionCall, "\"{}\" (character {}) does not fit in a byte",
           text.slice(index, 1).utf8(), static_cast<std::uint32_t>(text[index]));
    }
    out += static_cast<char>(*byte);
  }
}

std::string bytes_of(vm::Text text, CodePage page) {
  std::string bytes;
  append_bytes(bytes, text, page);
  return bytes;
}

vm::String string_from_bytes(vm::Heap& heap, std::string_view bytes, CodePage page) {
  if (page == CodePage::Latin1 || is_ascii(bytes)) {
    return vm::make_string(heap, vm::Text::latin1(bytes));
  }
  std::u16string wide;
  wide.reserve(bytes.size());
  for (const char byte : bytes) {
    wide += static_cast<char16_t>(character_of(static_cast<unsigned char>(byte), page));
  }
  return vm::make_string(heap, vm::Text(wide.data(), wide.size(), 2));
}

} // namespace ant::stdlib::core
