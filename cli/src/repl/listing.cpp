#include "repl/listing.hpp"

#include "base/text.hpp"
#include "lexer/source.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace ant::cli {
namespace {

bool is_letter(char c) {
  return (to_upper(c) >= 'A' && to_upper(c) <= 'Z') || (c & 0x80) != 0;
}

/// Whether what follows a number makes it a line number, and not the start of an expression.
bool starts_statement(std::string_view rest, bool touches_number) {
  constexpr std::array<std::string_view, 8> operators{"MOD", "AND", "OR",      "XOR",
                                                      "EQV", "IMP", "ANDALSO", "ORELSE"};
  const std::string word = to_upper(
      rest.substr(0, std::find_if_not(rest.begin(), rest.end(), is_letter) - rest.begin()));
  if (word.empty()) {
    return rest[0] == '?' || rest[0] == '\'' || rest[0] == ':';
  }
  const bool is_exponent = touches_number && (word == "E" || word == "D") && !rest.contains('=');
  return !is_exponent && !std::ranges::contains(operators, word);
}

} // namespace

std::optional<Listing::Number> take_number(std::string_view& text) {
  Listing::Number number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc()) {
    return std::nullopt;
  }
  text = trim(text.substr(end - text.begin()));
  return number;
}

Listing::Listing(std::string source) {
  lexer::Sources sources;
  const lexer::SourceFile& file = sources.add("", std::move(source));
  Number last = 0;
  for (std::uint32_t i = 1; i <= file.line_starts.size(); ++i) {
    std::string_view rest = trim(file.line(i));
    const std::optional<Number> number = take_number(rest);
    last = number.value_or(last);
    lines_.push_back({last, number.has_value(), std::string(file.line(i))});
  }
}

bool Listing::edit(std::string_view line) {
  line = trim(line);
  std::string_view rest = line;
  const std::optional<Number> number = take_number(rest);
  const bool touches_number = line.find_first_of(" \t") > line.size() - rest.size();
  if (!number || (!rest.empty() && !starts_statement(rest, touches_number))) {
    return false;
  }
  const Line entered{*number, true, std::string(line)};
  // Most lines are typed in order.
  if (!rest.empty() && (lines_.empty() || lines_.back().number < *number)) {
    lines_.push_back(entered);
    return true;
  }
  const auto place = std::find_if(lines_.begin(), lines_.end(), [&](const Line& other) {
    return other.is_numbered && other.number >= entered.number;
  });
  const bool exists = place != lines_.end() && place->number == *number;
  if (rest.empty()) {
    if (exists) {
      lines_.erase(place);
    }
    return exists;
  }
  if (exists) {
    *place = entered;
  } else {
    lines_.insert(place, entered);
  }
  return true;
}

std::string Listing::text(Number first, Number last) const {
  std::string text;
  for (const Line& line : lines_) {
    if (line.number >= first && line.number <= last) {
      text.append(line.text).push_back('\n');
    }
  }
  return text;
}

} // namespace ant::cli
