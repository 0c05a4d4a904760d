// Adds to a module's tables without repeating an entry.
#pragma once

#include "bytecode/module.hpp"

#include <string_view>
#include <unordered_map>

namespace ant::bytecode {

class ModuleBuilder {
public:
  explicit ModuleBuilder(Module& module) : module_(&module) {}

  [[nodiscard]] Module& module() const { return *module_; }

  Operand integer(std::int64_t value);
  Operand number(double value);
  Operand string(std::string_view utf8);
  /// 0, "" or NOTHING.
  Operand zero(TypeId scalar);

  TypeId array_of(TypeId element);
  TypeId vector_of(TypeId element, std::int64_t lower, std::uint32_t count);
  TypeId add_record(std::string name, std::vector<Field> fields);

  /// These two give the immediate that names the entry.
  Operand import(const Import& wanted);
  Operand property(const Property& wanted);

  /// Drops everything added since the module had this extent, as after a faulty REPL line.
  void truncate(const Extent& extent);

private:
  Operand bits_constant(TypeId type, std::uint64_t bits);
  TypeId derived_type(const Type& type);

  Module* module_;
  std::unordered_map<std::uint64_t, std::uint32_t> by_bits_[static_cast<int>(TypeId::Stack)];
  std::unordered_map<std::string, std::uint32_t> by_text_;
};

} // namespace ant::bytecode
