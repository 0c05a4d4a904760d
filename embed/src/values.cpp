#include "values.hpp"

#include "base/text.hpp"
#include "bytecode/arithmetic.hpp"

namespace ant::embed {
namespace {

using bytecode::TypeId;

bool fits_integer(double number) {
  return number >= -0x1p63 && number < 0x1p63;
}

AntBasicValue number_value(double number) {
  return {.type = ANTBASIC_NUMBER,
          .number = number,
          .integer = fits_integer(number) ? bytecode::round_to_integer(number) : 0,
          .string = ""};
}

AntBasicValue string_value(const std::string& text) {
  return {.type = ANTBASIC_STRING, .string = text.c_str(), .size = text.size()};
}

void require(bool matches, const AntBasicValue& given, std::string_view wanted) {
  if (!matches) {
    fail(ErrorCode::TypeMismatch, "type mismatch: the host gave {} where {} is needed",
         given.type == ANTBASIC_STRING   ? "a string"
         : given.type == ANTBASIC_TARGET ? "a target"
                                         : "a number",
         wanted);
  }
}

double number_in(const AntBasicValue& value) {
  require(value.type == ANTBASIC_NUMBER || value.type == ANTBASIC_INTEGER, value, "a number");
  return value.type == ANTBASIC_NUMBER ? value.number : static_cast<double>(value.integer);
}

std::int64_t integer_in(const AntBasicValue& value) {
  if (value.type == ANTBASIC_INTEGER) {
    return value.integer;
  }
  if (!fits_integer(number_in(value))) {
    fail(ErrorCode::Overflow, "overflow: {} does not fit an INTEGER", value.number);
  }
  return bytecode::round_to_integer(value.number);
}

std::string_view checked(std::string_view text, std::string_view what) {
  if (!is_valid_utf8(text)) {
    fail(ErrorCode::IllegalFunctionCall, "{} is not UTF-8", what);
  }
  return text;
}

std::string_view text_in(const AntBasicValue& value) {
  require(value.type == ANTBASIC_STRING, value, "a string");
  if (value.size > vm::max_string_length) {
    fail(ErrorCode::OutOfStringSpace, "the host's string of {} bytes is too long", value.size);
  }
  return value.string == nullptr ? "" : checked({value.string, value.size}, "the host's string");
}

} // namespace

std::string_view checked_text(const char* text, std::string_view what) {
  if (text == nullptr) {
    fail(ErrorCode::IllegalFunctionCall, "{} is NULL", what);
  }
  return checked(text, what);
}

AntBasicValue to_host(TypeId type, vm::Slot slot, const vm::Heap& heap, std::string& text) {
  switch (type) {
  case TypeId::Float: return number_value(slot.number);
  case TypeId::Integer:
    return {.type = ANTBASIC_INTEGER,
            .number = static_cast<double>(slot.integer),
            .integer = slot.integer,
            .string = ""};
  case TypeId::String:
    text.clear();
    vm::Text(heap, slot.bits).append_utf8_to(text);
    return string_value(text);
  case TypeId::Target: return antbasic_target(slot.bits);
  default: fail(ErrorCode::TypeMismatch, "a host cannot hold a timeline");
  }
}

AntBasicValue to_host(const stage::Value& value, std::string& text) {
  if (const auto* shared = std::get_if<stage::SharedText>(&value)) {
    return string_value(text = shared->view());
  }
  if (const auto* target = std::get_if<TargetId>(&value)) {
    return antbasic_target(to_host(*target));
  }
  return number_value(std::get<double>(value));
}

vm::Slot to_slot(const AntBasicValue& value, TypeId type, vm::Heap& heap) {
  switch (type) {
  case TypeId::Float: return {.number = number_in(value)};
  case TypeId::Integer: return {.integer = integer_in(value)};
  case TypeId::String: return {vm::string_from_utf8(heap, text_in(value)).offset};
  default:
    require(type == TypeId::Target && value.type == ANTBASIC_TARGET, value,
            type == TypeId::Target ? "a target" : "a timeline");
    return {value.target};
  }
}

stage::Value to_stage(const AntBasicValue& value) {
  switch (value.type) {
  case ANTBASIC_STRING: return stage::SharedText(text_in(value));
  case ANTBASIC_TARGET: return to_target(value.target);
  default: return number_in(value);
  }
}

} // namespace ant::embed
