// SELECT CASE. The tests are a chain of comparisons. If the first cases are all dense whole
// constants, a jump table goes in front of the chain.

#include "expr/expr.hpp"
#include "flow/flow.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace ant::compiler {
namespace {

using parser::BinaryOp;
using parser::SelectStmt;

constexpr std::size_t min_table_tests = 4;
constexpr std::int64_t max_table_size = 1024;
constexpr std::int64_t max_slots_per_test = 16;
constexpr double max_table_value = 1e9;

struct Entry {
  std::int64_t first;
  std::int64_t last;
  std::size_t option;
};

struct Table {
  std::vector<Entry> entries;
  std::size_t options = 0; ///< How many cases it covers.
  std::int64_t low = 0;
  std::int64_t high = 0;
};

std::optional<std::int64_t> small_whole(Routine& routine, const Expr& expr) {
  const std::optional<Value> value = fold_constant(routine.program, routine.site, expr);
  const std::optional<double> number =
      value ? routine.program.constant_number(*value) : std::nullopt;
  if (!number || *number != std::floor(*number) || std::abs(*number) > max_table_value) {
    return std::nullopt;
  }
  return static_cast<std::int64_t>(*number);
}

bool add_option(Routine& routine, Table& table, const SelectStmt::Case& option) {
  std::vector<Entry> entries;
  for (const SelectStmt::Test& test : option.tests) {
    const auto first =
        test.op == BinaryOp::Equal ? small_whole(routine, *test.value) : std::nullopt;
    const auto last = first && test.upper != nullptr ? small_whole(routine, *test.upper) : first;
    if (!first || !last || *last < *first) {
      return false;
    }
    entries.push_back({*first, *last, table.options});
  }
  table.entries.append_range(entries);
  return !entries.empty();
}

std::optional<Table> plan_table(Routine& routine, const SelectStmt& stmt) {
  Table table;
  while (table.options < stmt.cases.size() &&
         add_option(routine, table, stmt.cases[table.options])) {
    ++table.options;
  }
  if (table.entries.size() < min_table_tests) {
    return std::nullopt;
  }
  table.low = table.entries[0].first;
  table.high = table.entries[0].last;
  for (const Entry& entry : table.entries) {
    table.low = std::min(table.low, entry.first);
    table.high = std::max(table.high, entry.last);
  }
  const std::int64_t limit = std::min(
      max_table_size, max_slots_per_test * static_cast<std::int64_t>(table.entries.size()));
  if (table.low > 0 && table.high < limit) {
    table.low = 0;
  }
  return table.high - table.low < limit ? std::optional(std::move(table)) : std::nullopt;
}

/// `tests` and `bodies` have a label for each case. A fraction takes the chain of tests.
void emit_table(Routine& routine, const Table& table, Value subject, std::span<const Operand> tests,
                std::span<const Operand> bodies) {
  const Span span = routine.span();
  const Operand missed = tests[table.options];
  const auto require = [&](BinaryOp op, Value other, Operand otherwise) {
    const Operand holds = routine.label();
    branch_on_comparison(routine, op, subject, other, span, holds, otherwise);
    routine.start(holds);
  };
  if (subject.type == TypeId::Float || table.low != 0) {
    require(BinaryOp::GreaterEqual, routine.integer(table.low), missed);
    require(BinaryOp::LessEqual, routine.integer(table.high), missed);
  }
  Value index = convert(routine, subject, TypeId::Integer, span);
  if (subject.type == TypeId::Float) {
    require(BinaryOp::Equal, index, tests[0]);
  }
  if (table.low != 0) {
    index = apply(routine, BinaryOp::Subtract, index, routine.integer(table.low), span);
  }
  Operands operands(table.high - table.low + 1, missed);
  for (const auto& entry : table.entries | std::views::reverse) {
    std::fill(operands.begin() + (entry.first - table.low),
              operands.begin() + (entry.last - table.low + 1), bodies[entry.option]);
  }
  operands.insert(operands.begin(), {index.operand, missed});
  routine.emit(Op::Switch, std::move(operands));
}

Value lower_case_value(Routine& routine, Value subject, const Expr& expr) {
  const Value value = lower_value(routine, expr);
  return is_number(subject.type) && is_number(value.type)
             ? value
             : convert(routine, value, subject.type, expr.span);
}

void lower_test(Routine& routine, Value subject, const SelectStmt::Test& test, Operand body) {
  const Operand missed = routine.label();
  const auto compare = [&](BinaryOp op, const Expr& expr, Operand if_true) {
    branch_on_comparison(routine, op, subject, lower_case_value(routine, subject, expr), expr.span,
                         if_true, missed);
  };
  if (test.upper != nullptr) {
    const Operand above = routine.label();
    compare(BinaryOp::GreaterEqual, *test.value, above);
    routine.start(above);
    compare(BinaryOp::LessEqual, *test.upper, body);
  } else {
    compare(test.op, *test.value, body);
  }
  routine.start(missed);
}

/// No case runs between two tests, so only a call or an error handler could change the subject.
bool may_change(Routine& routine, const SelectStmt& stmt) {
  const auto varies = [&](const Expr* expr) {
    return expr != nullptr && find_varying_part(routine.program, routine.site, *expr) != nullptr;
  };
  return std::any_of(stmt.cases.begin(), stmt.cases.end(), [&](const SelectStmt::Case& option) {
    return std::any_of(option.tests.begin(), option.tests.end(),
                       [&](const auto& test) { return varies(test.value) || varies(test.upper); });
  });
}

} // namespace

void lower_select(Routine& routine, const SelectStmt& stmt) {
  const Operand done = routine.label();
  mark_statement(routine, stmt.span, done);
  Value subject = lower_value(routine, *stmt.subject);
  if (may_change(routine, stmt)) {
    subject = routine.stable(subject);
  }
  std::vector<Operand> tests;
  std::vector<Operand> bodies;
  for (std::size_t index = 0; index < stmt.cases.size(); ++index) {
    tests.push_back(routine.label());
    bodies.push_back(routine.label());
  }
  tests.push_back(done);

  routine.at(stmt.span);
  if (const auto table = is_number(subject.type) ? plan_table(routine, stmt) : std::nullopt) {
    emit_table(routine, *table, subject, tests, bodies);
  }
  routine.flow->constructs.push_back({parser::BlockKind::Select, done, done});
  for (std::size_t index = 0; index < stmt.cases.size(); ++index) {
    const SelectStmt::Case& option = stmt.cases[index];
    routine.start(tests[index]);
    for (const SelectStmt::Test& test : option.tests) {
      lower_test(routine, subject, test, bodies[index]);
    }
    routine.jump(option.tests.empty() ? bodies[index] : tests[index + 1]);
    routine.start(bodies[index]);
    lower_block(routine, option.body);
    routine.jump(done);
  }
  routine.flow->constructs.pop_back();
  routine.start(done);
}

} // namespace ant::compiler
