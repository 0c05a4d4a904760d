#include "parser/walk.hpp"

#include <algorithm>
#include <vector>

namespace ant::parser {
namespace {

/// Visits the expressions in any mix of a statement's fields.
class Operands {
public:
  explicit Operands(const ExprVisitor& visit) : visit_(visit) {}

  template <typename... Parts> void operator()(const Parts&... parts) const { (of(parts), ...); }

private:
  void of(const Expr* expr) const {
    if (expr != nullptr) {
      visit_(*expr);
    }
  }
  template <typename T> void of(List<T> items) const {
    for (const T& item : items) {
      of(item);
    }
  }
  void of(const Bounds& bounds) const { (*this)(bounds.lower, bounds.upper); }
  void of(const Declarator& name) const { (*this)(name.bounds, name.type.length, name.value); }
  void of(const Setting& setting) const { (*this)(setting.from, setting.value); }
  void of(const Clause& clause) const { of(clause.value); }
  void of(const IfStmt::Branch& branch) const { of(branch.condition); }
  void of(const SelectStmt::Test& test) const { (*this)(test.value, test.upper); }
  void of(const SelectStmt::Case& choice) const { of(choice.tests); }
  void of(const PrintStmt::Item& item) const { of(item.value); }
  void of(const FieldStmt::Item& item) const { (*this)(item.width, item.place); }

  const ExprVisitor& visit_;
};

void for_each_child(const Expr& expr, const ExprVisitor& visit) {
  const Operands each(visit);
  switch (expr.kind) {
  case ExprKind::Interpolation: return each(expr.as<InterpolationExpr>().parts);
  case ExprKind::Member: return each(expr.as<MemberExpr>().object);
  case ExprKind::Call: return each(expr.as<CallExpr>().callee, expr.as<CallExpr>().arguments);
  case ExprKind::Paren: return each(expr.as<ParenExpr>().inner);
  case ExprKind::Unary: return each(expr.as<UnaryExpr>().operand);
  case ExprKind::Binary: return each(expr.as<BinaryExpr>().left, expr.as<BinaryExpr>().right);
  case ExprKind::FileNumber: return each(expr.as<FileNumberExpr>().number);
  case ExprKind::Ticks: return each(expr.as<TicksExpr>().count);
  case ExprKind::Range: return each(expr.as<RangeExpr>().first, expr.as<RangeExpr>().last);
  default: return;
  }
}

/// Visits the given fields of a statement of type T.
template <typename T, typename... Fields>
void visit_fields(const Stmt& stmt, const ExprVisitor& visit, Fields T::*... fields) {
  Operands{visit}(stmt.as<T>().*fields...);
}

} // namespace

void for_each_expr(const Expr& root, const ExprVisitor& visit) {
  std::vector<const Expr*> pending;
  const ExprVisitor postpone = [&pending](const Expr& child) { pending.push_back(&child); };
  for (const Expr* expr = &root;; pending.pop_back()) {
    visit(*expr);
    const auto waiting = static_cast<std::ptrdiff_t>(pending.size());
    for_each_child(*expr, postpone);
    std::reverse(pending.begin() + waiting, pending.end());
    if (pending.empty()) {
      return;
    }
    expr = pending.back();
  }
}

void for_each_operand(const Stmt& stmt, const ExprVisitor& visit) {
  const auto each = [&](auto... fields) { visit_fields(stmt, visit, fields...); };
  switch (stmt.kind) {
  case StmtKind::Assign: return each(&AssignStmt::place, &AssignStmt::value);
  case StmtKind::Command: return each(&CommandStmt::arguments);
  case StmtKind::Swap: return each(&SwapStmt::first, &SwapStmt::second);
  case StmtKind::If: return each(&IfStmt::branches);
  case StmtKind::Select: return each(&SelectStmt::subject, &SelectStmt::cases);
  case StmtKind::For:
    return each(&ForStmt::variable, &ForStmt::first, &ForStmt::last, &ForStmt::step);
  case StmtKind::ForEach: return each(&ForEachStmt::variable, &ForEachStmt::tag);
  case StmtKind::Loop: return each(&LoopStmt::condition);
  case StmtKind::OnGoto: return each(&OnGotoStmt::selector);
  case StmtKind::Return: return each(&ReturnStmt::value);
  case StmtKind::End: return each(&EndStmt::status);
  case StmtKind::Dim: return each(&DimStmt::variables);
  case StmtKind::Const: return each(&ConstStmt::constants);
  case StmtKind::Type: return each(&TypeStmt::fields);
  case StmtKind::Print: return each(&PrintStmt::file, &PrintStmt::format, &PrintStmt::items);
  case StmtKind::Write: return each(&WriteStmt::file, &WriteStmt::values);
  case StmtKind::Input: return each(&InputStmt::file, &InputStmt::prompt, &InputStmt::places);
  case StmtKind::Read: return each(&ReadStmt::places);
  case StmtKind::Open:
    return each(&OpenStmt::mode_letter, &OpenStmt::path, &OpenStmt::file, &OpenStmt::record_length);
  case StmtKind::Record: return each(&RecordStmt::file, &RecordStmt::position, &RecordStmt::place);
  case StmtKind::Field: return each(&FieldStmt::file, &FieldStmt::items);
  case StmtKind::Justify: return each(&JustifyStmt::place, &JustifyStmt::value);
  case StmtKind::Target: return each(&TargetStmt::place, &TargetStmt::shape, &TargetStmt::settings);
  case StmtKind::Property: return each(&PropertyStmt::properties);
  case StmtKind::Stage: return each(&StageStmt::settings);
  case StmtKind::Draw: return each(&DrawStmt::target, &DrawStmt::path, &DrawStmt::clauses);
  case StmtKind::Tween: return each(&TweenStmt::target, &TweenStmt::settings, &TweenStmt::clauses);
  case StmtKind::Play: return each(&PlayStmt::subject, &PlayStmt::clauses);
  case StmtKind::Wait: return each(&WaitStmt::operand, &WaitStmt::player);
  case StmtKind::Start: return each(&StartStmt::arguments);
  case StmtKind::Chain: return each(&ChainStmt::at);
  case StmtKind::Handler: return each(&HandlerStmt::arguments, &HandlerStmt::guard);
  default: return;
  }
}

void for_each_inner_block(const Stmt& stmt, const std::function<void(Block)>& visit) {
  if (const auto* choice = stmt.get_if<IfStmt>()) {
    for (const IfStmt::Branch& branch : choice->branches) {
      visit(branch.body);
    }
    visit(choice->otherwise);
  } else if (const auto* select = stmt.get_if<SelectStmt>()) {
    for (const SelectStmt::Case& option : select->cases) {
      visit(option.body);
    }
  } else if (const auto* loop = stmt.get_if<LoopStmt>()) {
    visit(loop->body);
  } else if (const auto* chain = stmt.get_if<ChainStmt>()) {
    for (const ChainStmt::Link& link : chain->links) {
      visit({&link.step, 1});
    }
  }
}

void for_each_own_stmt(Block block, const StmtVisitor& visit) {
  const std::function<void(Block)> enter = [&](Block inner) { for_each_own_stmt(inner, visit); };
  for (const Stmt* stmt : block) {
    visit(*stmt);
    for_each_inner_block(*stmt, enter);
  }
}

void for_each_stmt(Block block, const StmtVisitor& visit) {
  for_each_own_stmt(block, [&](const Stmt& stmt) {
    visit(stmt);
    if (const auto* procedure = stmt.get_if<ProcedureStmt>()) {
      for_each_stmt(procedure->body, visit);
    } else if (const auto* scene = stmt.get_if<SceneStmt>()) {
      for_each_stmt(scene->body, visit);
    } else if (const auto* handler = stmt.get_if<HandlerStmt>()) {
      for_each_stmt(handler->body, visit);
    }
  });
}

} // namespace ant::parser
