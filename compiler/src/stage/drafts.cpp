// Steps that have settings or clauses: DRAW, TWEEN, PLAY and assignments to properties.
//
// A run holds one draft at a time, and an operand may call a FUNCTION that makes steps of its own.
// So every operand is worked out first, and the calls that fill in the draft follow together.
#include "stage/parts.hpp"

#include <algorithm>

namespace ant::compiler::stage {
namespace {

using parser::BinaryOp;
using parser::Clause;

class Draft {
public:
  explicit Draft(Routine& owner) : routine(owner), span_(owner.span()) {}

  Routine& routine;

  Value keep(Value value) { return routine.stable(value); }
  Value target(const Expr& expr) { return keep(lower_handle(routine, expr, TypeId::Target)); }

  void add(std::string_view builtin, std::vector<Value> arguments = {}) {
    calls_.emplace_back(builtin, std::move(arguments));
  }

  void emit() {
    routine.at(span_);
    for (const auto& [builtin, arguments] : calls_) {
      call_builtin(routine, builtin, arguments);
    }
  }

private:
  Span span_;
  std::vector<std::pair<std::string_view, std::vector<Value>>> calls_;
};

const Clause* find_clause(parser::List<Clause> clauses, Clause::Kind kind) {
  const auto found = std::find_if(clauses.begin(), clauses.end(),
                                  [&](const Clause& clause) { return clause.kind == kind; });
  return found != clauses.end() ? &*found : nullptr;
}

void reject_clause(Routine& routine, parser::List<Clause> clauses, Clause::Kind kind,
                   std::string_view message) {
  if (const Clause* clause = find_clause(clauses, kind)) {
    routine.error(clause->span, "{}", message);
  }
}

Value positive(Routine& routine, Value value, const Clause& clause, std::string_view message) {
  const std::optional<double> constant = routine.program.constant_number(value);
  if (constant && *constant <= 0) {
    routine.error(clause.value->span, "{}", message);
  }
  return value;
}

void add_clause(Draft& draft, const Clause& clause) {
  Routine& routine = draft.routine;
  switch (clause.kind) {
  case Clause::Kind::For:
    return draft.add("@CLAUSE_FOR", {draft.keep(lower_duration(routine, *clause.value))});
  case Clause::Kind::Speed:
    return draft.add("@CLAUSE_SPEED",
                     {draft.keep(positive(routine, lower_as(routine, *clause.value, TypeId::Float),
                                          clause, "SPEED must be above zero"))});
  case Clause::Kind::Ease:
    return draft.add("@CLAUSE_EASE", {draft.keep(lower_text(routine, *clause.value, "EASING"))});
  case Clause::Kind::Loop:
    if (clause.value == nullptr) {
      return draft.add("@CLAUSE_LOOP");
    }
    return draft.add(
        "@CLAUSE_LOOP",
        {draft.keep(positive(routine, lower_as(routine, *clause.value, TypeId::Integer), clause,
                             "LOOP needs at least one pass"))});
  case Clause::Kind::Yoyo: return draft.add("@CLAUSE_YOYO");
  case Clause::Kind::Onward: return draft.add("@CLAUSE_ONWARD");
  case Clause::Kind::Facing: return draft.add("@CLAUSE_FACING");
  }
}

void finish(Draft& draft, parser::List<Clause> clauses) {
  for (const Clause& clause : clauses) {
    add_clause(draft, clause);
  }
  draft.emit();
}

Value new_value(Draft& draft, const PropertyRef& property, const Expr& expr) {
  return draft.keep(
      property_value(draft.routine, property, lower_value(draft.routine, expr), expr.span));
}

Value negated(Routine& routine, Value value) {
  return value.ok() ? routine.compute(Op::Negate, TypeId::Float, {value.operand}) : value;
}

void add_change(Draft& draft, const PropertyRef& property, const parser::Setting& setting) {
  Routine& routine = draft.routine;
  const Value id = property_id(routine, property);
  if (setting.op == AssignOp::Set && setting.from != nullptr) {
    const Value from = new_value(draft, property, *setting.from);
    draft.add("@CHANGE_FROM_TO", {id, from, new_value(draft, property, *setting.value)});
  } else if (setting.op == AssignOp::Set) {
    draft.add("@CHANGE_TO", {id, new_value(draft, property, *setting.value)});
  } else if (setting.op == AssignOp::Multiply || setting.op == AssignOp::Divide) {
    routine.error(setting.name.span, "TWEEN changes a property with '=', '+=' or '-='");
  } else if (setting.from != nullptr) {
    routine.error(setting.from->span, "'a TO b' follows a plain '='");
  } else if (property.kind != PropertyType::Number) {
    routine.error(setting.name.span, "only a number can be added to, and '{}' is not one",
                  property.name);
  } else {
    const Value amount = new_value(draft, property, *setting.value);
    draft.add("@CHANGE_BY", {id, setting.op == AssignOp::Add ? amount : negated(routine, amount)});
  }
}

struct Term {
  const Expr* expr;
  bool subtracted;
};

/// If `sum` is `place` plus or minus other terms, those terms from left to right.
std::optional<std::vector<Term>> terms_beside(const Program& program, const Expr& place,
                                              const Expr& sum) {
  std::vector<Term> terms;
  const Expr* rest = &sum;
  for (const auto* binary = rest->get_if<parser::BinaryExpr>();
       binary != nullptr && (binary->op == BinaryOp::Add || binary->op == BinaryOp::Subtract);
       binary = rest->get_if<parser::BinaryExpr>()) {
    terms.push_back({binary->right, binary->op == BinaryOp::Subtract});
    rest = binary->left;
  }
  terms.push_back({rest, false});
  std::reverse(terms.begin(), terms.end());

  const std::string wanted = normal_text(program, place.span);
  const auto own = std::find_if(terms.begin(), terms.end(), [&](const Term& term) {
    return !term.subtracted && normal_text(program, term.expr->span) == wanted;
  });
  if (own == terms.end() || terms.size() == 1) {
    return std::nullopt;
  }
  terms.erase(own);
  return terms;
}

Value sum_of(Draft& draft, const PropertyRef& property, std::span<const Term> terms) {
  Value sum = new_value(draft, property, *terms.front().expr);
  sum = terms.front().subtracted ? negated(draft.routine, sum) : sum;
  for (const Term& term : terms.subspan(1)) {
    sum = apply(draft.routine, term.subtracted ? BinaryOp::Subtract : BinaryOp::Add, sum,
                new_value(draft, property, *term.expr), term.expr->span);
  }
  return sum;
}

} // namespace

void draft_draw(Routine& routine, const parser::DrawStmt& stmt) {
  if (find_clause(stmt.clauses, Clause::Kind::For) != nullptr) {
    reject_clause(routine, stmt.clauses, Clause::Kind::Speed, "DRAW takes FOR or SPEED, not both");
  }
  Draft draft(routine);
  const Value target = draft.target(*stmt.target);
  draft.add("@DRAFT_DRAW", {target, draft.keep(lower_text(routine, *stmt.path, "PATH"))});
  finish(draft, stmt.clauses);
}

void draft_tween(Routine& routine, const parser::TweenStmt& stmt) {
  reject_clause(routine, stmt.clauses, Clause::Kind::Facing, "only DRAW takes FACING");
  if (const Clause* speed = find_clause(stmt.clauses, Clause::Kind::Speed)) {
    routine.error(speed->span, "TWEEN has no SPEED").hint("give its length, as in 'FOR 0.5'");
  } else if (find_clause(stmt.clauses, Clause::Kind::For) == nullptr) {
    routine.error(stmt.span, "TWEEN needs a length").hint("add one, as in 'FOR 0.5'");
  }
  Draft draft(routine);
  draft.add("@DRAFT_TWEEN", {draft.target(*stmt.target)});
  for (const parser::Setting& setting : stmt.settings) {
    const std::optional<PropertyRef> property = writable_property(routine, setting.name);
    if (property && is_tweenable(property->kind)) {
      add_change(draft, *property, setting);
    } else if (property) {
      routine
          .error(setting.name.span, "TWEEN changes numbers and colours, and '{}' is neither",
                 property->name)
          .hint(fmt::format("assign it in a step of its own: 'THEN {}.{} = ...'",
                            routine.program.text(stmt.target->span), property->name));
    }
  }
  finish(draft, stmt.clauses);
}

void draft_play(Routine& routine, const parser::PlayStmt& stmt, Value timeline) {
  reject_clause(routine, stmt.clauses, Clause::Kind::For, "PLAY takes SPEED, not FOR");
  reject_clause(routine, stmt.clauses, Clause::Kind::Ease, "only DRAW and TWEEN take EASE");
  reject_clause(routine, stmt.clauses, Clause::Kind::Onward, "only DRAW and TWEEN take ONWARD");
  reject_clause(routine, stmt.clauses, Clause::Kind::Facing, "only DRAW takes FACING");
  Draft draft(routine);
  draft.add("@DRAFT_PLAY", {draft.keep(timeline)});
  finish(draft, stmt.clauses);
}

bool draft_assignment(Routine& routine, const parser::AssignStmt& stmt) {
  Program& program = routine.program;
  const auto* place = stmt.place->get_if<parser::MemberExpr>();
  if (place == nullptr || peek_type(program, routine.site, *place->object) != TypeId::Target) {
    return false;
  }
  const std::optional<TypeId> type = member_type(program, TypeId::Target, place->member);
  std::optional<std::vector<Term>> terms;
  if (stmt.op == AssignOp::Set) {
    terms = terms_beside(program, *place, *stmt.value);
  } else {
    terms = {{stmt.value, stmt.op == AssignOp::Subtract}};
  }
  // What a timeline cannot express relative to the old value becomes a call, which sees that value.
  if (!type || stmt.op == AssignOp::Multiply || stmt.op == AssignOp::Divide ||
      (terms && !is_number(*type))) {
    return false;
  }

  Draft draft(routine);
  draft.add("@DRAFT_SET", {draft.target(*place->object)});
  if (const std::optional<PropertyRef> property = writable_property(routine, place->member)) {
    const Value id = property_id(routine, *property);
    if (terms) {
      draft.add("@CHANGE_BY", {id, sum_of(draft, *property, *terms)});
    } else {
      draft.add("@CHANGE_TO", {id, new_value(draft, *property, *stmt.value)});
    }
  }
  draft.emit();
  return true;
}

} // namespace ant::compiler::stage
