// Declared types, and records.

#include "bytecode/limits.hpp"
#include "names/names.hpp"

#include <algorithm>

namespace ant::compiler {
namespace {

using TypeKind = parser::TypeRef::Kind;

constexpr std::int64_t max_fixed_length = 1 << 24;

DataType fixed_string(Program& program, const Site& site, const Expr& length_expr) {
  const std::optional<std::int64_t> length =
      whole_constant(program, site, length_expr, "a string's length");
  if (length && (*length < 1 || *length > max_fixed_length)) {
    program.diagnostics->error(length_expr.span, "a string's length must be from 1 to {}, not {}",
                               max_fixed_length, *length);
    return {TypeId::String};
  }
  return {TypeId::String, static_cast<std::uint32_t>(length.value_or(0))};
}

DataType named_type(Program& program, const Name& name) {
  const auto& records = program.definitions.record_names;
  if (const auto found = records.find(name.symbol); found != records.end()) {
    return {found->second};
  }
  if (name.is("TARGET") || name.is("TIMELINE")) {
    return {name.is("TARGET") ? TypeId::Target : TypeId::Timeline};
  }
  std::vector<std::string_view> names{"INTEGER", "LONG",   "SINGLE",  "DOUBLE",
                                      "STRING",  "TARGET", "TIMELINE"};
  for (const auto& [symbol, type] : records) {
    names.push_back(symbol->spelling);
  }
  const std::string_view written = program.text(name.span);
  auto& error = program.diagnostics->error(name.span, "there is no type named '{}'", written);
  if (name.is("BOOLEAN") || name.is("BYTE") || name.is("INT")) {
    error.hint("use INTEGER");
  } else if (name.is("FLOAT") || name.is("NUMBER")) {
    error.hint("use DOUBLE");
  } else {
    suggest(error, written, names);
  }
  return {};
}

std::uint64_t count_values(const Program& program, TypeId type) {
  if (program.is_array(type)) {
    const bytecode::Type& vector = program.module.type(type);
    return vector.count * count_values(program, vector.element);
  }
  return program.is_record(type) ? program.definitions.records.at(type).values : 1;
}

std::size_t depth_of(const Program& program, TypeId type) {
  if (program.is_array(type)) {
    return 1 + depth_of(program, program.module.type(type).element);
  }
  return program.is_record(type) ? program.definitions.records.at(type).depth : 0;
}

/// The last bound is the innermost vector.
DataType with_bounds(Program& program, const Site& site, const parser::Declarator& field,
                     DataType type) {
  if (field.is_array && (field.bounds.empty() || field.bounds.size() > bytecode::max_rank)) {
    program.diagnostics->error(field.name.span,
                               "an array in a record needs constant bounds, for 1 to {} dimensions",
                               bytecode::max_rank);
    return {};
  }
  for (std::size_t rank = field.bounds.size(); rank-- > 0 && type.id != error_type;) {
    const auto [lower_expr, upper_expr] = field.bounds[rank];
    const auto bound = [&](const Expr& expr) {
      return whole_constant(program, site, expr, "a bound of a record's array");
    };
    const auto lower = lower_expr != nullptr ? bound(*lower_expr) : program.definitions.array_base;
    const auto upper = bound(*upper_expr);
    if (!lower || !upper) {
      return {};
    }
    if (*upper < *lower) {
      program.diagnostics->error(upper_expr->span, "the upper bound {} is below the lower bound {}",
                                 *upper, *lower);
      return {};
    }
    if (*lower < -bytecode::max_bound || *upper > bytecode::max_bound) {
      program.diagnostics->error(upper_expr->span, "a bound may be at most {} either way",
                                 bytecode::max_bound);
      return {};
    }
    const auto last = static_cast<std::uint64_t>(*upper) - static_cast<std::uint64_t>(*lower);
    if (last >= bytecode::max_record_cells / count_values(program, type.id)) {
      program.diagnostics->error(upper_expr->span, "a record may hold at most {} values",
                                 bytecode::max_record_cells);
      return {};
    }
    type.id = program.builder.vector_of(type.id, *lower, static_cast<std::uint32_t>(last + 1));
  }
  return type;
}

DataType field_type(Program& program, const Site& site, const parser::TypeStmt& record,
                    const parser::Declarator& field) {
  if (field.type.kind == TypeKind::Named && field.type.name.symbol == record.name.symbol) {
    program.diagnostics->error(field.type.name.span, "a record cannot contain itself");
    return {};
  }
  return with_bounds(program, site, field, resolve_type(program, site, field.name, field.type));
}

} // namespace

DataType suffix_type(Suffix suffix) {
  switch (suffix) {
  case Suffix::Integer: return {TypeId::Integer, 2};
  case Suffix::Long: return {TypeId::Integer, 4};
  case Suffix::Double: return {TypeId::Float, 8};
  case Suffix::String: return {TypeId::String};
  default: return {TypeId::Float, 4};
  }
}

Suffix suffix_for(const parser::TypeRef& type) {
  switch (type.kind) {
  case TypeKind::Integer: return Suffix::Integer;
  case TypeKind::Long: return Suffix::Long;
  case TypeKind::Single: return Suffix::Single;
  case TypeKind::Double: return Suffix::Double;
  case TypeKind::String: return Suffix::String;
  default: return Suffix::None;
  }
}

DataType resolve_type(Program& program, const Site& site, const Name& name,
                      const parser::TypeRef& type) {
  if (type.kind == TypeKind::None) {
    return suffix_type(name.suffix != Suffix::None ? name.suffix : site.defaults.of(name.symbol));
  }
  DataType declared = suffix_type(suffix_for(type));
  if (type.kind == TypeKind::Named) {
    declared = named_type(program, type.name);
  } else if (type.length != nullptr) {
    declared = fixed_string(program, site, *type.length);
  }
  if (name.suffix != Suffix::None && declared.id != error_type &&
      suffix_type(name.suffix).id != declared.id) {
    program.diagnostics
        ->error(name.span, "the suffix of '{}' contradicts AS {}", program.text(name.span),
                program.text(type.name.span))
        .hint("leave the suffix out");
    return {};
  }
  return declared;
}

void declare_record(Program& program, const Site& site, const parser::TypeStmt& stmt) {
  if (!stmt.name) {
    return;
  }
  Definitions& definitions = program.definitions;
  const std::string_view name = program.text(stmt.name.span);
  const auto known = definitions.record_names.find(stmt.name.symbol);
  if (known != definitions.record_names.end()) {
    if (const Record& first = definitions.records.at(known->second);
        first.piece == definitions.piece) {
      program.diagnostics->error(stmt.name.span, "the type '{}' is already defined", name)
          .note(first.span, "its first definition is here");
      return;
    }
  }

  Record record{.span = stmt.name.span, .piece = definitions.piece};
  std::vector<bytecode::Field> stored;
  for (const parser::Declarator& field : stmt.fields) {
    if (!record.index.try_emplace(field.name.symbol, record.fields.size()).second) {
      program.diagnostics->error(field.name.span, "'{}' already has a field named '{}'", name,
                                 program.text(field.name.span));
      continue;
    }
    const DataType type = field_type(program, site, stmt, field);
    record.fields.push_back({field.name, type});
    stored.push_back({std::string(program.text(field.name.span)), type.id});
    record.depth = std::max(record.depth, 1 + depth_of(program, type.id));
    record.values += count_values(program, type.id);
    const std::optional<std::uint64_t> size = stored_size(program, type);
    record.size = size && record.size ? std::optional(*record.size + *size) : std::nullopt;
  }
  if (record.fields.empty() && !program.diagnostics->has_errors()) {
    program.diagnostics->error(stmt.name.span, "the type '{}' has no fields", name);
  } else if (record.values > bytecode::max_record_cells) {
    program.diagnostics->error(stmt.name.span, "a record may hold at most {} values",
                               bytecode::max_record_cells);
  }
  if (record.depth > bytecode::max_record_depth) {
    program.diagnostics->error(stmt.name.span,
                               "records and their arrays are nested more than {} deep",
                               bytecode::max_record_depth);
    record.depth = 1;
  }
  if (record.values == 0 || record.values > bytecode::max_record_cells) {
    record.values = 1;
  }
  const TypeId type = program.builder.add_record(std::string(name), std::move(stored));
  definitions.record_names[stmt.name.symbol] = type;
  definitions.records[type] = std::move(record);
}

std::optional<std::uint32_t> find_field(const Program& program, TypeId record, const Name& name) {
  const auto& index = program.definitions.records.at(record).index;
  const auto found = index.find(name.symbol);
  return found != index.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<std::uint64_t> stored_size(const Program& program, DataType type) {
  if (program.is_record(type.id)) {
    return program.definitions.records.at(type.id).size;
  }
  if (program.is_array(type.id)) {
    const bytecode::Type& array = program.module.type(type.id);
    const std::optional<std::uint64_t> each = stored_size(program, {array.element, type.width});
    const bool is_fixed = each && array.kind == bytecode::Type::Kind::Vector;
    return is_fixed ? std::optional(*each * array.count) : std::nullopt;
  }
  return type.width != 0 ? std::optional<std::uint64_t>(type.width) : std::nullopt;
}

} // namespace ant::compiler
