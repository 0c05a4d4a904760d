#include "host_builtins.hpp"

#include "base/parse_number.hpp"
#include "base/text.hpp"
#include "lexer/token.hpp"
#include "stdlib/builtins.hpp"
#include "stdlib/run.hpp"
#include "values.hpp"

#include <algorithm>

namespace ant::embed {
namespace {

using bytecode::TypeId;

/// The VM calls plain functions, so each of a host's builtins needs one that knows its number.
template <std::size_t Index> vm::Slot enter(vm::Machine& machine, const vm::Slot* arguments) {
  return static_cast<HostBuiltins*>(stdlib::Run::owner_of(machine))
      ->call(Index, machine, arguments);
}

constexpr auto entrances = []<std::size_t... Index>(std::index_sequence<Index...>) {
  return std::array<vm::Native, sizeof...(Index)>{enter<Index>...};
}(std::make_index_sequence<HostBuiltins::max_builtins>());

/// As the standard library writes its own: in capitals, and with a space each side of `=`.
std::string normalised(std::string_view signature) {
  std::string text;
  bool quoted = false;
  for (const char c : trim(signature)) {
    quoted = quoted != (c == '"');
    if (quoted) {
      text += c;
    } else if (c == '=') {
      text += " = ";
    } else if (c != ' ' || !text.ends_with(' ')) {
      text += to_upper(c);
    }
  }
  return text;
}

bool is_name(std::string_view name) {
  name.remove_suffix(name.ends_with('$') || name.ends_with('%') ? 1 : 0);
  return !name.empty() && name[0] >= 'A' && name[0] <= 'Z' &&
         name.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_") == std::string_view::npos;
}

bool suits(std::string_view default_value, TypeId type) {
  switch (type) {
  case TypeId::Integer: return parse_number<std::int64_t>(default_value).has_value();
  case TypeId::Float: return parse_number<double>(default_value).has_value();
  default: return type == TypeId::String && default_value.starts_with('"');
  }
}

/// A result as a recording holds it: a string as it is, and any other value by its bits.
std::string to_answer(TypeId type, vm::Slot result, vm::Heap& heap) {
  if (type != TypeId::String) {
    return fmt::format("{:x}", result.bits);
  }
  std::string text = vm::Text(heap, result.bits).utf8();
  vm::release(heap, vm::String{result.bits});
  return text;
}

vm::Slot from_answer(TypeId type, std::string_view answer, vm::Heap& heap) {
  if (type == TypeId::String && is_valid_utf8(answer)) {
    return {vm::string_from_utf8(heap, answer).offset};
  }
  const std::optional<std::uint64_t> bits = parse_number<std::uint64_t>(answer, 16);
  if (!bits) {
    fail(ErrorCode::Fatal, "the replay's answer for 'host' does not suit this function");
  }
  return {*bits};
}

} // namespace

void HostBuiltins::add(std::string_view signature, AntBasicBuiltin* function, void* data) {
  auto entry = std::make_unique<Entry>();
  entry->text = normalised(signature);
  entry->function = function;
  entry->data = data;
  try {
    entry->signature = bytecode::parse_signature(entry->text);
    entry->shape = vm::shape_of(entry->signature);
    check(*entry);
  } catch (const std::logic_error&) {
    fail(ErrorCode::Syntax,
         "cannot add \"{}\": a signature is like FUNCTION NAME(x, n% = 1) or SUB NAME(s$)",
         signature);
  } catch (const RuntimeError& error) {
    fail(error.code(), "cannot add \"{}\": {}", signature, error.what());
  }
  // It may set properties, so the optimiser must keep each call where it stands.
  entry->record = {{.signature = entry->text, .effect = bytecode::Effect::ChangesStage},
                   entrances[entries_.size()],
                   entry->shape.c_str()};
  entries_.push_back(std::move(entry));
}

void HostBuiltins::check(const Entry& entry) const {
  const auto require = [](bool holds, std::string_view rule) {
    if (!holds) {
      fail(ErrorCode::IllegalFunctionCall, "{}", rule);
    }
  };
  const bytecode::Signature& signature = entry.signature;
  const std::string_view name = signature.name;
  require(entry.function != nullptr, "its function is NULL");
  require(entries_.size() < max_builtins && signature.parameters.size() <= max_parameters,
          fmt::format("the limit is {} builtins, of {} parameters", max_builtins, max_parameters));
  require(signature.kind != bytecode::Signature::Kind::Handler, "it must be a FUNCTION or a SUB");
  require(is_name(name), "a name is a letter, then letters, digits and _, then perhaps $ or %");
  require(lexer::find_keyword(name.substr(0, name.find_first_of("$%"))) == lexer::TokenKind::Name &&
              std::ranges::none_of(stdlib::all_declarations(),
                                   [&](const auto* other) { return other->name() == name; }),
          "the language has that name already");

  constexpr std::string_view types = "the types are DOUBLE, INTEGER, STRING and TARGET";
  require(signature.result != TypeId::Timeline, types);
  for (const bytecode::Parameter& parameter : signature.parameters) {
    require(parameter.role.empty() && !parameter.is_array && parameter.type != TypeId::Timeline,
            types);
    require(!parameter.name.ends_with('&'), "write an INTEGER with % or AS INTEGER");
    require(!parameter.default_value || suits(*parameter.default_value, parameter.type),
            "a default must be a constant of its parameter's type");
  }

  const std::string_view takes = std::string_view(entry.shape).substr(0, entry.shape.find(':') + 1);
  for (const std::unique_ptr<Entry>& other : entries_) {
    require(other->signature.name != name || other->signature.kind != signature.kind ||
                !other->shape.starts_with(takes),
            "it has been added already");
  }
}

std::vector<const vm::Builtin*> HostBuiltins::records() const {
  std::vector<const vm::Builtin*> all;
  all.reserve(entries_.size());
  for (const std::unique_ptr<Entry>& entry : entries_) {
    all.push_back(&entry->record);
  }
  return all;
}

vm::Slot HostBuiltins::call(std::size_t index, vm::Machine& machine, const vm::Slot* arguments) {
  const Entry& entry = *entries_[index];
  vm::Heap& heap = machine.heap();
  if (journal_ == nullptr || !entry.signature.result) {
    return call_host(entry, heap, arguments);
  }
  const TypeId type = *entry.signature.result;
  const std::string answer =
      journal_->ask_host([&] { return to_answer(type, call_host(entry, heap, arguments), heap); });
  return from_answer(type, answer, heap);
}

vm::Slot HostBuiltins::call_host(const Entry& entry, vm::Heap& heap, const vm::Slot* arguments) {
  std::array<AntBasicValue, max_parameters> values;
  const std::vector<bytecode::Parameter>& parameters = entry.signature.parameters;
  for (std::size_t at = 0; at < parameters.size(); ++at) {
    // Made in place: copying what was just written field by field stalls the CPU.
    new (&values[at]) AntBasicValue(to_host(parameters[at].type, arguments[at], heap, texts_[at]));
  }
  const std::optional<TypeId> type = entry.signature.result;
  result_ = {.type = type == TypeId::String   ? ANTBASIC_STRING
                     : type == TypeId::Target ? ANTBASIC_TARGET
                                              : ANTBASIC_INTEGER};
  current_ = &entry;
  try {
    entry.function(owner_, values.data(), entry.data);
  } catch (const std::exception& error) {
    raise(ErrorCode::Fatal, error.what());
  } catch (...) {
    raise(ErrorCode::Fatal, nullptr);
  }
  current_ = nullptr;
  if (raised_) {
    const RuntimeError error = *raised_;
    raised_.reset();
    throw RuntimeError(error);
  }
  return type ? to_slot(result_, *type, heap) : vm::Slot{};
}

void HostBuiltins::set_result(const AntBasicValue& result) {
  result_ = result;
  if (result.type == ANTBASIC_STRING && result.string != nullptr) {
    result_.string = result_text_.assign(result.string, result.size).c_str();
  }
}

void HostBuiltins::raise(ErrorCode code, const char* message) {
  if (current_ != nullptr) {
    raised_.emplace(code, message != nullptr ? encode_utf8(decode_utf8(message))
                                             : fmt::format("{} failed", current_->signature.name));
  }
}

} // namespace ant::embed
