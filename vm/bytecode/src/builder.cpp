#include "bytecode/builder.hpp"

#include <algorithm>
#include <bit>

namespace ant::bytecode {
namespace {

template <typename Entry> std::uint32_t append(std::vector<Entry>& table, Entry entry) {
  table.push_back(std::move(entry));
  return static_cast<std::uint32_t>(table.size() - 1);
}

template <typename Entry, typename Same>
std::uint32_t find_or_append(std::vector<Entry>& table, const Entry& wanted, Same same) {
  const auto found = std::find_if(table.begin(), table.end(), same);
  return found != table.end() ? static_cast<std::uint32_t>(found - table.begin())
                              : append(table, wanted);
}

} // namespace

Extent extent_of(const Module& module) {
  return {module.files.size(),    module.types.size(),   module.constants.size(),
          module.globals.size(),  module.imports.size(), module.properties.size(),
          module.functions.size()};
}

Operand ModuleBuilder::bits_constant(TypeId type, std::uint64_t bits) {
  const auto [entry, is_new] = by_bits_[static_cast<std::size_t>(type)].try_emplace(bits);
  if (is_new) {
    entry->second = append(module_->constants, {type, bits});
  }
  return Operand::constant(entry->second);
}

Operand ModuleBuilder::integer(std::int64_t value) {
  return bits_constant(TypeId::Integer, static_cast<std::uint64_t>(value));
}

Operand ModuleBuilder::number(double value) {
  return bits_constant(TypeId::Float, std::bit_cast<std::uint64_t>(value));
}

Operand ModuleBuilder::string(std::string_view utf8) {
  const auto [entry, is_new] = by_text_.try_emplace(std::string(utf8));
  if (is_new) {
    entry->second = append(module_->constants, {TypeId::String, 0, entry->first});
  }
  return Operand::constant(entry->second);
}

Operand ModuleBuilder::zero(TypeId scalar) {
  return scalar == TypeId::String ? string("") : bits_constant(scalar, 0);
}

TypeId ModuleBuilder::derived_type(const Type& type) {
  return TypeId{find_or_append(module_->types, type, [&](const Type& other) {
    return other.kind == type.kind && other.element == type.element && other.lower == type.lower &&
           other.count == type.count;
  })};
}

TypeId ModuleBuilder::array_of(TypeId element) {
  return derived_type({.kind = Type::Kind::Array, .element = element});
}

TypeId ModuleBuilder::vector_of(TypeId element, std::int64_t lower, std::uint32_t count) {
  return derived_type(
      {.kind = Type::Kind::Vector, .element = element, .lower = lower, .count = count});
}

TypeId ModuleBuilder::add_record(std::string name, std::vector<Field> fields) {
  return TypeId{append(module_->types, {Type::Kind::Record, std::move(name), std::move(fields)})};
}

Operand ModuleBuilder::import(const Import& wanted) {
  return Operand::immediate(find_or_append(module_->imports, wanted,
                                           [&](const Import& other) { return other == wanted; }));
}

Operand ModuleBuilder::property(const Property& wanted) {
  return Operand::immediate(find_or_append(module_->properties, wanted, [&](const Property& other) {
    return other.name == wanted.name && other.declared == wanted.declared;
  }));
}

void ModuleBuilder::truncate(const Extent& extent) {
  for (std::size_t index = extent.constants; index < module_->constants.size(); ++index) {
    const Constant& constant = module_->constants[index];
    if (constant.type == TypeId::String) {
      by_text_.erase(constant.text);
    } else {
      by_bits_[static_cast<std::size_t>(constant.type)].erase(constant.bits);
    }
  }
  module_->files.resize(extent.files);
  module_->types.resize(extent.types);
  module_->constants.resize(extent.constants);
  module_->globals.resize(extent.globals);
  module_->imports.resize(extent.imports);
  module_->properties.resize(extent.properties);
  module_->functions.resize(extent.functions);
}

} // namespace ant::bytecode
