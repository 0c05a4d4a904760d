// What can be said of one place in a document. The index answers for statements that parsed; in one
// that is half typed, the word is looked up among the names in scope.
#pragma once

#include "lsp/project.hpp"

namespace ant::cli::lsp {

struct Suggestion {
  std::string label;
  const compiler::Definition* definition = nullptr; ///< Null for one of the language's words.
  bool is_member = false;
};

class Cursor {
public:
  Cursor(const View& view, std::uint32_t offset);

  /// The name or keyword at the cursor, which may be empty.
  [[nodiscard]] lexer::Span word() const;
  /// The part of it that has been typed, which a suggestion replaces.
  [[nodiscard]] lexer::Span typed() const;

  /// Null unless the word is one of the program's own.
  [[nodiscard]] const compiler::Definition* definition() const;
  /// The start of the file that an INCLUDE on this line names, or nowhere.
  [[nodiscard]] lexer::Span included_file() const;
  [[nodiscard]] std::vector<lexer::Span> references() const;
  /// In Markdown; empty if there is nothing to say.
  [[nodiscard]] std::string explanation() const;
  [[nodiscard]] std::vector<Suggestion> suggestions() const;

private:
  [[nodiscard]] std::string_view text_of(lexer::Span span) const;
  [[nodiscard]] lexer::Span span_of(std::size_t begin, std::size_t end) const;
  [[nodiscard]] const compiler::Mention* mention() const;
  [[nodiscard]] std::vector<const compiler::Definition*> visible() const;
  [[nodiscard]] std::vector<const compiler::Definition*> members(std::string_view type) const;
  [[nodiscard]] const compiler::Definition* named(std::string_view before,
                                                  std::string_view name) const;
  [[nodiscard]] std::string type_before_dot(std::string_view before) const;
  [[nodiscard]] std::string lines_continued() const;

  View view_;
  const compiler::Index& index_;
  std::uint32_t offset_;
  std::string_view line_;
  // In bytes from the start of the line.
  std::size_t column_ = 0;
  std::size_t word_begin_ = 0;
  std::size_t word_end_ = 0;
};

/// Markdown on one of the language's words or a property, or else nothing.
std::string explain_word(std::string_view word, bool is_member);

} // namespace ant::cli::lsp
