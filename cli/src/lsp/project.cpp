#include "lsp/project.hpp"

#include "base/text.hpp"
#include "format/format.hpp"

#include <algorithm>
#include <filesystem>

namespace ant::cli::lsp {
namespace {

const lexer::SourceFile* file_in(const Analysis& analysis, const std::string& path) {
  const lexer::Sources& sources = analysis.context.sources;
  for (std::size_t index = 0; index < sources.file_count(); ++index) {
    if (sources.file(index).path == path) {
      return &sources.file(index);
    }
  }
  return nullptr;
}

} // namespace

Document& Project::edit(const std::string& uri) {
  const std::string path = path_of(uri);
  forget(path);
  Document& document = documents_[path];
  document.uri = uri;
  return document;
}

void Project::close(const std::string& uri) {
  forget(path_of(uri));
  documents_.erase(path_of(uri));
}

void Project::forget(const std::string& path) {
  for (auto& [own_path, document] : documents_) {
    if (own_path == path || (document.analysis && document.analysis->includes.contains(path))) {
      document.analysis.reset();
    }
  }
}

void Project::forget_files() {
  for (auto& [path, document] : documents_) {
    if (document.analysis && !document.analysis->includes.empty()) {
      document.analysis.reset();
    }
  }
}

Document& Project::find(const std::string& uri) {
  const auto found = documents_.find(path_of(uri));
  if (found == documents_.end()) {
    fail(ErrorCode::FileNotFound, "{} is not open", uri);
  }
  return found->second;
}

Sandbox Project::sandbox_for(const std::string& path) const {
  Sandbox sandbox = make_sandbox(options_, path);
  // The document itself may never have been saved.
  std::vector<std::string> folders = folders_;
  folders.push_back(folder_of(path));
  for (const std::string& folder : folders) {
    if (std::error_code ignored; std::filesystem::is_directory(folder, ignored)) {
      sandbox.allow(folder);
    }
  }
  return sandbox;
}

std::string Project::read(const std::string& path, const Toolchain& toolchain) const {
  const auto open = documents_.find(path);
  return open != documents_.end() ? open->second.text : toolchain.read_source(path);
}

const Analysis& Project::analyse(const std::string& path) {
  Document& document = documents_.at(path);
  if (document.analysis) {
    return *document.analysis;
  }
  auto made = std::make_unique<Analysis>();
  const Sandbox sandbox = sandbox_for(path);
  const Toolchain toolchain(options_, sandbox);
  const bool fits = document.text.size() < lexer::Sources::max_bytes;
  const lexer::SourceFile& file = made->context.sources.add(path, fits ? document.text : "");
  try {
    if (!fits) {
      fail(ErrorCode::Fatal, "the file is larger than the limit of {} MiB",
           lexer::Sources::max_bytes >> 20U);
    }
    parser::Block salvage;
    const parser::ParseOptions parsing{.read_include =
                                           [&](const std::string& included) {
                                             made->includes.insert(included);
                                             return read(included, toolchain);
                                           },
                                       .salvage = &salvage};
    const parser::Block tree = parser::parse(made->context, file, made->diagnostics, parsing);
    compiler::compile(made->context, tree, toolchain.library(),
                      {.optimise = false, .cp437 = toolchain.compiler_options().cp437},
                      made->diagnostics);
    made->index = compiler::make_index(made->context, salvage, toolchain.library());
  } catch (const std::runtime_error& error) {
    made->diagnostics.error({file.base, file.base}, "{}", error.what());
  }
  return *(document.analysis = std::move(made));
}

View Project::view(const std::string& uri) {
  const std::string path = path_of(find(uri).uri);
  const Analysis* widest = &analyse(path);
  for (const auto& [other_path, other] : documents_) {
    const Analysis& candidate = analyse(other_path);
    if (candidate.context.sources.file_count() > widest->context.sources.file_count() &&
        file_in(candidate, path) != nullptr) {
      widest = &candidate;
    }
  }
  return {*widest, *file_in(*widest, path)};
}

std::vector<Edit> Project::format(const std::string& uri) {
  const std::string& text = find(uri).text;
  const Sandbox sandbox = sandbox_for(path_of(uri));
  const Toolchain toolchain(options_, sandbox);
  const auto read_include = [&](const std::string& path) { return read(path, toolchain); };
  const Formatted result =
      format_source(path_of(uri), text, {.read_include = read_include}, toolchain.library());
  return line_edits(text, result.text.value_or(text));
}

std::uint32_t Project::margin_of(const lexer::SourceFile& file, std::uint32_t line) const {
  const auto open = line == 0 ? documents_.find(file.path) : documents_.end();
  return open != documents_.end() && strip_bom(open->second.text).size() != open->second.text.size()
             ? 1
             : 0;
}

std::uint32_t Project::offset_of(const lexer::SourceFile& file, Position position) const {
  if (position.line >= file.line_starts.size()) {
    return static_cast<std::uint32_t>(file.base + file.text.size());
  }
  const std::uint32_t margin = std::min(position.character, margin_of(file, position.line));
  return static_cast<std::uint32_t>(
      file.base + file.line_starts[position.line] +
      bytes_in(file.line(position.line + 1), position.character - margin));
}

Range Project::range_of(const View& view, lexer::Span span) const {
  const lexer::SourceFile& file = view.file;
  const auto position_of = [&](std::uint32_t offset) {
    const auto last = static_cast<std::uint32_t>(file.text.size() - 1);
    const std::uint32_t at = std::min(offset - std::min(offset, file.base), last);
    const auto line = static_cast<std::uint32_t>(std::ranges::upper_bound(file.line_starts, at) -
                                                 file.line_starts.begin() - 1);
    const std::uint32_t line_start = file.base + file.line_starts[line];
    Landmark& known = view.analysis.landmark;
    if (known.offset < line_start || known.offset > file.base + at) {
      known = {line_start, 0};
    }
    const std::string_view between =
        std::string_view(file.text).substr(0, at).substr(known.offset - file.base);
    known = {file.base + at, known.character + utf16_length(between)};
    return Position{line, margin_of(file, line) + known.character};
  };
  return {position_of(span.begin), position_of(std::max(span.begin, span.end))};
}

Place Project::place_of(const View& view, lexer::Span span) const {
  const lexer::SourceFile* found =
      view.holds(span) ? &view.file : view.analysis.context.sources.locate(span).file;
  const lexer::SourceFile& file = found != nullptr ? *found : view.file;
  const auto open = documents_.find(file.path);
  return {open != documents_.end() ? open->second.uri : uri_of(file.path),
          range_of({view.analysis, file}, span)};
}

} // namespace ant::cli::lsp
