// What follows a dot: the properties of targets, and the members of timelines and of groups.
//
// The last two come from the builtin table. `MOUSE.x` reads the function MOUSE.X, `tl.speed` reads
// TIMELINE.SPEED, and assigning to either calls the command of that name with @SET_ in front.
// An assignment to a built-in property is followed by the command @AFTER_SET.NAME, if there is one.
#include "base/text.hpp"
#include "bytecode/inspect.hpp"
#include "stage/parts.hpp"

#include <algorithm>

namespace ant::compiler::stage {
namespace {

using BuiltinKind = Builtins::Kind;

constexpr std::string_view timeline_group = "TIMELINE";

using bytecode::script_type;

PropertyType kind_for_type(TypeId type) {
  if (type == TypeId::String) {
    return PropertyType::Text;
  }
  return type == TypeId::Target ? PropertyType::Target : PropertyType::Number;
}

bool suffix_fits(Suffix suffix, TypeId type) {
  if (suffix == Suffix::None) {
    return true;
  }
  return suffix == Suffix::String ? type == TypeId::String : is_number(type);
}

std::optional<PropertyRef> find_property(Program& program, const Name& name) {
  const std::string_view key = name.symbol->key;
  for (const OwnProperty& own : state_of(program).properties) {
    if (equal_ignoring_case(own.name, key) && suffix_fits(name.suffix, own.type)) {
      return PropertyRef{own.name, kind_for_type(own.type), own.type, true};
    }
  }
  for (const PropertyInfo& info : program.library.properties) {
    const TypeId type = script_type(info.type);
    if (equal_ignoring_case(info.name, key) && suffix_fits(name.suffix, type)) {
      return PropertyRef{info.name, info.type, type, false,
                         info.access == PropertyAccess::ReadOnly};
    }
  }
  return std::nullopt;
}

Operand property_operand(Routine& routine, const PropertyRef& property) {
  return routine.program.builder.property(
      {std::string(property.name), script_type(property.kind), property.declared});
}

void report_unknown_property(Routine& routine, const Name& name) {
  Program& program = routine.program;
  std::vector<std::string_view> names;
  for (const OwnProperty& own : state_of(program).properties) {
    names.emplace_back(own.name);
  }
  for (const PropertyInfo& info : program.library.properties) {
    names.push_back(info.name);
  }
  const std::string_view written = program.text(name.span);
  lexer::Diagnostic& error = routine.error(name.span, "targets have no property '{}'", written);
  if (!suggest(error, written, names)) {
    error.hint(fmt::format("add it with 'PROPERTY {}'", written));
  }
}

std::string accessor(std::string_view group, const Name& member) {
  return fmt::format("{}.{}", group, member.symbol->key);
}

std::optional<TypeId> accessor_type(Program& program, std::string_view group, const Name& member) {
  const auto overloads = program.builtins.find(accessor(group, member), BuiltinKind::Function);
  return overloads.empty() ? std::nullopt : overloads.front().signature.result;
}

void report_unknown_accessor(Routine& routine, std::string_view group, const Name& member) {
  std::vector<std::string> members;
  std::string list;
  for (const std::string_view name : routine.program.builtins.names(BuiltinKind::Function)) {
    if (name.starts_with(group) && name.substr(group.size()).starts_with('.')) {
      members.push_back(to_lower(name.substr(group.size() + 1)));
      list += (list.empty() ? "" : ", ") + members.back();
    }
  }
  const std::string_view written = routine.program.text(member.span);
  lexer::Diagnostic& error = routine.error(member.span, "{} has no property '{}'",
                                           group == timeline_group ? "a timeline" : group, written);
  if (!suggest(error, written, std::vector<std::string_view>(members.begin(), members.end()))) {
    error.hint("it has " + list);
  }
}

Value read_accessor(Routine& routine, std::string_view group, const Name& member) {
  if (!accessor_type(routine.program, group, member)) {
    report_unknown_accessor(routine, group, member);
    return {};
  }
  return call_builtin(routine, accessor(group, member));
}

/// `arguments` holds the object, if there is one.
void write_accessor(Routine& routine, std::string_view group, const Name& member,
                    std::vector<Value> arguments, Value value, Span value_span) {
  Program& program = routine.program;
  if (!accessor_type(program, group, member)) {
    report_unknown_accessor(routine, group, member);
    return;
  }
  const std::string name = "@SET_" + accessor(group, member);
  const auto setters = program.builtins.find(name, BuiltinKind::Command);
  if (setters.empty()) {
    lexer::Diagnostic& error =
        routine.error(member.span, "'{}' can only be read", program.text(member.span));
    if (group == timeline_group && member.is("TIME")) {
      error.hint("use SEEK to move a timeline");
    }
    return;
  }
  const bytecode::Parameter& parameter = setters.front().signature.parameters.back();
  arguments.push_back(convert(routine, value, parameter.type, value_span));
  check_text(routine, arguments.back(), parameter.role, value_span);
  call_builtin(routine, name, arguments);
}

bool check_property_declarator(Routine& main, const parser::Declarator& declarator, TypeId type) {
  const Span span = declarator.name.span;
  if (declarator.is_array) {
    main.error(span, "a property cannot be an array");
  } else if (declarator.value != nullptr) {
    main.error(declarator.value->span, "a property starts as 0, \"\" or NOTHING")
        .hint("give it a value in a TARGET or TEMPLATE statement");
  } else if (declarator.name.symbol->key.contains('.')) {
    main.error(span, "a property's name cannot have a dot in it");
  } else if (is_number(type) || type == TypeId::String || type == TypeId::Target) {
    return true;
  } else if (type != error_type) {
    main.error(span, "a property holds a number, a string or a target, not {}",
               main.program.describe(type));
  }
  return false;
}

} // namespace

void declare_properties(Routine& main, const parser::PropertyStmt& stmt) {
  std::vector<OwnProperty>& properties = state_of(main.program).properties;
  for (const parser::Declarator& declarator : stmt.properties) {
    const TypeId type = resolve_type(main.program, main.site, declarator.name, declarator.type).id;
    if (!check_property_declarator(main, declarator, type)) {
      continue;
    }
    std::string name = to_lower(declarator.name.symbol->key);
    const auto earlier = std::find_if(properties.begin(), properties.end(),
                                      [&](const OwnProperty& own) { return own.name == name; });
    if (earlier == properties.end()) {
      properties.push_back({std::move(name), type, declarator.name.span});
    } else if (earlier->type != type) {
      main.error(declarator.name.span, "the property '{}' already holds {}", name,
                 main.program.describe(earlier->type))
          .note(earlier->span, "it is declared here");
    }
  }
}

std::optional<PropertyRef> writable_property(Routine& routine, const Name& name) {
  const std::optional<PropertyRef> property = find_property(routine.program, name);
  if (!property) {
    report_unknown_property(routine, name);
  } else if (property->read_only) {
    routine.error(name.span, "'{}' can only be read", property->name);
    return std::nullopt;
  }
  return property;
}

Value property_value(Routine& routine, const PropertyRef& property, Value value, Span span) {
  value = convert(routine, value, property.type, span);
  const bytecode::Constant* constant = routine.program.constant(value);
  // Whether a colour may be empty depends on the property, which the stage knows.
  if (property.kind == PropertyType::Color && constant != nullptr && !constant->text.empty()) {
    check_text(routine, value, "COLOR", span);
  }
  return convert(routine, value, script_type(property.kind), span);
}

Value property_id(Routine& routine, const PropertyRef& property) {
  return routine.compute(Op::PropertyId, TypeId::Integer, {property_operand(routine, property)});
}

void set_name(Routine& routine, Value target, Value name) {
  routine.emit(
      Op::SetProperty,
      {target.operand, property_operand(routine, {"name", PropertyType::Text}), name.operand});
}

std::optional<TypeId> member_type(Program& program, TypeId owner, const Name& member) {
  if (owner == TypeId::Timeline) {
    return accessor_type(program, timeline_group, member);
  }
  const std::optional<PropertyRef> property = find_property(program, member);
  return property ? std::optional(property->type) : std::nullopt;
}

void report_unknown_member(Routine& routine, TypeId owner, const Name& member) {
  if (owner == TypeId::Timeline) {
    report_unknown_accessor(routine, timeline_group, member);
  } else {
    report_unknown_property(routine, member);
  }
}

Value read_member(Routine& routine, Value object, const Name& member) {
  if (object.type == TypeId::Timeline) {
    return call_builtin(routine, accessor(timeline_group, member), {object});
  }
  const std::optional<PropertyRef> property = find_property(routine.program, member);
  if (!object.ok() || !property) {
    return {};
  }
  const Value stored = routine.compute(Op::GetProperty, script_type(property->kind),
                                       {object.operand, property_operand(routine, *property)});
  return convert(routine, stored, property->type, member.span);
}

void write_member(Routine& routine, Value object, const Name& member, AssignOp op, Value value,
                  Span value_span) {
  if (op != AssignOp::Set) {
    value =
        apply(routine, operator_of(op), read_member(routine, object, member), value, value_span);
  }
  if (object.type == TypeId::Timeline) {
    write_accessor(routine, timeline_group, member, {object}, value, value_span);
  } else if (const std::optional<PropertyRef> property = writable_property(routine, member)) {
    value = property_value(routine, *property, value, value_span);
    routine.emit(Op::SetProperty,
                 {object.operand, property_operand(routine, *property), value.operand});
    const std::string sequel = accessor("@AFTER_SET", member);
    if (!property->declared &&
        !routine.program.builtins.find(sequel, BuiltinKind::Command).empty()) {
      call_builtin(routine, sequel, {object});
    }
  }
}

bool is_group(Program& program, const Name& name) {
  std::vector<std::string_view>& groups = state_of(program).groups;
  if (groups.empty()) {
    for (const std::string_view function : program.builtins.names(BuiltinKind::Function)) {
      const std::string_view group = function.substr(0, function.find('.'));
      if (group != function && group != timeline_group &&
          (groups.empty() || groups.back() != group)) {
        groups.push_back(group);
      }
    }
  }
  return name.suffix == Suffix::None && std::ranges::contains(groups, name.symbol->key);
}

std::optional<TypeId> group_member_type(Program& program, const Name& group, const Name& member) {
  return accessor_type(program, group.symbol->key, member);
}

Value read_group_member(Routine& routine, const Name& group, const Name& member) {
  return read_accessor(routine, group.symbol->key, member);
}

void write_group_member(Routine& routine, const Name& group, const Name& member, Value value,
                        Span value_span) {
  write_accessor(routine, group.symbol->key, member, {}, value, value_span);
}

void lower_stage_settings(Routine& routine, const parser::StageStmt& stmt) {
  for (const parser::Setting& setting : stmt.settings) {
    if (setting.from != nullptr) {
      routine.error(setting.from->span, "only TWEEN takes 'a TO b'");
    }
    Value value = lower_value(routine, *setting.value);
    routine.at(setting.name.span);
    if (setting.op != AssignOp::Set && accessor_type(routine.program, "STAGE", setting.name)) {
      value = apply(routine, operator_of(setting.op), read_accessor(routine, "STAGE", setting.name),
                    value, setting.value->span);
    }
    write_accessor(routine, "STAGE", setting.name, {}, value, setting.value->span);
  }
}

} // namespace ant::compiler::stage
