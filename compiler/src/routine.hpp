// One function while it is being lowered: its code, its names, its labels and its open loops.
#pragma once

#include "emitter.hpp"

#include <functional>
#include <memory>

namespace ant::compiler {

struct Flow;

class Routine : public Emitter {
public:
  enum class Kind : std::uint8_t {
    Main,
    Procedure, ///< SUB, FUNCTION or DEF FN.
    Scene,
    Handler,
    Closure, ///< A part of another routine that runs later.
    Glue,    ///< Has no statements of its own, as a handler's guard.
  };

  /// `owner` is the ProcedureStmt, SceneStmt or HandlerStmt whose surveyed names it takes, once.
  /// Without one it sees the module's names, as a handler does.
  Routine(Program& whole, Kind routine_kind, std::string name, const Stmt* owner = nullptr);
  /// A closure. Each local of `outer` that it uses becomes a parameter, which `bind` copies.
  Routine(Routine& outer, std::string name);
  ~Routine();
  Routine(const Routine&) = delete;
  Routine& operator=(const Routine&) = delete;

  /// Adds the next parameter, by value, under the declarator's name.
  Value declare_parameter(const parser::Declarator& declarator);
  /// A new variable for state that lasts from one statement to another.
  Value hidden(TypeId type);
  /// Makes a local of the enclosing routine readable in this closure. Other values pass through.
  Value capture(Value outer);

  /// Returns if the code is still open, stores the function in the module and gives its index.
  /// Under a procedure's index it also replaces, if it can, the definition that it supersedes.
  std::uint32_t finish(std::optional<std::uint32_t> reserved = {});
  std::uint32_t finish(const Procedure& defined);
  /// Finishes this closure and emits Bind in the enclosing routine. Gives the call's id.
  Value bind();

  const Kind kind;
  Routine* const enclosing = nullptr;
  Site site;
  const Procedure* procedure = nullptr; ///< Set if Kind::Procedure.
  std::unique_ptr<Flow> flow;

  /// If set, is told of each use of a variable in this routine's own code.
  std::function<void(const Variable& variable, Span use, bool writes)> observer;

private:
  Scope own_scope_{Scope::Kind::Block};
  std::vector<std::pair<Value, Value>> captures_; ///< Outer, then inner.
};

} // namespace ant::compiler
