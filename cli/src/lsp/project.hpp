// The documents that an editor has open, and what the compiler makes of them. An open document
// stands in for its file wherever that is included.
#pragma once

#include "compiler/index.hpp"
#include "lsp/places.hpp"
#include "program.hpp"

#include <map>
#include <set>

namespace ant::cli::lsp {

/// A place in a program's sources, in both measures.
struct Landmark {
  std::uint32_t offset = 0;
  std::uint32_t character = 0; ///< Code units from the start of its line.
};

/// One document as a program, with all that it includes.
struct Analysis {
  parser::Context context;
  lexer::Diagnostics diagnostics;
  compiler::Index index;
  std::set<std::string> includes; ///< Every path that it asked for, found or not.
  /// The latest that was worked out, so that places in order along a line read it once.
  mutable Landmark landmark;
};

struct Document {
  std::string uri; ///< As the editor spells it.
  std::string text;
  std::int64_t version = 0;
  std::unique_ptr<Analysis> analysis; ///< Null while it is out of date.
};

/// A document within the program that it is a part of. It is good until the project changes.
struct View {
  const Analysis& analysis;
  const lexer::SourceFile& file;

  [[nodiscard]] bool holds(lexer::Span span) const {
    return span.begin >= file.base && span.begin < file.base + file.text.size();
  }
};

class Project {
public:
  /// The options must outlive this.
  explicit Project(const Options& options) : options_(options) {}

  /// INCLUDE may read from this folder, beside those that `antbasic check` allows.
  void add_folder(const std::string& path) { folders_.push_back(path); }
  /// Opens the document if it is not open. The caller then changes it.
  Document& edit(const std::string& uri);
  void close(const std::string& uri);
  /// Files may have changed on disk.
  void forget_files();

  /// By path.
  [[nodiscard]] const std::map<std::string, Document>& documents() const { return documents_; }
  /// If an open program includes the document, that is what it is seen in. Fails if it is not open.
  View view(const std::string& uri);
  /// None if it has a syntax error.
  std::vector<Edit> format(const std::string& uri);

  [[nodiscard]] std::uint32_t offset_of(const lexer::SourceFile& file, Position position) const;
  [[nodiscard]] Place place_of(const View& view, lexer::Span span) const;
  /// The span must be in the view's own file.
  [[nodiscard]] Range range_of(const View& view, lexer::Span span) const;

private:
  Document& find(const std::string& uri);
  void forget(const std::string& path);
  const Analysis& analyse(const std::string& path);
  [[nodiscard]] Sandbox sandbox_for(const std::string& path) const;
  [[nodiscard]] std::string read(const std::string& path, const Toolchain& toolchain) const;
  /// The code units at the start of a line that the editor has and the compiler does not: a BOM.
  [[nodiscard]] std::uint32_t margin_of(const lexer::SourceFile& file, std::uint32_t line) const;

  const Options& options_;
  std::vector<std::string> folders_;
  std::map<std::string, Document> documents_;
};

} // namespace ant::cli::lsp
