// The builtins that a host adds: their records for the compiler and the VM, and calls to them.
#pragma once

#include "antbasic.h"
#include "vm/machine.hpp"

#include <array>
#include <memory>
#include <optional>

namespace ant::stdlib {
class Io;
}

namespace ant::embed {

class HostBuiltins {
public:
  static constexpr std::size_t max_builtins = 1024;
  static constexpr std::size_t max_parameters = 16;

  explicit HostBuiltins(AntBasic* owner) : owner_(owner) {}

  /// Fails for a malformed signature, or one that is taken.
  void add(std::string_view signature, AntBasicBuiltin* function, void* data);
  /// A run that takes these must have this object as its RunOptions::owner.
  [[nodiscard]] std::vector<const vm::Builtin*> records() const;
  /// From now on, what functions give passes through the journal.
  void use_journal(stdlib::Io& io) { journal_ = &io; }

  vm::Slot call(std::size_t index, vm::Machine& machine, const vm::Slot* arguments);
  // These are for the call that is under way, if there is one.
  void set_result(const AntBasicValue& result);
  void set_result(double number) {
    result_.type = ANTBASIC_NUMBER;
    result_.number = number;
  }
  void raise(ErrorCode code, const char* message);

private:
  struct Entry {
    std::string text; ///< What `signature` and `record` point into.
    std::string shape;
    bytecode::Signature signature;
    vm::Builtin record;
    AntBasicBuiltin* function = nullptr;
    void* data = nullptr;
  };

  void check(const Entry& entry) const;
  vm::Slot call_host(const Entry& entry, vm::Heap& heap, const vm::Slot* arguments);

  AntBasic* owner_;
  std::vector<std::unique_ptr<Entry>> entries_;
  stdlib::Io* journal_ = nullptr;

  // The call that is under way. Builtins run no script code, so there is at most one.
  const Entry* current_ = nullptr;
  std::array<std::string, max_parameters> texts_;
  AntBasicValue result_{};
  std::string result_text_;
  std::optional<RuntimeError> raised_;
};

} // namespace ant::embed
