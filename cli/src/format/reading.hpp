// One file as the parser read it, a line at a time: its tokens and how deep in blocks each stands.
#pragma once

#include "lexer/token.hpp"
#include "parser/parse.hpp"

namespace ant::cli {

struct ReadLine {
  /// Only those that were written, so neither colons nor comments.
  std::vector<lexer::Token> tokens;
  /// For each token, whether it is the first of its statement.
  std::vector<bool> starts_statement;
  /// Of the first statement after any label. For a line with none, that of the statements near it.
  int depth = 0;
  bool has_statement = false;
  bool starts_part = false; ///< With ELSE, ELSEIF or CASE.
  bool continues = false;   ///< It follows a `_`, or starts with THEN.
};

struct SourceReading {
  SourceReading(const std::string& path, const std::string& text, parser::ParseOptions options);

  parser::Context context;
  const lexer::SourceFile& file;
  lexer::Diagnostics diagnostics;
  parser::Block tree;
  std::vector<ReadLine> lines; ///< From 0.
};

} // namespace ant::cli
