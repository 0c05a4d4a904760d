#include "base/parse_number.hpp"
#include "builder.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace ant::parser {
namespace {
using namespace std::string_view_literals;

/// The place of a word among `keys`, or their number if it is not one of them.
template <std::size_t N>
std::size_t index_of(const Token& word, const std::array<std::string_view, N>& keys) {
  const auto spells = [&](std::string_view key) { return word.name().is(key); };
  return std::find_if(keys.begin(), keys.end(), spells) - keys.begin();
}

} // namespace

Label Builder::label(const Token& token) {
  if (token.symbol != nullptr) {
    return {token.symbol, token.span};
  }
  std::string_view digits = token.text;
  digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size() - 1));
  const std::optional<std::int32_t> number = parse_number<std::int32_t>(digits);
  if (!number) {
    diagnostics_.error(token.span, "a line number is a whole number from 0 to {}",
                       std::numeric_limits<std::int32_t>::max());
  }
  return {context_.symbols.intern(digits), token.span, number.value_or(0)};
}

void Builder::set_type(const Token& name, const Expr* length) {
  // In the order of TypeRef::Kind, which goes on to Named.
  constexpr std::array keys{"INTEGER"sv, "LONG"sv, "SINGLE"sv, "DOUBLE"sv, "STRING"sv};
  const auto kind = static_cast<TypeRef::Kind>(index_of(name, keys) + 1);
  if (length != nullptr && kind != TypeRef::Kind::String) {
    diagnostics_.error(length->span, "only a STRING can have a fixed length");
    length = nullptr;
  }
  declarators[current_declarator].type = {kind, name.name(), length};
}

void Builder::add_clause(Mark list, Clause::Kind kind, Span span, const Expr* value) {
  for (Mark at = list; at < clauses.mark(); ++at) {
    if (clauses[at].kind == kind) {
      diagnostics_.error(span, "this step already has such a clause")
          .note(clauses[at].span, "the first is here");
      return;
    }
  }
  clauses.add({kind, span, value});
}

void Builder::set_open_word(const Token& word, bool follows_for) {
  // In the order of OpenStmt::Mode.
  constexpr std::array modes{"RANDOM"sv, "INPUT"sv, "OUTPUT"sv, "APPEND"sv, "BINARY"sv};
  constexpr std::array sharing{"ACCESS"sv, "READ"sv, "WRITE"sv, "LOCK"sv, "SHARED"sv};
  if (!follows_for) {
    if (index_of(word, sharing) == sharing.size()) {
      require_word(word, "AS");
    }
  } else if (const std::size_t mode = index_of(word, modes); mode < modes.size()) {
    open_mode = static_cast<OpenStmt::Mode>(mode);
  } else {
    diagnostics_.error(word.span, "a file cannot be opened for '{}'", word.text)
        .hint("the modes are INPUT, OUTPUT, APPEND, RANDOM and BINARY");
  }
}

void Builder::require_word(const Token& word, std::string_view key) {
  if (!word.name().is(key)) {
    diagnostics_.error(word.span, "expected {} here, not '{}'", key, word.text);
  }
}

std::uint32_t Builder::letters(const Token& first, const Token& last) {
  const auto letter = [this](const Token& token) {
    const char initial = token.symbol->key[0];
    if (token.text.size() == 1 && initial >= 'A' && initial <= 'Z') {
      return initial - 'A';
    }
    diagnostics_.error(token.span, "expected a single letter, as in DEFINT A-Z");
    return 0;
  };
  const int from = letter(first);
  const int to = &first == &last ? from : letter(last);
  return (2U << std::max(from, to)) - (1U << std::min(from, to));
}

/// The grammar reads no arguments at all as one that is omitted.
Exprs Builder::take_arguments(Mark first) {
  if (exprs.mark() == first + 1 && exprs.top()->is<OmittedExpr>()) {
    exprs.pop();
  }
  return exprs.take(first);
}

const Stmt* Builder::command(Span span, const Token& word, Mark arguments) {
  Name name = word.name();
  if (word.kind == TokenKind::View) {
    name.symbol = context_.symbols.intern("VIEW PRINT");
  }
  return make<CommandStmt>(span, name, take_arguments(arguments));
}

const Stmt* Builder::print(Span span, const Expr* file, const Expr* format, Mark items) {
  return make<PrintStmt>(span, file, format, print_items.take(items));
}

const Stmt* Builder::input(Span span, bool whole_line, bool stay, const Expr* prompt, bool comma,
                           Mark places) {
  return make<InputStmt>(span, whole_line, stay, !whole_line && !comma, nullptr, prompt,
                         exprs.take(places));
}

const Stmt* Builder::returning(Span span, const Expr* value) {
  if (value == nullptr) {
    return make<ReturnStmt>(span);
  }
  Label target;
  if (const auto* name = value->get_if<NameExpr>()) {
    target = {name->name.symbol, value->span};
  } else if (const auto* field = value->get_if<MemberExpr>()) {
    target = {field->dotted.symbol, value->span};
  } else if (const auto* whole = value->get_if<NumberExpr>();
             whole != nullptr && whole->is_integer && whole->integer >= 0 &&
             whole->integer <= std::numeric_limits<std::int32_t>::max()) {
    target = {context_.symbols.intern(std::to_string(whole->integer)), value->span,
              static_cast<std::int32_t>(whole->integer)};
  }
  return make<ReturnStmt>(span, value, target);
}

const Stmt* Builder::option(Span span, const Token& word, const Token* number) {
  using Option = OptionStmt::Option;
  if (word.name().is("EXPLICIT") && number == nullptr) {
    return make<OptionStmt>(span, Option::Explicit);
  }
  if (word.name().is("BASE") && number != nullptr && (number->text == "0" || number->text == "1")) {
    return make<OptionStmt>(span, number->text == "0" ? Option::Base0 : Option::Base1);
  }
  diagnostics_.error({word.span.begin, span.end}, "there is no such option")
      .hint("the options are BASE 0, BASE 1 and EXPLICIT");
  return make<ErrorStmt>(span);
}

const Stmt* Builder::chain(Span span, const Expr* at, bool leads_with, Mark first) {
  if (at == nullptr && !leads_with && links.mark() == first + 1) {
    return links.pop().step;
  }
  if (!piece.statements.empty()) {
    diagnostics_.error(piece.statements[0]->span,
                       "in a chain, USING must come straight after PRINT");
  }
  links[first].join = leads_with ? ChainStmt::Join::With : ChainStmt::Join::Then;
  return make<ChainStmt>(span, at, links.take(first));
}

const Stmt* Builder::loop(Span span, BlockKind block, const Expr* condition, bool until) {
  return make<LoopStmt>(span, block, condition, until, condition != nullptr);
}

Signature Builder::signature(BlockKind block) {
  const List<Declarator> parameters = declarators.take(1);
  const Declarator own = declarators.pop();
  if (block == BlockKind::Def && !own.name.symbol->key.starts_with("FN")) {
    diagnostics_.error(own.name.span, "the name of a DEF function must start with FN")
        .hint(
            fmt::format("call it FN{}, or write a FUNCTION", context_.sources.text(own.name.span)));
    lost_declaration_ = true;
  }
  return {block, own.name, parameters, own.type};
}

const Stmt* Builder::single_line_def(Span span, const Expr* value) {
  const Signature header = signature(BlockKind::Def);
  const Stmt* result = make<AssignStmt>(value->span, make<NameExpr>(header.name.span, header.name),
                                        AssignOp::Set, value);
  return make<ProcedureStmt>(span, header, false, context_.arena.copy(Block(&result, 1)),
                             value->span);
}

const Stmt* Builder::handler(Span span, const Token* word, Mark arguments, const Expr* guard) {
  const Declarator parameter = declarators.mark() > 0 ? declarators.pop() : Declarator{};
  return make<HandlerStmt>(span, word != nullptr ? word->name() : Name{}, take_arguments(arguments),
                           parameter, guard);
}

std::string_view metacommand_path(std::string_view comment) {
  const std::size_t open_quote = comment.find('\'');
  const std::size_t close_quote = comment.find('\'', open_quote + 1);
  if (close_quote == std::string_view::npos || comment.find(':') > open_quote) {
    return {};
  }
  return comment.substr(open_quote + 1, close_quote - open_quote - 1);
}

void Builder::metacommand(const Token& comment) {
  const std::string_view text = comment.text.substr(comment.text.find('$') + 1);
  if (equal_ignoring_case(text.substr(0, 7), "INCLUDE")) {
    piece.role = Piece::Role::Include;
    return;
  }
  const bool is_static = equal_ignoring_case(text.substr(0, 6), "STATIC");
  add(make<OptionStmt>(comment.span, is_static ? OptionStmt::Option::StaticArrays
                                               : OptionStmt::Option::DynamicArrays));
}

} // namespace ant::parser
