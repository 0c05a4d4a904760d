#include "mutator.hpp"

#include "bytecode/file.hpp"
#include "bytecode/inspect.hpp"
#include "stdlib/builtins.hpp"
#include "stdlib/run.hpp"
#include "vm/builtin.hpp"

#include <algorithm>
#include <limits>
#include <random>

namespace ant::fuzz {
namespace {

using namespace bytecode;
using Kind = Operand::Kind;

constexpr std::int64_t integers[] = {0,       1,         2,         3,          -1,
                                     7,       255,       256,       65536,      705600,
                                     1 << 30, INT32_MAX, 1LL << 32, 1LL << 48,  1LL << 53,
                                     -300,    INT64_MAX, INT64_MIN, 0x100000001};
constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
constexpr double floats[] = {0,    -0.0, 1,     -1,     0.5,      16,        1e-300,      5e-324,
                             1e10, 1e19, 1e300, -1e300, infinity, -infinity, not_a_number};
constexpr std::string_view texts[] = {"",    "a",        "é",     "π🐜",     "R10 D10", "red",
                                      "tag", "##.#^^^^", "space", "outBack", "a.txt",   "*"};

class Mutator {
public:
  Mutator(Module& module, std::minstd_rand& random)
      : module_(module), random_(random), function_(any_of(module.functions)),
        scope_(module, function_), code_(any_of(function_.blocks).code), at_(below(code_.size())) {}

  void run() {
    switch (below(12)) {
    case 0:
    case 1: return change_operand();
    case 2: return insert(Instruction(any_of(any_of(function_.blocks).code)));
    case 3: code_.erase(code_.begin() + at_); return;
    case 4: module_.constants.empty() ? void() : fill(any_of(module_.constants)); return;
    case 5: return change_tables();
    case 6:
    case 7:
    case 8: return insert(call_of_builtin());
    default: return insert(invention());
    }
  }

private:
  std::uint32_t below(std::size_t count) {
    return count == 0 ? 0 : static_cast<std::uint32_t>(random_() % count);
  }
  template <typename List> auto any_of(List& list) -> decltype(list[0]) {
    return list[below(std::size(list))];
  }
  TypeId any_type() { return static_cast<TypeId>(below(module_.types.size())); }
  TypeId type_up_to(TypeId last) { return static_cast<TypeId>(below(std::size_t(last) + 1)); }

  void fill(Constant& constant) {
    if (constant.type == TypeId::Integer) {
      constant.bits = any_of(integers);
    } else if (constant.type == TypeId::Float) {
      constant.bits = std::bit_cast<std::uint64_t>(any_of(floats));
    } else if (constant.type == TypeId::String) {
      constant.text = any_of(texts);
    }
  }

  /// One that passes the test, or else a new local of the type.
  template <typename Test> Operand variable(Test test, TypeId type) {
    for (int attempt = 0; attempt < 30; ++attempt) {
      const bool local = below(2) == 0;
      const std::size_t count = (local ? function_.locals : module_.globals).size();
      const Operand found(local ? Kind::Local : Kind::Global, below(count));
      if (count != 0 && test(found)) {
        return found;
      }
    }
    function_.locals.push_back({type});
    return Operand::local(static_cast<std::uint32_t>(function_.locals.size() - 1));
  }

  Operand result(TypeId type) {
    return variable(
        [&](Operand each) { return scope_.type_of(each) == type && scope_.is_value(each); }, type);
  }

  Operand value(TypeId type) {
    if (type > TypeId::String || below(2) == 0) {
      return result(type);
    }
    fill(module_.constants.emplace_back(Constant{type}));
    return Operand::constant(static_cast<std::uint32_t>(module_.constants.size() - 1));
  }

  /// A variable of the type, or a part of one that some instruction of the function names.
  void add_place(Instruction& to, TypeId type) {
    for (int attempt = 0; attempt < 20; ++attempt) {
      for (Arguments arguments(any_of(any_of(function_.blocks).code)); !arguments.done();) {
        const Place place = arguments.place();
        for (const Place part : {place, place.first(1)}) {
          if (part.front().is_variable() && scope_.type_of(part) == type && below(2) == 0) {
            to.operands.insert(to.operands.end(), part.begin(), part.end());
            return;
          }
        }
      }
    }
    to.operands.push_back(
        variable([&](Operand each) { return scope_.type_of(each) == type; }, type));
  }

  void add_argument(Instruction& to, TypeId type, bool by_reference) {
    by_reference || !is_scalar(type) ? add_place(to, type) : to.operands.push_back(value(type));
  }

  void add_call(Instruction& to) {
    const std::uint32_t index = below(module_.functions.size());
    const Function& callee = module_.functions[index];
    to.operands.back() = Operand::immediate(index);
    if (callee.result && to.op == Op::Call) {
      to.operands.push_back(result(*callee.result));
    }
    for (std::uint32_t at = 0; at < callee.parameter_count; ++at) {
      add_argument(to, callee.locals[at].type, callee.locals[at].by_reference);
    }
  }

  TypeId type_for(char letter) {
    constexpr std::string_view scalars = "ifstl";
    if (const std::size_t index = scalars.find(letter); index != std::string_view::npos) {
      return static_cast<TypeId>(index);
    }
    module_.types.push_back({.kind = Type::Kind::Array, .element = TypeId::Float});
    return static_cast<TypeId>(module_.types.size() - 1);
  }

  Instruction call_of_builtin() {
    static const std::vector<const vm::Builtin*> builtins = stdlib::all_builtins();
    const vm::Builtin& builtin = *any_of(builtins);
    const std::string_view shape = builtin.shape;
    if (shape.empty()) {
      return invention();
    }
    Import import{std::string(builtin.declaration.name())};
    Instruction call{Op::Builtin, {}, {Operand::immediate(std::uint32_t(module_.imports.size()))}};
    if (shape.back() != ':') {
      import.result = type_for(shape.back());
      call.operands.push_back(result(*import.result));
    }
    for (const char letter : shape.substr(0, shape.find(':'))) {
      add_argument(call, import.parameters.emplace_back(type_for(letter)), false);
    }
    module_.imports.push_back(std::move(import));
    return call;
  }

  /// Follows the letters of opcodes.hpp.
  Instruction invention() {
    Instruction made{static_cast<Op>(below(std::size(opcode_table)))};
    const std::string_view shape = info(made.op).shape;
    const auto has = [&](const char* letters) {
      return shape.find_first_of(letters) != shape.npos;
    };
    const TypeId shared = has("q")    ? any_type()
                          : has("nN") ? type_up_to(TypeId::Float)
                                      : type_up_to(has("o") ? TypeId::String : TypeId::Timeline);
    for (std::size_t at = 0; at < shape.size(); ++at) {
      // A starred letter has come once already, and bounds come in pairs.
      for (std::uint32_t count = shape[at] == '*' ? 1 + 2 * below(3) : 1; count > 0; --count) {
        add_letter(made, shape[shape[at] == '*' ? at - 1 : at], shared);
      }
    }
    return made;
  }

  void add_letter(Instruction& to, char letter, TypeId shared) {
    switch (letter) {
    case 'i':
    case 'f':
    case 's':
    case 't': return to.operands.push_back(value(type_for(letter)));
    case 'I':
    case 'F':
    case 'S': return to.operands.push_back(result(type_for(static_cast<char>(letter + 'a' - 'A'))));
    case 'N':
    case 'V': return to.operands.push_back(result(shared));
    case 'p':
    case 'q': return add_place(to, shared);
    case 'w': return add_place(to, TypeId::String);
    case 'k': return add_place(to, TypeId::Stack);
    case 'a':
      return to.operands.push_back(
          variable([&](Operand each) { return scope_.is_array(each); }, shared));
    case 'l': return to.operands.push_back(Operand::label(below(function_.blocks.size())));
    case '#': return to.operands.push_back(Operand::immediate(below(4)));
    case '?':
      if (to.op != Op::Return) {
        add_call(to);
      } else if (function_.result) {
        add_argument(to, *function_.result, false);
      }
      return;
    default: return to.operands.push_back(value(shared));
    }
  }

  /// One that ends a block takes the place of the block's last.
  void insert(Instruction instruction) {
    if (info(instruction.op).traits == OpTraits::Ends) {
      code_.back() = std::move(instruction);
    } else {
      code_.insert(code_.begin() + at_, std::move(instruction));
    }
  }

  void change_operand() {
    if (code_[at_].operands.empty()) {
      return;
    }
    Operand& operand = any_of(code_[at_].operands);
    const bool is_value =
        operand.is(Kind::Constant) || (operand.is_variable() && scope_.is_value(operand));
    const Operand other = is_value && below(8) != 0
                              ? value(scope_.type_of(operand))
                              : Operand(operand.kind(), below(2 * operand.index() + 4));
    operand = operand.is_step() ? other.step() : other;
  }

  void change_tables() {
    Type& type = any_of(module_.types);
    Variable spare;
    Variable& local = function_.locals.empty() ? spare : any_of(function_.locals);
    switch (below(9)) {
    case 0: type.fields.push_back({"extra", any_type()}); break;
    case 1: type.element = any_type(); break;
    case 2: type.lower = any_of(integers), type.count = below(4); break;
    case 3: local.type = any_type(); break;
    case 4: local.by_reference = !local.by_reference; break;
    case 5: module_.globals.push_back({any_type(), "extra"}); break;
    case 6: module_.entry = below(module_.functions.size()); break;
    case 7: module_.functions.push_back(Function(function_)); break;
    default: {
      static const std::vector<PropertyInfo> properties = stdlib::all_properties();
      const Property property{std::string(any_of(properties).name), type_up_to(TypeId::Target),
                              below(8) == 0};
      module_.properties.empty() ? module_.properties.push_back(property)
                                 : void(any_of(module_.properties) = property);
    }
    }
  }

  Module& module_;
  std::minstd_rand& random_;
  Function& function_;
  Scope scope_;
  std::vector<Instruction>& code_;
  std::uint32_t at_;
};

bool is_valid(const Module& module) {
  try {
    verify(module);
    return true;
  } catch (const InvalidModule&) {
    return false;
  }
}

} // namespace

void mutate(Module& module, unsigned seed) {
  std::minstd_rand random(seed);
  for (auto changes = 1 + random() % 4; changes > 0; --changes) {
    Module changed = module;
    Mutator(changed, random).run();
    if (is_valid(changed)) {
      module = std::move(changed);
    }
  }
}

} // namespace ant::fuzz
