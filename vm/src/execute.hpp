// What each step does. Only interpreter.cpp includes this: every function is inlined there, so that
// Registers lives in machine registers.
#pragma once

#include "callouts.hpp"
#include "core.hpp"

#include "bytecode/arithmetic.hpp"

#include <cstring>
#include <functional>
#include <utility>

#define ANT_STEP [[gnu::always_inline]] inline Flow
#define ANT_INLINE [[gnu::always_inline]] inline
#define ANT_RARELY(condition) __builtin_expect(static_cast<bool>(condition), false)

namespace ant::vm::execute {

namespace op = bytecode::op;
using bytecode::Float;
using bytecode::Int;
using bytecode::round_to_integer;

/// How a step ended. Unless it went on or jumped, the registers still point at it.
enum class Flow : std::uint8_t {
  Next,    ///< On to the step after it.
  Jumped,  ///< To any other.
  Fault,   ///< It is an error; see raise_fault.
  Tired,   ///< Out of fuel.
  NoStack, ///< A call needs a larger stack.
  Stop,    ///< The script has finished, or must stop.
};

enum Where : std::uint8_t { Near, Far, Referred, Held };
enum Action : std::uint8_t { Get, Put, PutHeld, Find };
enum Shape : std::uint8_t { Item, Field, Cell };

/// A slot is read as whatever type the step wants, so the VM is built without strict aliasing.
template <typename T> ANT_INLINE T& stored(std::byte* address) {
  return *reinterpret_cast<T*>(address);
}

struct Registers {
  const Step* step;
  std::byte* slots;
  std::byte* base;
  std::byte* top;
  std::int64_t fuel;
  /// The last float that a step made; see held_floats.cpp.
  Float held;

  template <typename T, Where Place = Near>
  [[nodiscard]] ANT_INLINE T& at(std::uint32_t offset) const {
    return stored<T>((Place == Far ? base : slots) + offset);
  }
  template <typename T, Where Place = Near>
  [[nodiscard]] ANT_INLINE T read(const std::uint32_t& offset) const {
    if constexpr (Place == Held) {
      return held;
    } else {
      return at<T, Place>(offset);
    }
  }
  /// Writes the step's result.
  template <typename T> ANT_INLINE void give(T value) {
    at<T>(step->a) = value;
    if constexpr (std::is_same_v<T, Float>) {
      held = value;
    }
  }
  /// For a value of either type. An integer must not pass through a float register on its way.
  ANT_INLINE void give_from(std::byte* address) {
    held = stored<Float>(address);
    at<Int>(step->a) = stored<Int>(address);
  }
  template <typename T> [[nodiscard]] ANT_INLINE T& any(std::uint32_t operand) const {
    return stored<T>(((operand & 1U) != 0 ? base - 1 : slots) + operand);
  }
  /// The slot at the address in slot b, plus c.
  template <typename T> [[nodiscard]] ANT_INLINE T& addressed() const {
    return stored<T>(base + at<Offset>(step->b) + step->c);
  }
  [[nodiscard]] ANT_INLINE StringHeader& string(std::uint32_t operand) const {
    return string_at(base, any<Offset>(operand));
  }

  [[nodiscard]] ANT_INLINE Cursor& cursor() const { return Cursor::before(base); }

  [[nodiscard]] ANT_INLINE Core& core() const { return *cursor().core; }

  /// Before anything that may throw, or look at the script.
  ANT_INLINE void save() const {
    cursor().step = step;
    cursor().slots = slots;
    cursor().top = top;
  }
  ANT_INLINE void load() {
    step = cursor().step;
    slots = cursor().slots;
    top = cursor().top;
  }

  /// After work of any length, which fuel does not measure.
  ANT_INLINE void heed() {
    if (ANT_RARELY(cursor().attention.load(std::memory_order_relaxed))) {
      fuel = 1;
    }
  }

  ANT_INLINE Flow next() {
    ++step;
    return Flow::Next;
  }
  ANT_INLINE void advance(std::uint32_t distance) {
    step = reinterpret_cast<const Step*>(reinterpret_cast<const std::byte*>(step) +
                                         static_cast<std::int32_t>(distance));
  }
  ANT_INLINE Flow jump() {
    advance(step->c);
    return ANT_RARELY(--fuel == 0) ? Flow::Tired : Flow::Jumped;
  }
};

/// The 64 bits in e and f.
template <typename T> ANT_INLINE T wide_operand(const Step* step) {
  T value;
  std::memcpy(&value, reinterpret_cast<const std::byte*>(step) + offsetof(Step, e), sizeof value);
  return value;
}

// Numbers

template <Where To, Where From> ANT_STEP move(Registers& r) {
  r.at<Int, To>(r.step->a) = r.at<Int, From>(r.step->b);
  return r.next();
}

ANT_STEP immediate(Registers& r) {
  r.at<Int>(r.step->a) = wide_operand<Int>(r.step);
  return r.next();
}

template <typename Op, Where Left, Where Right> ANT_STEP binary(Registers& r) {
  using In = typename Op::In;
  typename Op::Out result;
  if (ANT_RARELY(!Op::apply(result, r.read<In, Left>(r.step->b), r.read<In, Right>(r.step->c)))) {
    return Flow::Fault;
  }
  r.give(result);
  return r.next();
}

template <typename Op, Where From> ANT_STEP unary(Registers& r) {
  typename Op::Out result;
  if (ANT_RARELY(!Op::apply(result, r.read<typename Op::In, From>(r.step->b)))) {
    return Flow::Fault;
  }
  r.give(result);
  return r.next();
}

// Branches

ANT_STEP finish(Registers& r) {
  r.step = r.cursor().first_step;
  return Flow::Stop;
}

ANT_STEP jump(Registers& r) {
  return r.jump();
}

ANT_STEP select(Registers& r) {
  r.step += 1 + std::min<std::uint64_t>(r.at<std::uint64_t>(r.step->a), r.step->b);
  return r.jump();
}

template <typename T, typename Test, bool Sense, Where Left, Where Right>
ANT_STEP branch(Registers& r) {
  return Test()(r.read<T, Left>(r.step->a), r.at<T, Right>(r.step->b)) == Sense ? r.jump()
                                                                                : r.next();
}

/// Adds the wide operand to a, and jumps if the sum passes the test against b.
template <typename Add, typename Test, Where Limit> ANT_STEP loop(Registers& r) {
  using T = typename Add::In;
  T sum;
  if (ANT_RARELY(!Add::apply(sum, r.at<T>(r.step->a), wide_operand<T>(r.step)))) {
    return Flow::Fault;
  }
  const T limit = r.at<T, Limit>(r.step->b);
  r.at<T>(r.step->a) = sum;
  return ANT_RARELY(!Test()(sum, limit)) ? r.next() : r.jump();
}

// Places. An element step has its value in a, the array in b, subscripts in c and d, and for
// records the stride in e and the field's offset in f.

template <typename T> ANT_INLINE std::uint64_t index_from(T subscript, Int lower) {
  if constexpr (std::is_same_v<T, Float>) {
    return static_cast<std::uint64_t>(round_to_integer(subscript)) - lower;
  } else {
    return static_cast<std::uint64_t>(subscript) - lower;
  }
}

/// Last is where the last subscript is.
template <Action Do, Shape Form, Where Array, typename T, Where Last = Near>
ANT_STEP element(Registers& r) {
  const Step& step = *r.step;
  const ArrayHeader& array = Array == Referred ? stored<ArrayHeader>(r.base + r.at<Offset>(step.b))
                                               : r.at<ArrayHeader, Array>(step.b);
  std::uint64_t index = index_from(r.read<T, Form == Cell ? Near : Last>(step.c), array.lower);
  if (ANT_RARELY(index >= (Form == Cell ? array.rows : array.count))) {
    return Flow::Fault;
  }
  if constexpr (Form == Cell) {
    const std::uint64_t column = index_from(r.read<T, Last>(step.d), array.column_lower);
    if (ANT_RARELY(column >= array.columns)) {
      return Flow::Fault;
    }
    index = index * array.columns + column;
  }
  const Offset place =
      array.data + (Form == Field || Do == Find ? index * step.e + step.f : index * sizeof(Slot));
  if constexpr (Do == Get) {
    r.give_from(r.base + place);
  } else if constexpr (Do == PutHeld) {
    stored<Float>(r.base + place) = r.held;
  } else if constexpr (Do == Put) {
    stored<Int>(r.base + place) = r.at<Int>(step.a);
  } else {
    r.at<Offset>(step.a) = place;
  }
  return r.next();
}

/// Any rank: b holds the array's address, and d integer subscripts lie from c on.
ANT_STEP find_element(Registers& r) {
  const Step& step = *r.step;
  const ArrayHeader& array = stored<ArrayHeader>(r.base + r.at<Offset>(step.b));
  if (ANT_RARELY(array.rank != step.d)) {
    return Flow::Fault;
  }
  std::uint64_t index = 0;
  for (std::uint32_t at = 0; at < step.d; ++at) {
    const auto& dimension = stored<Dimension>(r.base + array.dimensions + at * sizeof(Dimension));
    const std::uint64_t part = index_from(r.at<Int>(step.c + at * slot_bytes), dimension.lower);
    if (ANT_RARELY(part >= dimension.count)) {
      return Flow::Fault;
    }
    index = index * dimension.count + part;
  }
  r.at<Offset>(r.step->a) = array.data + index * step.e + step.f;
  return r.next();
}

/// b holds the vector's address and c the subscript; d is its type and e its stride.
ANT_STEP find_in_vector(Registers& r) {
  const bytecode::Type& vector = r.core().program.module.types[r.step->d];
  const std::uint64_t index = index_from(r.at<Int>(r.step->c), vector.lower);
  if (ANT_RARELY(index >= vector.count)) {
    return Flow::Fault;
  }
  r.at<Offset>(r.step->a) = r.at<Offset>(r.step->b) + index * r.step->e;
  return r.next();
}

ANT_STEP find_local(Registers& r) {
  r.at<Int>(r.step->a) = r.slots - r.base + r.step->b;
  return r.next();
}

ANT_STEP find_beyond(Registers& r) {
  r.at<Offset>(r.step->a) = r.at<Offset>(r.step->b) + r.step->c;
  return r.next();
}

ANT_STEP lend(Registers& r) {
  stored<ArrayHeader>(r.base + r.at<Offset>(r.step->a)).lent = 1;
  return r.next();
}

ANT_STEP load_at(Registers& r) {
  r.give_from(&r.addressed<std::byte>());
  return r.next();
}

ANT_STEP store_at(Registers& r) {
  r.addressed<Int>() = r.at<Int>(r.step->a);
  return r.next();
}

/// Calls `visit` on each pair of slots in the c bytes at the addresses in a and b.
template <typename Visit> ANT_STEP each_pair(Registers& r, Visit visit) {
  std::byte* const first = r.base + r.at<Offset>(r.step->a);
  std::byte* const second = r.base + r.at<Offset>(r.step->b);
  std::uint32_t at = r.step->c;
  do {
    at -= slot_bytes;
    visit(stored<Int>(first + at), stored<Int>(second + at));
  } while (at != 0);
  return r.next();
}

ANT_STEP swap_at(Registers& r) {
  return each_pair(r, [](Int& first, Int& second) { std::swap(first, second); });
}

ANT_STEP copy_at(Registers& r) {
  return each_pair(r, [](Int& to, const Int& from) { to = from; });
}

ANT_STEP push(Registers& r) {
  auto& stack = r.any<StackHeader>(r.step->b);
  if (ANT_RARELY(stack.count == stack.capacity)) {
    r.save();
    grow_gosub_stack(r.core().heap, stack);
  }
  stored<Int>(r.base + stack.data + stack.count++ * sizeof(Slot)) = r.any<Int>(r.step->a);
  return r.next();
}

ANT_STEP pop(Registers& r) {
  auto& stack = r.any<StackHeader>(r.step->b);
  if (ANT_RARELY(stack.count == 0)) {
    return Flow::Fault;
  }
  r.any<Int>(r.step->a) = stored<Int>(r.base + stack.data + --stack.count * sizeof(Slot));
  return r.next();
}

// Strings. All their operands are "any".

ANT_INLINE void replace_string(Registers& r, Offset& target, Offset string) {
  const Offset old = std::exchange(target, string);
  if (ANT_RARELY(--string_at(r.base, old).owners == 0)) {
    free_string(r.core().heap, old);
  }
}

ANT_INLINE void share_string(Registers& r, Offset& target, Offset string) {
  ++string_at(r.base, string).owners;
  replace_string(r, target, string);
}

ANT_INLINE unsigned char* bytes_of(StringHeader& string) {
  return reinterpret_cast<unsigned char*>(&string + 1);
}

template <bool Adopts> ANT_STEP assign(Registers& r) {
  r.string(r.step->b).owners += Adopts ? 0 : 1;
  replace_string(r, r.any<Offset>(r.step->a), r.any<Offset>(r.step->b));
  return r.next();
}

ANT_STEP store_string_at(Registers& r) {
  share_string(r, r.addressed<Offset>(), r.any<Offset>(r.step->a));
  return r.next();
}

ANT_INLINE Flow join(Registers& r, Offset& target, Offset left, Offset right) {
  StringHeader& head = string_at(r.base, left);
  StringHeader& tail = string_at(r.base, right);
  if (target == left && tail.length == 1 && (head.owners | head.width | tail.width) == 1 &&
      head.length < head.capacity) {
    bytes_of(head)[head.length++] = bytes_of(tail)[0];
  } else {
    r.save();
    concatenate(r.core().heap, target, left, right);
    r.heed();
  }
  return r.next();
}

ANT_STEP concat(Registers& r) {
  return join(r, r.any<Offset>(r.step->a), r.any<Offset>(r.step->b), r.any<Offset>(r.step->c));
}

ANT_STEP append_at(Registers& r) {
  auto& target = r.addressed<Offset>();
  return join(r, target, target, r.any<Offset>(r.step->a));
}

ANT_STEP length(Registers& r) {
  r.any<Int>(r.step->a) = r.string(r.step->b).length;
  return r.next();
}

ANT_STEP mid(Registers& r) {
  StringHeader& string = r.string(r.step->b);
  const Int start = r.any<Int>(r.step->c);
  const Int count = r.any<Int>(r.step->d);
  if (count == 1 && index_from(start, 1) < string.length && string.width == 1) {
    share_string(r, r.any<Offset>(r.step->a), character_string(bytes_of(string)[start - 1]));
  } else {
    r.save();
    take_middle(r.core().heap, r.any<Offset>(r.step->a), r.any<Offset>(r.step->b), start, count);
    r.heed();
  }
  return r.next();
}

ANT_STEP asc(Registers& r) {
  const Text text(r.string(r.step->b));
  if (ANT_RARELY(text.empty())) {
    return Flow::Fault;
  }
  r.any<Int>(r.step->a) = text[0];
  return r.next();
}

ANT_STEP chr(Registers& r) {
  const auto code = r.any<std::uint64_t>(r.step->b);
  if (ANT_RARELY(code > UINT8_MAX)) {
    r.save();
    take_character(r.core().heap, r.any<Offset>(r.step->a), static_cast<Int>(code));
  } else {
    share_string(r, r.any<Offset>(r.step->a), character_string(code));
  }
  return r.next();
}

ANT_STEP compare(Registers& r) {
  const Offset left = r.any<Offset>(r.step->b);
  const Offset right = r.any<Offset>(r.step->c);
  r.at<Int>(r.step->a) = std::max(left, right) < tiny_strings_end
                             ? static_cast<Int>(left - right)
                             : compare_strings(r.core().heap, left, right);
  return r.next();
}

template <bool Sense> ANT_STEP branch_strings(Registers& r) {
  const Offset left = r.any<Offset>(r.step->a);
  const Offset right = r.any<Offset>(r.step->b);
  // Each of the tiny strings is there only once.
  const bool equal =
      left == right || ((left >= tiny_strings_end || right >= tiny_strings_end) &&
                        string_at(r.base, left).length == string_at(r.base, right).length &&
                        compare_strings(r.core().heap, left, right) == 0);
  return equal == Sense ? r.jump() : r.next();
}

// Properties that hold numbers: a is the value, b the target ("any") and d the property. What the
// stage's columns cannot serve goes to the environment.

ANT_INLINE bool is_there(const ColumnView& view, TargetId target) {
  return target.slot < view.count && view.generations[target.slot] == target.generation;
}

ANT_STEP get_property(Registers& r) {
  const ColumnView& view = *r.cursor().columns;
  const auto target = std::bit_cast<TargetId>(r.any<Int>(r.step->b));
  const double* const column = view.columns[r.step->d].read;
  if (ANT_RARELY(!is_there(view, target) || column == nullptr)) {
    r.save();
    r.give(r.core()
               .machine.environment()
               .get_property(target, static_cast<PropertyId>(r.step->d))
               .number);
  } else {
    r.give(column[target.slot]);
  }
  return r.next();
}

template <Where From> ANT_STEP set_property(Registers& r) {
  const ColumnView& view = *r.cursor().columns;
  const auto target = std::bit_cast<TargetId>(r.any<Int>(r.step->b));
  const Float value = r.read<Float, From>(r.step->a);
  double* const column = view.columns[r.step->d].write;
  std::uint8_t* const written = view.written;
  if (ANT_RARELY(!is_there(view, target) || column == nullptr || view.guarded[target.slot] != 0 ||
                 !std::isfinite(value))) {
    r.save();
    r.core().machine.environment().set_property(target, static_cast<PropertyId>(r.step->d),
                                                {.number = value});
    return r.cursor().stop != Stop::None ? Flow::Stop : r.next();
  }
  column[target.slot] = value;
  written[target.slot] = 1;
  return r.next();
}

// Calls: a takes the result, c is the callee, and the arguments are d, e and f, or e of them from d
// on. b is the callee's frame if that is static, or else the stack that it takes.

template <int Count, bool Static> ANT_STEP call(Registers& r) {
  const Step& step = *r.step;
  std::byte* const top = r.top + (Static ? sizeof(Link) : step.b);
  if (ANT_RARELY(top > r.cursor().stack_end)) {
    return Flow::NoStack;
  }
  if (ANT_RARELY(--r.fuel == 0)) {
    return Flow::Tired;
  }
  stored<Link>(r.top) = {
      static_cast<std::uint64_t>(reinterpret_cast<const std::byte*>(r.step) -
                                 reinterpret_cast<const std::byte*>(r.cursor().first_step)),
      static_cast<Offset>(r.slots - r.base)};
  std::byte* const arguments = Static ? r.base + step.b : r.top + sizeof(Link);
  if constexpr (Count == 0) {
    for (std::uint32_t at = 0; at < step.e * slot_bytes; at += slot_bytes) {
      stored<Int>(arguments + at) = r.at<Int>(step.d + at);
    }
  }
  if constexpr (Count >= 1) {
    stored<Int>(arguments) = r.at<Int>(step.d);
  }
  if constexpr (Count >= 2) {
    stored<Int>(arguments + slot_bytes) = r.at<Int>(step.e);
  }
  if constexpr (Count >= 3) {
    stored<Int>(arguments + 2 * slot_bytes) = r.at<Int>(step.f);
  }
  r.slots = Static ? r.base : arguments;
  r.top = top;
  r.advance(step.c);
  return Flow::Jumped;
}

/// a is the result, and b the stack that the frame takes.
template <bool Gives> ANT_STEP leave(Registers& r) {
  const Int result = Gives ? r.at<Int>(r.step->a) : 0;
  r.top -= r.step->b;
  const Link link = stored<Link>(r.top);
  r.step = reinterpret_cast<const Step*>(reinterpret_cast<const std::byte*>(r.cursor().first_step) +
                                         link.call);
  r.slots = r.base + link.frame;
  if constexpr (Gives) {
    r.at<Int>(r.step->a) = result;
  }
  ++r.step;
  return Flow::Jumped;
}

ANT_STEP zero(Registers& r) {
  std::byte* const start = r.slots + r.step->a;
  const std::uint32_t bytes = r.step->b;
  if (bytes <= 2 * slot_bytes) {
    stored<Int>(start) = stored<Int>(start + bytes - slot_bytes) = 0;
  } else {
    std::memset(start, 0, bytes);
  }
  return r.next();
}

ANT_STEP retain(Registers& r) {
  ++r.string(r.step->a).owners;
  return r.next();
}

/// b of them, from a on.
ANT_STEP release_strings(Registers& r) {
  for (std::uint32_t at = 0; at < r.step->b; ++at) {
    replace_string(r, r.at<Offset>(r.step->a + at * slot_bytes), 0);
  }
  return r.next();
}

/// a takes the result of native b. The arguments are c to f, or many from c on.
template <bool Many> ANT_STEP native(Registers& r) {
  const Step& step = *r.step;
  const Native function = r.core().program.natives[step.b];
  r.save();
  if constexpr (Many) {
    r.any<Int>(r.step->a) = function(r.core().machine, &r.at<Slot>(step.c)).integer;
  } else {
    const std::array arguments = {r.any<Slot>(step.c), r.any<Slot>(step.d), r.any<Slot>(step.e),
                                  r.any<Slot>(step.f)};
    r.any<Int>(r.step->a) = function(r.core().machine, arguments.data()).integer;
  }
  r.heed();
  return ANT_RARELY(r.cursor().stop != Stop::None) ? Flow::Stop : r.next();
}

ANT_STEP control(Registers& r) {
  r.save();
  run_control(r.core());
  r.load();
  return --r.fuel == 0 ? Flow::Tired : Flow::Jumped;
}

ANT_STEP leave_handler(Registers& r) {
  r.save();
  leave_error_handler(r.core());
  return r.next();
}

} // namespace ant::vm::execute
