// What a call of each function may do, counting all that it calls in turn.
#pragma once

#include "bytecode/declaration.hpp"
#include "bytecode/inspect.hpp"

#include <bitset>
#include <vector>

namespace ant::bytecode {

/// A set of globals of fixed size: in a large program it may claim more than was added.
class GlobalSet {
public:
  void add(Operand global) { bits_.set(global.index() % size); }
  void add_all() { bits_.set(); }
  [[nodiscard]] bool may_have(Operand global) const { return bits_[global.index() % size]; }
  [[nodiscard]] bool empty() const { return bits_.none(); }
  GlobalSet& operator|=(const GlobalSet& other) {
    bits_ |= other.bits_;
    return *this;
  }

private:
  static constexpr std::size_t size = 512;
  std::bitset<size> bits_;
};

/// It leaves out what a function does through its by-reference parameters. An error handler counts
/// as called from everywhere, and whatever waits may find every global changed.
struct Summary {
  GlobalSet touches;
  GlobalSet changes;
  bool waits = false;
  bool reshapes = false; ///< May give some array other bounds.
  bool recurses = false;
};

/// The function that a Call, Bind or OnErrorCall names.
std::optional<std::uint32_t> function_named_by(const Instruction& instruction);

/// Fills `summaries`, given the effect of each import. In an open module they hold until a function
/// is replaced. Returns the functions in an order that has a callee before its caller, unless they
/// recurse.
std::vector<std::uint32_t> summarise(const Module& module, std::span<const Effect> imports,
                                     std::vector<Summary>& summaries);

} // namespace ant::bytecode
