// Decides which functions get static frames, and where each local lies in its frame.
#include "program.hpp"

#include "bytecode/file.hpp"

namespace ant::vm {
namespace {

using bytecode::Function;
using bytecode::Instruction;
using bytecode::Op;

class FrameLayout {
public:
  FrameLayout(Program& program, FunctionId id)
      : program_(program), function_(program.module.functions[id]), routine_(program.routines[id]),
        scope_(program.scope(id)) {}

  void run() {
    const bytecode::Liveness liveness(scope_, bytecode::control_flow(function_));
    std::vector<bool> read_first(function_.locals.size());
    for (const std::uint32_t local : liveness.live_in(0)) {
      read_first[local] = true;
    }
    routine_.borrowed = bytecode::Usage(scope_).borrowed;
    routine_.offsets.assign(function_.locals.size(), unplaced);
    end_ = routine_.is_static ? program_.statics_end : 0;
    routine_.frame_start = offset();

    for (std::uint32_t local = 0; local < function_.parameter_count; ++local) {
      if (function_.locals[local].by_reference || is_scalar(function_.locals[local].type)) {
        place(local);
      } else {
        end_ += sizeof(Slot);
      }
    }
    routine_.cleared_start = offset();
    place_each([&](std::uint32_t local) {
      return function_.locals[local].type == TypeId::String && !routine_.borrowed[local];
    });
    routine_.string_count = (offset() - routine_.cleared_start) / sizeof(Slot);
    place_each(
        [&](std::uint32_t local) { return read_first[local] || liveness.everywhere(local); });
    for_each_instruction(function_, [&](const Instruction& instruction) {
      if (instruction.op == Op::OnErrorJump && !routine_.handler_slot) {
        routine_.handler_slot = offset();
        end_ += sizeof(Slot);
      }
    });
    routine_.cleared_bytes = offset() - routine_.cleared_start;
    place_each([](std::uint32_t) { return true; });
    routine_.scratch_start = offset();
  }

private:
  static constexpr std::uint32_t unplaced = UINT32_MAX;

  [[nodiscard]] std::uint32_t offset() const {
    if (end_ > Heap::static_limit) {
      throw bytecode::InvalidModule("a procedure's variables take more than 1 GiB");
    }
    return static_cast<std::uint32_t>(end_);
  }

  void place(std::uint32_t local) {
    const bytecode::Variable& variable = function_.locals[local];
    const Layout& layout = program_.layouts[variable.type];
    routine_.offsets[local] = offset();
    if (layout.owns && !variable.by_reference && !routine_.borrowed[local]) {
      routine_.owned.push_back({offset(), variable.type});
    }
    if (layout.has_timelines && !variable.by_reference) {
      routine_.timelines.push_back({offset(), variable.type});
    }
    end_ += variable.by_reference ? sizeof(Slot) : layout.bytes;
  }

  template <typename Test> void place_each(Test test) {
    for (std::uint32_t local = 0; local < function_.locals.size(); ++local) {
      if (routine_.offsets[local] == unplaced && test(local)) {
        place(local);
      }
    }
  }

  Program& program_;
  const Function& function_;
  Routine& routine_;
  bytecode::Scope scope_;
  Offset end_ = 0;
};

} // namespace

void Program::summarise() {
  if (summaries.size() != module.functions.size()) {
    bytecode::summarise(module, import_effects, summaries);
  }
}

// A frame can be static if no two calls of its function are ever under way: it neither recurses nor
// waits. The entry may wait, if nothing else starts it.
void choose_static_frames(Program& program, FunctionId first) {
  const bytecode::Module& module = program.module;
  if (!module.open) {
    program.summarise();
  }
  bool entry_is_named = false;
  for (const Function& function : std::span(module.functions).subspan(first)) {
    for_each_instruction(function, [&](const Instruction& instruction) {
      if (const std::optional<FunctionId> named = bytecode::function_named_by(instruction)) {
        entry_is_named = entry_is_named || named == module.entry;
        program.routines[*named].is_handler |= instruction.op == Op::OnErrorCall;
      }
    });
  }
  for (FunctionId id = first; id < module.functions.size(); ++id) {
    program.routines[id].is_static =
        id == module.entry
            ? !entry_is_named
            : !module.open && !program.summaries[id].waits && !program.summaries[id].recurses;
  }
}

Route::Route(const Program& program, const bytecode::Scope& scope, bytecode::Place place)
    : root(place.front()), by_reference(scope.variable(root).by_reference) {
  TypeId type = scope.type_of(root);
  if (place.size() > 1 && scope.is_array(root)) {
    subscripts = place.subspan(1, bytecode::subscript_count(place));
    type = program.module.type(type).element;
    stride = program.layouts[type].bytes;
  }
  for (const bytecode::Operand step : place.subspan(1 + subscripts.size())) {
    const bytecode::Type& outer = program.module.type(type);
    if (step.is(bytecode::Operand::Kind::Field)) {
      offset += program.layouts[type].fields[step.index()];
      type = outer.fields[step.index()].type;
    } else {
      vectors.push_back({step, type});
      type = outer.element;
    }
  }
}

void lay_out_frame(Program& program, FunctionId function) {
  FrameLayout(program, function).run();
}

} // namespace ant::vm
