// A compiled program in memory. The compiler builds one with as many locals as it likes, the
// optimiser rewrites it, a `.abc` file stores it and the VM loads it.
//
// A function is a control-flow graph: blocks of instructions over typed variables. Every variable
// starts as zero, "" or an array without bounds, and instructions do the reference counting.
// Tables only grow, so the REPL extends one module and the VM loads what is new.
#pragma once

#include "bytecode/opcodes.hpp"

// Debian 12's Abseil includes <ciso646>, and a move copies the unused part of the inline storage.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wcpp"
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
#include <absl/container/inlined_vector.h>
#pragma GCC diagnostic pop

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace ant::bytecode {

/// An index into Module::types. The named ones come first in every module.
enum class TypeId : std::uint32_t { Integer, Float, String, Target, Timeline, Stack };

/// Scalars are the types that instructions take as values.
constexpr bool is_scalar(TypeId type) {
  return type < TypeId::Stack;
}

struct Field {
  std::string name;
  TypeId type{};
};

/// A type refers only to earlier types. Types are compared by id.
struct Type {
  enum class Kind : std::uint8_t {
    Basic,  ///< One that TypeId names.
    Record, ///< `fields`: scalars, records and vectors.
    Vector, ///< A record's fixed array: `count` of `element`, from `lower`. Nest for more ranks.
    Array,  ///< Of `element`, a scalar or record. Rank and bounds are set at run time.
  };
  Kind kind = Kind::Basic;
  std::string name;
  std::vector<Field> fields;
  TypeId element{};
  std::int64_t lower = 0;
  std::uint32_t count = 0;
};

struct Variable {
  TypeId type{};
  /// As the user wrote it; empty for what the compiler made up. Named globals are what a state
  /// hash covers, and an array's name appears in its errors.
  std::string name;
  /// For parameters only: stands for the caller's place, and is reached only as a place.
  bool by_reference = false;
};

/// A scalar. A TARGET or TIMELINE constant is zero, which is `NOTHING`.
struct Constant {
  TypeId type{};
  std::uint64_t bits = 0; ///< Of an INTEGER or a float.
  std::string text;       ///< Of a STRING, in UTF-8.
};

/// An argument of an instruction is one operand, and a place is a variable followed by steps:
/// `p(i, j).tags(k)` is `p`, `i.step()`, `j.step()`, `field(n)`, `k.step()`. A subscript is an
/// INTEGER value or a float, which rounds as ToInteger does.
class Operand {
public:
  enum class Kind : std::uint8_t { Local, Global, Constant, Label, Immediate, Field };
  static constexpr std::uint32_t max_index = (1U << 28U) - 1;

  constexpr Operand() = default;
  constexpr Operand(Kind kind, std::uint32_t index)
      : bits_(index << 4U | static_cast<std::uint32_t>(kind)) {}

  static constexpr Operand local(std::uint32_t index) { return {Kind::Local, index}; }
  static constexpr Operand global(std::uint32_t index) { return {Kind::Global, index}; }
  static constexpr Operand constant(std::uint32_t index) { return {Kind::Constant, index}; }
  static constexpr Operand label(std::uint32_t block) { return {Kind::Label, block}; }
  static constexpr Operand immediate(std::uint32_t value) { return {Kind::Immediate, value}; }
  static constexpr Operand field(std::uint32_t index) { return Operand(Kind::Field, index).step(); }
  static constexpr Operand from_bits(std::uint32_t bits) { return Operand(bits); }

  [[nodiscard]] constexpr Kind kind() const { return static_cast<Kind>(bits_ & 7U); }
  [[nodiscard]] constexpr std::uint32_t index() const { return bits_ >> 4U; }
  [[nodiscard]] constexpr std::uint32_t bits() const { return bits_; }
  [[nodiscard]] constexpr bool is(Kind other) const { return kind() == other; }
  [[nodiscard]] constexpr bool is_variable() const { return kind() <= Kind::Global; }

  [[nodiscard]] constexpr bool is_step() const { return (bits_ & step_bit) != 0; }
  /// This value as a subscript of the place before it.
  [[nodiscard]] constexpr Operand step() const { return Operand(bits_ | step_bit); }
  [[nodiscard]] constexpr Operand plain() const { return Operand(bits_ & ~step_bit); }

  friend constexpr bool operator==(Operand, Operand) = default;

private:
  static constexpr std::uint32_t step_bit = 8;
  explicit constexpr Operand(std::uint32_t bits) : bits_(bits) {}

  std::uint32_t bits_ = 0;
};

/// Most lie in their instruction, so a Place lasts only as long as that stays where it is.
using Operands = absl::InlinedVector<Operand, 4>;

struct Position {
  std::uint32_t line = 0;   ///< From 1.
  std::uint32_t column = 0; ///< From 1, in code points.
  std::uint32_t file = 0;   ///< Into Module::files.
  std::uint32_t site = 0;   ///< For inlined code, 1 + an index into Function::sites.

  friend bool operator==(const Position&, const Position&) = default;
};

struct Instruction {
  Op op{};
  Position position;
  Operands operands;
};

/// Its last instruction, and no other, has the trait Ends.
struct Block {
  std::vector<Instruction> code;
};

/// A call that was inlined, kept so that an error still shows the whole chain of calls.
struct InlineSite {
  std::string callee;
  Position call;
};

struct Function {
  /// As a chain of calls shows it, such as "SUB Move". Empty for glue, which a chain leaves out.
  std::string name;
  /// Parameters come first. An argument is a place, unless its parameter is a scalar by value; a
  /// record or array by value is copied.
  std::vector<Variable> locals;
  std::uint32_t parameter_count = 0;
  std::optional<TypeId> result; ///< A scalar. Records return through a by-reference parameter.
  std::vector<Block> blocks;    ///< Starts at the first. Laid out in this order.
  std::vector<InlineSite> sites;
  /// In an open module: an earlier function of the same signature whose calls now come here.
  std::optional<std::uint32_t> replaces;
};

/// A builtin, bound at load time by name and types. An array argument is a place.
struct Import {
  std::string name;
  std::vector<TypeId> parameters;
  std::optional<TypeId> result;

  friend bool operator==(const Import&, const Import&) = default;
};

/// A target property, bound at load time by name.
struct Property {
  std::string name;
  TypeId type{};
  bool declared = false; ///< The program adds it, with `PROPERTY`.
};

struct SourceFile {
  std::string name;       ///< The base name, or an included file's path from the main one.
  std::uint64_t hash = 0; ///< Of its bytes: tells whether a file found later is the same text.
};

struct Module {
  std::vector<SourceFile> files;
  std::vector<Type> types = std::vector<Type>(static_cast<std::size_t>(TypeId::Stack) + 1);
  std::vector<Constant> constants;
  std::vector<Variable> globals;
  std::vector<Import> imports;
  std::vector<Property> properties;
  std::vector<Function> functions;
  /// The main program, or the REPL's latest line: no parameters, and run once.
  std::uint32_t entry = 0;
  /// More code may follow, so nothing is assumed about the program as a whole.
  bool open = false;

  [[nodiscard]] const Type& type(TypeId id) const { return types[static_cast<std::size_t>(id)]; }
};

/// How many entries each of a module's tables has.
struct Extent {
  std::size_t files = 0;
  std::size_t types = 0;
  std::size_t constants = 0;
  std::size_t globals = 0;
  std::size_t imports = 0;
  std::size_t properties = 0;
  std::size_t functions = 0;
};

Extent extent_of(const Module& module);

} // namespace ant::bytecode
