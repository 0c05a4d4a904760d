#include "stdlib/help.hpp"

#include "base/property.hpp"
#include "base/text.hpp"
#include "help/statements.hpp"
#include "stdlib/builtins.hpp"
#include "stdlib/run.hpp"

#include "bytecode/declaration.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ant::stdlib {
namespace {

using bytecode::Signature;
using bytecode::TypeId;

constexpr std::string_view properties_topic = "Properties";

/// All that is said of one word in one topic.
struct Entry {
  std::vector<std::string> names;
  std::string_view topic;
  std::vector<std::string> forms;
  std::string text;
  std::string_view example;
};

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  while (!text.empty()) {
    parts.emplace_back(text.substr(0, text.find(separator)));
    text.remove_prefix(std::min(parts.back().size() + 1, text.size()));
  }
  return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    text += &part == parts.data() ? "" : separator;
    text += part;
  }
  return text;
}

std::string_view type_suffix(std::optional<TypeId> type) {
  return type == TypeId::Integer    ? " AS INTEGER"
         : type == TypeId::Target   ? " AS TARGET"
         : type == TypeId::Timeline ? " AS TIMELINE"
                                    : "";
}

std::string written(const bytecode::Parameter& parameter) {
  const bool is_handle = parameter.type == TypeId::Target || parameter.type == TypeId::Timeline;
  std::string text = fmt::format("{}{}{}", parameter.name, parameter.is_array ? "()" : "",
                                 is_handle ? type_suffix(parameter.type) : "");
  if (!parameter.default_value) {
    return text;
  }
  // A long number only stands for "left out".
  const std::string_view value = *parameter.default_value;
  const bool stands_in = value.size() >= 6 && !value.starts_with('"');
  return stands_in ? '[' + text + ']' : fmt::format("[{} = {}]", text, value);
}

/// As a program writes it.
std::string form_of(const Signature& signature) {
  std::vector<std::string> parameters;
  parameters.reserve(signature.parameters.size());
  for (const bytecode::Parameter& parameter : signature.parameters) {
    parameters.push_back(written(parameter));
  }
  const std::string list = join(parameters, ", ");
  if (signature.kind == Signature::Kind::Function) {
    return fmt::format("{}{}{}", signature.name, list.empty() ? "" : '(' + list + ')',
                       type_suffix(signature.result));
  }
  return fmt::format("{}{}{}{}", signature.kind == Signature::Kind::Handler ? "ON " : "",
                     signature.name, list.empty() ? "" : " ", list);
}

void add_builtins(std::vector<Entry>& entries) {
  for (const bytecode::Declaration* declaration : all_declarations()) {
    const std::string word(declaration->name());
    if (word.starts_with('@')) {
      continue;
    }
    const Signature signature = bytecode::parse_signature(declaration->signature);
    const std::string name = signature.kind == Signature::Kind::Handler ? "ON " + word : word;
    // An overload without a topic belongs with the last of its name.
    const auto same = std::find_if(entries.rbegin(), entries.rend(), [&](const Entry& entry) {
      return entry.names[0] == name &&
             (declaration->topic.empty() || entry.topic == declaration->topic);
    });
    Entry& entry = same != entries.rend()
                       ? *same
                       : entries.emplace_back(Entry{{name, word}, declaration->topic});
    entry.forms.push_back(form_of(signature));
    if (!entry.text.contains(declaration->help)) {
      entry.text += entry.text.empty() ? "" : " ";
      entry.text += declaration->help;
    }
    entry.example = entry.example.empty() ? declaration->example : entry.example;
  }
}

void add_statements(std::vector<Entry>& entries, std::span<const StatementHelp> statements) {
  for (const StatementHelp& statement : statements) {
    Entry entry{split(statement.other_names, ','), statement.topic, split(statement.syntax, '\n'),
                std::string(statement.help), statement.example};
    entry.names.emplace(entry.names.begin(), statement.name);
    entries.push_back(std::move(entry));
  }
}

std::string initial_value(const PropertyInfo& property) {
  switch (property.type) {
  case PropertyType::Number: return fmt::format("{}", property.initial);
  case PropertyType::Flag: return property.initial != 0 ? "TRUE" : "FALSE";
  case PropertyType::Color:
    return property.initial == no_color
               ? "\"\""
               : fmt::format("\"#{:06x}\"", static_cast<unsigned>(property.initial));
  case PropertyType::Text: return "\"\"";
  case PropertyType::Target: break;
  }
  return "NOTHING";
}

std::vector<Entry> all_entries() {
  std::vector<Entry> entries;
  add_statements(entries, core_statements());
  add_builtins(entries);
  add_statements(entries, stage_statements());
  for (const PropertyInfo& property : all_properties()) {
    entries.push_back({{std::string(property.name)},
                       properties_topic,
                       {fmt::format("target.{} = {}", property.name, initial_value(property))},
                       std::string(property.help)});
  }
  return entries;
}

/// In order of first appearance.
std::vector<std::string_view> topics_of(const std::vector<Entry>& entries) {
  std::vector<std::string_view> topics;
  for (const Entry& entry : entries) {
    if (!std::ranges::contains(topics, entry.topic)) {
      topics.push_back(entry.topic);
    }
  }
  return topics;
}

std::string wrapped(std::string_view text, std::string_view indent, std::size_t width) {
  std::string lines;
  std::string line;
  for (const std::string& word : split(text, ' ')) {
    if (!line.empty() && indent.size() + line.size() + 1 + word.size() > width) {
      lines += fmt::format("{}{}\n", indent, line);
      line.clear();
    }
    line += line.empty() ? word : ' ' + word;
  }
  return fmt::format("{}{}{}\n", lines, indent, line);
}

constexpr std::size_t terminal_width = 78;

std::string as_plain_text(const Entry& entry) {
  std::string text = join(entry.forms, "\n") + '\n' + wrapped(entry.text, "  ", terminal_width);
  if (!entry.example.empty()) {
    text += "  Example:\n    " + join(split(entry.example, '\n'), "\n    ") + '\n';
  }
  return text;
}

std::string topic_summary(const std::vector<Entry>& entries, std::string_view topic) {
  std::vector<std::string> names;
  for (const Entry& entry : entries) {
    if (entry.topic == topic) {
      names.push_back(entry.names[0]);
    }
  }
  return fmt::format("{}\n{}", topic, wrapped(join(names, ", "), "  ", terminal_width));
}

bool answers_to(const Entry& entry, std::string_view subject) {
  return std::any_of(entry.names.begin(), entry.names.end(), [&](std::string_view name) {
    return equal_ignoring_case(name, subject) ||
           (name.ends_with('$') && equal_ignoring_case(name.substr(0, name.size() - 1), subject));
  });
}

std::string escaped_for_markdown(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    escaped += !std::string_view("\\*_$<|").contains(c) ? "" : "\\";
    escaped += c;
  }
  return escaped;
}

std::string as_markdown(const Entry& entry) {
  if (entry.topic == properties_topic) {
    return fmt::format("| `{}` | {} |\n", entry.forms[0], escaped_for_markdown(entry.text));
  }
  std::string text =
      fmt::format("\n### {}\n\n```text\n{}\n```\n\n{}", escaped_for_markdown(entry.names[0]),
                  join(entry.forms, "\n"), wrapped(escaped_for_markdown(entry.text), "", 100));
  return entry.example.empty() ? text : fmt::format("{}\n```basic\n{}\n```\n", text, entry.example);
}

} // namespace

std::optional<std::string> help(std::string_view subject) {
  subject = trim(subject);
  const std::vector<Entry> entries = all_entries();
  std::vector<std::string> parts;
  for (const Entry& entry : entries) {
    if (answers_to(entry, subject)) {
      parts.push_back(as_plain_text(entry));
    }
  }
  // A group such as MOUSE has no entry of its own, and stands for its members.
  const std::string group = parts.empty() ? to_upper(subject) + '.' : "";
  for (const Entry& entry : entries) {
    if (!group.empty() && entry.names[0].starts_with(group)) {
      parts.push_back(as_plain_text(entry));
    }
  }
  for (const std::string_view topic : topics_of(entries)) {
    if (subject.empty() || equal_ignoring_case(topic, subject)) {
      parts.push_back(topic_summary(entries, topic));
    }
  }
  return parts.empty() ? std::nullopt : std::optional(join(parts, subject.empty() ? "" : "\n"));
}

std::vector<std::string> help_subjects() {
  std::vector<std::string> subjects;
  for (const Entry& entry : all_entries()) {
    subjects.append_range(entry.names);
    subjects.emplace_back(entry.topic);
  }
  std::sort(subjects.begin(), subjects.end());
  subjects.erase(std::unique(subjects.begin(), subjects.end()), subjects.end());
  return subjects;
}

std::string reference_page() {
  const std::vector<Entry> entries = all_entries();
  std::string contents;
  std::string body;
  for (const std::string_view topic : topics_of(entries)) {
    std::string anchor = to_lower(topic);
    std::erase(anchor, ',');
    std::replace(anchor.begin(), anchor.end(), ' ', '-');
    contents += fmt::format("- [{}](#{})\n", topic, anchor);
    body += fmt::format("\n## {}\n{}", topic,
                        topic == properties_topic ? "\n| Default | Meaning |\n|---|---|\n" : "");
    for (const Entry& entry : entries) {
      body += entry.topic == topic ? as_markdown(entry) : "";
    }
  }
  return "# Statements, builtins and properties\n\n"
         "`HELP name` in the REPL shows the same text. To change this page, edit the records in\n"
         "`stdlib/src/` and run `antbasic help --markdown > docs/builtins.md`.\n\n"
         "A name that ends in `$` is a string and one that ends in `%` an integer. A float given "
         "for\n"
         "an integer is rounded. What is in square brackets may be left out.\n\n" +
         contents + body;
}

} // namespace ant::stdlib
