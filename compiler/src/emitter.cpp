#include "emitter.hpp"

#include "opt/fold.hpp"

namespace ant::compiler {
namespace {

/// The prologue starts at block 0 and the body at block 1.
constexpr std::uint32_t first_body_block = 1;

bool ends_block(const bytecode::Instruction& instruction) {
  return bytecode::info(instruction.op).traits == bytecode::OpTraits::Ends;
}

Operand with_index(Operand operand, std::uint32_t index) {
  const Operand changed(operand.kind(), index);
  return operand.is_step() ? changed.step() : changed;
}

} // namespace

Emitter::Emitter(Program& owner, std::string name)
    : program(owner), prologue_order_{0}, body_order_{first_body_block},
      current_(first_body_block) {
  function_.name = std::move(name);
  function_.blocks.resize(2);
}

Value Emitter::local(TypeId type, std::string name) {
  function_.locals.push_back({type, std::move(name)});
  return {Operand::local(static_cast<std::uint32_t>(function_.locals.size() - 1)), type};
}

Value Emitter::parameter(TypeId type, std::string name, bool by_reference) {
  const Value value = local(type, std::move(name));
  function_.locals.back().by_reference = by_reference;
  parameters_.push_back(value.operand.index());
  return value;
}

const bytecode::Variable& Emitter::variable(Operand operand) const {
  return (operand.is(Operand::Kind::Local) ? function_.locals
                                           : program.module.globals)[operand.index()];
}

bool Emitter::is_reference(Operand operand) const {
  return operand.is(Operand::Kind::Local) && variable(operand).by_reference;
}

bool Emitter::is_open() const {
  const auto& instructions = function_.blocks[current_].code;
  return instructions.empty() || !ends_block(instructions.back());
}

void Emitter::emit(Op op, Operands operands) {
  if (!is_open()) {
    start(label());
  }
  code().push_back({op, program.position(span_), std::move(operands)});
  calls_ += op == Op::Call ? 1 : 0;
  result_position_.reset();
}

Value Emitter::compute(Op op, TypeId result, std::initializer_list<Operand> arguments) {
  if (const std::optional<Operand> folded = fold(program.builder, op, arguments)) {
    return {*folded, result};
  }
  const Value value = local(result);
  Operands operands;
  operands.reserve(arguments.size() + 1);
  operands.push_back(value.operand);
  operands.insert(operands.end(), arguments);
  emit(op, std::move(operands));
  note_result(0);
  return value;
}

Value Emitter::stable(Value value) {
  if (!value.ok() || value.is_constant()) {
    return value;
  }
  return compute(Op::Move, value.type, {value.operand});
}

Operand Emitter::label() {
  function_.blocks.emplace_back();
  return Operand::label(static_cast<std::uint32_t>(function_.blocks.size() - 1));
}

void Emitter::start(Operand label) {
  // The first block of a function is never the target of a jump.
  if (code().empty() && current_ != 0) {
    aliases_.emplace_back(label.index(), current_);
    return;
  }
  if (is_open()) {
    jump(label);
  }
  current_ = label.index();
  (in_prologue_ ? prologue_order_ : body_order_).push_back(current_);
  result_position_.reset();
}

void Emitter::raise(ErrorCode code, std::string_view message) {
  emit(Op::Raise, {integer(static_cast<std::int64_t>(code)).operand, string(message).operand});
}

Emitter::Prologue::Prologue(Emitter& emitter)
    : emitter_(emitter), interrupted_(emitter.current_), span_(emitter.span_),
      nested_(emitter.in_prologue_) {
  emitter_.in_prologue_ = true;
  emitter_.current_ = emitter_.prologue_order_.back();
  emitter_.result_position_.reset();
}

Emitter::Prologue::~Prologue() {
  if (!nested_) {
    emitter_.in_prologue_ = false;
    emitter_.current_ = interrupted_;
  }
  emitter_.span_ = span_;
  emitter_.result_position_.reset();
}

Emitter::Mark Emitter::mark() const {
  return {current_, static_cast<std::uint32_t>(function_.blocks[current_].code.size()), calls_};
}

void Emitter::insert_at(Mark mark, Op op, Operands operands) {
  auto& instructions = function_.blocks[mark.block].code;
  const bool unreachable = mark.index > 0 && ends_block(instructions[mark.index - 1]);
  if (!unreachable) {
    instructions.insert(instructions.begin() + mark.index,
                        {op, program.position(span_), std::move(operands)});
  }
}

Operand Emitter::preserved(Mark mark, Operand operand) {
  if (!has_called_since(mark) || !operand.is_variable() || variable(operand).name.empty()) {
    return operand;
  }
  const Operand copy = local(variable(operand).type).operand;
  insert_at(mark, Op::Move, {copy, operand.plain()});
  return operand.is_step() ? copy.step() : copy;
}

bool Emitter::redirect(Value value, Operand variable) {
  if (!result_position_ || code().back().operands[*result_position_] != value.operand) {
    return false;
  }
  code().back().operands[*result_position_] = variable;
  result_position_.reset();
  return true;
}

bytecode::Function Emitter::take_function() {
  current_ = prologue_order_.back();
  in_prologue_ = true;
  jump(Operand::label(first_body_block));
  renumber();
  return std::move(function_);
}

/// Puts parameters first, and blocks in the order in which they were started.
void Emitter::renumber() {
  constexpr std::uint32_t unplaced = 0xFFFF'FFFF;
  std::vector<std::uint32_t> local_index(function_.locals.size(), unplaced);
  std::vector<bytecode::Variable> locals;
  locals.reserve(local_index.size() + local_index.size() / 4); // The optimiser adds a few.
  const auto place_local = [&](std::uint32_t old) {
    if (local_index[old] == unplaced) {
      local_index[old] = static_cast<std::uint32_t>(locals.size());
      locals.push_back(std::move(function_.locals[old]));
    }
  };
  for (const std::uint32_t old : parameters_) {
    place_local(old);
  }
  for (std::uint32_t old = 0; old < local_index.size(); ++old) {
    place_local(old);
  }

  std::vector<std::uint32_t> block_index(function_.blocks.size());
  std::vector<bytecode::Block> blocks;
  blocks.reserve(prologue_order_.size() + body_order_.size());
  for (const auto* order : {&prologue_order_, &body_order_}) {
    for (const std::uint32_t old : *order) {
      block_index[old] = static_cast<std::uint32_t>(blocks.size());
      blocks.push_back(std::move(function_.blocks[old]));
    }
  }
  for (const auto& [label, block] : aliases_) {
    block_index[label] = block_index[block];
  }

  for (bytecode::Block& block : blocks) {
    for (bytecode::Instruction& instruction : block.code) {
      for (Operand& operand : instruction.operands) {
        if (operand.is(Operand::Kind::Label)) {
          operand = with_index(operand, block_index[operand.index()]);
        } else if (operand.is(Operand::Kind::Local) && !parameters_.empty()) {
          operand = with_index(operand, local_index[operand.index()]);
        }
      }
    }
  }
  function_.locals = std::move(locals);
  function_.parameter_count = static_cast<std::uint32_t>(parameters_.size());
  function_.blocks = std::move(blocks);
}

} // namespace ant::compiler
