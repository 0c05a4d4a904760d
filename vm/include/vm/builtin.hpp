// How C++ functions become builtins. One record holds the declaration and the code:
//
//   vm::String left(vm::Heap& heap, vm::Text s, std::int64_t n);
//   constexpr vm::Builtin table[] = {
//       vm::builtin<left>({"FUNCTION LEFT$(s$, n%)", "Strings", "The first n characters.", "..."}),
//       vm::instruction(Op::Length, {"FUNCTION LEN(s$) AS INTEGER", "Strings", "...", "..."}),
//   };
//
// | BASIC      | parameter               | result                                   |
// | INTEGER    | std::int64_t, CallId,   | std::int64_t, or bool for -1 and 0       |
// |            | PropertyId, bool        |                                          |
// | DOUBLE     | double                  | double                                   |
// | STRING     | Text                    | String, or std::string in UTF-8          |
// | TARGET     | TargetId                | TargetId                                 |
// | TIMELINE   | TimelineId              | TimelineId                               |
// | DOUBLE()   | std::span<const double> |                                          |
//
// A parameter of type `T&` takes no argument: it is `T::of(machine)`. Machine and Heap have one.
// A builtin reports an error with ant::fail, and never runs script code.
#pragma once

#include "base/handle.hpp"
#include "bytecode/declaration.hpp"
#include "vm/string.hpp"

#include <array>
#include <bit>
#include <limits>
#include <span>
#include <type_traits>
#include <utility>

namespace ant::vm {

class Machine;
using CallId = Handle<struct CallTag>;

using Native = Slot (*)(Machine& machine, const Slot* arguments);

/// Gives the address of a function with a double or an integer for each argument, which native code
/// calls without going through memory. That gives NaN if it fails, and the Native must then be
/// asked.
using Direct = const void* (*)();

template <auto Function, typename... Numbers> const void* direct() {
  double (*const guarded)(Numbers...) = [](Numbers... numbers) noexcept -> double {
    try {
      return Function(numbers...);
    } catch (...) {
      return std::numeric_limits<double>::quiet_NaN();
    }
  };
  return reinterpret_cast<const void*>(guarded);
}

struct Builtin {
  bytecode::Declaration declaration;
  Native native = nullptr;
  /// What `native` takes, then `:`, then what it gives, in the letters of detail::letter.
  /// The loader checks it against the signature.
  const char* shape = "";
  Direct direct = nullptr; ///< Set if it is a pure function of numbers that gives a float.
};

namespace detail {

Heap& heap_of(Machine& machine);
std::span<const double> numbers_of(Machine& machine, Slot array);

template <typename T, typename... Choices>
inline constexpr bool is_any = (std::is_same_v<T, Choices> || ...);

template <typename T> constexpr char letter() {
  if constexpr (is_any<T, std::int64_t, bool, CallId, PropertyId>) {
    return 'i';
  } else if constexpr (is_any<T, Text, String, std::string>) {
    return 's';
  } else if constexpr (is_any<T, double>) {
    return 'f';
  } else if constexpr (is_any<T, TargetId>) {
    return 't';
  } else if constexpr (is_any<T, TimelineId>) {
    return 'l';
  } else if constexpr (is_any<T, std::span<const double>>) {
    return 'F';
  } else {
    static_assert(std::is_void_v<T> || std::is_reference_v<T>, "no BASIC type matches");
    return '\0';
  }
}

template <typename T> T argument(Machine& machine, const Slot* slot) {
  if constexpr (is_any<T, Machine&>) {
    return machine;
  } else if constexpr (is_any<T, Heap&>) {
    return heap_of(machine);
  } else if constexpr (std::is_reference_v<T>) {
    return std::remove_cvref_t<T>::of(machine);
  } else if constexpr (is_any<T, Text>) {
    return Text(heap_of(machine), slot->bits);
  } else if constexpr (is_any<T, std::span<const double>>) {
    return numbers_of(machine, *slot);
  } else if constexpr (is_any<T, bool, PropertyId>) {
    return static_cast<T>(slot->bits);
  } else {
    return std::bit_cast<T>(*slot);
  }
}

template <typename T> Slot result(Machine& machine, const T& value) {
  if constexpr (is_any<T, bool>) {
    return {.integer = value ? -1 : 0};
  } else if constexpr (is_any<T, std::string>) {
    return {string_from_utf8(heap_of(machine), value).offset};
  } else {
    return std::bit_cast<Slot>(value);
  }
}

template <auto Function, typename = decltype(Function)> struct Adapter;

template <auto Function, typename Result, typename... Parameters>
struct Adapter<Function, Result (*)(Parameters...)> {
  /// Which argument each C++ parameter takes.
  static constexpr auto indices = [] {
    std::array<std::size_t, sizeof...(Parameters) + 1> all{};
    [[maybe_unused]] std::size_t at = 0;
    ((all[at + 1] = all[at] + (std::is_reference_v<Parameters> ? 0 : 1), ++at), ...);
    return all;
  }();

  static constexpr auto shape = [] {
    std::array<char, sizeof...(Parameters) + 3> text{};
    std::size_t size = 0;
    for (const char c : {letter<Parameters>()..., ':', letter<Result>()}) {
      if (c != '\0') {
        text[size++] = c;
      }
    }
    return text;
  }();

  static constexpr Direct direct_form = []() -> Direct {
    if constexpr (is_any<Result, double> && (is_any<Parameters, double, std::int64_t> && ...)) {
      return direct<Function, Parameters...>;
    } else {
      return nullptr;
    }
  }();

  template <std::size_t... I>
  static Slot apply([[maybe_unused]] Machine& machine, [[maybe_unused]] const Slot* arguments,
                    std::index_sequence<I...> /*indices*/) {
    if constexpr (std::is_void_v<Result>) {
      Function(argument<Parameters>(machine, arguments + indices[I])...);
      return {};
    } else {
      return result(machine, Function(argument<Parameters>(machine, arguments + indices[I])...));
    }
  }

  static Slot call(Machine& machine, const Slot* arguments) {
    return apply(machine, arguments, std::index_sequence_for<Parameters...>());
  }
};

} // namespace detail

template <auto Function> constexpr Builtin builtin(const bytecode::Declaration& declaration) {
  using Adapter = detail::Adapter<Function>;
  return {declaration, Adapter::call, Adapter::shape.data(),
          declaration.effect == bytecode::Effect::None ? Adapter::direct_form : nullptr};
}

/// A function that is one instruction, and so needs no code.
constexpr Builtin instruction(bytecode::Op op, bytecode::Declaration declaration) {
  declaration.instruction = op;
  return {declaration};
}

/// The Builtin::shape that a signature calls for.
std::string shape_of(const bytecode::Signature& signature);
/// Whether the code takes and gives the types that the signature states.
bool matches_signature(const Builtin& builtin);

} // namespace ant::vm
