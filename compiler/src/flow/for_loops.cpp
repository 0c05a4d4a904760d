// FOR, FOR EACH and NEXT. A FOR tests once on entry, and its NEXT tests after each pass.

#include "expr/expr.hpp"
#include "flow/flow.hpp"
#include "stage/stage.hpp"

namespace ant::compiler {
namespace {

using parser::BinaryOp;

Flow::ForLoop& loop_of(Routine& routine, const Stmt& stmt) {
  return routine.flow->for_loops[routine.flow->pairing.loop_of.at(&stmt)];
}

Flow::Tracker* tracker_of(Routine& routine, Symbol counter) {
  Flow& flow = *routine.flow;
  if (!flow.pairing.tracked.contains(counter)) {
    return nullptr;
  }
  const auto [entry, is_new] = flow.tracker_of.try_emplace(counter, flow.trackers.size());
  if (is_new) {
    flow.trackers.push_back({routine.hidden(TypeId::Integer), routine.hidden(TypeId::Float),
                             routine.hidden(TypeId::Float), routine.label()});
  }
  return &flow.trackers[entry->second];
}

/// The name keeps its dots, so it must not be taken for a field or a property.
bool names_a_member(Routine& routine, const Name& name) {
  Program& program = routine.program;
  const std::size_t dot = name.symbol->key.find('.');
  if (dot == std::string_view::npos) {
    return false;
  }
  const Name root{program.context.symbols.intern(name.symbol->key.substr(0, dot))};
  Variable* variable = find_variable(program, routine.site, root, Shape::Scalar);
  const TypeId type = variable != nullptr ? type_of(program, *variable).id : error_type;
  return type == TypeId::Target || program.is_record(type);
}

Place counter_place(Routine& routine, const Name& name, bool is_each) {
  if (!name) {
    return {};
  }
  const std::string_view written = routine.program.text(name.span);
  if (names_a_member(routine, name)) {
    routine.error(name.span, "a loop's counter must be a plain variable, and '{}' is not", written);
    return {};
  }
  Place place =
      place_of(routine, use_variable(routine, name, Shape::Scalar, Access::Write), name.span);
  if (!check_writable(routine, place)) {
    return {};
  }
  if (is_each ? place.type.id != TypeId::Target : !is_number(place.type.id)) {
    routine.error(name.span, "type mismatch: this loop needs {}, but '{}' is {}",
                  is_each ? "a target" : "a number", written,
                  routine.program.describe(place.type.id));
    return {};
  }
  return place;
}

Value kept(Routine& routine, Value value) {
  if (!value.ok() || value.is_constant()) {
    return value;
  }
  const Value copy = routine.hidden(value.type);
  if (!routine.redirect(value, copy.operand)) {
    routine.emit(Op::Move, {copy.operand, value.operand});
  }
  return copy;
}

void test_counter(Routine& routine, Value counter, Value limit, Value step, Operand body,
                  Operand exit) {
  const Span span = routine.span();
  const auto test = [&](BinaryOp op) {
    branch_on_comparison(routine, op, counter, limit, span, body, exit);
  };
  if (const std::optional<double> known = routine.program.constant_number(step)) {
    test(*known < 0 ? BinaryOp::GreaterEqual : BinaryOp::LessEqual);
    return;
  }
  const Operand upward = routine.label();
  const Operand downward = routine.label();
  branch_on_comparison(routine, BinaryOp::Less, step, routine.integer(0), span, downward, upward);
  routine.start(upward);
  test(BinaryOp::LessEqual);
  routine.start(downward);
  test(BinaryOp::GreaterEqual);
}

void step_counter(Routine& routine, Place counter, Value limit, Value step, Operand body,
                  Operand exit) {
  counter.span = routine.span();
  const Value sum = apply(routine, BinaryOp::Add, load(routine, counter), step, counter.span);
  assign(routine, counter, holding(sum, counter.span), counter.span);
  test_counter(routine, load(routine, counter), limit, step, body, exit);
}

void start_tracking(Routine& routine, Flow::Tracker& tracker, Flow::ForLoop& loop) {
  tracker.bodies.push_back(loop.body);
  loop.number = static_cast<std::int64_t>(tracker.bodies.size());
  routine.emit(Op::Move, {tracker.number.operand, routine.integer(loop.number).operand});
  routine.emit(Op::Move, {tracker.limit.operand,
                          convert(routine, loop.limit, TypeId::Float, routine.span()).operand});
  routine.emit(Op::Move, {tracker.step.operand,
                          convert(routine, loop.step, TypeId::Float, routine.span()).operand});
}

/// Goes on with the loop that began last. If that has finished, it is the one in the text.
void lower_shared_next(Routine& routine, const Flow::Tracker& tracker, const Flow::ForLoop* loop,
                       const Name& name, Operand finished) {
  const Operand own = routine.label();
  const Operand other = routine.label();
  if (loop != nullptr) {
    const Operand not_own = routine.label();
    routine.emit(Op::IfEqual,
                 {tracker.number.operand, routine.integer(loop->number).operand, own, not_own});
    routine.start(not_own);
  }
  routine.emit(Op::IfEqual, {tracker.number.operand, routine.integer(0).operand, own, other});
  routine.start(other);
  step_counter(routine, loop != nullptr ? loop->counter : counter_place(routine, name, false),
               tracker.limit, tracker.step, tracker.dispatch, finished);
  routine.start(own);
  if (loop != nullptr) {
    step_counter(routine, loop->counter, loop->limit, loop->step, loop->body, finished);
  } else {
    routine.raise(ErrorCode::NextWithoutFor, "");
  }
}

} // namespace

void prepare_for_loops(Routine& routine, parser::Block body) {
  Flow& flow = *routine.flow;
  flow.pairing = pair_loops(routine.program, body);
  for (const Stmt* stmt : flow.pairing.loops) {
    flow.for_loops.push_back({.body = routine.label(),
                              .next_pass = routine.label(),
                              .exit = routine.label(),
                              .is_each = stmt->is<parser::ForEachStmt>()});
  }
}

/// The limit and the step are worked out once, before the counter is set.
void lower_for(Routine& routine, const parser::ForStmt& stmt) {
  Flow::ForLoop& loop = loop_of(routine, stmt);
  mark_statement(routine, stmt.span, loop.exit);
  const Expr* const exprs[] = {stmt.first, stmt.last, stmt.step};
  const std::vector<Value> values = lower_values(routine, {exprs, stmt.step != nullptr ? 3U : 2U});
  loop.counter = counter_place(routine, counter_of(stmt), false);
  const TypeId type = loop.counter.type.id;
  loop.limit = kept(routine, convert(routine, values[1], type, stmt.last->span));
  loop.step =
      kept(routine, stmt.step != nullptr ? convert(routine, values[2], type, stmt.step->span)
                                         : convert(routine, routine.integer(1), type, stmt.span));
  const Value first = convert(routine, values[0], type, stmt.first->span);
  store(routine, loop.counter, first, stmt.first->span);
  routine.at(stmt.span);
  if (Flow::Tracker* tracker = tracker_of(routine, counter_of(stmt).symbol)) {
    start_tracking(routine, *tracker, loop);
  }
  test_counter(routine, first, loop.limit, loop.step, loop.body, loop.exit);
  routine.start(loop.body);
}

void lower_for_each(Routine& routine, const parser::ForEachStmt& stmt) {
  Flow::ForLoop& loop = loop_of(routine, stmt);
  const std::vector<Value> state = stage::begin_each(routine, stmt);
  loop.counter = counter_place(routine, counter_of(stmt), true);
  routine.start(loop.body);
  const Value target = stage::next_each(routine, state);
  const Value nothing{routine.program.builder.zero(TypeId::Target), TypeId::Target};
  const Operand visit = routine.label();
  branch_on_comparison(routine, BinaryOp::Equal, target, nothing, stmt.span, loop.exit, visit);
  routine.start(visit);
  store(routine, loop.counter, target, stmt.span);
}

void lower_next(Routine& routine, const parser::NextStmt& stmt) {
  Flow& flow = *routine.flow;
  const auto found = flow.pairing.nexts.find(&stmt);
  if (found == flow.pairing.nexts.end()) {
    return;
  }
  const Pairing::Next& next = found->second;
  for (const std::size_t index : next.ends) {
    routine.start(flow.for_loops[index].next_pass);
  }
  const Operand done = routine.label();
  mark_statement(routine, stmt.span, done);
  const Flow::ForLoop* loop = next.loop ? &flow.for_loops[*next.loop] : nullptr;
  const Name name = next.loop ? counter_of(*flow.pairing.loops[*next.loop]) : stmt.variable;
  const Flow::Tracker* tracker = tracker_of(routine, name.symbol);
  if (loop != nullptr && loop->is_each) {
    routine.jump(loop->body);
  } else if (tracker != nullptr && next.is_shared) {
    lower_shared_next(routine, *tracker, loop, name, done);
  } else if (loop != nullptr) {
    step_counter(routine, loop->counter, loop->limit, loop->step, loop->body, done);
  }
  routine.start(done);
  if (tracker != nullptr) {
    routine.emit(Op::Move, {tracker->number.operand, routine.integer(0).operand});
  }
  for (const std::size_t index : next.ends) {
    routine.start(flow.for_loops[index].exit);
  }
}

void emit_loop_dispatch(Routine& routine) {
  for (const Flow::Tracker& tracker : routine.flow->trackers) {
    routine.start(tracker.dispatch);
    if (tracker.bodies.empty()) {
      routine.raise(ErrorCode::NextWithoutFor, "");
      continue;
    }
    Operands operands{tracker.number.operand, tracker.bodies[0], tracker.bodies[0]};
    operands.insert(operands.end(), tracker.bodies.begin(), tracker.bodies.end());
    routine.emit(Op::Switch, std::move(operands));
  }
}

} // namespace ant::compiler
