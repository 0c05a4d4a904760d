// Where a program defines each of its names, and what each name in its text means: what an editor
// needs. It is made by the same survey and the same rules of scope that compiling uses.
#pragma once

#include "compiler/compile.hpp"

namespace ant::compiler {

struct Definition {
  enum class Kind : std::uint8_t {
    Variable,
    Constant,
    Parameter,
    Procedure,
    Scene,
    Handler,
    Type,
    Field,
    Property,
    Label,
  };

  Kind kind = Kind::Variable;
  lexer::Span name; ///< For a handler, its header. For a variable, its first assignment will do.
  lexer::Span extent;
  std::string declaration; ///< In BASIC, such as "DIM SHARED score AS INTEGER".
  std::string type;        ///< Of a value or its elements, in capitals; otherwise empty.
  /// The procedure, scene, handler or type that holds it, as an index into Index::definitions.
  std::optional<std::size_t> parent;
  bool is_shared = true;     ///< It is seen from within a SUB or FUNCTION other than its parent.
  bool hides_module = false; ///< It is a SUB or FUNCTION, which sees only what is shared.
};

struct Mention {
  enum class Kind : std::uint8_t {
    Own,      ///< Of `definition`.
    Word,     ///< Not the program's, so the language's if anyone's.
    Property, ///< One that all targets have.
    Member,   ///< Of a timeline, or of a group such as MOUSE.
  };

  Kind kind = Kind::Own;
  lexer::Span span;
  std::size_t definition = 0;
  std::string_view owner; ///< For a Member, in capitals.
};

struct Index {
  std::vector<Definition> definitions;
  std::vector<Mention> mentions; ///< In the order of their spans. A definition is one too.
};

/// Takes any tree that the parser can make, however faulty, and reports nothing.
Index make_index(parser::Context& context, parser::Block tree, const Library& library);

} // namespace ant::compiler
