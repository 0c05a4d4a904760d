// Interned names. Two names are the same, whatever their case, if their symbols are equal.
#pragma once

#include "lexer/arena.hpp"
#include "lexer/source.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ant::lexer {

struct SymbolEntry {
  std::string_view key;      ///< In upper case, without a type suffix.
  std::string_view spelling; ///< As first written anywhere. `Sources::text` gives a use's own.
  std::uint32_t id = 0;      ///< Dense, from 0, so that tables of names can be vectors.
  std::uint32_t hash = 0;
};

using Symbol = const SymbolEntry*;

class SymbolTable {
public:
  Symbol intern(std::string_view spelling);
  /// Null if the name has never been interned.
  [[nodiscard]] Symbol find(std::string_view spelling) const;

  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  [[nodiscard]] Symbol operator[](std::uint32_t id) const { return entries_[id]; }

private:
  [[nodiscard]] std::size_t bucket_for(std::string_view key, std::uint32_t hash) const;
  void grow();

  Arena arena_;
  std::vector<Symbol> entries_;
  std::vector<Symbol> buckets_;
};

/// The character that may end a name or a number.
enum class Suffix : char {
  None = 0,
  Integer = '%',
  Long = '&',
  Single = '!',
  Double = '#',
  String = '$',
};

/// One use of a name. `a`, `a$` and `a%` share a symbol and differ in suffix.
struct Name {
  Symbol symbol = nullptr; ///< Null where a name is optional and was left out.
  Span span;               ///< Covers the suffix too.
  Suffix suffix = Suffix::None;

  explicit operator bool() const { return symbol != nullptr; }
  /// Whether this is `key`, which is in upper case and includes any suffix: `is("MID$")`.
  [[nodiscard]] bool is(std::string_view key) const;
  /// In upper case, with the suffix: "LEFT$".
  [[nodiscard]] std::string key() const;
};

} // namespace ant::lexer
