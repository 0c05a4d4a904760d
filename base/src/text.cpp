#include "base/text.hpp"

#include <utf8/checked.h>
#include <utf8/unchecked.h>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <numeric>
#include <vector>

namespace ant {

namespace {

constexpr char32_t replacement_character = 0xFFFD;

/// How many bytes at the start are ASCII. Most text is, so it looks at eight at a time.
std::size_t ascii_prefix(std::string_view bytes) {
  std::size_t size = 0;
  for (std::uint64_t eight = 0; size + sizeof eight <= bytes.size(); size += sizeof eight) {
    std::memcpy(&eight, bytes.data() + size, sizeof eight);
    if ((eight & 0x8080808080808080U) != 0) {
      break;
    }
  }
  while (size < bytes.size() && static_cast<unsigned char>(bytes[size]) < 0x80) {
    ++size;
  }
  return size;
}

/// Insertions, deletions, changes and swaps of neighbours each count one.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> older(b.size() + 1);
  std::vector<std::size_t> previous(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::ranges::iota(row, 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    older.swap(previous);
    previous.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t changed = previous[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
      row[j] = std::min({changed, previous[j] + 1, row[j - 1] + 1});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], older[j - 2] + 1);
      }
    }
  }
  return row.back();
}

std::string with_each_mapped(std::string_view text, char (*map)(char)) {
  std::string result(text);
  std::transform(result.begin(), result.end(), result.begin(), map);
  return result;
}

} // namespace

bool is_ascii(std::string_view bytes) {
  return ascii_prefix(bytes) == bytes.size();
}

std::size_t find_invalid_utf8(std::string_view bytes) {
  const auto* invalid = utf8::find_invalid(bytes.begin() + ascii_prefix(bytes), bytes.end());
  return invalid == bytes.end() ? std::string_view::npos : invalid - bytes.begin();
}

bool is_valid_utf8(std::string_view bytes) {
  return find_invalid_utf8(bytes) == std::string_view::npos;
}

void append_utf8(std::string& out, char32_t code) {
  utf8::unchecked::append(is_code_point(code) ? code : replacement_character,
                          std::back_inserter(out));
}

std::string encode_utf8(std::u32string_view codes) {
  std::string out;
  out.reserve(codes.size());
  for (const char32_t code : codes) {
    append_utf8(out, code);
  }
  return out;
}

std::u32string decode_utf8(std::string_view utf8) {
  std::u32string codes;
  codes.reserve(utf8.size());
  for (std::size_t offset = 0; offset < utf8.size();) {
    codes.push_back(next_code_point(utf8, offset));
  }
  return codes;
}

char32_t next_code_point(std::string_view utf8, std::size_t& offset) {
  const auto* place = utf8.begin() + offset;
  const auto* end = place + std::min<std::size_t>(4, utf8.size() - offset);
  if (static_cast<unsigned char>(*place) >= 0x80 && utf8::find_invalid(place, end) == place) {
    ++offset;
    return replacement_character;
  }
  const char32_t code = utf8::unchecked::next(place);
  offset = place - utf8.begin();
  return code;
}

std::size_t count_code_points(std::string_view utf8) {
  return std::count_if(utf8.begin(), utf8.end(), [](char byte) { return (byte & 0xC0) != 0x80; });
}

std::string_view strip_bom(std::string_view bytes) {
  return utf8::starts_with_bom(bytes.begin(), bytes.end()) ? bytes.substr(3) : bytes;
}

std::string_view strip_file_marks(std::string_view bytes) {
  bytes.remove_suffix(bytes.ends_with('\x1a') ? 1 : 0);
  return strip_bom(bytes);
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with('\r') ? 1 : 0);
  text.remove_prefix(text.starts_with('\n') ? 1 : 0);
  return line;
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string to_lower(std::string_view text) {
  return with_each_mapped(text, to_lower);
}

std::string to_upper(std::string_view text) {
  return with_each_mapped(text, to_upper);
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](char x, char y) { return to_lower(x) == to_lower(y); });
}

std::optional<std::string_view> closest_match(std::string_view word,
                                              std::span<const std::string_view> candidates) {
  constexpr std::size_t longest_compared = 100;
  if (word.size() > longest_compared) {
    return std::nullopt;
  }
  const std::string folded = to_lower(word);
  std::optional<std::string_view> best;
  std::size_t best_distance = 4;
  for (const std::string_view candidate : candidates) {
    const std::size_t longer = std::max(word.size(), candidate.size());
    if (longer - std::min(word.size(), candidate.size()) >= best_distance) {
      continue;
    }
    // A third of the letters may be wrong: any more and short words all resemble one another.
    const std::size_t distance = edit_distance(folded, to_lower(candidate));
    if (distance < best_distance && distance <= longer / 3) {
      best = candidate;
      best_distance = distance;
    }
  }
  return best;
}

std::string did_you_mean(std::string_view word, std::span<const std::string_view> candidates) {
  const std::optional<std::string_view> match = closest_match(word, candidates);
  return match ? "; did you mean \"" + std::string(*match) + "\"?" : "";
}

} // namespace ant
