// Builds the blocks of one function. It knows nothing of names or statements.
#pragma once

#include "program.hpp"

#include <initializer_list>

namespace ant::compiler {

class Emitter {
public:
  /// A point in the code so far.
  struct Mark {
    std::uint32_t block = 0;
    std::uint32_t index = 0;
    std::uint32_t calls = 0;
  };

  /// `name` is for chains of calls, such as "SUB Move".
  Emitter(Program& owner, std::string name);

  Program& program;

  template <typename... Args>
  lexer::Diagnostic& error(Span span, fmt::format_string<Args...> format, Args&&... args) {
    return program.diagnostics->report(lexer::Severity::Error, span,
                                       fmt::vformat(format, fmt::make_format_args(args...)));
  }

  Value integer(std::int64_t value) { return {program.builder.integer(value), TypeId::Integer}; }
  Value number(double value) { return {program.builder.number(value), TypeId::Float}; }
  Value string(std::string_view text) { return {program.builder.string(text), TypeId::String}; }

  /// A new local. It starts as zero on each call.
  Value local(TypeId type, std::string name = {});
  /// Parameters may be added at any time, and keep their order.
  Value parameter(TypeId type, std::string name = {}, bool by_reference = false);
  void set_result(TypeId scalar) { function_.result = scalar; }
  [[nodiscard]] const bytecode::Variable& variable(Operand operand) const;
  [[nodiscard]] bool is_reference(Operand operand) const;
  [[nodiscard]] std::optional<TypeId> result_type() const { return function_.result; }

  /// Later instructions report errors at this place.
  void at(Span span) { span_ = span; }
  [[nodiscard]] Span span() const { return span_; }

  /// Code after an instruction that ends its block goes to a new, unreachable one.
  void emit(Op op, Operands operands);
  /// Emits `op` with a new temporary as its first operand, unless it folds to a constant.
  Value compute(Op op, TypeId result, std::initializer_list<Operand> arguments);
  /// A copy that nothing else writes.
  Value stable(Value value);

  /// A label for a block that `start` must open later. Blocks are laid out in that order.
  Operand label();
  /// The block before it, if still open, runs on into it.
  void start(Operand label);
  void jump(Operand label) { emit(Op::Jump, {label}); }
  void raise(ErrorCode code, std::string_view message);

  /// While one lives, code goes to the end of the function's prologue, which runs once before the
  /// body whatever the body jumps over.
  class Prologue {
  public:
    explicit Prologue(Emitter& emitter);
    ~Prologue();
    Prologue(const Prologue&) = delete;
    Prologue& operator=(const Prologue&) = delete;

  private:
    Emitter& emitter_;
    std::uint32_t interrupted_;
    Span span_;
    bool nested_;
  };

  [[nodiscard]] Mark mark() const;
  /// Whether a procedure, which could change any variable, has been called since.
  [[nodiscard]] bool has_called_since(Mark mark) const { return calls_ != mark.calls; }
  /// Later marks are no longer valid afterwards.
  void insert_at(Mark mark, Op op, Operands operands);
  /// The value or subscript as it was at the mark. It may insert a copy there.
  Operand preserved(Mark mark, Operand operand);

  /// Says that the last instruction put its result, a temporary, at this operand.
  void note_result(std::size_t position) { result_position_ = position; }
  /// Makes the last instruction write `variable` in place of its result, if that is `value`.
  bool redirect(Value value, Operand variable);

protected:
  /// The last block must have ended.
  bytecode::Function take_function();

private:
  std::vector<bytecode::Instruction>& code() { return function_.blocks[current_].code; }
  [[nodiscard]] bool is_open() const;
  void renumber();

  bytecode::Function function_;
  std::vector<std::uint32_t> parameters_;
  std::vector<std::uint32_t> prologue_order_;
  std::vector<std::uint32_t> body_order_;
  /// Labels that were started where a block had just begun, each with that block.
  std::vector<std::pair<std::uint32_t, std::uint32_t>> aliases_;
  std::uint32_t current_ = 0;
  std::uint32_t calls_ = 0;
  bool in_prologue_ = false;
  Span span_;
  std::optional<std::size_t> result_position_;
};

} // namespace ant::compiler
