// Durations, and the strings that are small languages of their own.
#include "base/color.hpp"
#include "base/easing.hpp"
#include "base/music.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "names/names.hpp"
#include "stage/parts.hpp"

namespace ant::compiler::stage {
namespace {

/// The place of a byte of a string, if the string is written out at `span`.
Span inside(const Program& program, Span span, std::string_view text, std::size_t offset) {
  const std::string_view written = program.text(span);
  if (written.size() != text.size() + 2 || written.substr(1, text.size()) != text) {
    return {};
  }
  const auto begin = static_cast<std::uint32_t>(span.begin + 1 + offset);
  return {begin, begin + 1};
}

template <typename Read>
void check_language(Routine& routine, std::string_view text, Span span, Read read) {
  try {
    read();
  } catch (const NotationError& error) {
    if (const Span place = inside(routine.program, span, text, error.offset())) {
      routine.error(place, "{}", error.reason());
    } else {
      routine.error(span, "{}", error.what());
    }
  }
}

Value duration_from(Routine& routine, Value amount, bool in_ticks, Span span) {
  amount = convert(routine, amount, TypeId::Float, span);
  return call_builtin(routine, in_ticks ? "@TICKS" : "@SECONDS", {amount});
}

} // namespace

void check_text(Routine& routine, Value text, std::string_view role, Span span) {
  if (!text.is_constant() || text.type != TypeId::String) {
    return;
  }
  const std::string& constant = routine.program.constant(text)->text;
  if (role == "PATH") {
    check_language(routine, constant, span, [&] { return Path(constant); });
  } else if (role == "MUSIC") {
    MusicStyle style;
    check_language(routine, constant, span, [&] { read_music(constant, style); });
  } else if (role == "EASING" && !Easing::parse(constant)) {
    routine.error(span, "{}", easing_error(constant));
  } else if (role == "COLOR" && !parse_color(constant)) {
    routine.error(span, "{}", color_error(constant));
  }
}

Value lower_text(Routine& routine, const Expr& expr, std::string_view role) {
  const Value text = lower_as(routine, expr, TypeId::String);
  check_text(routine, text, role, expr.span);
  return text;
}

Value lower_duration(Routine& routine, const Expr& expr) {
  const auto* ticks = expr.get_if<parser::TicksExpr>();
  const Expr& amount = ticks != nullptr ? *ticks->count : expr;
  return duration_from(routine, lower_number(routine, amount), ticks != nullptr, amount.span);
}

bool role_accepts(std::string_view role, TypeId type) {
  if (role == "DURATION" || role == "CALL" || role == "PROPERTY") {
    return is_number(type);
  }
  return type == TypeId::String;
}

Value convert_for_role(Routine& routine, const bytecode::Parameter& parameter,
                       const Argument& argument) {
  const Span span = argument.expr->span;
  if (parameter.role == "DURATION") {
    return duration_from(routine, argument.value, argument.in_ticks, span);
  }
  const Value value = convert(routine, argument.value, parameter.type, span);
  check_text(routine, value, parameter.role, span);
  return value;
}

bool means_builtin(Program& program, const Name& word) {
  return find_procedure(program, word) == nullptr;
}

bool is_word(Routine& routine, const Expr& expr, std::string_view key) {
  const auto* word = expr.get_if<parser::NameExpr>();
  return word != nullptr && word->name.is(key) && means_builtin(routine.program, word->name) &&
         (find_variable(routine.program, routine.site, word->name, Shape::Scalar) == nullptr ||
          is_number(peek_type(routine.program, routine.site, expr)));
}

bool reject_unknown_name(Routine& routine, const Expr& expr, std::string_view what) {
  Program& program = routine.program;
  const auto* word = expr.get_if<parser::NameExpr>();
  if (word == nullptr) {
    return false;
  }
  const Name& name = word->name;
  const Variable* outer =
      program.definitions.scope.find(name, Shape::Scalar, routine.site.defaults);
  const Variable* own = find_variable(program, routine.site, name, Shape::Scalar);
  if ((own != nullptr && (own->role != Variable::Role::Implicit || own->assigned)) ||
      name.suffix != Suffix::None || !means_builtin(program, name) ||
      !is_number(peek_type(program, routine.site, expr)) ||
      !program.builtins.find(name.key(), Builtins::Kind::Function).empty()) {
    return false;
  }
  const std::string_view written = program.text(name.span);
  if (outer != nullptr && outer->assigned) {
    explain_scope(program,
                  routine.error(name.span, "procedures do not see the module's '{}'", written),
                  *outer);
  } else {
    hint_name(routine.error(name.span, "there is no {} named '{}'", what, written),
              similar_name(program, routine.site, name, Shape::Scalar));
  }
  return true;
}

Value lower_handle(Routine& routine, const Expr& expr, TypeId type) {
  return reject_unknown_name(routine, expr, type == TypeId::Target ? "target" : "scene")
             ? Value()
             : lower_as(routine, expr, type);
}

std::string normal_text(const Program& program, Span span) {
  std::string text;
  bool quoted = false;
  for (const char c : program.text(span)) {
    quoted = quoted != (c == '"');
    if (quoted || (c != ' ' && c != '\t')) {
      text += quoted ? c : to_upper(c);
    }
  }
  return text;
}

} // namespace ant::compiler::stage
