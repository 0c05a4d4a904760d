// Builds the blocks of one function. It knows nothing of names or statements.
#pragma once

#include "program.hpp"

#include <initializer_list>

namespace ant::compiler {

class Emitter {
public:
  /// Where the next instruction will go.
  struct Point {
    std::uint32_t block = 0;
    std::uint32_t index = 0;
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
  [[nodiscard]] bool is_reference(Operand variable) const;

  /// Later instructions report errors at this place.
  void at(Span span) { span_ = span; }
  [[nodiscard]] Span span() const { return span_; }

  /// Code after an instruction that ends its block goes to a new, unreachable one.
  void emit(Op op, std::vector<Operand> operands);
  /// Emits `op` with a new temporary as its first operand. Only one instruction may use the result
  /// if that is an assignment, which writes straight to the destination instead.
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

  [[nodiscard]] Point here() const;
  /// Counts the instructions so far that could change a variable behind an expression's back.
  [[nodiscard]] std::uint32_t disturbances() const { return disturbances_; }
  /// Copies `value` at an earlier point. Points after that one are no longer valid.
  Value copy_at(Point point, Value value);
  /// Makes the last instruction write `variable`, if its result is the temporary `value`.
  bool redirect(Value value, Operand variable);
  /// Marks `value` as the result of the instruction just emitted, at this operand.
  void note_result(Value value, std::size_t position);

protected:
  /// The last block must have ended.
  bytecode::Function take_function();

private:
  std::vector<bytecode::Instruction>& code() { return function_.blocks[current_].code; }
  [[nodiscard]] bool is_open() const;

  bytecode::Function function_;
  std::vector<std::uint32_t> parameters_;
  std::vector<std::uint32_t> prologue_order_;
  std::vector<std::uint32_t> body_order_;
  std::uint32_t current_ = 0;
  std::uint32_t disturbances_ = 0;
  bool in_prologue_ = false;
  Span span_;
  Value last_result_;
  std::size_t last_result_position_ = 0;
};

} // namespace ant::compiler
