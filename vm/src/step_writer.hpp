// Writes one function's steps, and gets operands and places to where a step can reach them.
#pragma once

#include "callouts.hpp"
#include "program.hpp"

namespace ant::vm {

/// A slot in the frame or, if far, at this offset in the heap.
struct Location {
  std::uint32_t offset = 0;
  bool far = false;

  /// As an operand that may be either.
  [[nodiscard]] std::uint32_t any() const { return offset | (far ? 1U : 0U); }
};

class StepWriter {
public:
  StepWriter(Program& program, FunctionId function);

  /// The steps that follow belong to this instruction, and have all the scratch slots.
  void begin(bytecode::BlockId block, std::uint32_t index);
  StepIndex emit(Code code, std::uint32_t a = 0, std::uint32_t b = 0, std::uint32_t c = 0,
                 std::uint32_t d = 0, std::uint32_t e = 0, std::uint32_t f = 0);
  [[nodiscard]] StepIndex next() const { return static_cast<StepIndex>(program_.steps.size()); }
  [[nodiscard]] std::uint32_t frame_end() const { return frame_end_; }

  Location scratch(std::size_t count = 1);
  [[nodiscard]] Location in_heap(Offset offset) const;
  [[nodiscard]] Location locate(bytecode::Operand operand) const;
  /// The offset in the frame of the value, or of a copy.
  std::uint32_t near(Location location);
  std::uint32_t near(bytecode::Operand operand) { return near(locate(operand)); }

  void move(Location to, Location from);
  void immediate(Location to, std::uint64_t bits);
  /// Calls `write(offset)` with a slot in the frame, whose value then goes to `to`.
  template <typename Write> void produce(Location to, Write write) {
    const Location slot = to.far ? scratch() : to;
    write(slot.offset);
    move(to, slot);
  }

  /// These two copy bits, whatever the type.
  void load(Location to, bytecode::Place place);
  void store(bytecode::Place place, Location from);

  /// A slot in the frame that holds an address, and the bytes to add to that.
  struct Address {
    std::uint32_t slot;
    std::uint32_t beyond;
  };
  Address find(const Route& route);
  /// A slot that holds the place's very address: `into`, if that is given.
  std::uint32_t address_of(bytecode::Place place, std::optional<Location> into = {});
  /// A slot that holds the address of the variable, which for a reference is the variable's own.
  std::uint32_t address_of_root(const Route& route);
  [[nodiscard]] Route route(bytecode::Place place) const { return {program_, scope_, place}; }
  [[nodiscard]] Location direct(const Route& route) const;

  void call_out(const Callout& callout);
  void call_native(Native native, Location result, std::span<const Location> arguments);

private:
  /// Emits the variant of an element step that suits the route, whose rank is 1 or 2.
  void element(Code first_variant, std::uint32_t slot, const Route& route);
  std::uint32_t whole_subscript(bytecode::Operand subscript, std::optional<Location> into = {});

  Program& program_;
  FunctionId function_;
  const Routine& routine_;
  bytecode::Scope scope_;
  Origin origin_;
  std::uint32_t scratch_end_;
  std::uint32_t frame_end_;
};

} // namespace ant::vm
