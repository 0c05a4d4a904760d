#include "constancy.hpp"

#include <algorithm>

namespace ant::vm {

using bytecode::Access;
using bytecode::Op;
using bytecode::Operand;

void Constancy::read_function(FunctionId id) {
  const bytecode::Module& module = program_.module;
  const bytecode::Scope scope = program_.scope(id);
  const Routine& routine = program_.routines[id];
  // In an open module, only the entries have static frames.
  const bool runs_once = (id == module.entry || module.open) && routine.is_static &&
                         routine.resume_points.empty() && !routine.is_handler &&
                         !routine.handler_slot;
  const std::vector<bool> repeats =
      runs_once ? bytecode::Components(bytecode::control_flow(scope.function())).cyclic
                : std::vector<bool>(scope.function().blocks.size(), true);
  for (bytecode::BlockId block = 0; block < repeats.size(); ++block) {
    for (const bytecode::Instruction& instruction : scope.function().blocks[block].code) {
      const bool reshapes = instruction.op == Op::Redim || instruction.op == Op::Erase;
      scope.for_each_variable(instruction, [&](Operand variable, Access access) {
        const std::uint32_t index = variable.index();
        const bool is_array = scope.is_array(variable);
        if (variable.is(Operand::Kind::Local)) {
          if (reshapes && is_array && scope.variable(variable).by_reference) {
            reshaped_through_references_.insert(scope.type_of(variable));
          }
          return;
        }
        // DIM fails on an array that has bounds, so it may stand anywhere.
        if (is_array ? reshapes : access != Access::Read) {
          rewritten_[index] =
              rewritten_[index] || access != Access::Write || repeats[block] || written_[index];
          written_[index] = true;
        }
        lent_[index] = lent_[index] || access == Access::Reference;
      });
    }
  }
}

void Constancy::read_new_functions() {
  for (std::vector<bool>* marks : {&written_, &rewritten_, &lent_}) {
    marks->resize(program_.module.globals.size());
  }
  while (read_ < program_.routines.size()) {
    read_function(read_++);
  }
}

bool Constancy::is_set_once(std::uint32_t global) const {
  return !rewritten_[global] && !(lent_[global] && reshaped_through_references_.contains(
                                                       program_.module.globals[global].type));
}

void Constancy::unsettle(std::uint32_t global) {
  rewritten_.resize(program_.module.globals.size());
  rewritten_[global] = true;
}

bool Constancy::still_allows(const Facts& facts) {
  read_new_functions();
  const auto stays = [&](const auto& fact) { return is_set_once(fact.first); };
  return std::ranges::all_of(facts.settled, stays) &&
         std::ranges::all_of(facts.settled_arrays, stays) &&
         std::equal(facts.lent.begin(), facts.lent.end(), lent_.begin());
}

Facts Constancy::facts(const Values& values, const Heap& heap) {
  read_new_functions();
  const bytecode::Module& module = program_.module;
  Facts facts{.lent = lent_};
  for (std::uint32_t index = 0; index < module.globals.size(); ++index) {
    const TypeId type = module.globals[index].type;
    const Slot value = *heap.at<Slot>(program_.globals[index]);
    if (module.type(type).kind == bytecode::Type::Kind::Array &&
        module.type(type).element == TypeId::Float) {
      const ArrayHeader& array = *heap.at<ArrayHeader>(program_.globals[index]);
      const double* const first = heap.at<double>(array.data);
      constexpr std::uint64_t sample = 256;
      if (std::all_of(first, first + std::min(values.element_count(array), sample),
                      is_whole_number)) {
        facts.whole_arrays.insert(index);
      }
    }
    // Zero is what it held before its one assignment, and an array's data is never at zero.
    if (!is_set_once(index) || value.bits == 0) {
      continue;
    }
    if (module.type(type).kind == bytecode::Type::Kind::Array) {
      facts.settled_arrays[index] = *heap.at<ArrayHeader>(program_.globals[index]);
    } else if (is_scalar(type) && type != TypeId::String) {
      facts.settled[index] = value;
    }
  }
  return facts;
}

} // namespace ant::vm
