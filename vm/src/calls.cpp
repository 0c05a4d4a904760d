// Bound calls: functions with copies of their arguments, kept to be started as scripts.
#include "core.hpp"

namespace ant::vm {
namespace {

std::span<const bytecode::Variable> parameters_of(const Core& core, FunctionId id) {
  const bytecode::Function& function = core.program.module.functions[id];
  return std::span(function.locals).first(function.parameter_count);
}

std::uint64_t argument_bytes(const Core& core, FunctionId function) {
  std::uint64_t bytes = 0;
  for (const bytecode::Variable& parameter : parameters_of(core, function)) {
    bytes +=
        sizeof(Slot) + (is_scalar(parameter.type) ? 0 : core.program.layouts[parameter.type].bytes);
  }
  return bytes;
}

} // namespace

CallId bind_call(Core& core, FunctionId function, const Slot* arguments) {
  const auto parameters = parameters_of(core, function);
  const Offset block =
      parameters.empty() ? 0 : core.heap.allocate_zeroed(argument_bytes(core, function));
  Offset next = block + parameters.size() * sizeof(Slot);
  for (std::size_t at = 0; at < parameters.size(); ++at) {
    const TypeId type = parameters[at].type;
    Slot& slot = core.heap.at<Slot>(block)[at];
    if (type == TypeId::String) {
      assign_string(core.heap, slot.bits, arguments[at].bits);
    } else if (is_scalar(type)) {
      slot = arguments[at];
    } else {
      slot.bits = next;
      core.values().copy(type, next, arguments[at].bits);
      next += core.program.layouts[type].bytes;
    }
  }
  return core.state.calls.add({.owners = 1, .function = function, .arguments = block});
}

void for_each_argument(const Core& core, const BoundCall& call,
                       const std::function<void(TypeId, Offset)>& visit) {
  Offset slot = call.arguments;
  for (const bytecode::Variable& parameter : parameters_of(core, call.function)) {
    visit(parameter.type, is_scalar(parameter.type) ? slot : *core.heap.at<Offset>(slot));
    slot += sizeof(Slot);
  }
}

void Machine::release(CallId call) {
  Core& core = *core_;
  if (!core.state.calls.contains(call) || --core.state.calls[call].owners != 0) {
    return;
  }
  const BoundCall& bound = core.state.calls[call];
  if (bound.arguments != 0) {
    for_each_argument(core, bound,
                      [&](TypeId type, Offset at) { core.values().destroy(type, at); });
    core.heap.free(bound.arguments, argument_bytes(core, bound.function));
  }
  core.state.calls.remove(call);
}

} // namespace ant::vm
