// GET and PUT. A variable travels as a string of its bytes, which are packed field by field.

#include "io/statements.hpp"
#include "names/names.hpp"

namespace ant::compiler::io {
namespace {

using ScalarVisitor = std::function<void(const Place& scalar)>;

/// What GET or PUT moves.
struct Cargo {
  Place place;
  std::uint32_t rank = 0; ///< Not 0 for a whole array, whose bounds are known only as it runs.
};

/// The first subscript of a dimension, and the one after its last.
std::pair<Value, Value> extent(Routine& routine, const Place& array, std::uint32_t dimension) {
  const auto bound = [&](Op op) {
    return routine.compute(op, TypeId::Integer,
                           {array.path[0], routine.integer(dimension).operand});
  };
  const Value first = bound(Op::LowerBound);
  return {first, routine.compute(Op::Add, TypeId::Integer,
                                 {bound(Op::UpperBound).operand, routine.integer(1).operand})};
}

/// Emits the visitor's code for each scalar in a place, in stored order. A fixed array is a loop.
void for_each_scalar(Routine& routine, const Place& place, const ScalarVisitor& visit) {
  Program& program = routine.program;
  if (program.is_record(place.type.id)) {
    for (std::uint32_t index = 0; index < program.fields(place.type.id).size(); ++index) {
      for_each_scalar(routine, field_of(routine, place, index), visit);
    }
  } else if (program.is_array(place.type.id)) {
    const std::int64_t lower = program.module.type(place.type.id).lower;
    const std::int64_t count = program.module.type(place.type.id).count;
    emit_counted_loop(
        routine, routine.integer(lower), routine.integer(lower + count),
        [&](Value index) { for_each_scalar(routine, element_of(routine, place, index), visit); });
  } else {
    visit(place);
  }
}

/// As in QBasic's memory, an array's first subscript changes fastest.
void for_each_scalar(Routine& routine, const Cargo& cargo, const ScalarVisitor& visit) {
  if (cargo.rank == 0) {
    for_each_scalar(routine, cargo.place, visit);
    return;
  }
  const auto [first, end] = extent(routine, cargo.place, cargo.rank);
  emit_counted_loop(routine, first, end, [&](Value index) {
    Place inner = cargo.place;
    inner.path.insert(inner.path.begin() + 1, index.operand.step());
    if (cargo.rank == 1) {
      inner.type.id = routine.program.module.type(inner.type.id).element;
    }
    for_each_scalar(routine, Cargo{inner, cargo.rank - 1}, visit);
  });
}

Value pack(Routine& routine, const Cargo& cargo) {
  const Value bytes = routine.local(TypeId::String);
  routine.emit(Op::Move, {bytes.operand, routine.string("").operand});
  for_each_scalar(routine, cargo, [&](const Place& scalar) {
    const Value value = load(routine, scalar);
    const Value packed =
        call_builtin(routine, scalar.type.id == TypeId::String ? "@FIT$" : "@PACK$",
                     {value, routine.integer(scalar.type.width)});
    routine.emit(Op::Append, {bytes.operand, packed.operand});
  });
  return bytes;
}

void unpack(Routine& routine, Value bytes, const Cargo& cargo) {
  const Value offset = routine.local(TypeId::Integer);
  routine.emit(Op::Move, {offset.operand, routine.integer(0).operand});
  for_each_scalar(routine, cargo, [&](const Place& scalar) {
    const Value width = routine.integer(scalar.type.width);
    store(routine, scalar,
          call_builtin(routine, builtin_for("@UNPACK_", scalar.type.id), {bytes, offset, width}),
          cargo.place.span);
    routine.emit(Op::Add, {offset.operand, offset.operand, width.operand});
  });
}

Value size_in_file(Routine& routine, const Place& place, std::string_view statement) {
  if (const std::optional<std::uint64_t> size = stored_size(routine.program, place.type)) {
    return routine.integer(static_cast<std::int64_t>(*size));
  }
  routine
      .error(place.span, "{} cannot take {}, which has no fixed size in bytes", statement,
             routine.program.describe(place.type.id))
      .hint("use numbers, strings, or records of numbers and 'STRING * n' fields");
  return {};
}

Value size_in_file(Routine& routine, const Cargo& cargo, std::string_view statement) {
  Place element = cargo.place;
  if (cargo.rank != 0) {
    element.type.id = routine.program.module.type(element.type.id).element;
  }
  const bool has_size = stored_size(routine.program, element.type).has_value();
  Value size = size_in_file(routine, has_size ? element : cargo.place, statement);
  for (std::uint32_t dimension = 1; dimension <= cargo.rank && size.ok(); ++dimension) {
    const auto [first, end] = extent(routine, cargo.place, dimension);
    const Value count =
        routine.compute(Op::Subtract, TypeId::Integer, {end.operand, first.operand});
    size = routine.compute(Op::Multiply, TypeId::Integer, {size.operand, count.operand});
  }
  return size;
}

/// An array parameter that has had no subscripts yet is taken to have one dimension.
std::uint32_t rank_of(Routine& routine, const Expr& expr) {
  const Meaning meaning = meaning_of(routine.program, routine.site, expr);
  const bool is_whole = meaning.variable != nullptr && meaning.has_parentheses &&
                        meaning.arguments.empty() && meaning.variable->shape == Shape::Array;
  return is_whole ? std::max(meaning.variable->rank, 1U) : 0;
}

void transfer(Routine& routine, const parser::RecordStmt& stmt, Value file, const Place& place) {
  if (place.type.id == TypeId::String && !place.type.is_fixed_string()) {
    const Value text = load(routine, place);
    if (stmt.is_put) {
      call_builtin(routine, "@PUT_STRING", {file, text});
    } else {
      store(routine, place, call_builtin(routine, "@GET_STRING$", {file, text}), place.span);
    }
    return;
  }
  const Cargo cargo{place, rank_of(routine, *stmt.place)};
  const Value size = size_in_file(routine, cargo, stmt.is_put ? "PUT" : "GET");
  if (size.ok() && stmt.is_put) {
    call_builtin(routine, "@PUT_BYTES", {file, pack(routine, cargo)});
  } else if (size.ok()) {
    unpack(routine, call_builtin(routine, "@GET_BYTES$", {file, size}), cargo);
  }
}

} // namespace

void emit_counted_loop(Routine& routine, Value first, Value end,
                       const std::function<void(Value index)>& body) {
  const Value index = routine.local(TypeId::Integer);
  const Operand test = routine.label();
  const Operand pass = routine.label();
  const Operand done = routine.label();
  routine.emit(Op::Move, {index.operand, first.operand});
  routine.start(test);
  routine.emit(Op::IfLess, {index.operand, end.operand, pass, done});
  routine.start(pass);
  body(index);
  routine.emit(Op::Add, {index.operand, index.operand, routine.integer(1).operand});
  routine.jump(test);
  routine.start(done);
}

void overlay_record(Routine& routine, const Place& record, const Expr& source) {
  const Place from = lower_operand(routine, source);
  if (from.ok() && !routine.program.is_record(from.type.id)) {
    routine.error(source.span, "LSET of a record needs another record, but this is {}",
                  routine.program.describe(from.type.id));
  } else if (from.ok() && size_in_file(routine, record, "LSET").ok() &&
             size_in_file(routine, from, "LSET").ok()) {
    const Value bytes = pack(routine, {record});
    const Value over = pack(routine, {from});
    routine.emit(Op::Overwrite,
                 {bytes.operand, routine.integer(1).operand,
                  routine.compute(Op::Length, TypeId::Integer, {over.operand}).operand,
                  over.operand});
    unpack(routine, bytes, {record});
  }
}

void lower_record(Routine& routine, const parser::RecordStmt& stmt) {
  const Value file = lower_file_number(routine, *stmt.file);
  const Value position = stmt.position == nullptr
                             ? Value()
                             : routine.stable(lower_as(routine, *stmt.position, TypeId::Integer));
  Place place;
  if (stmt.place != nullptr) {
    place = stmt.is_put ? lower_operand(routine, *stmt.place) : lower_place(routine, *stmt.place);
  }
  routine.at(stmt.span);
  if (position.ok()) {
    call_builtin(routine, "@SEEK", {file, position});
  }
  if (place.ok()) {
    if (is_number(place.type.id) && place.type.width == 0) {
      place.type.width = 8; // The value of an expression, or a property.
    }
    transfer(routine, stmt, file, place);
  } else if (stmt.place == nullptr && stmt.is_put) {
    exchange_fields(routine, file, true);
    routine.at(stmt.span);
    call_builtin(routine, "@PUT_RECORD", {file});
  } else if (stmt.place == nullptr) {
    call_builtin(routine, "@GET_RECORD", {file});
    exchange_fields(routine, file, false);
  }
}

} // namespace ant::compiler::io
