#include "bytecode/declaration.hpp"

#include <stdexcept>
#include <utility>

namespace ant::bytecode {
namespace {

class SignatureReader {
public:
  explicit SignatureReader(std::string_view text) : whole_(text), rest_(text) {}

  Signature read() {
    Signature signature;
    signature.kind = kind();
    signature.name = word();
    if (accept("(") && !accept(")")) {
      do {
        signature.parameters.push_back(parameter());
      } while (accept(","));
      require(accept(")"));
    }
    if (signature.kind == Signature::Kind::Function) {
      signature.result = accept("AS ") ? type_named(word()) : suffix_type(signature.name);
      require(signature.result.has_value());
    }
    require(rest_.empty());
    return signature;
  }

private:
  static TypeId suffix_type(std::string_view name) {
    if (name.ends_with('$')) {
      return TypeId::String;
    }
    return name.ends_with('%') ? TypeId::Integer : TypeId::Float;
  }

  static std::optional<TypeId> type_named(std::string_view name) {
    constexpr std::pair<std::string_view, TypeId> types[] = {{"INTEGER", TypeId::Integer},
                                                             {"DOUBLE", TypeId::Float},
                                                             {"STRING", TypeId::String},
                                                             {"TARGET", TypeId::Target},
                                                             {"TIMELINE", TypeId::Timeline}};
    for (const auto& [spelling, type] : types) {
      if (name == spelling) {
        return type;
      }
    }
    return std::nullopt;
  }

  Signature::Kind kind() {
    if (accept("FUNCTION ")) {
      return Signature::Kind::Function;
    }
    if (accept("ON ")) {
      return Signature::Kind::Handler;
    }
    require(accept("SUB "));
    return Signature::Kind::Command;
  }

  Parameter parameter() {
    Parameter result{.name = word()};
    result.is_array = accept("()");
    result.type = suffix_type(result.name);
    if (accept("AS ")) {
      const std::string_view name = word();
      if (const std::optional<TypeId> type = type_named(name)) {
        result.type = *type;
      } else {
        result.role = name;
        const bool whole = name == "DURATION" || name == "CALL" || name == "PROPERTY";
        result.type = whole ? TypeId::Integer : TypeId::String;
      }
    }
    if (accept("= ")) {
      result.default_value = rest_.starts_with('"') ? take(rest_.find('"', 1) + 1) : word();
    }
    return result;
  }

  std::string_view word() { return take(rest_.find_first_of(" (),")); }

  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    require(!taken.empty());
    rest_.remove_prefix(taken.size());
    while (rest_.starts_with(' ')) {
      rest_.remove_prefix(1);
    }
    return taken;
  }

  bool accept(std::string_view text) {
    return rest_.starts_with(text) && !take(text.size()).empty();
  }

  void require(bool holds) const {
    if (!holds) {
      throw std::logic_error("malformed builtin signature: " + std::string(whole_));
    }
  }

  std::string_view whole_;
  std::string_view rest_;
};

} // namespace

std::string_view Declaration::name() const {
  const std::string_view rest = signature.substr(signature.find(' ') + 1);
  return rest.substr(0, rest.find_first_of(" ("));
}

Signature parse_signature(std::string_view text) {
  return SignatureReader(text).read();
}

} // namespace ant::bytecode
