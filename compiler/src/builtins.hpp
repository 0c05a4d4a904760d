// The library's declarations by name. Signatures are parsed only when a program uses them.
#pragma once

#include "bytecode/declaration.hpp"

#include <span>
#include <unordered_map>

namespace ant::compiler {

struct Overload {
  const bytecode::Declaration* declaration;
  bytecode::Signature signature;
};

class Builtins {
public:
  using Kind = bytecode::Signature::Kind;

  explicit Builtins(std::span<const bytecode::Declaration* const> declarations);

  /// `name` is in capitals, with any suffix. Empty if there is none of this kind.
  std::span<const Overload> find(std::string_view name, Kind kind);
  /// The names that a program may write, sorted.
  [[nodiscard]] std::vector<std::string_view> names(Kind kind) const;

private:
  std::vector<std::pair<std::string_view, const bytecode::Declaration*>> by_name_;
  std::unordered_map<std::string_view, std::vector<Overload>> parsed_[3];
};

} // namespace ant::compiler
