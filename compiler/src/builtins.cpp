#include "builtins.hpp"

#include <algorithm>

namespace ant::compiler {
namespace {

/// A signature starts with FUNCTION, SUB or ON.
Builtins::Kind kind_of(const bytecode::Declaration& declaration) {
  switch (declaration.signature.front()) {
  case 'F': return Builtins::Kind::Function;
  case 'S': return Builtins::Kind::Command;
  default: return Builtins::Kind::Handler;
  }
}

} // namespace

Builtins::Builtins(std::span<const bytecode::Declaration* const> declarations) {
  by_name_.reserve(declarations.size());
  for (const bytecode::Declaration* declaration : declarations) {
    by_name_.emplace_back(declaration->name(), declaration);
  }
  std::stable_sort(by_name_.begin(), by_name_.end(),
                   [](const auto& a, const auto& b) { return a.first < b.first; });
}

std::span<const Overload> Builtins::find(std::string_view name, Kind kind) {
  auto entry = std::lower_bound(by_name_.begin(), by_name_.end(), name,
                                [](const auto& a, std::string_view b) { return a.first < b; });
  if (entry == by_name_.end() || entry->first != name) {
    return {};
  }
  const auto [found, is_new] = parsed_[static_cast<int>(kind)].try_emplace(entry->first);
  for (; is_new && entry != by_name_.end() && entry->first == name; ++entry) {
    if (kind_of(*entry->second) == kind) {
      found->second.push_back({entry->second, bytecode::parse_signature(entry->second->signature)});
    }
  }
  return found->second;
}

std::vector<std::string_view> Builtins::names(Kind kind) const {
  std::vector<std::string_view> result;
  for (const auto& [name, declaration] : by_name_) {
    if (kind_of(*declaration) == kind && !name.starts_with('@')) {
      result.push_back(name);
    }
  }
  return result;
}

} // namespace ant::compiler
