// Between a host's values and those of scripts and of the stage. What comes in is checked.
#pragma once

#include "antbasic.h"
#include "stage/value.hpp"
#include "vm/machine.hpp"

#include <bit>

namespace ant::embed {

/// Fails for a null pointer, or for what is not UTF-8. `what` names it in the message.
std::string_view checked_text(const char* text, std::string_view what);

/// A string is put in `text`, and the value points there.
AntBasicValue to_host(bytecode::TypeId type, vm::Slot slot, const vm::Heap& heap,
                      std::string& text);
AntBasicValue to_host(const stage::Value& value, std::string& text);

/// Fails if the value is of another type. A string comes as a new share.
vm::Slot to_slot(const AntBasicValue& value, bytecode::TypeId type, vm::Heap& heap);
stage::Value to_stage(const AntBasicValue& value);

inline TargetId to_target(AntBasicTarget target) {
  return std::bit_cast<TargetId>(target);
}

inline AntBasicTarget to_host(TargetId target) {
  return target ? std::bit_cast<AntBasicTarget>(target) : 0;
}

} // namespace ant::embed
