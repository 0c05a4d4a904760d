#include "bytecode/file.hpp"
#include "bytecode/inspect.hpp"

#include <fmt/core.h>

#include <bit>
#include <iterator>

namespace ant::bytecode {
namespace {

std::string type_name(const Module& module, TypeId id) {
  constexpr std::string_view basic[] = {"INTEGER", "DOUBLE",   "STRING",
                                        "TARGET",  "TIMELINE", "STACK"};
  const Type& type = module.type(id);
  switch (type.kind) {
  case Type::Kind::Basic: return std::string(basic[static_cast<std::size_t>(id)]);
  case Type::Kind::Record: return type.name;
  case Type::Kind::Array: return type_name(module, type.element) + "()";
  case Type::Kind::Vector: break;
  }
  return fmt::format("{}({} TO {})", type_name(module, type.element), type.lower,
                     type.lower + type.count - 1);
}

std::string quoted(std::string_view text) {
  std::string out = "\"";
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    if (c == '"' || c == '\\') {
      out += {'\\', c};
    } else if (byte < ' ' || byte == 0x7f) {
      out += fmt::format("\\x{:02x}", byte);
    } else {
      out += c;
    }
  }
  return out + '"';
}

std::string constant_text(const Constant& constant) {
  switch (constant.type) {
  case TypeId::Integer: return std::to_string(static_cast<std::int64_t>(constant.bits));
  case TypeId::Float: {
    const std::string text = fmt::format("{}", std::bit_cast<double>(constant.bits));
    return text.find_first_of(".en") == std::string::npos ? text + ".0" : text;
  }
  case TypeId::String: return quoted(constant.text);
  default: return "NOTHING";
  }
}

class Lister {
public:
  Lister(const Module& module, const SourceLines& source) : module_(module), source_(source) {}

  std::string run() {
    for (const Type& type : module_.types) {
      if (type.kind == Type::Kind::Record) {
        line("type {}", type.name);
        for (const Field& field : type.fields) {
          line("  {} AS {}", field.name, type_name(module_, field.type));
        }
      }
    }
    for (std::uint32_t index = 0; index < module_.globals.size(); ++index) {
      const Variable& global = module_.globals[index];
      line("global {} AS {}", name(global, Operand::global(index)),
           type_name(module_, global.type));
    }
    for (std::uint32_t index = 0; index < module_.functions.size(); ++index) {
      function(index);
    }
    return std::move(out_);
  }

private:
  template <typename... Args> void line(fmt::format_string<Args...> format, Args&&... args) {
    out_ += fmt::format(format, std::forward<Args>(args)...);
    out_ += '\n';
  }

  /// A local shows its number, since inlining can bring together several of one name.
  static std::string name(const Variable& variable, Operand operand) {
    if (operand.is(Operand::Kind::Local)) {
      return fmt::format("r{}{}{}", operand.index(), variable.name.empty() ? "" : ":",
                         variable.name);
    }
    return variable.name.empty() ? fmt::format("g{}", operand.index()) : variable.name;
  }

  std::string function_name(std::uint32_t index) const {
    const std::string& given = module_.functions[index].name;
    return given.empty() ? fmt::format("f{}", index) : fmt::format("f{} <{}>", index, given);
  }

  static std::string value(const Scope& scope, Operand operand) {
    switch (operand.kind()) {
    case Operand::Kind::Constant: return constant_text(scope.constant(operand));
    case Operand::Kind::Label: return fmt::format("L{}", operand.index());
    case Operand::Kind::Immediate: return fmt::format("#{}", operand.index());
    default: return name(scope.variable(operand), operand);
    }
  }

  std::string place(const Scope& scope, Place argument) const {
    std::string text = value(scope, argument.front());
    for (std::size_t at = 1; at < argument.size(); ++at) {
      if (argument[at].is(Operand::Kind::Field)) {
        const Type& record = module_.type(scope.type_of(argument.first(at)));
        text += '.' + record.fields[argument[at].index()].name;
      } else {
        const bool follows = at > 1 && !argument[at - 1].is(Operand::Kind::Field);
        text.resize(text.size() - (follows ? 1 : 0));
        text += (follows ? ", " : "(") + value(scope, argument[at]) + ')';
      }
    }
    return text;
  }

  /// The first immediate of these instructions names an entry in a table.
  std::optional<std::string> table_entry(Op op, std::uint32_t index) const {
    switch (op) {
    case Op::Call:
    case Op::Bind:
    case Op::OnErrorCall: return function_name(index);
    case Op::Builtin: return module_.imports[index].name;
    case Op::GetProperty:
    case Op::SetProperty:
    case Op::PropertyId: return '.' + module_.properties[index].name;
    default: return std::nullopt;
    }
  }

  void instruction(const Scope& scope, const Instruction& each) {
    std::string text;
    std::optional<std::string> entry;
    for (Arguments arguments(each); !arguments.done();) {
      const Place argument = arguments.place();
      text += text.empty() ? "" : ", ";
      if (!entry && argument.front().is(Operand::Kind::Immediate)) {
        entry = table_entry(each.op, argument.front().index());
        text += entry.value_or(place(scope, argument));
      } else {
        text += place(scope, argument);
      }
    }
    line("    {:<{}}{}", info(each.op).name, text.empty() ? 0 : 12, text);
  }

  void source_line(const Position& position) {
    const std::string text = source_ ? source_(position.file, position.line) : "";
    const std::size_t indent = std::min(text.find_first_not_of(" \t"), text.size());
    line("  ; {}:{}{}{}", module_.files[position.file].name, position.line,
         indent == text.size() ? "" : "  ", text.substr(indent));
  }

  void function(std::uint32_t index) {
    const Function& listed = module_.functions[index];
    const Scope scope(module_, listed);
    line("{}function {}{}{}", out_.empty() ? "" : "\n", function_name(index),
         listed.result ? " AS " + type_name(module_, *listed.result) : "",
         index == module_.entry ? ", the entry" : "");
    for (std::uint32_t at = 0; at < listed.locals.size(); ++at) {
      const Variable& local = listed.locals[at];
      const char* passing = local.by_reference ? "byref" : "byval";
      line("  {} {} AS {}", at < listed.parameter_count ? passing : "local",
           name(local, Operand::local(at)), type_name(module_, local.type));
    }
    Position shown;
    for (std::size_t block = 0; block < listed.blocks.size(); ++block) {
      line("L{}:", block);
      for (const Instruction& each : listed.blocks[block].code) {
        if (each.position.line != 0 &&
            (each.position.line != shown.line || each.position.file != shown.file)) {
          shown = each.position;
          source_line(shown);
        }
        instruction(scope, each);
      }
    }
  }

  const Module& module_;
  const SourceLines& source_;
  std::string out_;
};

} // namespace

std::string disassemble(const Module& module, const SourceLines& source) {
  return Lister(module, source).run();
}

} // namespace ant::bytecode
