#include "format/format.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "compiler/index.hpp"
#include "format/reading.hpp"
#include "help.hpp"
#include "lexer/shapes.hpp"
#include "parser/walk.hpp"

#include <algorithm>

namespace ant::cli {
namespace {

using lexer::is_any;
using lexer::Span;
using lexer::Token;
using K = lexer::TokenKind;

constexpr std::size_t indent_width = 2;
constexpr std::size_t tab_width = 8;
constexpr std::string_view blanks = " \t";

/// The column, from 0, at which what follows the text stands.
std::size_t width_of(std::string_view text) {
  std::size_t width = 0;
  for (std::size_t at = 0; at < text.size();) {
    width += next_code_point(text, at) == '\t' ? tab_width - width % tab_width : 1;
  }
  return width;
}

std::size_t indentation_of(std::string_view line) {
  return width_of(line.substr(0, line.find_first_not_of(blanks)));
}

/// Whether a blank goes between two tokens of one statement. Unset where either is good style.
std::optional<bool> wants_blank(const ReadLine& line, std::size_t at, K statement) {
  const K before = line.tokens[at - 1].kind;
  const K kind = line.tokens[at].kind;
  const bool follows_first_word = line.starts_statement[at - 1];
  if (is_any(kind, K::Comma, K::Semicolon)) {
    return is_any(before, K::Command, K::Print, K::Input, K::Comma, K::Semicolon);
  }
  if (kind == K::RightParen || is_any(before, K::LeftParen, K::Hash)) {
    return false;
  }
  if (statement >= K::DefDbl && statement <= K::DefStr) {
    return follows_first_word || before == K::Comma;
  }
  if (is_any(before, K::Plus, K::Minus)) {
    return at < 2 ? std::nullopt : std::optional(lexer::ends_operand(line.tokens[at - 2].kind));
  }
  // QBasic writes `SUB Move (p)`.
  if (kind == K::LeftParen && at <= 3 && is_any(statement, K::Sub, K::Function, K::Declare)) {
    return std::nullopt;
  }
  if (kind == K::Member ||
      (kind == K::LeftParen && is_any(before, K::Command, K::Handled, K::Key))) {
    return std::nullopt;
  }
  return kind != K::LeftParen || !is_any(before, K::Name, K::Member, K::CallName, K::FieldName);
}

class Layout {
public:
  Layout(SourceReading& reading, const compiler::Library& library)
      : reading_(reading), base_(reading.file.base), text_(reading.file.text),
        kept_(text_.size() + 1) {
    keep_quoted_text();
    for (const ReadLine& line : reading.lines) {
      capitalise_keywords(line);
    }
    const std::vector<std::string> words = language_words();
    for (const auto& mention : make_index(reading.context, reading.tree, library).mentions) {
      if (mention.kind == compiler::Mention::Kind::Word &&
          std::ranges::binary_search(words, to_upper(reading.context.sources.text(mention.span)))) {
        capitalise(mention.span);
      }
    }
  }

  std::vector<std::string> lines() {
    std::vector<std::string> laid_out;
    laid_out.reserve(reading_.lines.size());
    for (std::size_t index = 0; index < reading_.lines.size(); ++index) {
      laid_out.push_back(lay_out(index));
    }
    return laid_out;
  }

private:
  [[nodiscard]] bool is_own(Span span) const { return span && span.end <= base_ + text_.size(); }
  [[nodiscard]] std::string_view slice(std::uint32_t begin, std::uint32_t end) const {
    return std::string_view(text_).substr(begin - base_, end - begin);
  }
  [[nodiscard]] std::string_view original(std::size_t index) const {
    return reading_.file.line(static_cast<std::uint32_t>(index + 1));
  }
  [[nodiscard]] bool is_kept(std::uint32_t offset) const { return kept_[offset - base_]; }
  /// Whether kept text lies on both sides of the offset.
  [[nodiscard]] bool is_within_kept(std::uint32_t offset) const {
    return offset > base_ && is_kept(offset - 1) && is_kept(offset);
  }

  void keep(Span span) {
    if (is_own(span)) {
      std::fill(kept_.begin() + (span.begin - base_), kept_.begin() + (span.end - base_), true);
    }
  }

  /// Beside strings and DATA, an ASSERT's message and a target's name are made from the source.
  void keep_quoted_text() {
    using namespace parser;
    const ExprVisitor keep_text = [this](const Expr& expr) {
      keep(expr.is<InterpolationExpr>() ? expr.span : Span{});
    };
    for_each_stmt(reading_.tree, [&](const Stmt& stmt) {
      for_each_operand(stmt, [&](const Expr& root) { for_each_expr(root, keep_text); });
      if (const auto* data = stmt.get_if<DataStmt>(); data != nullptr && !data->items.empty()) {
        keep(join(data->items.front().span, data->items.back().span));
      } else if (const auto* target = stmt.get_if<TargetStmt>()) {
        const auto* element = target->place->get_if<CallExpr>();
        keep((element != nullptr ? element->callee : target->place)->span);
      } else if (const auto* command = stmt.get_if<CommandStmt>(); command != nullptr &&
                                                                   command->word.is("ASSERT") &&
                                                                   command->arguments.size() == 1) {
        keep(command->arguments[0]->span);
      }
    });
  }

  void capitalise(Span span) {
    for (std::uint32_t at = span.begin; at < span.end && is_own(span); ++at) {
      text_[at - base_] = is_kept(at) ? text_[at - base_] : to_upper(text_[at - base_]);
    }
  }

  void capitalise_keywords(const ReadLine& line) {
    K statement = K::Name;
    bool is_mode = false;
    for (std::size_t at = 0; at < line.tokens.size(); ++at) {
      const Token& token = line.tokens[at];
      statement = line.starts_statement[at] ? token.kind : statement;
      // As in OPEN f$ FOR INPUT ACCESS READ AS #1.
      is_mode = statement == K::Open && token.kind != K::As && (is_mode || token.kind == K::For);
      if (lexer::is_keyword(token.kind) || statement == K::Option || is_mode) {
        capitalise(token.span);
      }
    }
  }

  /// A name that an including file defines can look like words crunched together, as `printit`
  /// does. Numbered listings are not included by anything, so only theirs are parted.
  [[nodiscard]] static bool may_hide_name(const ReadLine& line) {
    const auto is_wordlike = [](const Token& token) {
      return token.symbol != nullptr || token.kind == K::Number;
    };
    return !is_numbered(line) &&
           std::ranges::adjacent_find(line.tokens, [&](const Token& a, const Token& b) {
             return a.span.end == b.span.begin && a.symbol != nullptr &&
                    a.suffix == lexer::Suffix::None && is_wordlike(b) && b.kind != K::Member;
           }) != line.tokens.end();
  }

  [[nodiscard]] static bool is_numbered(const ReadLine& line) {
    return !line.tokens.empty() && line.tokens[0].kind == K::Label &&
           line.tokens[0].symbol == nullptr;
  }

  std::size_t indentation_for(std::size_t index) {
    const ReadLine& line = reading_.lines[index];
    const std::size_t own = indentation_of(original(index));
    if (line.continues) {
      // It keeps its place under the line that it continues.
      return first_indentation_ + own - std::min(own, first_original_);
    }
    const auto wanted = static_cast<std::size_t>(line.depth) * indent_width;
    if (line.tokens.empty()) {
      // A comment that lines up with the CASE or ELSE just below it is about that.
      const bool heads_part = index + 1 < reading_.lines.size() &&
                              reading_.lines[index + 1].starts_part &&
                              own == indentation_of(original(index + 1)) &&
                              reading_.lines[index + 1].tokens[0].kind != K::Label;
      return heads_part ? reading_.lines[index + 1].depth * indent_width : wanted;
    }
    first_original_ = own;
    return first_indentation_ = line.tokens[0].kind == K::Label ? 0 : wanted;
  }

  void add_gap(std::string& out, const ReadLine& line, std::size_t at, K statement) const {
    const Token& before = line.tokens[at - 1];
    const std::uint32_t begin = line.tokens[at].span.begin;
    const std::string_view gap = slice(before.span.end, begin);
    const auto colons = static_cast<std::size_t>(std::ranges::count(gap, ':'));
    if (is_within_kept(begin) && is_within_kept(before.span.end) && colons == 0) {
      out += gap;
    } else if (at == 1 && is_numbered(line) && colons == 0) {
      out.append(1 + line.depth * indent_width, ' ');
    } else if (colons != 0) {
      out.append(colons, ':') += ' ';
    } else if (line.starts_statement[at] ||
               wants_blank(line, at, statement).value_or(!gap.empty())) {
      out += ' ';
    }
  }

  /// Adds the colons, and the comment or `_`, that follow a line's last token.
  static void add_tail(std::string& out, std::string_view whole, std::size_t from,
                       std::size_t least_gap) {
    const std::size_t start = std::min(whole.find_first_of("'_Rr#", from), whole.size());
    out.append(std::ranges::count(whole.substr(from, start - from), ':'), ':');
    std::string tail(whole.substr(start, whole.find_last_not_of(blanks) + 1 - start));
    if (start == whole.size()) {
      return;
    }
    // Comments that were set apart keep their column, so that a run of them stays in line.
    const std::string_view code = whole.substr(0, start);
    const std::size_t column = width_of(code);
    const std::size_t gap = column - width_of(code.substr(0, code.find_last_not_of(blanks) + 1));
    const std::size_t reached = width_of(out) + least_gap;
    out.append(least_gap + (least_gap == 1 && gap > 1 ? column - std::min(column, reached) : 0),
               ' ');
    if (equal_ignoring_case(tail.substr(0, tail.find_first_of(blanks)), "REM")) {
      tail.replace(0, 3, "REM");
    }
    out += tail;
  }

  std::string lay_out(std::size_t index) {
    const ReadLine& line = reading_.lines[index];
    const std::string_view whole = original(index);
    const std::uint32_t start = base_ + reading_.file.line_starts[index];
    if (is_within_kept(start) || (index == 0 && whole.starts_with("#!"))) {
      return std::string(whole);
    }
    if (trim(whole).empty()) {
      return "";
    }
    std::string out(indentation_for(index), ' ');
    if (line.tokens.empty()) {
      add_tail(out, whole, 0, 0);
      return trim(out).empty() ? "" : out;
    }
    if (may_hide_name(line)) {
      return out + std::string(whole.substr(whole.find_first_not_of(blanks)));
    }

    out.append(std::ranges::count(slice(start, line.tokens[0].span.begin), ':'), ':');
    K statement = K::Name;
    for (std::size_t at = 0; at < line.tokens.size(); ++at) {
      const Token& token = line.tokens[at];
      statement = line.starts_statement[at] ? token.kind : statement;
      if (at != 0) {
        add_gap(out, line, at, statement);
      }
      out += slice(token.span.begin, token.span.end);
    }
    const std::uint32_t end = line.tokens.back().span.end;
    if (is_within_kept(end)) {
      return out + std::string(whole.substr(end - start));
    }
    const bool is_numbered_comment = line.tokens.size() == 1 && is_numbered(line);
    add_tail(out, whole, end - start, 1 + (is_numbered_comment ? line.depth * indent_width : 0));
    return out;
  }

  SourceReading& reading_;
  std::uint32_t base_;
  std::string text_;       ///< With the language's words in capitals.
  std::vector<bool> kept_; ///< By byte: whether it must stay as it is.
  // Of the latest line that others may continue, after and before.
  std::size_t first_indentation_ = 0;
  std::size_t first_original_ = 0;
};

/// The saved text, with these lines in place of its own.
std::string with_lines(std::string_view saved, const lexer::SourceFile& file,
                       const std::vector<std::string>& lines) {
  std::string_view rest = strip_bom(saved);
  std::string text(saved.substr(0, saved.size() - rest.size()));
  for (std::uint32_t index = 0; index < lines.size(); ++index) {
    rest.remove_prefix(file.line(index + 1).size());
    const std::size_t end_size = rest.starts_with("\r\n")                           ? 2
                                 : rest.starts_with('\r') || rest.starts_with('\n') ? 1
                                                                                    : 0;
    text.append(lines[index]).append(rest.substr(0, end_size));
    rest.remove_prefix(end_size);
  }
  return text.append(rest);
}

bool reads_alike(const ReadLine& a, const ReadLine& b) {
  return a.starts_statement == b.starts_statement &&
         std::ranges::equal(a.tokens, b.tokens, [](const Token& x, const Token& y) {
           return x.kind == y.kind && x.suffix == y.suffix &&
                  (x.symbol != nullptr && y.symbol != nullptr ? x.symbol->key == y.symbol->key
                                                              : x.text == y.text);
         });
}

} // namespace

Formatted format_source(const std::string& path, const std::string& text,
                        const parser::ParseOptions& options, const compiler::Library& library) {
  SourceReading before(path, text, options);
  if (before.diagnostics.has_errors()) {
    return {std::nullopt, std::move(before.diagnostics), std::move(before.context.sources)};
  }
  std::vector<std::string> lines = Layout(before, library).lines();
  constexpr int attempts = 8;
  for (int attempt = 0; attempt < attempts; ++attempt) {
    std::string result = with_lines(text, before.file, lines);
    if (result == text) {
      return {std::move(result)};
    }
    const SourceReading after(path, result, options);
    bool alike = !after.diagnostics.has_errors();
    // A last line of blanks that had no line end is gone.
    for (std::uint32_t index = 0; index < std::min(lines.size(), after.lines.size()); ++index) {
      if (!reads_alike(before.lines[index], after.lines[index])) {
        lines[index] = before.file.line(index + 1);
        alike = false;
        if (after.diagnostics.has_errors()) {
          break; // The rest was not read.
        }
      }
    }
    if (alike) {
      return {std::move(result)};
    }
  }
  fail(ErrorCode::Fatal, "\"{}\" cannot be formatted without changing what it means", path);
}

} // namespace ant::cli
