#include "bytecode/file.hpp"
#include "bytecode/inspect.hpp"
#include "bytecode/limits.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ant::bytecode {
namespace {

using Kind = Operand::Kind;

void require(bool holds, const char* fault) {
  if (!holds) {
    throw InvalidModule(fault);
  }
}

bool exists(const Module& module, TypeId type) {
  return static_cast<std::size_t>(type) < module.types.size();
}

void verify_types(const Module& module) {
  constexpr auto basic_count = static_cast<std::size_t>(TypeId::Stack) + 1;
  require(module.types.size() >= basic_count, "the basic types are missing");
  std::vector<std::uint64_t> cells(module.types.size(), 1);
  std::vector<std::size_t> depths(module.types.size());
  for (std::size_t index = 0; index < module.types.size(); ++index) {
    const Type& type = module.types[index];
    const auto cells_of_part = [&](TypeId part) {
      const auto at = static_cast<std::size_t>(part);
      require(at < index && part != TypeId::Stack && module.types[at].kind != Type::Kind::Array,
              "a type has a part that it cannot hold");
      depths[index] = std::max(depths[index], depths[at] + 1);
      return cells[at];
    };
    require((type.kind == Type::Kind::Basic) == (index < basic_count), "a type has no valid kind");
    require(type.kind == Type::Kind::Record || type.fields.empty(), "only a record has fields");
    if (type.kind == Type::Kind::Record) {
      cells[index] = 0;
      for (const Field& field : type.fields) {
        cells[index] += cells_of_part(field.type);
      }
    } else if (type.kind == Type::Kind::Vector) {
      cells[index] = cells_of_part(type.element) * type.count;
      require(type.lower >= -max_bound && type.lower <= max_bound, "a bound is too large");
    } else if (type.kind == Type::Kind::Array) {
      cells_of_part(type.element);
      require(module.type(type.element).kind != Type::Kind::Vector, "an array holds vectors");
    } else {
      require(type.kind == Type::Kind::Basic, "a type has no valid kind");
    }
    require(cells[index] >= 1 && cells[index] <= max_record_cells,
            "a record is empty or too large");
    require(depths[index] <= max_type_depth, "types are nested too deeply");
  }
}

void verify_tables(const Module& module, const Extent& known) {
  for (const Constant& constant : std::span(module.constants).subspan(known.constants)) {
    require(is_scalar(constant.type), "a constant is not a scalar");
    require(constant.type <= TypeId::Float || constant.bits == 0, "a constant holds a handle");
    require(is_valid_utf8(constant.text), "a string is not UTF-8");
  }
  for (const Variable& global : std::span(module.globals).subspan(known.globals)) {
    require(exists(module, global.type) && !global.by_reference, "a global has no valid type");
  }
  for (const Import& import : std::span(module.imports).subspan(known.imports)) {
    require(!import.result || is_scalar(*import.result), "an import has no valid result");
    for (const TypeId type : import.parameters) {
      require(is_scalar(type) ||
                  (exists(module, type) && module.type(type).kind == Type::Kind::Array),
              "an import has a parameter of no valid type");
    }
  }
  for (const Property& property : std::span(module.properties).subspan(known.properties)) {
    require(is_scalar(property.type), "a property is not a scalar");
  }
}

void verify_signature(const Module& module, std::size_t index) {
  const Function& function = module.functions[index];
  require(function.parameter_count <= function.locals.size(), "a parameter is missing");
  require(!function.result || is_scalar(*function.result), "a result is not a scalar");
  for (std::size_t at = 0; at < function.locals.size(); ++at) {
    const Variable& local = function.locals[at];
    const bool is_parameter = at < function.parameter_count;
    require(exists(module, local.type) && !(is_parameter && local.type == TypeId::Stack),
            "a local has no valid type");
    require(is_parameter || !local.by_reference, "a reference is not a parameter");
  }
  require(!function.replaces || (module.open && *function.replaces < index &&
                                 same_signature(function, module.functions[*function.replaces])),
          "a function cannot replace that one");
}

/// The loader frees a frame's variables afresh at each Return, so a small file with many of both
/// could ask for any amount of code.
void verify_exits(std::span<const Function> functions) {
  constexpr std::uint64_t ordinary = 4096;
  constexpr std::uint64_t most = std::uint64_t{1} << 22U;
  std::uint64_t total = 0;
  for (const Function& function : functions) {
    const std::uint64_t exits =
        std::count_if(function.blocks.begin(), function.blocks.end(),
                      [](const Block& block) { return block.code.back().op == Op::Return; });
    const std::uint64_t owners =
        function.parameter_count +
        std::count_if(function.locals.begin(), function.locals.end(),
                      [](const Variable& local) { return !is_scalar(local.type); });
    total += exits * owners > ordinary ? exits * owners : 0;
  }
  require(total <= most, "its procedures have too many exits for their arrays and records");
}

class FunctionVerifier {
public:
  FunctionVerifier(const Module& module, const Function& function, const Extent& known)
      : module_(module), function_(function), scope_(module, function), known_(known) {}

  void run() {
    require(!function_.blocks.empty(), "it has no code");
    for (std::size_t site = 0; site < function_.sites.size(); ++site) {
      position(function_.sites[site].call, site);
    }
    for (std::size_t block = 0; block < function_.blocks.size(); ++block) {
      const std::vector<Instruction>& code = function_.blocks[block].code;
      require(!code.empty(), "a block is empty");
      for (const Instruction& each : code) {
        require(static_cast<std::size_t>(each.op) < std::size(opcode_table), "unknown opcode");
        try {
          require((info(each.op).traits == OpTraits::Ends) == (&each == &code.back()),
                  "a block must end at its last instruction");
          instruction(each);
        } catch (const InvalidModule& fault) {
          throw InvalidModule(fmt::format("{} in block {}, from line {}: {}", info(each.op).name,
                                          block, each.position.line, fault.what()));
        }
      }
    }
  }

private:
  void position(const Position& where, std::size_t sites) const {
    require(where.file < module_.files.size() && where.site <= sites, "a position is not valid");
  }

  Place next(Arguments& arguments) const {
    require(!arguments.done(), "an argument is missing");
    const Place argument = arguments.place();
    require(!argument.front().is_step(), "a step follows nothing");
    return argument;
  }

  const Variable& variable(Operand operand) const {
    const std::size_t count =
        operand.is(Kind::Local) ? function_.locals.size() : module_.globals.size();
    require(operand.is_variable() && operand.index() < count, "no such variable");
    return scope_.variable(operand);
  }

  TypeId value(Place argument) const {
    const Operand operand = argument.front();
    require(argument.size() == 1, "a value has steps");
    if (operand.is(Kind::Constant)) {
      require(operand.index() < module_.constants.size(), "no such constant");
      return scope_.constant(operand).type;
    }
    const TypeId type = variable(operand).type;
    require(scope_.is_value(operand), "not a value");
    return type;
  }

  TypeId result(Place argument) const {
    require(argument.front().is_variable(), "a result is not a variable");
    return value(argument);
  }

  void subscript(Place step) const { require(value(step) <= TypeId::Float, "not a subscript"); }

  TypeId place(Place argument) const {
    TypeId type = variable(argument.front()).type;
    std::size_t at = 1;
    if (argument.size() > 1 && module_.type(type).kind == Type::Kind::Array) {
      const std::size_t rank = subscript_count(argument);
      require(rank >= 1 && rank <= max_rank, "an array takes from 1 to 60 subscripts");
      for (; at <= rank; ++at) {
        subscript(argument.subspan(at, 1));
      }
      type = module_.type(type).element;
    }
    for (; at < argument.size(); ++at) {
      const Type& outer = module_.type(type);
      if (argument[at].is(Kind::Field)) {
        require(outer.kind == Type::Kind::Record && argument[at].index() < outer.fields.size(),
                "no such field");
        type = outer.fields[argument[at].index()].type;
      } else {
        require(outer.kind == Type::Kind::Vector, "a subscript follows no array");
        subscript(argument.subspan(at, 1));
        type = outer.element;
      }
    }
    return type;
  }

  static std::uint32_t index(Place argument, Kind kind, std::size_t count) {
    require(argument.size() == 1 && argument.front().is(kind) && argument.front().index() < count,
            "a label or immediate is not valid");
    return argument.front().index();
  }

  void share(TypeId type) {
    require(!shared_ || *shared_ == type, "operand types differ");
    shared_ = type;
  }

  void letter(char shape, Place argument) {
    const bool is_result = shape >= 'A' && shape <= 'Z';
    const auto scalar = [&] { return is_result ? result(argument) : value(argument); };
    const auto expect = [](bool holds) { require(holds, "an operand has the wrong type"); };
    switch (is_result ? shape - 'A' + 'a' : shape) {
    case 'i': return expect(scalar() == TypeId::Integer);
    case 'f': return expect(scalar() == TypeId::Float);
    case 's': return expect(scalar() == TypeId::String);
    case 't': return expect(scalar() == TypeId::Target);
    case 'n': share(scalar()); return expect(shared_ <= TypeId::Float);
    case 'o': share(scalar()); return expect(shared_ <= TypeId::String);
    case 'v': return share(scalar());
    case 'p': share(place(argument)); return expect(shared_ < TypeId::Stack);
    case 'q': share(place(argument)); return expect(shared_ != TypeId::Stack);
    case 'w': return expect(place(argument) == TypeId::String);
    case 'a': return expect(module_.type(place(argument)).kind == Type::Kind::Array);
    case 'k': return expect(place(argument) == TypeId::Stack);
    case 'l': index(argument, Kind::Label, function_.blocks.size()); return;
    default: immediate_ = index(argument, Kind::Immediate, SIZE_MAX); return;
    }
  }

  void pass(Arguments& arguments, TypeId type, bool by_reference) const {
    const Place argument = next(arguments);
    require((by_reference || !is_scalar(type) ? place(argument) : value(argument)) == type,
            "an argument has the wrong type");
  }

  void receive(Arguments& arguments, std::optional<TypeId> type) const {
    require(!type || result(next(arguments)) == *type, "a result has the wrong type");
  }

  const Function& callee(std::uint32_t number) const {
    require(number < module_.functions.size(), "no such function");
    return module_.functions[number];
  }

  void against_signature(Op op, Arguments& arguments) const {
    if (op == Op::Return) {
      if (function_.result) {
        pass(arguments, *function_.result, false);
      }
    } else if (op == Op::Builtin) {
      require(immediate_ < module_.imports.size(), "no such import");
      receive(arguments, module_.imports[immediate_].result);
      for (const TypeId type : module_.imports[immediate_].parameters) {
        pass(arguments, type, false);
      }
    } else {
      const Function& called = callee(immediate_);
      receive(arguments, op == Op::Call ? called.result : std::nullopt);
      for (const Variable& parameter : std::span(called.locals).first(called.parameter_count)) {
        require(op == Op::Call || !parameter.by_reference, "a reference cannot be bound");
        pass(arguments, parameter.type, parameter.by_reference);
      }
    }
  }

  /// What a shape cannot say.
  void particulars(const Instruction& each) const {
    const std::size_t count = each.operands.size();
    switch (each.op) {
    case Op::Copy:
    case Op::Swap:
      return require(module_.type(*shared_).kind != Type::Kind::Array, "it cannot take arrays");
    case Op::Dim:
    case Op::Redim: {
      const std::size_t bounds = count - (each.op == Op::Dim ? 1 : 2);
      return require(bounds >= 2 && bounds <= 2 * max_rank && bounds % 2 == 0, "bad bounds");
    }
    case Op::GetProperty:
    case Op::SetProperty:
    case Op::PropertyId:
      require(immediate_ < module_.properties.size(), "no such property");
      return require(!shared_ || *shared_ == module_.properties[immediate_].type,
                     "the property has another type");
    case Op::OnErrorCall: {
      const Function& handler = callee(each.operands[0].index());
      return require(each.operands[0].index() >= known_.functions && !handler.result &&
                         handler.parameter_count == 1 && !handler.locals[0].by_reference &&
                         handler.locals[0].type == TypeId::Integer,
                     "that function cannot handle errors");
    }
    default: return;
    }
  }

  void instruction(const Instruction& each) {
    position(each.position, function_.sites.size());
    shared_.reset();
    Arguments arguments(each);
    const std::string_view shape = info(each.op).shape;
    for (std::size_t at = 0; at < shape.size(); ++at) {
      if (shape.substr(at + 1).starts_with('*')) {
        while (!arguments.done()) {
          letter(shape[at], next(arguments));
        }
        ++at;
      } else if (shape[at] == '?') {
        against_signature(each.op, arguments);
      } else {
        letter(shape[at], next(arguments));
      }
    }
    require(arguments.done(), "too many arguments");
    particulars(each);
  }

  const Module& module_;
  const Function& function_;
  Scope scope_;
  const Extent& known_;
  std::optional<TypeId> shared_; ///< Of this instruction's n, o, v, p and q arguments.
  std::uint32_t immediate_ = 0;  ///< The latest.
};

} // namespace

void verify(const Module& module, const Extent& known) {
  if (known.types < module.types.size() || known.types == 0) {
    verify_types(module);
  }
  verify_tables(module, known);
  for (std::size_t index = known.functions; index < module.functions.size(); ++index) {
    verify_signature(module, index);
  }
  require(module.entry >= known.functions && module.entry < module.functions.size() &&
              module.functions[module.entry].parameter_count == 0,
          "it has no main program");
  for (std::size_t index = known.functions; index < module.functions.size(); ++index) {
    try {
      FunctionVerifier(module, module.functions[index], known).run();
    } catch (const InvalidModule& fault) {
      throw InvalidModule(fmt::format("function {}: {}", index, fault.what()));
    }
  }
  verify_exits(std::span(module.functions).subspan(known.functions));
}

} // namespace ant::bytecode
