#include "lexer/symbols.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace ant::lexer {
namespace {

/// Covers Latin, Greek and Cyrillic letters, without a locale. Each keeps its length in UTF-8.
char32_t upper_case_of(char32_t c) {
  const auto within = [c](char32_t first, char32_t last) { return c >= first && c <= last; };
  if (within('a', 'z') || within(0xE0, 0xFE) || within(0x3B1, 0x3CB) || within(0x430, 0x44F)) {
    return c == 0x3C2 ? 0x3A3 : c - 0x20;
  }
  if (within(0x100, 0x12F) || within(0x14A, 0x177)) {
    return c & ~1U;
  }
  if (within(0x139, 0x148) || within(0x179, 0x17E)) {
    return (c - 1) | 1U;
  }
  return within(0x450, 0x45F) ? c - 0x50 : c;
}

std::string key_of(std::string_view spelling) {
  std::string key;
  for (std::size_t offset = 0; offset < spelling.size();) {
    append_utf8(key, upper_case_of(next_code_point(spelling, offset)));
  }
  return key;
}

/// FNV-1a without the bit that tells ASCII's cases apart.
std::uint32_t hash_ignoring_case(std::string_view text) {
  std::uint32_t hash = 2166136261U;
  for (const char c : text) {
    hash = (hash ^ static_cast<std::uint8_t>(c & ~0x20)) * 16777619U;
  }
  return hash ^ (hash >> 15);
}

} // namespace

std::size_t SymbolTable::bucket_for(std::string_view key, std::uint32_t hash) const {
  const std::size_t mask = buckets_.size() - 1;
  for (std::size_t i = hash & mask;; i = (i + 1) & mask) {
    const Symbol entry = buckets_[i];
    if (entry == nullptr ||
        (entry->hash == hash && (entry->spelling == key || equal_ignoring_case(entry->key, key)))) {
      return i;
    }
  }
}

Symbol SymbolTable::find(std::string_view spelling) const {
  if (buckets_.empty()) {
    return nullptr;
  }
  // An ASCII name, the usual kind, is looked up without making its upper-case form.
  if (is_ascii(spelling)) {
    return buckets_[bucket_for(spelling, hash_ignoring_case(spelling))];
  }
  const std::string key = key_of(spelling);
  return buckets_[bucket_for(key, hash_ignoring_case(key))];
}

Symbol SymbolTable::intern(std::string_view spelling) {
  if (const Symbol known = find(spelling)) {
    return known;
  }
  if (entries_.size() * 2 >= buckets_.size()) {
    grow();
  }
  const std::string_view key = arena_.copy(key_of(spelling));
  const Symbol entry = new (arena_.allocate<SymbolEntry>())
      SymbolEntry{key, key == spelling ? key : arena_.copy(spelling),
                  static_cast<std::uint32_t>(entries_.size()), hash_ignoring_case(key)};
  entries_.push_back(entry);
  buckets_[bucket_for(key, entry->hash)] = entry;
  return entry;
}

void SymbolTable::grow() {
  buckets_.assign(std::max<std::size_t>(64, buckets_.size() * 4), nullptr);
  for (const Symbol entry : entries_) {
    buckets_[bucket_for(entry->key, entry->hash)] = entry;
  }
}

bool Name::is(std::string_view key) const {
  if (suffix != Suffix::None) {
    if (!key.ends_with(static_cast<char>(suffix))) {
      return false;
    }
    key.remove_suffix(1);
  }
  return symbol != nullptr && symbol->key == key;
}

std::string Name::key() const {
  std::string text(symbol != nullptr ? symbol->key : "");
  if (suffix != Suffix::None) {
    text += static_cast<char>(suffix);
  }
  return text;
}

} // namespace ant::lexer
