// A module's variables, as its machine's owner reaches them by name between scripts.
#pragma once

#include "vm/machine.hpp"

namespace ant::vm {

/// One number, string, target or timeline in a module variable. It is good until a script runs.
class VariableAccess {
public:
  /// Takes a name in any case, with whole subscripts and fields: `board(3, 4).owner$`. Fails with a
  /// message fit for a user if there is no such place, or it is a whole array or record.
  VariableAccess(Machine& machine, std::string_view path);

  [[nodiscard]] bytecode::TypeId type() const { return type_; }
  /// A string is borrowed.
  [[nodiscard]] Slot get() const;
  /// The value must be of that type. It takes a string's share.
  void set(Slot value);

private:
  void find_root();
  void take_subscripts();
  void take_field();
  [[noreturn]] void refuse(std::string_view why) const;

  Core& core_;
  std::string_view path_;
  std::string_view rest_;
  std::uint32_t global_ = 0;
  bytecode::TypeId type_{};
  Offset place_ = 0;
};

} // namespace ant::vm
