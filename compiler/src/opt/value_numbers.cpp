// Value numbering down each tree of blocks that have one way in.
#include "opt/fold.hpp"
#include "opt/passes.hpp"

#include <bit>
#include <cmath>

namespace ant::compiler::opt {
namespace {

/// Index into `values_`. Numbers rise with time, so they also serve to say what is out of date.
using Number = std::uint32_t;

struct Value {
  Operand holder;        ///< A constant, or a variable that held the value and may still.
  Number whole = 0;      ///< For a float: a value that is the same number as an INTEGER.
  bool is_small = false; ///< For an INTEGER: a float can hold it exactly.
};

struct Expression {
  std::array<std::uint32_t, 6> key{};
  Number value = 0;
};

/// What each variable holds. An entry counts only if it was made at or after `since`.
struct Holdings {
  struct Entry {
    Number value = 0;
    Number made = 0;
  };
  std::vector<Entry> entries;
  Number since = 0;

  Entry& operator[](std::uint32_t index) {
    if (index >= entries.size()) {
      entries.resize(index + 1);
    }
    return entries[index];
  }
};

} // namespace

/// Kept from function to function, so that a small one costs little in a large module.
struct NumberingTables {
  Holdings locals;
  Holdings globals;
  Holdings constants;
  std::vector<Value> values = std::vector<Value>(1);
  std::array<Expression, 256> expressions; ///< A cache: a clash only loses a reuse.
};

namespace {

class Numbering {
public:
  Numbering(Context& context, Function& function, NumberingTables& tables)
      : context_(context), function_(function), scope_(context.module, function), tables_(tables),
        values_(tables.values) {
    has_references_ =
        std::any_of(function.locals.begin(), function.locals.begin() + function.parameter_count,
                    [](const bytecode::Variable& each) { return each.by_reference; });
  }

  void run() {
    IndexList entries(function_.blocks.size());
    for (const Block& block : function_.blocks) {
      for_each_label(block, [&](Operand label) { ++entries[label.index()]; });
    }
    ++entries[0];
    for (BlockId root = 0; root < entries.size(); ++root) {
      if (root == 0 || entries[root] != 1) {
        tables_.locals.since = fresh({});
        forget_shared();
        visit_tree(root, entries);
      }
    }
  }

private:
  void visit_tree(BlockId root, const IndexList& entries) {
    struct Pending {
      BlockId block;
      std::size_t changes; ///< How many were logged at the end of the block before it.
      Number globals_since;
      Number memory;
    };
    log_.clear();
    std::vector<Pending> pending = {{root, 0, tables_.globals.since, memory_}};
    while (!pending.empty()) {
      const Pending next = pending.back();
      pending.pop_back();
      for (; log_.size() > next.changes; log_.pop_back()) {
        holdings(log_.back().first)[log_.back().first.index()] = log_.back().second;
      }
      tables_.globals.since = next.globals_since;
      memory_ = next.memory;
      Block& block = function_.blocks[next.block];
      for (Instruction& instruction : block.code) {
        visit(instruction);
      }
      for_each_label(block, [&](Operand label) {
        if (entries[label.index()] == 1) {
          pending.push_back({label.index(), log_.size(), tables_.globals.since, memory_});
        }
      });
    }
  }

  void record(Operand operand, Number value) {
    Holdings::Entry& entry = holdings(operand)[operand.index()];
    if (operand.is_variable()) {
      log_.emplace_back(operand, entry);
    }
    entry = {value, static_cast<Number>(values_.size())};
  }

  Number fresh(Operand holder) {
    values_.push_back({holder});
    return static_cast<Number>(values_.size() - 1);
  }

  void forget_shared() { tables_.globals.since = memory_ = fresh({}); }

  Holdings& holdings(Operand operand) {
    return is_local(operand)                   ? tables_.locals
           : operand.is(Operand::Kind::Global) ? tables_.globals
                                               : tables_.constants;
  }

  Number known(Operand operand) {
    Holdings& table = holdings(operand);
    const Holdings::Entry entry = table[operand.index()];
    return entry.made > table.since ? entry.value : 0;
  }

  void assign(Operand variable, Number value) {
    record(variable, value);
    if (!holder_of(value)) {
      values_[value].holder = variable.plain();
    }
  }

  Number number_of(Operand operand) {
    if (known(operand) == 0) {
      record(operand, fresh(operand.plain()));
    }
    return known(operand);
  }

  std::optional<Operand> holder_of(Number value) {
    const Operand holder = values_[value].holder;
    return value != 0 && known(holder) == value ? std::optional(holder) : std::nullopt;
  }

  [[nodiscard]] bool is_constant(Operand operand, std::uint64_t bits) const {
    return operand.is(Operand::Kind::Constant) && scope_.constant(operand).bits == bits;
  }

  /// Reads each source from where its value first was, which may be a constant.
  void use_originals(Instruction& instruction) {
    const bool takes_places = instruction.op == Op::Copy;
    scope_.for_each_variable(instruction, [&](Operand& operand, Access access) {
      if (access != Access::Read || !scope_.is_value(operand) ||
          (takes_places && !operand.is_step())) {
        return;
      }
      Number value = number_of(operand);
      if (operand.is_step() && holder_of(values_[value].whole)) {
        value = values_[value].whole;
      }
      if (const std::optional<Operand> original = holder_of(value)) {
        operand = operand.is_step() ? original->step() : *original;
      }
    });
  }

  static void become(Instruction& instruction, Op op, std::initializer_list<Operand> sources) {
    instruction.op = op;
    instruction.operands.resize(1);
    instruction.operands.insert(instruction.operands.end(), sources);
  }

  /// A place that is just a variable needs no Load or Store.
  void simplify_place(Instruction& instruction) const {
    const bool whole_variable =
        instruction.operands.size() == 2 &&
        (instruction.op == Op::Load || instruction.op == Op::Store) &&
        scope_.is_value(instruction.operands[instruction.op == Op::Load ? 1 : 0]);
    if (whole_variable) {
      instruction.op = Op::Move;
    }
  }

  void simplify_arithmetic(Instruction& instruction) {
    const Operand left = instruction.operands[1];
    const Operand right = instruction.operands.back();
    const auto is_number = [&](double number) {
      return is_constant(right, std::bit_cast<std::uint64_t>(number));
    };
    const bool integers =
        instruction.op <= Op::Remainder && scope_.type_of(left) == TypeId::Integer;
    switch (instruction.op) {
    case Op::Add:
      if (left.is(Operand::Kind::Constant)) {
        become(instruction, Op::Add, {right, left});
      }
      [[fallthrough]];
    case Op::Subtract:
      if (integers && is_constant(instruction.operands.back(), 0)) {
        become(instruction, Op::Move, {instruction.operands[1]});
      }
      return;
    case Op::Power:
      if (is_number(2)) {
        become(instruction, Op::Multiply, {left, left});
      }
      return;
    case Op::Divide:
      if (int exponent = 0; right.is(Operand::Kind::Constant)) {
        const auto divisor = std::bit_cast<double>(scope_.constant(right).bits);
        if (std::frexp(divisor, &exponent) == 0.5 && std::abs(exponent) < 1000) {
          become(instruction, Op::Multiply, {left, context_.builder.number(1 / divisor)});
        }
      }
      return;
    case Op::ToInteger:
      if (const std::optional<Operand> whole = holder_of(values_[number_of(left)].whole)) {
        become(instruction, Op::Move, {*whole});
      }
      return;
    case Op::Floor:
    case Op::Truncate:
      if (values_[number_of(left)].whole != 0) {
        become(instruction, Op::Move, {left});
      }
      return;
    default: return;
    }
  }

  /// A float that has an INTEGER twin, or is a whole constant, as that INTEGER.
  std::optional<Operand> as_integer(Operand operand) {
    if (!operand.is(Operand::Kind::Constant)) {
      return holder_of(values_[number_of(operand)].whole);
    }
    const auto number = std::bit_cast<double>(scope_.constant(operand).bits);
    return std::trunc(number) == number && std::fabs(number) <= 0x1p53
               ? std::optional(context_.builder.integer(static_cast<std::int64_t>(number)))
               : std::nullopt;
  }

  void simplify_branch(Instruction& branch) {
    Operands& operands = branch.operands;
    if (scope_.type_of(operands[0]) == TypeId::Float &&
        std::any_of(operands.begin(), operands.begin() + 2, [&](Operand each) {
          return each.is_variable() && values_[number_of(each)].whole != 0;
        })) {
      const std::optional<Operand> left = as_integer(operands[0]);
      const std::optional<Operand> right = as_integer(operands[1]);
      if (left && right) {
        operands[0] = *left;
        operands[1] = *right;
      }
    }
    const Op test = branch.op == Op::IfEqual  ? Op::Equal
                    : branch.op == Op::IfLess ? Op::Less
                                              : Op::LessEqual;
    if (const std::optional<Operand> holds =
            fold(context_.builder, test, std::span(operands).first(2))) {
      branch = {Op::Jump, branch.position, {operands[is_constant(*holds, 0) ? 3 : 2]}};
    }
  }

  bool gives_small_integer(const Instruction& instruction) {
    const Operand right = instruction.operands.back();
    const bool small_constant =
        right.is(Operand::Kind::Constant) && scope_.constant(right).bits <= std::uint64_t{1} << 53U;
    switch (instruction.op) {
    case Op::Remainder:
    case Op::And: return small_constant;
    case Op::Sign:
    case Op::Length:
    case Op::Asc:
    case Op::Equal:
    case Op::NotEqual:
    case Op::Less:
    case Op::LessEqual: return true;
    default: return false;
    }
  }

  /// The cache entry for `op` on these operands, or null if there are too many.
  Expression* look_up(Op op, Place operands, bool reads_memory) {
    Expression wanted;
    if (operands.size() + 2 > wanted.key.size()) {
      return nullptr;
    }
    wanted.key[0] = static_cast<std::uint32_t>(op);
    wanted.key[1] = reads_memory ? memory_ : 0;
    std::uint32_t hash = wanted.key[0] + wanted.key[1];
    for (std::size_t at = 0; at < operands.size(); ++at) {
      const Operand operand = operands[at];
      const bool is_value = operand.is(Operand::Kind::Constant) ||
                            (operand.is_variable() && scope_.is_value(operand));
      wanted.key[at + 2] = is_value ? number_of(operand) * 2 + 1 : (operand.bits() + 1) * 2;
      hash = (std::rotl(hash, 13) + wanted.key[at + 2]) * 0x9e3779b1U;
    }
    Expression& entry = tables_.expressions[hash >> 24U];
    if (entry.key != wanted.key) {
      entry = wanted;
    }
    return &entry;
  }

  /// For an instruction that only writes its result. If it gave a value before, it cannot fail now.
  Number evaluate(Instruction& instruction) {
    simplify_arithmetic(instruction);
    const Place sources = std::span(instruction.operands).subspan(1);
    if (const std::optional<Operand> constant = fold(context_.builder, instruction.op, sources)) {
      become(instruction, Op::Move, {*constant});
    }
    if (instruction.op == Op::Move) {
      return number_of(instruction.operands[1]);
    }
    // A string that is loaded afresh can be borrowed, and one that is kept cannot.
    const bool is_string = scope_.type_of(instruction.operands[0]) == TypeId::String;
    const bool reads_memory = instruction.op == Op::Load || instruction.op == Op::GetProperty ||
                              instruction.op == Op::LowerBound || instruction.op == Op::UpperBound;
    Expression* const earlier =
        is_string ? nullptr : look_up(instruction.op, sources, reads_memory);
    if (earlier != nullptr && earlier->value != 0) {
      if (const std::optional<Operand> holder = holder_of(earlier->value)) {
        become(instruction, Op::Move, {*holder});
      }
      return earlier->value;
    }
    const Number value = fresh(instruction.operands[0]);
    values_[value].is_small = gives_small_integer(instruction);
    if (instruction.op == Op::ToFloat && values_[number_of(sources[0])].is_small) {
      values_[value].whole = number_of(sources[0]);
    }
    if (earlier != nullptr) {
      earlier->value = value;
    }
    return value;
  }

  void note_changes(const Instruction& instruction) {
    bool reaches_globals = instruction.op == Op::Call;
    if (instruction.op == Op::Call) {
      const bytecode::Summary* const summary = context_.summary_of(instruction);
      reaches_globals = summary == nullptr || !summary->changes.empty();
    } else if (instruction.op == Op::Builtin) {
      reaches_globals = context_.effect_of(instruction) == bytecode::Effect::Waits;
    }
    scope_.for_each_variable(instruction, [&](Operand variable, Access access) {
      if (access == Access::Modify || access == Access::Reference) {
        reaches_globals = reaches_globals || scope_.variable(variable).by_reference;
        assign(variable, fresh(variable));
      }
    });
    if (reaches_globals) {
      forget_shared();
    } else if (instruction.op != Op::Builtin ||
               context_.effect_of(instruction) >= bytecode::Effect::ChangesStage) {
      memory_ = fresh({});
    }
  }

  void visit(Instruction& instruction) {
    simplify_place(instruction);
    use_originals(instruction);
    const bytecode::OpTraits traits = info(instruction.op).traits;
    Number value = 0;
    if (traits <= bytecode::OpTraits::Fails) {
      value = evaluate(instruction);
    } else if (traits == bytecode::OpTraits::Acts) {
      note_changes(instruction);
    } else if (instruction.op >= Op::IfEqual && instruction.op <= Op::IfLessEqual) {
      simplify_branch(instruction);
    }
    if (instruction.op == Op::Store) {
      const Place place = std::span(instruction.operands).first(instruction.operands.size() - 1);
      if (Expression* const load = look_up(Op::Load, place, true)) {
        load->value = number_of(instruction.operands.back());
      }
    }
    if (const std::optional<std::size_t> result = scope_.result_index(instruction)) {
      const Operand variable = instruction.operands[*result];
      assign(variable, value != 0 ? value : fresh(variable));
      if (has_references_ && !is_local(variable)) {
        memory_ = fresh({});
      }
      if (instruction.op == Op::Builtin &&
          context_.effect_of(instruction) == bytecode::Effect::Waits) {
        forget_shared();
      }
    }
  }

  Context& context_;
  Function& function_;
  Scope scope_;
  NumberingTables& tables_;
  std::vector<Value>& values_;
  std::vector<std::pair<Operand, Holdings::Entry>> log_; ///< What each held before a change.
  Number memory_ = 0; ///< Changes whenever an element, a field or a property may have.
  bool has_references_ = false;
};

} // namespace

void number_values(Context& context, Function& function) {
  // Starting afresh costs as much as the tables are long, and keeps the values in the cache.
  const std::size_t most_values =
      20'000 + context.module.constants.size() + context.module.globals.size();
  if (!context.numbering || context.numbering->values.size() > most_values) {
    context.numbering = std::make_shared<NumberingTables>();
  }
  Numbering(context, function, *context.numbering).run();
}

} // namespace ant::compiler::opt
