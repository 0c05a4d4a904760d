#include "parser/parse.hpp"

#include "base/error.hpp"
#include "base/file.hpp"
#include "base/text.hpp"
#include "blocks.hpp"
#include "lexer/filter.hpp"
#include "lexer/line_reader.hpp"

#include <algorithm>
#include <filesystem>
#include <map>

namespace ant::parser {
namespace {

using lexer::SourceFile;

constexpr std::size_t max_include_depth = 32;
constexpr std::size_t max_files = 10'000;
/// What has this many mistakes is not BASIC, and the rest of it is not worth reading.
constexpr std::size_t max_errors = 200;

/// Two passes over the text: the first learns the program's own names and loads its files.
class Parser {
public:
  Parser(Context& context, lexer::Diagnostics& diagnostics, const ParseOptions& options)
      : context_(context), diagnostics_(diagnostics), options_(options),
        lexicon_(context.symbols, options.is_known_procedure), builder_(context, diagnostics),
        blocks_(context, builder_, diagnostics) {}

  void read(const SourceFile& file) {
    if (is_text(file)) {
      survey(file);
      build(file);
    }
  }

  void read_as_print(const SourceFile& file) {
    if (!is_text(file)) {
      return;
    }
    std::vector<Token> line;
    lexer::LineReader(file, lexicon_).read_expression(line);
    const Span start{line[0].span.begin, line[0].span.begin};
    line.insert(line.begin(), {.kind = TokenKind::Print, .span = start});
    lexer::Filter filter(lexicon_);
    build_line(filter, line);
  }

  [[nodiscard]] bool is_open() const { return blocks_.is_open() && !gave_up(); }

  Block finish() {
    const Block program = gave_up() ? Block{} : blocks_.finish();
    if (options_.salvage != nullptr) {
      *options_.salvage = program;
    }
    if (!gave_up() && !lost_text_ && !builder_.lost_declaration() && !blocks_.lost_structure()) {
      return program;
    }
    const Stmt* nothing = builder_.make<ErrorStmt>({});
    return context_.arena.copy(Block(&nothing, 1));
  }

private:
  [[nodiscard]] bool gave_up() const {
    return blocks_.is_too_deep() || diagnostics_.error_count() >= max_errors;
  }

  bool is_text(const SourceFile& file) {
    const std::size_t zero = file.text.find('\0');
    const bool is_wide = zero < 4;
    const std::size_t bad =
        std::min(find_invalid_utf8(file.text), is_wide ? zero : std::string::npos);
    if (bad >= file.text.size()) {
      return true;
    }
    const auto at = static_cast<std::uint32_t>(file.base + bad);
    diagnostics_
        .error({at, at + 1}, "byte 0x{:02X} on line {} is not UTF-8 text",
               static_cast<unsigned char>(file.text[bad]), context_.sources.locate({at, at}).line)
        .hint(is_wide ? "name the file's encoding, as in --encoding utf-16"
                      : "name the file's encoding, as in --encoding cp437 (DOS) or --encoding "
                        "cp1252 (Windows)");
    lost_text_ = true;
    return false;
  }

  void survey(const SourceFile& file) {
    open_files_.push_back(&file);
    lexer::LineReader reader(file, lexicon_);
    std::vector<Token> line;
    while (reader.read(line) && !gave_up()) {
      lexicon_.survey(line);
      for (std::size_t i = 0; i + 1 < line.size(); ++i) {
        if (const std::string_view path = included_path(line[i], line[i + 1]); !path.empty()) {
          include(path, line[i].span.begin, lexer::join(line[i].span, line[i + 1].span));
        }
      }
    }
    open_files_.pop_back();
  }

  /// The file that `INCLUDE "file"` or the comment `$INCLUDE: 'file'` names, if this is one.
  std::string_view included_path(const Token& first, const Token& second) {
    if (first.word == TokenKind::Include && second.kind == TokenKind::String) {
      return lexicon_[first.symbol].is_procedure ? "" : second.text;
    }
    return first.kind == TokenKind::Metacommand ? metacommand_path(first.text) : "";
  }

  void include(std::string_view written, std::uint32_t offset, Span span) {
    const std::string path = path_beside(open_files_.back()->path, written);
    const auto is_same = [&](const SourceFile* file) {
      return std::filesystem::path(file->path).lexically_normal() == path;
    };
    included_[offset] = nullptr;
    try {
      if (!options_.read_include) {
        fail(ErrorCode::FeatureUnavailable, "no files can be read from here");
      }
      if (std::any_of(open_files_.begin(), open_files_.end(), is_same)) {
        fail(ErrorCode::Fatal, "it would include itself, in a cycle");
      }
      if (open_files_.size() > max_include_depth || included_.size() > max_files) {
        fail(ErrorCode::Fatal, "the limit is {} files, nested {} deep", max_files,
             max_include_depth);
      }
      const SourceFile& file = context_.sources.add(path, options_.read_include(path));
      if (is_text(file)) {
        included_[offset] = &file;
        survey(file);
      }
    } catch (const RuntimeError& error) {
      diagnostics_.error(span, "cannot include '{}': {}", written, error.what());
      lost_text_ = true;
    }
  }

  void build(const SourceFile& file) {
    lexer::LineReader reader(file, lexicon_);
    lexer::Filter filter(lexicon_);
    std::vector<Token> line;
    while (!gave_up() && reader.read(line)) {
      build_line(filter, line);
    }
  }

  void show(const Piece& piece, bool starts_line, int depth_before) const {
    const bool is_conditional = blocks_.is_conditional();
    const bool starts_part =
        !is_conditional && (piece.role == Piece::Role::ElseIf || piece.role == Piece::Role::Else ||
                            piece.role == Piece::Role::Case);
    const int depth = starts_part ? blocks_.depth() - 1 : std::min(depth_before, blocks_.depth());
    options_.observe({statement_, starts_line, is_conditional, depth, depth_before});
  }

  void build_line(lexer::Filter& filter, std::span<const Token> line) {
    filter.start(line);
    for (bool first = true; !gave_up() && filter.next(statement_); first = false) {
      builder_.parse(statement_);
      const Piece& piece = builder_.piece;
      const int depth_before = options_.observe ? blocks_.depth() : 0;
      blocks_.add(piece, filter.has_more());
      if (options_.observe) {
        show(piece, first, depth_before);
      }
      if (piece.role != Piece::Role::Include) {
        continue;
      }
      if (const auto found = included_.find(piece.span.begin); found == included_.end()) {
        diagnostics_.error(piece.span, "expected the name of a file to include");
      } else if (found->second != nullptr) {
        build(*found->second);
      }
    }
    if (!gave_up()) {
      blocks_.end_line();
    }
  }

  Context& context_;
  lexer::Diagnostics& diagnostics_;
  const ParseOptions& options_;
  lexer::Lexicon lexicon_;
  Builder builder_;
  Blocks blocks_;
  std::vector<Token> statement_;
  std::vector<const SourceFile*> open_files_;
  std::map<std::uint32_t, const SourceFile*> included_; ///< By the offset of the INCLUDE.
  bool lost_text_ = false;
};

} // namespace

Block parse(Context& context, const SourceFile& file, lexer::Diagnostics& diagnostics,
            const ParseOptions& options) {
  Parser parser(context, diagnostics, options);
  parser.read(file);
  return parser.finish();
}

Block parse_as_print(Context& context, const SourceFile& file, lexer::Diagnostics& diagnostics) {
  const ParseOptions options;
  Parser parser(context, diagnostics, options);
  parser.read_as_print(file);
  const Block tree = parser.finish();
  // Two values side by side are more likely a misspelt command: PRNT "hello".
  const auto* print = tree.size() == 1 ? tree[0]->get_if<PrintStmt>() : nullptr;
  if (!diagnostics.has_errors() && (print == nullptr || print->items.size() != 1 ||
                                    print->items[0].separator != PrintStmt::Separator::None)) {
    diagnostics.error({file.base, file.base}, "expected one expression");
  }
  return tree;
}

bool is_unfinished(std::string text) {
  Context context;
  lexer::Diagnostics diagnostics;
  const SourceFile& file = context.sources.add("", std::move(text));
  if (find_invalid_utf8(file.text) != std::string::npos) {
    return false;
  }
  const SourceFile& probe = context.sources.add("", file.text + "x");
  lexer::Lexicon lexicon(context.symbols);
  lexer::LineReader reader(probe, lexicon);
  std::size_t last_length = 0;
  for (std::vector<Token> line; reader.read(line);) {
    last_length = line.size();
  }
  // A word added on a new line stands alone, unless a `_` draws it into the line above.
  if (last_length > 2) {
    return true;
  }
  const ParseOptions options{.read_include = [](const std::string&) { return std::string(); }};
  Parser parser(context, diagnostics, options);
  parser.read(file);
  return parser.is_open();
}

} // namespace ant::parser
