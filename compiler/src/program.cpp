#include "program.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <bit>

namespace ant::compiler {

Program::Program(parser::Context& source, const Library& offered, const Options& chosen)
    : context(source), library(offered), options(chosen), builtins(offered.builtins) {}

Value Program::global(TypeId type, std::string name) {
  module.globals.push_back({type, std::move(name)});
  return {Operand::global(static_cast<std::uint32_t>(module.globals.size() - 1)), type};
}

std::uint32_t Program::reserve_function() {
  module.functions.emplace_back();
  return static_cast<std::uint32_t>(module.functions.size() - 1);
}

const bytecode::Constant* Program::constant(Value value) const {
  return value.is_constant() ? &module.constants[value.operand.index()] : nullptr;
}

std::optional<double> Program::constant_number(Value value) const {
  if (!value.is_constant() || !is_number(value.type)) {
    return std::nullopt;
  }
  const std::uint64_t bits = constant(value)->bits;
  return value.type == TypeId::Float ? std::bit_cast<double>(bits)
                                     : static_cast<double>(static_cast<std::int64_t>(bits));
}

bool Program::is_record(TypeId type) const {
  return type != error_type && module.type(type).kind == bytecode::Type::Kind::Record;
}

bool Program::is_array(TypeId type) const {
  return type != error_type && module.type(type).kind >= bytecode::Type::Kind::Vector;
}

const std::vector<RecordField>& Program::fields(TypeId record) const {
  return definitions.records.at(record).fields;
}

bool Program::has_members(TypeId type) const {
  return type == TypeId::Target || type == TypeId::Timeline || is_record(type);
}

TypeId Program::element_type(TypeId type) const {
  while (is_array(type)) {
    type = module.type(type).element;
  }
  return type;
}

std::string Program::type_name(TypeId type) const {
  constexpr const char* scalars[] = {"INTEGER", "DOUBLE", "STRING", "TARGET", "TIMELINE"};
  type = element_type(type);
  return is_scalar(type)   ? scalars[static_cast<std::size_t>(type)]
         : is_record(type) ? module.type(type).name
                           : "";
}

std::string Program::describe(TypeId type) const {
  const bool is_many = is_array(type);
  type = element_type(type);
  std::string noun;
  switch (type) {
  case TypeId::Integer: noun = is_many ? "INTEGER" : "number"; break;
  case TypeId::Float: noun = is_many ? "DOUBLE" : "number"; break;
  case TypeId::String: noun = "string"; break;
  case TypeId::Target: noun = "target"; break;
  case TypeId::Timeline: noun = "timeline"; break;
  default: noun = is_record(type) ? fmt::format("'{}' record", module.type(type).name) : "value";
  }
  return is_many ? fmt::format("an array of {}s", noun) : "a " + noun;
}

/// Works from the last place found if that is on the same line, so long lines cost no more.
bytecode::Position Program::position(Span span) {
  if (!span) {
    return {};
  }
  Located& last = located_;
  if (span.begin < last.line_start || span.begin > last.line_start + last.line.size()) {
    const lexer::Location location = context.sources.locate(span);
    last.position = {location.line, location.column, location.file->index};
    last.line = location.file->line(location.line);
    last.line_start = location.file->base + location.file->line_starts[location.line - 1];
    last.is_ascii = is_ascii(last.line);
  } else if (last.is_ascii) {
    last.position.column = span.begin - last.line_start + 1;
  } else {
    const auto [low, high] = std::minmax(span.begin, last.offset);
    const auto between = static_cast<std::uint32_t>(
        count_code_points(last.line.substr(low - last.line_start, high - low)));
    last.position.column += span.begin == high ? between : -between;
  }
  last.offset = span.begin;
  return last.position;
}

} // namespace ant::compiler
