#include "base/parse_number.hpp"
#include "builder.hpp"

#include <algorithm>

namespace ant::parser {
namespace {

/// For a number other than zero, with any exponent after an `e`.
bool is_below_one(std::string_view digits) {
  const std::size_t mark = std::min(digits.find('e'), digits.size());
  const auto point = static_cast<std::int64_t>(std::min(digits.find('.'), mark));
  const auto first = static_cast<std::int64_t>(digits.find_first_not_of("0."));
  std::string_view exponent = mark < digits.size() ? digits.substr(mark + 1) : "0";
  exponent.remove_prefix(exponent.starts_with('+') ? 1 : 0);
  const std::optional<std::int32_t> power = parse_number<std::int32_t>(exponent);
  return power ? point - first + (first > point ? 1 : 0) + *power <= 0 : exponent.starts_with('-');
}

/// Empty if the number is too large. One that is too small is zero.
std::optional<double> read_decimal(std::string_view text) {
  std::string digits(text);
  if (const std::size_t mark = digits.find_first_of("DdE"); mark != std::string::npos) {
    digits[mark] = 'e';
  }
  const std::optional<double> value = parse_number<double>(digits);
  return !value && is_below_one(digits) ? 0 : value;
}

} // namespace

const Expr* Builder::number(const Token& token) {
  std::string_view text = token.text;
  Suffix suffix = Suffix::None;
  if (text.back() < '.') {
    suffix = static_cast<Suffix>(text.back());
    text.remove_suffix(1);
  }
  const bool may_be_whole = suffix != Suffix::Single && suffix != Suffix::Double;

  if (text[0] == '&') {
    const bool is_hex = text[1] == 'H' || text[1] == 'h';
    const std::string_view digits = text.substr(text[1] > '9' ? 2 : 1);
    if (const auto bits = parse_number<std::uint64_t>(digits, is_hex ? 16 : 8)) {
      const auto whole = static_cast<std::int64_t>(*bits);
      return make<NumberExpr>(token.span, static_cast<double>(whole), whole, true, suffix);
    }
  } else if (const auto whole = parse_number<std::int64_t>(text); whole && may_be_whole) {
    return make<NumberExpr>(token.span, static_cast<double>(*whole), *whole, true, suffix);
  } else if (const std::optional<double> value = read_decimal(text)) {
    return make<NumberExpr>(token.span, *value, std::int64_t{0}, false, suffix);
  }
  diagnostics_.error(token.span, "this number is too large");
  return make<ErrorExpr>(token.span);
}

const Expr* Builder::variable(const Token& name) {
  const std::size_t dot = name.text.find('.');
  const bool has_members = dot != std::string_view::npos && !name.symbol->key.ends_with('.') &&
                           !name.text.contains("..");
  if (!has_members) {
    return make<NameExpr>(name.span, name.name());
  }
  const Span head{name.span.begin, name.span.begin + static_cast<std::uint32_t>(dot)};
  const Expr* object =
      make<NameExpr>(head, Name{context_.symbols.intern(name.text.substr(0, dot)), head});
  return members(object, name.text, name.span, name.suffix, true);
}

const Expr* Builder::member(const Expr* object, const Token& names_after_dot) {
  return members(object, names_after_dot.text, names_after_dot.span, names_after_dot.suffix, false);
}

/// Wraps `object` once for each dot in `text`, which is what `span` covers.
const Expr* Builder::members(const Expr* object, std::string_view text, Span span, Suffix suffix,
                             bool is_plain) {
  if (suffix != Suffix::None) {
    text.remove_suffix(1);
  }
  for (std::size_t dot = text.find('.'); dot != std::string_view::npos;) {
    const std::size_t next = text.find('.', dot + 1);
    const bool is_last = next == std::string_view::npos;
    const std::uint32_t end = is_last ? span.end : span.begin + static_cast<std::uint32_t>(next);
    const Suffix own_suffix = is_last ? suffix : Suffix::None;
    const std::string_view whole = text.substr(0, next);
    const Name name{context_.symbols.intern(whole.substr(dot + 1)),
                    {span.begin + static_cast<std::uint32_t>(dot) + 1, end},
                    own_suffix};
    const Name dotted =
        is_plain ? Name{context_.symbols.intern(whole), {span.begin, end}, own_suffix} : Name{};
    object = make<MemberExpr>({object->span.begin, end}, object, name, dotted);
    dot = next;
  }
  return object;
}

const Expr* Builder::call(Span span, const Expr* callee, Mark arguments) {
  const Exprs list = exprs.take(arguments);
  if (callee->is<CallExpr>()) {
    diagnostics_.error({callee->span.end, span.end}, "a second pair of parentheses cannot follow")
        .hint("give an array all its subscripts together, as in a(i, j)");
    return make<ErrorExpr>(span);
  }
  return callee->is<ErrorExpr>() ? callee : make<CallExpr>(span, callee, list);
}

const Expr* Builder::binary(const Expr* left, BinaryOp op, Span op_span, const Expr* right) {
  return make<BinaryExpr>(lexer::join(left->span, right->span), op, op_span, left, right);
}

const Expr* Builder::unary(Span span, UnaryOp op, const Expr* operand) {
  return make<UnaryExpr>(span, op, operand);
}

} // namespace ant::parser
