// Modules built by hand, for what no compiler would write.
#pragma once

#include "bytecode/builder.hpp"

namespace ant::testing {

using namespace bytecode;

/// `DIM a(1 TO 3)`, then a loop that adds `a(i) = i` into `total`, which it returns.
inline Module summing_module() {
  Module module;
  ModuleBuilder builder(module);
  module.files.push_back({"sum.bas", 0});
  module.globals = {{builder.array_of(TypeId::Integer), "a"}, {TypeId::Integer, "total"}};
  const Operand a = Operand::global(0);
  const Operand total = Operand::global(1);
  const Operand i = Operand::local(0);
  const Operand item = Operand::local(1);
  const Operand one = builder.integer(1);
  const Operand three = builder.integer(3);
  const auto at = [](std::uint32_t line) { return Position{line, 1}; };

  Function main{.name = "main",
                .locals = {{TypeId::Integer, "i"}, {TypeId::Integer}},
                .result = TypeId::Integer};
  main.blocks = {{{{Op::Dim, at(1), {a, one, three}},
                   {Op::Move, at(2), {i, one}},
                   {Op::Jump, at(2), {Operand::label(1)}}}},
                 {{{Op::Store, at(3), {a, i.step(), i}},
                   {Op::Load, at(4), {item, a, i.step()}},
                   {Op::Add, at(4), {total, total, item}},
                   {Op::Add, at(5), {i, i, one}},
                   {Op::IfLessEqual, at(5), {i, three, Operand::label(1), Operand::label(2)}}}},
                 {{{Op::Return, at(6), {total}}}}};
  module.functions.push_back(std::move(main));
  return module;
}

} // namespace ant::testing
