// Passes a float from one step to the next in a machine register.
//
// A float that is stored and read back arrives some ten cycles later, several times what the
// arithmetic takes. So each step that makes a float, or loads an element, also holds it, and a step
// that would read the same slot becomes a variant that takes it from there. The slot is still
// written, so errors, snapshots and native code see no difference.
#include "program.hpp"

#include <utility>

namespace ant::vm {
namespace {

/// Each operation has four steps: near, far, held and held with the right side far.
constexpr Code with_binary(Code code, Step& step, std::uint32_t held) {
  const bool right = (code - Code::AddFloat) % 2 == 0 && step.c == held;
  if (step.b == held) {
    return right && code == Code::MultiplyFloat ? Code::SquareHeld : code + 2;
  }
  if (right && (code == Code::AddFloat || code == Code::MultiplyFloat)) {
    std::swap(step.b, step.c);
    return code + 2;
  }
  if (right && (code == Code::SubtractFloat || code == Code::Divide)) {
    return code == Code::Divide ? Code::DivideByHeld : Code::SubtractHeld;
  }
  return code;
}

constexpr Code with_branch(Code code, Step& step, std::uint32_t held) {
  const unsigned variant = code - Code::IfEqualFloat;
  if (step.a == held) {
    return Code::IfEqualHeld + variant;
  }
  if (variant % 2 != 0 || step.b != held) {
    return code;
  }
  std::swap(step.a, step.b);
  const bool greater = code >= Code::IfGreaterFloat;
  return Code::IfEqualHeld + (code < Code::IfLessFloat ? variant
                              : greater                ? variant - 8
                                                       : variant + 8);
}

constexpr Code with_element(Code code, const Step& step, std::uint32_t held) {
  constexpr unsigned family = Code::LoadFieldInt - Code::LoadItemInt;
  constexpr unsigned action = Code::StoreItemInt - Code::LoadItemInt;
  if (among(code, Code::StoreItemInt, Code::StoreHeldItemInt) && step.a == held) {
    return code + action;
  }
  const unsigned variant = code - Code::LoadItemInt;
  const bool cell =
      code >= Code::FindFieldInt ? code >= Code::FindCellInt : variant % action >= 2 * family;
  return variant % 3 == 1 && (cell ? step.d : step.c) == held ? code + 1 : code;
}

constexpr Code with_held(Code code, Step& step, std::uint32_t held) {
  if (among(code, Code::AddFloat, Code::SubtractHeld)) {
    return with_binary(code, step, held);
  }
  if (among(code, Code::ToInteger, Code::AddFloat) ||
      among(code, Code::NegateFloat, Code::ToFloat)) {
    return step.b == held ? code + 1 : code;
  }
  if (code == Code::SetProperty) {
    return step.a == held ? Code::SetPropertyHeld : code;
  }
  if (among(code, Code::IfEqualFloat, Code::IfEqualHeld)) {
    return with_branch(code, step, held);
  }
  return among(code, Code::LoadItemInt, Code::FindElement) ? with_element(code, step, held) : code;
}

// All of the above counts on the order of steps.hpp.
constexpr Code taking(Code code, std::uint32_t Step::* operand) {
  Step step{};
  step.*operand = 1;
  return with_held(code, step, 1);
}
static_assert(taking(Code::AddFloat, &Step::c) == Code::AddFloatHeld &&
              taking(Code::MaxFloatFar, &Step::b) == Code::MaxFloatHeldFar &&
              taking(Code::DivideFar, &Step::c) == Code::DivideFar &&
              taking(Code::ToSubscript, &Step::b) == Code::ToSubscriptHeld &&
              taking(Code::Cos, &Step::b) == Code::CosHeld);
static_assert(taking(Code::UnlessGreaterEqualFloatFar, &Step::a) ==
                  Code::UnlessGreaterEqualHeldFar &&
              taking(Code::UnlessEqualFloat, &Step::b) == Code::UnlessEqualHeld &&
              taking(Code::IfLessFloat, &Step::b) == Code::IfGreaterHeld &&
              taking(Code::UnlessGreaterEqualFloat, &Step::b) == Code::UnlessLessEqualHeld);
static_assert(taking(Code::StoreCellRefFloat, &Step::a) == Code::StoreHeldCellRefFloat &&
              taking(Code::LoadFieldFarFloat, &Step::c) == Code::LoadFieldFarHeld &&
              taking(Code::StoreCellFloat, &Step::d) == Code::StoreCellHeld &&
              taking(Code::FindFieldFloat, &Step::c) == Code::FindFieldHeld &&
              taking(Code::FindCellRefFloat, &Step::d) == Code::FindCellRefHeld &&
              taking(Code::LoadItemInt, &Step::c) == Code::LoadItemInt);

std::uint32_t held_after(Code code, const Step& step, std::uint32_t held) {
  switch (holding_of(code)) {
  case Holding::Result: return step.a;
  case Holding::Kept: return step.a == held && code < Code::Jump ? no_slot : held;
  case Holding::Lost: break;
  }
  return no_slot;
}

} // namespace

void use_held_floats(Program& program, StepIndex first, const std::vector<bool>& arrives) {
  std::uint32_t held = no_slot;
  for (StepIndex index = first; index < program.steps.size(); ++index) {
    Origin& origin = program.origins[index];
    if (held != no_slot && !arrives[index - first]) {
      origin.held = held;
      origin.code = with_held(origin.code, program.steps[index], held);
    }
    held = held_after(origin.code, program.steps[index], origin.held);
  }
}

} // namespace ant::vm
