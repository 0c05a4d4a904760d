// Script stacks: growing them, and walking and unwinding their frames.
#include "core.hpp"

#include <algorithm>
#include <cstring>

namespace ant::vm {
namespace {

constexpr std::uint64_t largest_stack = std::uint64_t{64} << 20U;

/// Calls `visit(slot)` for each by-reference parameter of a frame.
template <typename Visit>
void for_each_reference(const Core& core, const Frame& frame, Visit visit) {
  const FunctionId id = core.program.origins[frame.step].function;
  const bytecode::Function& function = core.program.module.functions[id];
  for (std::uint32_t parameter = 0; parameter < function.parameter_count; ++parameter) {
    if (function.locals[parameter].by_reference) {
      visit(*core.heap.at<Offset>(frame.slots + core.program.routines[id].offsets[parameter]));
    }
  }
}

} // namespace

void grow_stack(Core& core, std::uint64_t bytes) {
  Script& script = core.script();
  Frame frame = core.frame();
  const Offset old = script.stack;
  const std::uint64_t used = frame.top - old;
  if (used + bytes > largest_stack) {
    fail(ErrorCode::OutOfStackSpace,
         "out of stack space: calls are nested too deeply (the limit is {} MiB)",
         largest_stack >> 20U);
  }
  const std::uint64_t size =
      Heap::rounded(std::min(largest_stack, std::max(used + bytes, 2 * script.stack_bytes)));
  const Offset stack = core.heap.allocate(size);
  std::memcpy(core.heap.at<std::byte>(stack), core.heap.at<std::byte>(old), used);

  const auto relocate = [&](Offset& place) { place += place - old < used ? stack - old : 0; };
  relocate(frame.slots);
  frame.top = stack + used;
  core.go_to(frame);
  for (; frame.step != 0; frame = core.caller_of(frame)) {
    for_each_reference(core, frame, relocate);
    relocate(core.heap.at<Link>(frame.top - core.routine_at(frame.step).stack_bytes())->frame);
  }
  if (script.stack_bytes != 0) {
    core.heap.free(old, script.stack_bytes);
  }
  script.stack = stack;
  script.stack_bytes = size;
  core.cursor.stack_end = core.heap.base() + stack + size;
}

void push_frame(Core& core, FunctionId function, const Slot* arguments) {
  const Routine& routine = core.program.routines[function];
  if (core.cursor.stack_end - core.cursor.top < routine.stack_bytes()) {
    grow_stack(core, routine.stack_bytes());
  }
  const Frame caller = core.frame();
  *core.heap.at<Link>(caller.top) = {caller.step * sizeof(Step), caller.slots};
  const Offset slots = routine.is_static ? 0 : caller.top + sizeof(Link);
  std::copy_n(arguments, core.program.module.functions[function].parameter_count,
              core.heap.at<Slot>(slots + routine.frame_start));
  core.go_to({routine.entry, slots, caller.top + routine.stack_bytes()});
}

Frame unwind(Core& core, Frame frame, Offset top) {
  for (; frame.step != 0 && frame.top > top; frame = core.caller_of(frame)) {
    for (const TypedSlot& owned : core.routine_at(frame.step).owned) {
      core.values().destroy(owned.type, frame.slots + owned.offset);
    }
  }
  return frame;
}

std::vector<CallFrame> chain_of_calls(const Core& core, Frame frame, std::size_t& left_out) {
  struct Entry {
    const std::string* name;
    bytecode::Position position;
  };
  std::vector<Entry> entries;
  const auto add = [&](const std::string& name, bytecode::Position position) {
    position.site = 0;
    if (!name.empty() || entries.empty()) {
      entries.push_back({&name, position});
    }
  };
  for (; frame.step != 0; frame = core.caller_of(frame)) {
    const bytecode::Function& function =
        core.program.module.functions[core.program.origins[frame.step].function];
    bytecode::Position position = core.program.instruction(frame.step).position;
    while (position.site != 0) {
      const bytecode::InlineSite& site = function.sites[position.site - 1];
      add(site.callee, position);
      position = site.call;
    }
    add(function.name, position);
  }

  constexpr std::size_t innermost = 10;
  constexpr std::size_t outermost = 10;
  left_out = entries.size() - std::min(entries.size(), innermost + outermost);
  std::vector<CallFrame> calls;
  for (std::size_t at = 0; at < entries.size(); at += at + 1 == innermost ? left_out + 1 : 1) {
    calls.push_back({*entries[at].name, entries[at].position});
  }
  return calls;
}

bool is_referred_to(const Core& core, Offset start, std::uint64_t bytes) {
  bool found = false;
  for (const Script& script : core.state.scripts.entries) {
    if (core.state.scripts.alive(script)) {
      for (Frame frame = core.frame_of(script); frame.step != 0; frame = core.caller_of(frame)) {
        for_each_reference(core, frame, [&](Offset place) { found |= place - start < bytes; });
      }
    }
  }
  return found;
}

} // namespace ant::vm
