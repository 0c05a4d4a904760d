#include "opt/fold.hpp"

#include "base/text.hpp"
#include "bytecode/arithmetic.hpp"

#include <algorithm>
#include <bit>

namespace ant::compiler {
namespace {

using bytecode::Constant;
using bytecode::ModuleBuilder;
using bytecode::Op;
using bytecode::Operand;
using bytecode::TypeId;

template <typename Operation>
std::optional<Operand> compute(ModuleBuilder& builder, std::uint64_t a, std::uint64_t b) {
  using In = typename Operation::In;
  typename Operation::Out result{};
  if (!Operation::apply(result, std::bit_cast<In>(a), std::bit_cast<In>(b))) {
    return std::nullopt;
  }
  if constexpr (std::is_same_v<decltype(result), double>) {
    // Processors differ in the bits of a NaN, and bytecode must not.
    return std::isnan(result) ? std::nullopt : std::optional(builder.number(result));
  } else {
    return builder.integer(result);
  }
}

std::optional<Operand> fold_numbers(ModuleBuilder& builder, Op op, bool floats, std::uint64_t a,
                                    std::uint64_t b) {
  switch (op) {
#define ANT_CASE(name, integer, number)                                                            \
  case Op::name:                                                                                   \
    return floats ? compute<bytecode::op::number>(builder, a, b)                                   \
                  : compute<bytecode::op::integer>(builder, a, b);
    ANT_ARITHMETIC(ANT_CASE)
#undef ANT_CASE
  case Op::Power: return compute<bytecode::op::Power>(builder, a, b);
  case Op::Chr:
    if (a <= INT32_MAX && is_code_point(static_cast<char32_t>(a))) {
      return builder.string(encode_utf8(std::u32string(1, static_cast<char32_t>(a))));
    }
    return std::nullopt;
  default: return std::nullopt;
  }
}

/// UTF-8 sorts as code points do.
std::optional<Operand> fold_strings(ModuleBuilder& builder, Op op, const std::string& a,
                                    const std::string& b) {
  constexpr std::size_t longest = 4096;
  std::size_t start = 0;
  switch (op) {
  case Op::Concat:
    return a.size() + b.size() <= longest ? std::optional(builder.string(a + b)) : std::nullopt;
  case Op::Length: return builder.integer(static_cast<std::int64_t>(count_code_points(a)));
  case Op::Asc:
    return a.empty() ? std::nullopt : std::optional(builder.integer(next_code_point(a, start)));
  case Op::Equal: return builder.integer(a == b ? -1 : 0);
  case Op::NotEqual: return builder.integer(a != b ? -1 : 0);
  case Op::Less: return builder.integer(a < b ? -1 : 0);
  case Op::LessEqual: return builder.integer(a <= b ? -1 : 0);
  default: return std::nullopt;
  }
}

} // namespace

std::optional<Operand> fold(ModuleBuilder& builder, Op op, std::span<const Operand> arguments) {
  const auto is_constant = [](Operand each) { return each.is(Operand::Kind::Constant); };
  if (arguments.empty() || !std::all_of(arguments.begin(), arguments.end(), is_constant)) {
    return std::nullopt;
  }
  if (op == Op::Move) {
    return arguments.front();
  }
  const Constant& first = builder.module().constants[arguments.front().index()];
  const Constant& last = builder.module().constants[arguments.back().index()];
  return first.type == TypeId::String
             ? fold_strings(builder, op, first.text, last.text)
             : fold_numbers(builder, op, first.type == TypeId::Float, first.bits, last.bits);
}

} // namespace ant::compiler
