// What READ and RESTORE compile to.
//
// The compiler joins all items into one string. Each has a quote or a space before it, to say
// whether it was quoted, and a line feed after it.

#include "builtin_tables.hpp"
#include "core/devices.hpp"
#include "core/number_text.hpp"

namespace ant::stdlib {
namespace core {
namespace {

vm::Text next_datum(const Devices& devices, vm::Text data) {
  const vm::Text rest = data.slice(devices.state.data_position);
  if (rest.empty()) {
    fail(ErrorCode::OutOfData, "out of DATA: {}",
         data.empty() ? "the program has none" : "READ has used every item");
  }
  std::size_t size = 1;
  while (size < rest.size() && rest[size] != '\n') {
    ++size;
  }
  return rest.slice(0, size);
}

vm::String read_text(vm::Heap& heap, Devices& devices, vm::Text data) {
  const vm::Text datum = next_datum(devices, data);
  devices.state.data_position += datum.size() + 1;
  return vm::make_string(heap, datum.slice(1));
}

Numeral read_numeral(Devices& devices, vm::Text data) {
  const vm::Text datum = next_datum(devices, data);
  std::string& text = devices.scratch;
  text.clear();
  datum.slice(1).append_utf8_to(text);
  const std::optional<Numeral> number = sole_number(text);
  if (!number || datum[0] == '"') {
    // QBasic's number for this, though nothing is wrong with the syntax.
    fail(ErrorCode::Syntax, "READ wants a number, but the next DATA item is the string \"{}\"",
         text);
  }
  devices.state.data_position += datum.size() + 1;
  return *number;
}

double read_number(Devices& devices, vm::Text data) {
  return read_numeral(devices, data).value;
}

std::int64_t read_integer(Devices& devices, vm::Text data) {
  const std::optional<std::int64_t> value = read_numeral(devices, data).integer();
  if (!value) {
    fail(ErrorCode::Overflow, "overflow: the DATA item {} does not fit an INTEGER",
         devices.scratch);
  }
  return *value;
}

void restore(Devices& devices, std::int64_t position) {
  devices.state.data_position = static_cast<std::size_t>(position);
}

constexpr vm::Builtin data_table[] = {
    outside<read_text>("FUNCTION @READ_STRING$(data$)"),
    outside<read_number>("FUNCTION @READ_DOUBLE(data$)"),
    outside<read_integer>("FUNCTION @READ_INTEGER(data$) AS INTEGER"),
    outside<restore>("SUB @RESTORE(position%)"),
};

} // namespace
} // namespace core

BuiltinTable data_builtins() {
  return core::data_table;
}

} // namespace ant::stdlib
