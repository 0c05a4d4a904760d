// Takes a module in: checks it, binds what it imports, and places its constants and variables.
#include "core.hpp"
#include "tiering.hpp"

#include "bytecode/file.hpp"

#include <algorithm>

namespace ant::vm {
namespace {

using bytecode::Extent;
using bytecode::InvalidModule;
using bytecode::Module;

char letter_of(TypeId type, bool is_array) {
  const char letter = "ifstl"[static_cast<std::size_t>(type)];
  return is_array ? static_cast<char>(letter - 'a' + 'A') : letter;
}

std::string shape_of_import(const Module& module, const bytecode::Import& import) {
  std::string shape;
  for (const TypeId type : import.parameters) {
    const TypeId scalar = is_scalar(type) ? type : module.type(type).element;
    shape += is_scalar(scalar) ? letter_of(scalar, scalar != type) : '?';
  }
  shape += ':';
  return import.result ? shape + letter_of(*import.result, false) : shape;
}

const Builtin* bind_import(const Core& core, const Module& module, const bytecode::Import& import) {
  const std::string shape = shape_of_import(module, import);
  for (const Builtin* builtin : core.builtins) {
    if (builtin->shape == shape && builtin->declaration.name() == import.name) {
      return builtin;
    }
  }
  throw InvalidModule(
      fmt::format("it needs a builtin {} that this antbasic does not have", import.name));
}

/// All that can refuse a module, done before anything is changed.
struct Bindings {
  Bindings(const Core& core, const Module& module, const Extent& known) {
    bytecode::verify(module, known);
    if (known.functions != 0 && !(module.open && core.program.module.open)) {
      throw InvalidModule("only an open module can be extended");
    }
    for (const bytecode::Import& import : std::span(module.imports).subspan(known.imports)) {
      imports.push_back(bind_import(core, module, import));
    }
    try {
      for (const auto& property : std::span(module.properties).subspan(known.properties)) {
        properties.push_back(core.machine.environment().bind_property(property));
      }
    } catch (const RuntimeError& error) {
      throw InvalidModule(error.what());
    }
  }

  std::vector<const Builtin*> imports;
  std::vector<PropertyId> properties;
};

template <typename Entry>
void append_from(std::vector<Entry>& to, const std::vector<Entry>& from, std::size_t first) {
  to.insert(to.end(), from.begin() + static_cast<std::ptrdiff_t>(first), from.end());
}

Extent loaded_extent(const Program& program) {
  return program.routines.empty() ? Extent() : extent_of(program.module);
}

/// The new entries are in the program's module by now.
ScriptId link(Core& core, const Extent& known, const Bindings& bindings) {
  Program& program = core.program;
  for (const Builtin* builtin : bindings.imports) {
    program.imports.push_back(builtin);
    program.import_effects.push_back(builtin->declaration.effect);
  }
  append_from(program.properties, bindings.properties, 0);
  program.layouts.extend(program.module);

  const Offset first_new = program.statics_end;
  for (const auto& constant : std::span(program.module.constants).subspan(known.constants)) {
    const bool is_text = constant.type == TypeId::String;
    program.constants.push_back(program.allocate_static(
        sizeof(Slot) + (is_text ? constant_string_size(constant.text) : 0)));
  }
  for (const auto& global : std::span(program.module.globals).subspan(known.globals)) {
    program.globals.push_back(program.allocate_static(program.layouts[global.type].bytes));
  }
  write_constants(core, first_new);

  const auto first_step = static_cast<StepIndex>(program.steps.size());
  thread_routines(program, static_cast<FunctionId>(known.functions));
  if (!program.module.open && program.statics_end > core.options.max_memory) {
    throw InvalidModule(fmt::format("out of memory: the program's constants and variables take "
                                    "more than the limit of {} MiB (see --max-memory)",
                                    core.options.max_memory >> 20U));
  }
  core.cursor.first_step = program.steps.data();
  bind_handlers(program, first_step);
  core.tiering->after_loading(static_cast<FunctionId>(known.functions));
  return core.state.scripts.add({.function = program.module.entry});
}

} // namespace

std::uint32_t Program::allocate_static(std::uint64_t bytes) {
  const Offset start = statics_end;
  if (start + bytes + sizeof(Slot) > Heap::static_limit) {
    throw InvalidModule("its constants and variables take more than 1 GiB");
  }
  statics_end += (bytes + sizeof(Slot) - 1) / sizeof(Slot) * sizeof(Slot);
  return static_cast<std::uint32_t>(start);
}

void write_constants(Core& core, Offset from) {
  const Program& program = core.program;
  for (std::size_t index = program.constants.size();
       index > 0 && program.constants[index - 1] >= from; --index) {
    const bytecode::Constant& constant = program.module.constants[index - 1];
    const Offset place = program.constants[index - 1];
    Slot& slot = *core.heap.at<Slot>(place);
    const bool is_text = constant.type == TypeId::String;
    slot.bits = is_text ? constant_string(constant.text, place) : constant.bits;
    if (is_text && slot.bits >= tiny_strings_end) {
      write_constant_string(core.heap, slot.bits, constant.text);
    }
  }
}

ScriptId Machine::load(Module&& module) {
  if (!core_->program.routines.empty()) {
    return load(std::as_const(module));
  }
  const Bindings bindings(*core_, module, {});
  core_->program.module = std::move(module);
  return link(*core_, {}, bindings);
}

ScriptId Machine::load(const Module& module) {
  const Extent known = loaded_extent(core_->program);
  const Bindings bindings(*core_, module, known);
  core_->tiering->before_loading(module, known);
  Module& own = core_->program.module;
  own.types.resize(known.types);
  append_from(own.files, module.files, known.files);
  append_from(own.types, module.types, known.types);
  append_from(own.constants, module.constants, known.constants);
  append_from(own.globals, module.globals, known.globals);
  append_from(own.imports, module.imports, known.imports);
  append_from(own.properties, module.properties, known.properties);
  append_from(own.functions, module.functions, known.functions);
  own.entry = module.entry;
  own.open = module.open;
  return link(*core_, known, bindings);
}

std::string shape_of(const bytecode::Signature& signature) {
  std::string shape;
  for (const bytecode::Parameter& parameter : signature.parameters) {
    shape += letter_of(parameter.type, parameter.is_array);
  }
  shape += ':';
  if (signature.result) {
    shape += letter_of(*signature.result, false);
  }
  return shape;
}

bool matches_signature(const Builtin& builtin) {
  const std::string shape = shape_of(bytecode::parse_signature(builtin.declaration.signature));
  return builtin.native == nullptr || shape == builtin.shape;
}

} // namespace ant::vm
