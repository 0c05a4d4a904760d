#include "lsp/cursor.hpp"

#include "base/text.hpp"
#include "completion.hpp"
#include "help.hpp"
#include "stdlib/help.hpp"

#include <algorithm>
#include <filesystem>

namespace ant::cli::lsp {
namespace {

using compiler::Definition;
using compiler::Mention;
using lexer::Span;
using Kind = Definition::Kind;

constexpr std::string_view suffixes = "$%&!#";

/// Where the name that ends the text starts.
std::size_t start_of_name(std::string_view text) {
  std::size_t at = text.size();
  if (at > 1 && suffixes.contains(text[at - 1]) && is_name_byte(text[at - 2])) {
    --at;
  }
  while (at > 0 && is_name_byte(text[at - 1])) {
    --at;
  }
  return at;
}

/// Without the balanced parentheses that end it, if any do.
std::string_view without_subscripts(std::string_view text) {
  for (int depth = 0; !text.empty() && (depth > 0 || text.back() == ')'); text.remove_suffix(1)) {
    depth += text.back() == ')' ? 1 : text.back() == '(' ? -1 : 0;
  }
  return text;
}

bool holds(Span span, std::uint32_t offset) {
  return span.begin <= offset && offset <= span.end;
}

/// The fence is longer than any run of backticks that the text could close it with.
std::string fenced(std::string_view text, std::string_view language) {
  std::string fence = "```";
  while (text.contains(fence)) {
    fence += '`';
  }
  return fmt::format("{0}{1}\n{2}\n{0}\n", fence, language, text);
}

/// The declaration, under the comment lines that stand just above it.
std::string commented(const lexer::Sources& sources, const Definition& definition) {
  const lexer::Location place = sources.locate(definition.name);
  std::string text = definition.declaration;
  for (std::uint32_t line = place.line - 1; definition.kind != Kind::Parameter; --line) {
    const std::string_view above = trim(place.file->line(line));
    if (!above.starts_with('\'')) {
      break;
    }
    text.insert(0, std::string(above) + '\n');
  }
  return text;
}

} // namespace

std::string explain_word(std::string_view word, bool is_member) {
  if (is_member) {
    for (const PropertyInfo& property : stdlib::all_properties()) {
      if (equal_ignoring_case(property.name, word.substr(0, word.find_first_of(suffixes)))) {
        return fmt::format("{}{}\n", fenced(fmt::format("target.{}", property.name), "antbasic"),
                           property.help);
      }
    }
    return "";
  }
  const std::optional<std::string> text =
      std::ranges::binary_search(language_words(), to_upper(word)) || word.contains('.')
          ? stdlib::help(word)
          : std::nullopt;
  return text ? fenced(trim(*text), "text") : "";
}

Cursor::Cursor(const View& view, std::uint32_t offset)
    : view_(view), index_(view.analysis.index), offset_(offset) {
  const lexer::SourceFile& file = view.file;
  const std::size_t at = offset - file.base;
  if (at >= file.text.size()) {
    return;
  }
  const auto next = std::ranges::upper_bound(file.line_starts, at);
  line_ = file.line(static_cast<std::uint32_t>(next - file.line_starts.begin()));
  word_end_ = column_ = at - *std::prev(next);
  word_begin_ = start_of_name(line_.substr(0, column_));
  if (word_begin_ == column_ || is_name_byte(line_[column_ - 1])) {
    while (word_end_ < line_.size() && is_name_byte(line_[word_end_])) {
      ++word_end_;
    }
    const bool has_suffix =
        word_end_ > word_begin_ && word_end_ < line_.size() && suffixes.contains(line_[word_end_]);
    word_end_ += has_suffix ? 1 : 0;
  }
}

std::string_view Cursor::text_of(Span span) const {
  return view_.analysis.context.sources.text(span);
}

Span Cursor::span_of(std::size_t begin, std::size_t end) const {
  const std::size_t start = offset_ - column_;
  return {static_cast<std::uint32_t>(start + begin), static_cast<std::uint32_t>(start + end)};
}

const Mention* Cursor::mention() const {
  const auto after = std::ranges::upper_bound(index_.mentions, offset_, {},
                                              [](const Mention& each) { return each.span.begin; });
  return after != index_.mentions.begin() && holds(std::prev(after)->span, offset_)
             ? &*std::prev(after)
             : nullptr;
}

Span Cursor::word() const {
  return mention() != nullptr ? mention()->span : span_of(word_begin_, word_end_);
}

Span Cursor::typed() const {
  return span_of(word_begin_, column_);
}

/// The innermost first.
std::vector<const Definition*> Cursor::visible() const {
  std::optional<std::size_t> routine;
  for (std::size_t at = 0; at < index_.definitions.size(); ++at) {
    const Definition& each = index_.definitions[at];
    if (each.kind >= Kind::Procedure && each.kind <= Kind::Handler && holds(each.extent, offset_)) {
      routine = at;
    }
  }
  const bool sees_module = !routine || !index_.definitions[*routine].hides_module;
  std::vector<const Definition*> found;
  for (const Definition& each : index_.definitions) {
    const bool is_name = each.kind != Kind::Handler && each.kind != Kind::Property;
    if (is_name && (each.parent ? each.parent == routine : sees_module || each.is_shared)) {
      found.push_back(&each);
    }
  }
  std::stable_partition(found.begin(), found.end(),
                        [](const auto* each) { return each->parent.has_value(); });
  return found;
}

/// The program's own members of a type; for "", of all types.
std::vector<const Definition*> Cursor::members(std::string_view type) const {
  std::vector<const Definition*> found;
  for (const Definition& each : index_.definitions) {
    const std::string_view owner = each.kind == Kind::Property ? "TARGET"
                                   : each.kind == Kind::Field && each.parent
                                       ? text_of(index_.definitions[*each.parent].name)
                                       : "";
    if (!owner.empty() && (type.empty() || equal_ignoring_case(owner, type))) {
      found.push_back(&each);
    }
  }
  return found;
}

const Definition* Cursor::named(std::string_view before, std::string_view name) const {
  const auto candidates = before.ends_with('.') ? members(type_before_dot(before)) : visible();
  const auto found = std::ranges::find_if(candidates, [&](const Definition* each) {
    return equal_ignoring_case(text_of(each->name), name);
  });
  return found != candidates.end() ? *found : nullptr;
}

/// Empty if it cannot be told.
std::string Cursor::type_before_dot(std::string_view before) const {
  if (std::ranges::count(before, '.') > parser::max_nesting) {
    return "";
  }
  const std::string_view object = without_subscripts(before.substr(0, before.size() - 1));
  const std::size_t start = start_of_name(object);
  const std::string name = to_upper(object.substr(start));
  const Definition* definition = named(object.substr(0, start), name);
  return definition != nullptr               ? definition->type
         : name == "SELF" || name == "OTHER" ? "TARGET"
                                             : "";
}

const Definition* Cursor::definition() const {
  if (const Mention* found = mention()) {
    return found->kind == Mention::Kind::Own ? &index_.definitions[found->definition] : nullptr;
  }
  const std::string_view before = line_.substr(0, word_begin_);
  return current_statement(before) ? named(before, text_of(word())) : nullptr;
}

Span Cursor::included_file() const {
  const std::size_t keyword = to_upper(line_).find("INCLUDE");
  const std::size_t open = line_.find_first_of("\"'", keyword);
  if (open == std::string_view::npos || column_ < keyword) {
    return {};
  }
  std::string name(line_.substr(open + 1, line_.find(line_[open], open + 1) - open - 1));
  std::ranges::replace(name, '\\', '/');
  const std::string path =
      (std::filesystem::path(view_.file.path).parent_path() / name).lexically_normal();
  const lexer::Sources& sources = view_.analysis.context.sources;
  for (std::size_t index = 0; index < sources.file_count(); ++index) {
    if (sources.file(index).path == path) {
      return {sources.file(index).base, sources.file(index).base};
    }
  }
  return {};
}

std::vector<Span> Cursor::references() const {
  const Definition* wanted = definition();
  std::vector<Span> spans;
  for (const Mention& each : index_.mentions) {
    if (each.kind == Mention::Kind::Own && &index_.definitions[each.definition] == wanted) {
      spans.push_back(each.span);
    }
  }
  return spans;
}

std::string Cursor::explanation() const {
  if (const Definition* own = definition()) {
    return fenced(commented(view_.analysis.context.sources, *own), "antbasic");
  }
  const std::string_view name = text_of(word());
  if (const Mention* found = mention()) {
    return found->kind == Mention::Kind::Member
               ? explain_word(fmt::format("{}.{}", found->owner, name), false)
               : explain_word(name, found->kind == Mention::Kind::Property);
  }
  const std::string_view before = line_.substr(0, word_begin_);
  return current_statement(before) ? explain_word(name, before.ends_with('.')) : "";
}

/// The lines above that `_` joins to this one, as one line.
std::string Cursor::lines_continued() const {
  const auto continues = [](std::string_view line) {
    return line.ends_with('_') && start_of_name(line) == line.size() - 1 && current_statement(line);
  };
  const lexer::SourceFile& file = view_.file;
  const auto own = static_cast<std::uint32_t>(
      std::ranges::upper_bound(file.line_starts, offset_ - file.base) - file.line_starts.begin());
  std::uint32_t first = own;
  while (first > 1 && continues(trim(file.line(first - 1)))) {
    --first;
  }
  std::string joined;
  for (; first < own; ++first) {
    joined.append(trim(file.line(first))).back() = ' ';
  }
  return joined;
}

std::vector<Suggestion> Cursor::suggestions() const {
  const std::string_view before = line_.substr(0, word_begin_);
  const std::string type = before.ends_with('.') ? type_before_dot(before) : "";
  Vocabulary vocabulary;
  std::vector<std::string>& types = vocabulary.types.emplace();
  std::vector<std::string>& labels = vocabulary.labels.emplace();
  std::map<std::string, const Definition*> names;
  std::map<std::string, const Definition*> own_members;
  for (const Definition* each : visible()) {
    // A word that is being typed may already have made a variable of itself.
    const std::string name(text_of(each->name));
    if (!holds(each->name, offset_) && (name[0] < '0' || name[0] > '9')) {
      (each->kind == Kind::Type ? types : vocabulary.names).push_back(name);
      if (each->kind == Kind::Label) {
        labels.push_back(name);
      }
      names.try_emplace(name, each);
    }
  }
  for (const Definition* each : members(before.ends_with('.') ? type : "TARGET")) {
    own_members.try_emplace(vocabulary.members.emplace_back(text_of(each->name)), each);
  }
  if (type.empty() || type == "TARGET") {
    for (const PropertyInfo& property : stdlib::all_properties()) {
      vocabulary.members.emplace_back(property.name);
    }
  }
  vocabulary.may_be_timeline = type.empty() || type == "TIMELINE";
  std::ranges::copy(language_words(), std::back_inserter(vocabulary.names));

  Completions found = complete(vocabulary, lines_continued().append(before), text_of(typed()));
  const auto& known = found.are_members ? own_members : names;
  std::vector<Suggestion> suggestions;
  for (std::string& label : found.words) {
    const auto own = known.find(label);
    suggestions.push_back(
        {std::move(label), own != known.end() ? own->second : nullptr, found.are_members});
  }
  return suggestions;
}

} // namespace ant::cli::lsp
