#include "format/reading.hpp"

#include <algorithm>
#include <utility>

namespace ant::cli {
namespace {

using lexer::Token;
using K = lexer::TokenKind;

/// The parser does not nest FOR and NEXT, as old listings do not. This pairs those that plainly
/// belong together, and tells by how much the depth changes at each statement.
class LoopDepths {
public:
  struct Change {
    int entered = 0; ///< Loops whose bodies start here.
    int left = 0;
  };

  void add(const parser::ReadStatement& statement, std::size_t line) {
    while (!open_.empty() && open_.back().depth > statement.depth) {
      open_.pop_back();
    }
    changes_.emplace_back();
    const std::span<const Token> tokens = statement.tokens;
    if (tokens[0].kind == K::For) {
      const Token& counter = tokens[tokens[1].kind == K::Each ? 2 : 1];
      open_.push_back({counter.symbol, changes_.size(), statement.depth, line});
    } else if (tokens[0].kind == K::Next) {
      for (const Token& token : tokens) {
        if (token.kind == K::Name || (token.kind == K::Next && tokens[1].kind != K::Name)) {
          close(token.kind == K::Name ? token.symbol : nullptr, statement, line);
        }
      }
    }
  }

  [[nodiscard]] Change change_at(std::size_t statement) const { return changes_[statement]; }

private:
  struct Loop {
    lexer::Symbol counter;
    std::size_t body;
    int depth;
    std::size_t line;
  };

  void close(lexer::Symbol counter, const parser::ReadStatement& next, std::size_t line) {
    const auto loop = std::find_if(open_.rbegin(), open_.rend(), [&](const Loop& each) {
      return counter == nullptr || each.counter == counter;
    });
    // A NEXT under an IF starts another pass, and leaves the loop open.
    if (loop != open_.rend() && loop->depth == next.depth &&
        (!next.is_conditional || loop->line == line)) {
      ++changes_[loop->body].entered;
      ++changes_.back().left;
      open_.erase(std::prev(loop.base()), open_.end());
    }
  }

  std::vector<Loop> open_;
  std::vector<Change> changes_;
};

struct Placed {
  std::size_t line;
  int depth;
  int depth_before;
  bool is_label;
  bool starts_part;
};

class Collector {
public:
  Collector(const lexer::SourceFile& file, std::vector<ReadLine>& lines)
      : file_(file), lines_(lines) {}

  void add(const parser::ReadStatement& statement) {
    const Token& first = statement.tokens[0];
    if (first.span.begin >= file_.base + file_.text.size() || first.kind == K::Metacommand) {
      return;
    }
    const std::size_t first_line = move_to(first);
    start_line_ = statement.starts_line ? first_line : start_line_;
    for (const Token& token : statement.tokens) {
      // The filter adds an end, a THEN before GOTO, and `;` between the items of a PRINT.
      if (token.span.end > token.span.begin && (token.kind != K::Then || !token.text.empty())) {
        ReadLine& line = lines_[move_to(token)];
        line.tokens.push_back(token);
        line.starts_statement.push_back(&token == &first);
        line.continues = line_ != start_line_;
      }
    }
    loops_.add(statement, start_line_);
    const bool is_part = first.kind == K::Else || first.kind == K::ElseIf || first.kind == K::Case;
    placed_.push_back(
        {first_line, statement.depth, statement.depth_before, first.kind == K::Label, is_part});
  }

  void finish() {
    int loops = 0;
    std::size_t next_line = 0;
    for (std::size_t at = 0; at < placed_.size(); ++at) {
      const Placed& each = placed_[at];
      loops += loops_.change_at(at).entered;
      for (; next_line <= each.line; ++next_line) {
        lines_[next_line].depth = each.depth_before + loops;
      }
      loops -= loops_.change_at(at).left;
      ReadLine& line = lines_[each.line];
      if (!each.is_label && !std::exchange(line.has_statement, true)) {
        line.depth = each.depth + loops;
        line.starts_part = each.starts_part;
      }
    }
  }

private:
  std::size_t move_to(const Token& token) {
    while (line_ + 1 < lines_.size() &&
           file_.base + file_.line_starts[line_ + 1] <= token.span.begin) {
      ++line_;
    }
    return line_;
  }

  const lexer::SourceFile& file_;
  std::vector<ReadLine>& lines_;
  std::size_t line_ = 0;
  std::size_t start_line_ = 0; ///< Of the lines that are joined into one.
  LoopDepths loops_;
  std::vector<Placed> placed_;
};

} // namespace

SourceReading::SourceReading(const std::string& path, const std::string& text,
                             parser::ParseOptions options)
    : file(context.sources.add(path, text)), lines(file.line_starts.size()) {
  Collector collector(file, lines);
  options.observe = [&](const parser::ReadStatement& statement) {
    if (!diagnostics.has_errors()) {
      collector.add(statement);
    }
  };
  tree = parser::parse(context, file, diagnostics, options);
  collector.finish();
}

} // namespace ant::cli
