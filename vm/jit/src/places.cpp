// Elements, fields, references, GOSUB stacks and properties.
#include "translator.hpp"

#include <cmath>

namespace ant::jit {
namespace {

using vm::ArrayHeader;

/// Records up to this size are copied a slot at a time, which keeps what LLVM knows of their
/// fields.
constexpr std::uint32_t small_record = 16 * vm::slot_bytes;

} // namespace

Value Translator::header_of(Operand array) {
  return scope_.variable(array).by_reference ? ir_.offset(frame_.heap, frame_.read(array))
                                             : frame_.home_of(array).address;
}

Translator::Bounds Translator::load_bounds(Operand array) {
  const Value header = header_of(array);
  const auto field = [&](std::size_t at) {
    return ir_.load(ir_.integer, {ir_.offset(header, at), frame_.kinds.bounds});
  };
  return {field(offsetof(ArrayHeader, data)),         field(offsetof(ArrayHeader, lower)),
          field(offsetof(ArrayHeader, count)),        field(offsetof(ArrayHeader, rows)),
          field(offsetof(ArrayHeader, column_lower)), field(offsetof(ArrayHeader, columns))};
}

void Translator::refresh_bounds() {
  for (const Operand array : plan_.cached_arrays) {
    const Bounds loaded = load_bounds(array);
    Bounds& cells = bounds_cells_[array];
    for (const auto field : Bounds::fields) {
      cells.*field = cells.*field != nullptr ? cells.*field : ir_.cell(ir_.integer);
      ir_.set(cells.*field, loaded.*field);
    }
  }
}

const ArrayHeader* Translator::settled(Operand array) const {
  const auto found = plan_.request.facts.settled_arrays.find(array.index());
  return array.is(Operand::Kind::Global) && found != plan_.request.facts.settled_arrays.end()
             ? &found->second
             : nullptr;
}

Translator::Bounds Translator::bounds_of(Operand array) {
  if (const ArrayHeader* const header = settled(array)) {
    return {ir_.constant(header->data),         ir_.constant(header->lower),
            ir_.constant(header->count),        ir_.constant(header->rows),
            ir_.constant(header->column_lower), ir_.constant(header->columns)};
  }
  const auto cells = bounds_cells_.find(array);
  if (cells == bounds_cells_.end()) {
    return load_bounds(array);
  }
  Bounds bounds;
  for (const auto field : Bounds::fields) {
    bounds.*field = ir_.get(cells->second.*field);
  }
  return bounds;
}

Value Translator::index_in(Operand subscript, Value lower, Value count) {
  Value whole = nullptr;
  if (type_of(subscript) == TypeId::Integer) {
    whole = frame_.read(subscript);
  } else {
    whole = plan_.is_whole(subscript) ? frame_.read_whole(subscript)
                                      : frame_.round(frame_.read(subscript));
  }
  const Value index = ir_.subtract(whole, lower);
  ir_.require(ir_.test(LLVMIntULT, index, count), failure());
  return index;
}

Pointer Translator::element_of(const vm::Route& route) {
  const Bounds bounds = bounds_of(route.root);
  const Place subscripts = route.subscripts;
  Value index = ir_.constant(0);
  const auto then = [&](Operand subscript, Value lower, Value count) {
    index = ir_.exact_add(ir_.exact_times(index, count), index_in(subscript, lower, count));
  };
  if (subscripts.size() == 1) {
    index = index_in(subscripts[0], bounds.lower, bounds.count);
  } else if (subscripts.size() == 2) {
    index = index_in(subscripts[0], bounds.lower, bounds.rows);
    then(subscripts[1], bounds.column_lower, bounds.columns);
  } else {
    // A settled array's bounds never change, even across a call.
    const Kind kind = settled(route.root) != nullptr ? nullptr : frame_.kinds.bounds;
    const auto at = [&](Value from, std::size_t bytes) {
      return Pointer{ir_.offset(from, bytes), kind};
    };
    const Value header = header_of(route.root);
    ir_.require(ir_.test(LLVMIntEQ, ir_.load(ir_.word, at(header, offsetof(ArrayHeader, rank))),
                         subscripts.size()),
                failure());
    const Value shape = ir_.offset(
        frame_.heap, ir_.load(ir_.integer, at(header, offsetof(ArrayHeader, dimensions))));
    for (std::size_t rank = 0; rank < subscripts.size(); ++rank) {
      const std::size_t start = rank * sizeof(vm::Dimension);
      then(subscripts[rank],
           ir_.load(ir_.integer, at(shape, start + offsetof(vm::Dimension, lower))),
           ir_.load(ir_.integer, at(shape, start + offsetof(vm::Dimension, count))));
    }
  }
  Kind kind = frame_.kinds.element;
  if (!route.by_reference) {
    // Once a call is inlined, its code and its caller's must agree on a global's kind.
    const bool is_local = route.root.is(Operand::Kind::Local);
    kind = ir_.kind(std::to_string(is_local ? plan_.unit.function : 0) + ":" +
                        std::to_string(route.root.bits()),
                    kind);
  }
  return {ir_.offset(ir_.offset(frame_.heap, bounds.data),
                     ir_.exact_times(index, ir_.constant(route.stride))),
          kind};
}

Pointer Translator::find(Place place) {
  if (scope_.is_value(place.front())) {
    return {};
  }
  const vm::Route route(plan_.program, scope_, place);
  Pointer found = frame_.home_of(route.root);
  if (!route.subscripts.empty()) {
    found = element_of(route);
  } else if (route.by_reference) {
    found = {ir_.offset(frame_.heap, frame_.read(route.root)), frame_.kinds.data};
  }
  found.address = ir_.offset(found.address, route.offset);
  for (const vm::Route::VectorStep& step : route.vectors) {
    const bytecode::Type& vector = scope_.module().type(step.vector);
    const Value index =
        index_in(step.subscript, ir_.constant(vector.lower), ir_.constant(vector.count));
    found.address = ir_.offset(
        found.address,
        ir_.exact_times(index, ir_.constant(plan_.program.layouts[vector.element].bytes)));
  }
  return found;
}

Value Translator::address_of(Place place) {
  const Pointer found = find(place);
  if (found.address != nullptr) {
    return frame_.heap_offset(found.address);
  }
  frame_.spill(place.front());
  return frame_.heap_offset(frame_.home_of(place.front()).address);
}

Value Translator::load(Place place, Pointer found) {
  return found.address == nullptr ? frame_.read(place.front())
                                  : ir_.load(frame_.type_for(scope_.type_of(place)), found);
}

void Translator::store(Place place, Pointer found, Value value) {
  if (found.address == nullptr) {
    frame_.write(place.front(), value);
  } else {
    ir_.store(found, value);
  }
}

bool Translator::copy_or_swap(const Instruction& each) {
  bytecode::Arguments arguments(each);
  const Place first = arguments.place();
  const Place second = each.op == Op::Clear ? first : arguments.place();
  const TypeId type = scope_.type_of(first);
  const vm::Layout& layout = plan_.program.layouts[type];
  if (layout.bytes > small_record || (layout.owns && each.op != Op::Swap)) {
    return false;
  }
  const Pointer to = find(first);
  const Pointer from = each.op == Op::Clear ? to : find(second);
  const auto part = [&](Pointer whole, std::uint32_t at) {
    return whole.address == nullptr ? whole : Pointer{ir_.offset(whole.address, at), whole.kind};
  };
  for (std::uint32_t at = 0; at < layout.bytes; at += vm::slot_bytes) {
    const Value value = each.op == Op::Clear ? ir_.constant(frame_.type_for(type), 0)
                                             : load(second, part(from, at));
    if (each.op == Op::Swap) {
      store(second, part(from, at), load(first, part(to, at)));
    }
    store(first, part(to, at), value);
  }
  return true;
}

/// The interpreter grows the stack when it is full.
void Translator::gosub_stack(const Instruction& each) {
  const bool pushes = each.op == Op::Push;
  const Value header = frame_.home_of(each.operands[pushes ? 0 : 1]).address;
  const auto field = [&](std::size_t at) {
    return Pointer{ir_.offset(header, at), frame_.kinds.variable};
  };
  const Pointer counter = field(offsetof(vm::StackHeader, count));
  const Value count = ir_.load(ir_.integer, counter);
  ir_.require(ir_.test(LLVMIntNE, count,
                       pushes ? ir_.load(ir_.integer, field(offsetof(vm::StackHeader, capacity)))
                              : ir_.constant(0)),
              failure());
  const Value new_count = ir_.add(count, ir_.constant(pushes ? 1 : UINT64_MAX));
  ir_.store(counter, new_count);
  const Value data =
      ir_.offset(frame_.heap, ir_.load(ir_.integer, field(offsetof(vm::StackHeader, data))));
  const Pointer entry{
      ir_.offset(data, ir_.exact_times(pushes ? count : new_count, ir_.constant(vm::slot_bytes))),
      ir_.kind("returns")};
  if (pushes) {
    ir_.store(entry, frame_.read(each.operands[1]));
  } else {
    frame_.write(each.operands[0], ir_.load(ir_.integer, entry));
  }
}

/// As base/column_view.hpp lays down.
void Translator::property(const Instruction& each) {
  const bool reads = each.op == Op::GetProperty;
  const auto id =
      static_cast<std::size_t>(plan_.program.properties[each.operands[reads ? 2 : 1].index()]);
  const Value target = frame_.read(each.operands[reads ? 1 : 0]);
  const Value value = reads ? nullptr : frame_.read(each.operands[2]);
  frame_.catch_up();
  const Label slow = ir_.label();
  const Label done = ir_.label();
  const Value result = reads ? ir_.cell(ir_.number) : nullptr;

  const Value view =
      ir_.load(ir_.pointer, {frame_.in_cursor(offsetof(vm::Cursor, columns)).address, nullptr});
  const auto field = [&](Type type, Value from, std::size_t at) {
    return ir_.load(type, {ir_.offset(from, at), frame_.kinds.view});
  };
  const Value slot = ir_.both(target, ir_.constant(UINT32_MAX));
  const auto entry = [&](Value array, std::size_t size, Kind kind) {
    return Pointer{ir_.offset(array, ir_.exact_times(slot, ir_.constant(size))), kind};
  };
  const auto marks = [&](std::size_t at) {
    return entry(field(ir_.pointer, view, at), 1, frame_.kinds.marks);
  };
  ir_.require(ir_.test(LLVMIntULT, slot, field(ir_.integer, view, offsetof(ColumnView, count))),
              slow);
  const Value generation =
      ir_.load(ir_.word, entry(field(ir_.pointer, view, offsetof(ColumnView, generations)), 4,
                               frame_.kinds.view));
  ir_.require(
      ir_.test(LLVMIntEQ, ir_.widen(generation), ir_.binary(LLVMLShr, target, ir_.constant(32))),
      slow);
  const Value column = field(ir_.pointer, field(ir_.pointer, view, offsetof(ColumnView, columns)),
                             id * sizeof(ColumnAccess) + (reads ? offsetof(ColumnAccess, read)
                                                                : offsetof(ColumnAccess, write)));
  ir_.require(LLVMBuildIsNotNull(ir_.builder, column, ""), slow);
  if (reads) {
    ir_.set(result, ir_.load(ir_.number, entry(column, sizeof(double), frame_.kinds.column)));
  } else {
    ir_.require(ir_.test(LLVMIntEQ, ir_.load(ir_.byte, marks(offsetof(ColumnView, guarded))), 0),
                slow);
    ir_.require(ir_.test(LLVMRealOLT, ir_.intrinsic("llvm.fabs", {ir_.number}, {value}),
                         ir_.real(HUGE_VAL)),
                slow);
    ir_.store(entry(column, sizeof(double), frame_.kinds.column), value);
    ir_.store(marks(offsetof(ColumnView, written)), ir_.constant(ir_.byte, 1));
  }
  ir_.jump(done);

  ir_.place(slow);
  const Value bits =
      call_out(*helpers_.callout_for(plan_.program, plan_.unit.function, scope_, each));
  if (reads) {
    ir_.set(result, ir_.cast(LLVMBitCast, bits, ir_.number));
  }
  ir_.jump(done);
  ir_.place(done);
  if (reads) {
    frame_.write(each.operands[0], ir_.get(result));
  }
}

bool Translator::place_instruction(const Instruction& each) {
  const Place operands = each.operands;
  switch (each.op) {
  case Op::Load: {
    const Value value = load(operands.subspan(1), find(operands.subspan(1)));
    if (plan_.owns_string(operands[0])) {
      retain(value);
    }
    receive(operands[0], plan_.whole.contains(operands[0])
                             ? frame_.to_whole(value, failure(vm::bet_on_whole(operands[0])))
                             : value);
    return true;
  }
  case Op::Store: {
    const Place place = operands.first(operands.size() - 1);
    const Pointer found = find(place);
    if (type_of(operands.back()) != TypeId::String) {
      store(place, found, frame_.read(operands.back()));
    } else if (found.address == nullptr) {
      adopt(place.front(), share_of(operands.back()));
    } else {
      const Value old = load(place, found);
      store(place, found, share_of(operands.back()));
      release(old);
    }
    return true;
  }
  case Op::Copy:
  case Op::Swap:
  case Op::Clear: return copy_or_swap(each);
  case Op::Push:
  case Op::Pop: gosub_stack(each); return true;
  case Op::PropertyId:
    frame_.write(operands[0], ir_.constant(static_cast<std::uint32_t>(
                                  plan_.program.properties[operands[1].index()])));
    return true;
  case Op::GetProperty:
  case Op::SetProperty:
    if (type_of(operands[each.op == Op::GetProperty ? 0 : 2]) != TypeId::Float) {
      return false;
    }
    property(each);
    return true;
  default: return false;
  }
}

} // namespace ant::jit
