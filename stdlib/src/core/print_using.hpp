// The format strings of PRINT USING.
#pragma once

#include "core/number_text.hpp"
#include "vm/string.hpp"

#include <string>

namespace ant::stdlib::core {

/// Walks a format, which starts over when it runs out of fields. Each `put` adds to `output` the
/// literal text up to the next field, the value, and the literal text up to the field after that.
class UsingFormat {
public:
  /// `position` is 0, or what position() gave after the value before.
  UsingFormat(vm::Text format, std::size_t position) : format_(format), at_(position) {}

  void put(vm::Text value);
  void put(double value);
  void put(std::int64_t value) { put_number(Decimal(value), {}); }

  [[nodiscard]] std::size_t position() const { return at_; }

  std::u32string output;

private:
  struct NumberField;

  [[nodiscard]] char32_t peek(std::size_t ahead = 0) const {
    return at_ + ahead < format_.size() ? format_[at_ + ahead] : U'\0';
  }
  bool take(std::u32string_view wanted);
  [[nodiscard]] bool at_number_field() const;
  /// How much of the format a string field here takes; 0 if there is none.
  [[nodiscard]] std::size_t string_field_size() const;
  void copy_literals();
  void reach_field();
  NumberField take_number_field();
  /// A `word` stands in for the digits of what is not finite.
  void put_number(Decimal number, std::string_view word);

  vm::Text format_;
  std::size_t at_;
};

} // namespace ant::stdlib::core
