// Labels and all that jumps: GOTO, GOSUB, RETURN, EXIT and CONTINUE.
//
// GOSUB pushes its own number and jumps. RETURN pops one and goes to a block that switches on it.

#include "expr/expr.hpp"
#include "flow/flow.hpp"
#include "parser/walk.hpp"

#include <algorithm>

namespace ant::compiler {
namespace {

using parser::BlockKind;

/// ON ... GOTO falls through up to here, and fails beyond.
constexpr std::int64_t max_selector = 255;

Flow::Gosubs& gosubs_of(Routine& routine) {
  std::optional<Flow::Gosubs>& gosubs = routine.flow->gosubs;
  if (!gosubs) {
    gosubs = {routine.hidden(TypeId::Stack), routine.local(TypeId::Integer), routine.label()};
  }
  return *gosubs;
}

/// Gives the number under which RETURN comes back to `after`.
Value add_return_point(Routine& routine, Operand after) {
  std::vector<Operand>& returns = gosubs_of(routine).returns;
  returns.push_back(after);
  return routine.integer(static_cast<std::int64_t>(returns.size() - 1));
}

void call_subroutine(Routine& routine, Value return_point, Operand target) {
  routine.emit(Op::Push, {gosubs_of(routine).stack.operand, return_point.operand});
  routine.jump(target);
}

void report_missing_label(Routine& routine, const parser::Label& label) {
  Program& program = routine.program;
  const std::string_view name = program.text(label.span);
  if (routine.kind == Routine::Kind::Closure) {
    routine.error(label.span, "a step runs as a script of its own, so it cannot jump to '{}'", name)
        .hint("put the code in a SUB, and call that");
    return;
  }
  const auto& main_labels = program.piece.main->flow->labels;
  if (const auto outer = main_labels.find(label.symbol); outer != main_labels.end()) {
    routine.error(label.span, "a jump cannot leave this block, and '{}' is outside it", name)
        .note(outer->second.definition->span, "the label is here");
    return;
  }
  auto& error = routine.error(label.span, "there is no label named '{}'", name);
  if (program.definitions.procedures.contains(label.symbol)) {
    error.hint(fmt::format("'{}' is a procedure: call it by its name alone", name));
  } else if (program.piece.suggestions_left-- > 0) {
    std::vector<std::string_view> names;
    for (const auto& [symbol, other] : routine.flow->labels) {
      names.push_back(symbol->spelling);
    }
    std::sort(names.begin(), names.end());
    suggest(error, name, names);
  }
}

bool returns_value(const Routine& routine) {
  return routine.procedure != nullptr && routine.procedure->kind() != BlockKind::Sub;
}

Place result_place(Routine& routine) {
  Variable* result = returns_value(routine) ? routine.procedure->result_variable : nullptr;
  return result != nullptr ? place_of(routine, *result, routine.span()) : Place{};
}

void return_value(Routine& routine, const Expr& expr) {
  if (!returns_value(routine)) {
    routine.error(expr.span, "only a FUNCTION can return a value");
    return;
  }
  const Place result = result_place(routine);
  if (const std::optional<TypeId> type = routine.result_type()) {
    const Value value = lower_as(routine, expr, *type);
    routine.emit(Op::Return, {value.operand});
    return;
  }
  assign(routine, result, lower_reference(routine, expr, Access::Read), expr.span);
  emit_return(routine);
}

std::optional<BlockKind> block_of(const Routine& routine) {
  switch (routine.kind) {
  case Routine::Kind::Procedure: return routine.procedure->kind();
  case Routine::Kind::Scene: return BlockKind::Scene;
  case Routine::Kind::Handler: return BlockKind::Handler;
  default: return std::nullopt;
  }
}

template <typename Test> const Flow::Construct* find_construct(const Routine& routine, Test test) {
  const auto& constructs = routine.flow->constructs;
  const auto found = std::find_if(constructs.rbegin(), constructs.rend(),
                                  [&](const Flow::Construct& one) { return test(one.kind); });
  return found != constructs.rend() ? &*found : nullptr;
}

const Flow::ForLoop* find_for_loop(const Routine& routine, const Stmt& stmt) {
  const auto found = routine.flow->pairing.loop_of.find(&stmt);
  return found != routine.flow->pairing.loop_of.end() ? &routine.flow->for_loops[found->second]
                                                      : nullptr;
}

} // namespace

void find_jump_targets(Program& program) {
  std::vector<bool>& is_target = program.piece.is_jump_target;
  is_target.assign(program.context.symbols.size(), false);
  const auto mark = [&](const parser::Label& label) {
    if (label) {
      is_target.resize(std::max<std::size_t>(is_target.size(), label.symbol->id + 1));
      is_target[label.symbol->id] = true;
    }
  };
  parser::for_each_stmt(program.piece.tree, [&](const Stmt& stmt) {
    using parser::StmtKind;
    switch (stmt.kind) {
    case StmtKind::Goto: mark(stmt.as<parser::GotoStmt>().label); break;
    case StmtKind::Return: mark(stmt.as<parser::ReturnStmt>().label); break;
    case StmtKind::OnError: mark(stmt.as<parser::OnErrorStmt>().label); break;
    case StmtKind::Resume: mark(stmt.as<parser::ResumeStmt>().label); break;
    case StmtKind::Command: mark(line_to_run(program, stmt.as<parser::CommandStmt>())); break;
    case StmtKind::OnGoto:
      for (const parser::Label& label : stmt.as<parser::OnGotoStmt>().labels) {
        mark(label);
      }
      break;
    default: break;
    }
  });
}

void collect_labels(Routine& routine, parser::Block body) {
  Flow& flow = *routine.flow;
  parser::for_each_own_stmt(body, [&](const Stmt& stmt) {
    if (const auto* jump = stmt.get_if<parser::GotoStmt>()) {
      flow.has_gosub |= jump->is_gosub;
    } else if (const auto* choice = stmt.get_if<parser::OnGotoStmt>()) {
      flow.has_gosub |= choice->is_gosub;
    } else if (const auto* definition = stmt.get_if<parser::LabelStmt>()) {
      const parser::Label& label = definition->label;
      const auto [entry, is_new] = flow.labels.try_emplace(label.symbol, Flow::Label{{}, &stmt});
      if (is_new) {
        entry->second.block = routine.label();
        return;
      }
      routine
          .error(label.span, "the {} '{}' is used twice",
                 label.number >= 0 ? "line number" : "label", routine.program.text(label.span))
          .note(entry->second.definition->span, "it is first used here");
    }
  });
}

Operand jump_target(Routine& routine, const parser::Label& label) {
  if (const auto found = routine.flow->labels.find(label.symbol);
      found != routine.flow->labels.end()) {
    return found->second.block;
  }
  const Operand missing = routine.label();
  const Operand after = routine.label();
  if (label.number < 0 || routine.kind == Routine::Kind::Closure ||
      routine.program.piece.main->flow->labels.contains(label.symbol)) {
    if (label) {
      report_missing_label(routine, label);
    }
    return missing;
  }
  routine.program.diagnostics->warning(label.span, "there is no line {}", label.number)
      .hint("the program stops with an error if it takes this jump");
  const Span statement = routine.span();
  routine.jump(after);
  routine.start(missing);
  routine.at(label.span);
  routine.raise(ErrorCode::LabelNotDefined, fmt::format("there is no line {}", label.number));
  routine.at(statement);
  routine.start(after);
  return missing;
}

void lower_label(Routine& routine, const parser::LabelStmt& stmt) {
  if (routine.program.piece.is_jump_target[stmt.label.symbol->id]) {
    const auto found = routine.flow->labels.find(stmt.label.symbol);
    if (found != routine.flow->labels.end() && found->second.definition == &stmt) {
      routine.start(found->second.block);
    }
  }
  if (stmt.label.number >= 0) {
    routine.flow->line_number = std::min<std::uint32_t>(stmt.label.number, Operand::max_index);
  }
}

void lower_goto(Routine& routine, const parser::GotoStmt& stmt) {
  const Operand target = jump_target(routine, stmt.label);
  if (!stmt.is_gosub) {
    routine.jump(target);
    return;
  }
  const Operand after = routine.label();
  call_subroutine(routine, add_return_point(routine, after), target);
  routine.start(after);
}

void lower_on_goto(Routine& routine, const parser::OnGotoStmt& stmt) {
  std::vector<Operand> targets;
  for (const parser::Label& label : stmt.labels) {
    targets.push_back(jump_target(routine, label));
  }
  const Value selector = lower_as(routine, *stmt.selector, TypeId::Integer);
  const Operand unlisted = routine.label();
  const Operand after = routine.label();
  Operands operands{selector.operand, unlisted, after};
  for (const Operand target : targets) {
    operands.push_back(stmt.is_gosub ? routine.label() : target);
  }
  routine.at(stmt.selector->span);
  routine.emit(Op::Switch, operands);
  if (stmt.is_gosub) {
    const Value return_point = add_return_point(routine, after);
    for (std::size_t index = 0; index < targets.size(); ++index) {
      routine.start(operands[operands.size() - targets.size() + index]);
      call_subroutine(routine, return_point, targets[index]);
    }
  }
  const Operand positive = routine.label();
  const Operand illegal = routine.label();
  routine.start(unlisted);
  routine.emit(Op::IfLess, {selector.operand, routine.integer(0).operand, illegal, positive});
  routine.start(positive);
  routine.emit(Op::IfLess,
               {routine.integer(max_selector).operand, selector.operand, illegal, after});
  routine.start(illegal);
  routine.raise(ErrorCode::IllegalFunctionCall,
                fmt::format("the number after ON must be from 0 to {}", max_selector));
  routine.start(after);
}

/// Without a GOSUB to return from, RETURN leaves the procedure or block.
void lower_return(Routine& routine, const parser::ReturnStmt& stmt) {
  const Flow& flow = *routine.flow;
  const bool names_label = stmt.label && (flow.has_gosub || routine.kind == Routine::Kind::Main) &&
                           (!returns_value(routine) || flow.labels.contains(stmt.label.symbol));
  if (stmt.value != nullptr && !names_label) {
    return_value(routine, *stmt.value);
  } else if (!flow.has_gosub && routine.kind != Routine::Kind::Main) {
    emit_return(routine);
  } else {
    const Flow::Gosubs& gosubs = gosubs_of(routine);
    const Operand target = names_label ? jump_target(routine, stmt.label) : gosubs.dispatch;
    routine.emit(Op::Pop, {gosubs.popped.operand, gosubs.stack.operand});
    routine.jump(target);
  }
}

void emit_gosub_dispatch(Routine& routine) {
  const std::optional<Flow::Gosubs>& gosubs = routine.flow->gosubs;
  if (!gosubs) {
    return;
  }
  routine.start(gosubs->dispatch);
  if (gosubs->returns.empty()) {
    routine.raise(ErrorCode::ReturnWithoutGosub, "");
    return;
  }
  Operands operands{gosubs->popped.operand, gosubs->returns.back()};
  operands.insert(operands.end(), gosubs->returns.begin(), gosubs->returns.end());
  routine.emit(Op::Switch, std::move(operands));
}

void emit_return(Routine& routine) {
  if (const std::optional<TypeId> type = routine.result_type()) {
    const Value result = load(routine, result_place(routine));
    routine.emit(Op::Return, {result.ok() ? result.operand : routine.program.builder.zero(*type)});
  } else {
    routine.emit(Op::Return, {});
  }
}

void lower_exit(Routine& routine, const parser::ExitStmt& stmt) {
  const std::optional<BlockKind> own = block_of(routine);
  if (const Flow::ForLoop* loop = find_for_loop(routine, stmt)) {
    routine.jump(loop->exit);
  } else if (const auto* construct =
                 find_construct(routine, [&](BlockKind kind) { return kind == stmt.block; })) {
    routine.jump(construct->exit);
  } else if (own == stmt.block) {
    emit_return(routine);
  } else {
    const std::string_view keyword = keyword_of(stmt.block);
    auto& error = routine.error(stmt.span, "EXIT {} is not inside any {}", keyword, keyword);
    const auto* loop_around =
        find_construct(routine, [](BlockKind kind) { return kind != BlockKind::Select; });
    if (stmt.block >= BlockKind::Sub) {
      error.hint(own ? fmt::format("write EXIT {}", keyword_of(*own)) : "END ends the program");
    } else if (loop_around != nullptr) {
      error.hint(fmt::format("write EXIT {}", keyword_of(loop_around->kind)));
    }
  }
}

void lower_continue(Routine& routine, const parser::ContinueStmt& stmt) {
  const auto is_meant = [&](BlockKind kind) {
    return stmt.innermost ? kind != BlockKind::Select : kind == stmt.block;
  };
  if (const Flow::ForLoop* loop = find_for_loop(routine, stmt)) {
    routine.jump(loop->next_pass);
  } else if (const Flow::Construct* construct = find_construct(routine, is_meant)) {
    routine.jump(construct->next_pass);
  } else {
    routine.error(stmt.span, "CONTINUE is not inside any {}",
                  stmt.innermost ? "loop" : keyword_of(stmt.block));
  }
}

} // namespace ant::compiler
