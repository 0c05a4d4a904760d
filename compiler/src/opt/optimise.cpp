#include "opt/optimise.hpp"

#include "opt/passes.hpp"

namespace ant::compiler {
namespace {

using bytecode::Effect;
using namespace opt;

/// Overloads of one name count as the strongest of them.
std::vector<Effect> effects_of(const bytecode::Module& module,
                               std::span<const bytecode::Declaration* const> builtins) {
  std::vector<Effect> effects(module.imports.size(), Effect::None);
  for (const bytecode::Declaration* builtin : builtins) {
    if (builtin->effect == Effect::None) {
      continue;
    }
    const std::string_view name = builtin->name();
    for (std::size_t index = 0; index < effects.size(); ++index) {
      if (module.imports[index].name == name) {
        effects[index] = std::max(effects[index], builtin->effect);
      }
    }
  }
  return effects;
}

void simplify(Context& context, Function& function) {
  tidy_blocks(function);
  number_values(context, function);
  remove_dead_code(context.module, function);
}

bool can_inline(const Context& context) {
  constexpr std::int64_t worth_trying = 100;
  return !context.summaries.empty() && context.growth >= worth_trying;
}

void improve(Context& context, Function& function) {
  inline_gosubs(context, function);
  simplify(context, function);
  if (can_inline(context) && inline_calls(context, function)) {
    simplify(context, function);
  }
  if (hoist_invariants(context, function)) {
    simplify(context, function);
  }
  tidy_blocks(function);
}

} // namespace

void optimise(bytecode::ModuleBuilder& builder, const bytecode::Extent& known,
              std::span<const bytecode::Declaration* const> builtins, bool full) {
  bytecode::Module& module = builder.module();
  const auto functions = std::span(module.functions).subspan(known.functions);
  for (Function& function : functions) {
    drop_unreachable_blocks(function);
    // A handler can see and change anything between any two instructions.
    full = full && !bytecode::handles_errors(function);
  }
  std::vector<bool> allocated(functions.size());
  if (full) {
    Context context{builder, module, effects_of(module, builtins), {}, 20'000};
    if (module.open) {
      for (Function& function : functions) {
        improve(context, function);
      }
    } else {
      // Passing a global by reference counts as changing it, so each round can allow more.
      std::vector<std::uint32_t> callees_first;
      for (int round = 0; round == 0 || (round <= 2 && pass_by_value(context)); ++round) {
        callees_first = summarise(module, context.effects, context.summaries);
      }
      for (const std::uint32_t index : callees_first) {
        improve(context, module.functions[index]);
        // Once nothing more will be inlined, finish each function while it is in the cache.
        if (!can_inline(context)) {
          allocate_registers(module, module.functions[index]);
          allocated[index] = true;
        }
      }
    }
  }
  for (std::size_t index = 0; index < functions.size(); ++index) {
    if (!allocated[index]) {
      allocate_registers(module, functions[index]);
    }
  }
}

} // namespace ant::compiler
