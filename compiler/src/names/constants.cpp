// Constant expressions. A CONST that folds is a constant of the module. One that calls a pure
// builtin, such as `4 * ATN(1)`, is a nameless global that the prologue works out.

#include "names/names.hpp"

#include <algorithm>
#include <ranges>

namespace ant::compiler {
namespace {

bool is_pure(const Overload& overload) {
  return overload.declaration->effect == bytecode::Effect::None;
}

bool is_constant(const Meaning& meaning) {
  switch (meaning.kind) {
  case Meaning::Kind::Variable:
    return meaning.variable != nullptr && meaning.variable->role == Variable::Role::Constant;
  case Meaning::Kind::Builtin:
    return std::all_of(meaning.overloads.begin(), meaning.overloads.end(), is_pure);
  case Meaning::Kind::Intrinsic: return meaning.intrinsic->is_constant;
  default: return false;
  }
}

/// `LEN(record)` depends on the type alone.
bool is_size_of_type(Program& program, const Site& site, const Meaning& meaning) {
  return meaning.kind == Meaning::Kind::Intrinsic && meaning.name.is("LEN") &&
         meaning.arguments.size() == 1 &&
         program.is_record(peek_type(program, site, *meaning.arguments[0]));
}

Value lower_constant(Program& program, const Variable& constant) {
  const Expr* expr = constant.declarator->value;
  if (expr == nullptr) {
    return {};
  }
  if (const Expr* varying = find_varying_part(program, constant.site, *expr)) {
    auto& error = program.diagnostics->error(varying->span, "'{}' is not a constant",
                                             program.text(varying->span));
    error.hint(fmt::format("for a value known only at run time, write DIM SHARED {} = ...",
                           program.text(constant.name.span)));
    return {};
  }
  Routine& main = *program.piece.main;
  const Emitter::Prologue prologue(main);
  const BorrowedSite borrowed(main, constant.site);
  Value value = lower_value(main, *expr);
  if (constant.name.suffix != Suffix::None ||
      constant.declared_type.kind != parser::TypeRef::Kind::None) {
    const DataType type = resolve_type(program, main.site, constant.name, constant.declared_type);
    value = convert(main, value, type.id, expr->span);
  }
  if (!value.ok() || value.is_constant()) {
    return value;
  }
  const Value global = program.global(value.type);
  main.emit(Op::Move, {global.operand, value.operand});
  return global;
}

} // namespace

const Expr* find_varying_part(Program& program, const Site& site, const Expr& expr) {
  std::vector<const Expr*> pending{&expr};
  while (!pending.empty()) {
    const Expr* part = pending.back();
    pending.pop_back();
    parser::Exprs inner;
    if (const auto* binary = part->get_if<parser::BinaryExpr>()) {
      pending.insert(pending.end(), {binary->right, binary->left});
    } else if (const auto* unary = part->get_if<parser::UnaryExpr>()) {
      pending.push_back(unary->operand);
    } else if (const auto* paren = part->get_if<parser::ParenExpr>()) {
      pending.push_back(paren->inner);
    } else if (const auto* text = part->get_if<parser::InterpolationExpr>()) {
      inner = text->parts;
    } else if (const Meaning meaning = meaning_of(program, site, *part);
               meaning.kind != Meaning::Kind::Invalid && !is_size_of_type(program, site, meaning)) {
      if (!is_constant(meaning)) {
        return part;
      }
      inner = meaning.arguments;
    }
    pending.append_range(inner | std::views::reverse);
  }
  return nullptr;
}

std::optional<Value> fold_constant(Program& program, const Site& site, const Expr& expr) {
  if (find_varying_part(program, site, expr) != nullptr) {
    return std::nullopt;
  }
  Routine scratch(program, Routine::Kind::Glue, {});
  scratch.site = site;
  const Value value = lower_value(scratch, expr);
  return value.is_constant() || !value.ok() ? std::optional(value) : std::nullopt;
}

std::optional<std::int64_t> whole_constant(Program& program, const Site& site, const Expr& expr,
                                           std::string_view what) {
  std::optional<Value> value = fold_constant(program, site, expr);
  if (value) {
    Routine scratch(program, Routine::Kind::Glue, {});
    value = convert(scratch, *value, TypeId::Integer, expr.span);
  }
  if (value && value->is_constant()) {
    return static_cast<std::int64_t>(program.constant(*value)->bits);
  }
  if (!value || value->ok()) {
    program.diagnostics->error(expr.span, "{} must be a constant whole number", what);
  }
  return std::nullopt;
}

void evaluate_constant(Program& program, Variable& constant) {
  if (constant.type) {
    return;
  }
  if (constant.resolving || program.piece.inference_depth >= max_inference_depth) {
    program.diagnostics->error(constant.name.span, "the value of '{}' depends on {}",
                               program.text(constant.name.span),
                               constant.resolving ? "itself" : "too many later constants");
    constant.type = DataType{};
    return;
  }
  constant.resolving = true;
  ++program.piece.inference_depth;
  const Value value = lower_constant(program, constant);
  --program.piece.inference_depth;
  constant.resolving = false;
  constant.type = DataType{value.type};
  constant.home = value.operand;
  constant.written = true;
}

void lower_const(Routine& routine, const parser::ConstStmt& stmt) {
  for (const parser::Declarator& declarator : stmt.constants) {
    if (Variable* constant =
            find_variable(routine.program, routine.site, declarator.name, Shape::Scalar)) {
      type_of(routine.program, *constant);
    }
  }
}

} // namespace ant::compiler
