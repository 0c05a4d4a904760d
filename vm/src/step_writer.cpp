#include "step_writer.hpp"

#include <algorithm>

namespace ant::vm {

using bytecode::Operand;
using bytecode::Place;

StepWriter::StepWriter(Program& program, FunctionId function)
    : program_(program), function_(function), routine_(program.routines[function]),
      scope_(program.scope(function)), origin_{function, 0, 0, Code::Finish, true},
      scratch_end_(routine_.scratch_start), frame_end_(routine_.scratch_start + sizeof(Slot)) {}

void StepWriter::begin(bytecode::BlockId block, std::uint32_t index) {
  origin_ = {function_, block, index, Code::Finish, true};
  scratch_end_ = routine_.scratch_start;
}

StepIndex StepWriter::emit(Code code, std::uint32_t a, std::uint32_t b, std::uint32_t c,
                           std::uint32_t d, std::uint32_t e, std::uint32_t f) {
  origin_.code = code;
  program_.origins.push_back(origin_);
  program_.steps.push_back({nullptr, a, b, c, d, e, f});
  origin_.first = false;
  return next() - 1;
}

Location StepWriter::scratch(std::size_t count) {
  const Location first{scratch_end_};
  scratch_end_ += static_cast<std::uint32_t>(count * sizeof(Slot));
  frame_end_ = std::max(frame_end_, scratch_end_);
  return first;
}

Location StepWriter::in_heap(Offset offset) const {
  return {static_cast<std::uint32_t>(offset), !routine_.is_static};
}

Location StepWriter::locate(Operand operand) const {
  const std::uint32_t offset = program_.offset_of(function_, operand);
  return operand.is(Operand::Kind::Local) ? Location{offset} : in_heap(offset);
}

std::uint32_t StepWriter::near(Location location) {
  if (!location.far) {
    return location.offset;
  }
  const Location copy = scratch();
  emit(Code::MoveFar, copy.offset, location.offset);
  return copy.offset;
}

void StepWriter::move(Location to, Location from) {
  if (to.any() == from.any()) {
    return;
  }
  if (to.far) {
    emit(Code::MoveToFar, to.offset, near(from));
  } else {
    emit(from.far ? Code::MoveFar : Code::Move, to.offset, from.offset);
  }
}

void StepWriter::immediate(Location to, std::uint64_t bits) {
  produce(to, [&](std::uint32_t slot) {
    emit(Code::Immediate, slot, 0, 0, 0, static_cast<std::uint32_t>(bits),
         static_cast<std::uint32_t>(bits >> 32U));
  });
}

Location StepWriter::direct(const Route& route) const {
  const Location root = locate(route.root);
  return {root.offset + route.offset, root.far};
}

std::uint32_t StepWriter::whole_subscript(Operand subscript, std::optional<Location> into) {
  if (scope_.type_of(subscript) == TypeId::Float) {
    const Location slot = into ? *into : scratch();
    emit(Code::ToSubscript, slot.offset, near(subscript));
    return slot.offset;
  }
  if (into) {
    move(*into, locate(subscript));
    return into->offset;
  }
  return near(subscript);
}

void StepWriter::element(Code first_variant, std::uint32_t slot, const Route& route) {
  const bool floats =
      std::all_of(route.subscripts.begin(), route.subscripts.end(),
                  [&](Operand each) { return scope_.type_of(each) == TypeId::Float; });
  const auto subscript = [&](Operand each) { return floats ? near(each) : whole_subscript(each); };
  const std::uint32_t row = subscript(route.subscripts[0]);
  const std::uint32_t column = route.subscripts.size() == 2 ? subscript(route.subscripts[1]) : 0;
  const Location header = locate(route.root);
  const unsigned where = route.by_reference ? 6 : header.far ? 3 : 0;
  emit(first_variant + (where + (floats ? 1 : 0)), slot, header.offset, row, column, route.stride,
       route.offset);
}

std::uint32_t StepWriter::address_of_root(const Route& route) {
  const Location root = locate(route.root);
  if (route.by_reference) {
    return root.offset;
  }
  const Location slot = scratch();
  if (root.far || routine_.is_static) {
    immediate(slot, root.offset);
  } else {
    emit(Code::FindLocal, slot.offset, root.offset);
  }
  return slot.offset;
}

StepWriter::Address StepWriter::find(const Route& route) {
  const std::size_t rank = route.subscripts.size();
  Address address{};
  if (rank == 0) {
    address = {address_of_root(route), route.offset};
  } else if (rank <= 2) {
    address = {scratch().offset, 0};
    element(rank == 1 ? Code::FindFieldInt : Code::FindCellInt, address.slot, route);
  } else {
    const Location first = scratch(rank);
    for (std::uint32_t at = 0; at < rank; ++at) {
      whole_subscript(route.subscripts[at], Location{first.offset + at * slot_bytes});
    }
    address = {first.offset, 0};
    emit(Code::FindElement, address.slot, address_of_root(route), first.offset,
         static_cast<std::uint32_t>(rank), route.stride, route.offset);
  }
  for (const auto& [subscript, type] : route.vectors) {
    const bytecode::Type& vector = program_.module.type(type);
    const Location found = scratch();
    const std::uint32_t index = whole_subscript(subscript);
    // The lower bound can need more than 32 bits, so the step takes it from the type.
    emit(Code::FindInVector, found.offset, address.slot, index, static_cast<std::uint32_t>(type),
         program_.layouts[vector.element].bytes);
    address.slot = found.offset;
  }
  return address;
}

std::uint32_t StepWriter::address_of(Place place, std::optional<Location> into) {
  const Address address = find(route(place));
  if (address.beyond == 0 && !into) {
    return address.slot;
  }
  const Location slot = into ? *into : scratch();
  emit(Code::FindBeyond, slot.offset, address.slot, address.beyond);
  return slot.offset;
}

namespace {

/// The first variant of the step that reaches an element at once, if there is one.
std::optional<Code> element_step(const Route& route, Code item, Code field, Code cell) {
  const bool plain = route.stride == sizeof(Slot);
  if (route.vectors.empty() && route.subscripts.size() == 1) {
    return plain ? item : field;
  }
  return route.vectors.empty() && route.subscripts.size() == 2 && plain ? std::optional(cell)
                                                                        : std::nullopt;
}

} // namespace

void StepWriter::load(Location to, Place place) {
  const Route way = route(place);
  if (way.is_direct()) {
    return move(to, direct(way));
  }
  produce(to, [&](std::uint32_t slot) {
    if (const auto step =
            element_step(way, Code::LoadItemInt, Code::LoadFieldInt, Code::LoadCellInt)) {
      element(*step, slot, way);
    } else {
      const Address address = find(way);
      emit(Code::LoadAt, slot, address.slot, address.beyond);
    }
  });
}

void StepWriter::store(Place place, Location from) {
  const Route way = route(place);
  if (way.is_direct()) {
    move(direct(way), from);
  } else if (const auto step =
                 element_step(way, Code::StoreItemInt, Code::StoreFieldInt, Code::StoreCellInt)) {
    element(*step, near(from), way);
  } else {
    const Address address = find(way);
    emit(Code::StoreAt, near(from), address.slot, address.beyond);
  }
}

void StepWriter::call_native(Native native, Location result, std::span<const Location> arguments) {
  const auto found = std::find(program_.natives.begin(), program_.natives.end(), native);
  const auto number = static_cast<std::uint32_t>(found - program_.natives.begin());
  if (found == program_.natives.end()) {
    program_.natives.push_back(native);
  }
  const auto any = [&](std::size_t at) { return at < arguments.size() ? arguments[at].any() : 1; };
  if (arguments.size() <= 4) {
    emit(Code::NativeFew, result.any(), number, any(0), any(1), any(2), any(3));
    return;
  }
  const Location first = scratch(arguments.size());
  for (std::uint32_t at = 0; at < arguments.size(); ++at) {
    move({first.offset + at * slot_bytes}, arguments[at]);
  }
  emit(Code::NativeMany, result.any(), number, first.offset);
}

void StepWriter::call_out(const Callout& callout) {
  std::vector<Location> arguments;
  arguments.reserve(callout.arguments.size());
  for (const CalloutArgument& argument : callout.arguments) {
    if (argument.kind == CalloutArgument::Kind::Value) {
      arguments.push_back(locate(argument.place.front()));
    } else if (argument.kind == CalloutArgument::Kind::Address) {
      arguments.push_back({address_of(argument.place)});
    } else {
      immediate(arguments.emplace_back(scratch()), argument.bits);
    }
  }
  if (callout.result && scope_.type_of(*callout.result) == TypeId::String) {
    const Location share = scratch();
    call_native(callout.native, share, arguments);
    emit(Code::AdoptString, locate(*callout.result).any(), share.any());
  } else {
    call_native(callout.native, callout.result ? locate(*callout.result) : in_heap(unused_slot),
                arguments);
  }
}

} // namespace ant::vm
