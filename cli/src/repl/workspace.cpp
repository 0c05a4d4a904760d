#include "repl/workspace.hpp"

#include "base/text.hpp"
#include "help.hpp"
#include "stdlib/help.hpp"

#include <algorithm>

namespace ant::cli {

using parser::Symbol;

namespace {

const parser::Expr& printed_value(const parser::Stmt& print) {
  return *print.as<parser::PrintStmt>().items[0].value;
}

} // namespace

Workspace::Workspace(const Toolchain& toolchain, const stdlib::RunOptions& options)
    : toolchain_(toolchain), session_(context_, toolchain.library(), toolchain.compiler_options()),
      run_(options) {}

bool Workspace::add_statements(const lexer::SourceFile& file, lexer::Diagnostics& diagnostics) {
  parser::ParseOptions options = toolchain_.parse_options();
  options.is_known_procedure = [this](Symbol name) {
    return session_.procedure_kind(name).has_value();
  };
  return session_.add(parser::parse(context_, file, diagnostics, options), diagnostics);
}

void Workspace::load(const lexer::Diagnostics& diagnostics) {
  report(diagnostics, context_.sources);
  run_.load(session_.module());
}

bool Workspace::enter_program(std::string path, std::string text) {
  lexer::Diagnostics diagnostics;
  if (!add_statements(context_.sources.add(std::move(path), std::move(text)), diagnostics)) {
    report(diagnostics, context_.sources);
    return false;
  }
  load(diagnostics);
  return true;
}

bool Workspace::enter(std::string text) {
  const lexer::SourceFile& file = context_.sources.add("<repl>", std::move(text));
  lexer::Diagnostics as_statement;
  // A number would pass for a label, and a variable for the builtin command that it shadows.
  const std::string_view entry = trim(file.text);
  const Symbol word = context_.symbols.find(entry);
  const bool is_variable = word != nullptr && !session_.procedure_kind(word) && has_name(entry);
  const bool is_value = is_variable || (entry[0] >= '0' && entry[0] <= '9');
  if (!is_value && add_statements(file, as_statement)) {
    load(as_statement);
    return true;
  }

  // `x` and `x - 1` have the shape of commands, so an expression is whatever is not a statement.
  lexer::Diagnostics as_expression;
  const parser::Block print = parser::parse_as_print(context_, file, as_expression);
  const bool is_malformed = as_expression.has_errors();
  if (!is_value && (is_malformed || is_unknown_word(*print[0]))) {
    report(as_statement, context_.sources);
    return false;
  }
  if (!session_.add(print, as_expression)) {
    if (!is_malformed && is_repeatable(printed_value(*print[0])) && describe_handle(entry)) {
      return true;
    }
    report(as_expression, context_.sources);
    return false;
  }
  load(as_expression);
  return true;
}

/// Whether it is a name, an element or a member, and so can be worked out more than once.
bool Workspace::is_repeatable(const parser::Expr& expr) const {
  if (const auto* member = expr.get_if<parser::MemberExpr>()) {
    return is_repeatable(*member->object);
  }
  if (const auto* call = expr.get_if<parser::CallExpr>()) {
    const auto* callee = call->callee->get_if<parser::NameExpr>();
    const bool is_array = callee == nullptr || has_name(context_.sources.text(call->callee->span));
    return is_array && is_repeatable(*call->callee) &&
           std::ranges::all_of(call->arguments, [this](const parser::Expr* index) {
             return index != nullptr && is_repeatable(*index);
           });
  }
  if (const auto* name = expr.get_if<parser::NameExpr>()) {
    const std::optional<parser::BlockKind> kind = session_.procedure_kind(name->name.symbol);
    return !kind || kind == parser::BlockKind::Scene;
  }
  return expr.is<parser::NumberExpr>();
}

/// PRINT refuses a target or a timeline, but someone who types its name wants to see it.
bool Workspace::describe_handle(std::string_view name) {
  const std::string target = fmt::format(
      R"(IF ALIVE({0}) THEN PRINT $"target at {{{0}.x}}, {{{0}.y}}" ELSE PRINT "NOTHING")", name);
  const std::string timeline =
      fmt::format(R"(IF {0} = NOTHING THEN PRINT "NOTHING" ELSE )"
                  R"(PRINT $"timeline at {{{0}.time}} of {{{0}.duration}} seconds")",
                  name);
  for (const std::string& code : {target, timeline}) {
    lexer::Diagnostics diagnostics;
    if (add_statements(context_.sources.add("<repl>", code), diagnostics)) {
      load(diagnostics);
      return true;
    }
  }
  return false;
}

/// Whether the entry starts with a word that means nothing yet, or is an assignment that failed.
/// Printing either would hide the mistake.
bool Workspace::is_unknown_word(const parser::Stmt& print) const {
  const parser::Expr* expr = &printed_value(print);
  bool has_operator = false;
  while (const auto* binary = expr->get_if<parser::BinaryExpr>()) {
    expr = binary->left;
    has_operator = true;
    const bool is_place = expr->is<parser::NameExpr>() || expr->is<parser::MemberExpr>() ||
                          expr->is<parser::CallExpr>();
    if (binary->op == parser::BinaryOp::Equal && is_place) {
      const auto* call = expr->get_if<parser::CallExpr>();
      const std::string_view callee =
          call != nullptr ? context_.sources.text(call->callee->span) : "";
      // LEN(a$) = 3 can only be a comparison.
      return call == nullptr || has_name(callee) || !stdlib::help(callee) ||
             equal_ignoring_case(callee, "MID$");
    }
  }
  if (const auto* call = expr->get_if<parser::CallExpr>()) {
    expr = call->callee;
  }
  if (has_operator || !expr->is<parser::NameExpr>()) {
    return false;
  }
  const std::string_view word = context_.sources.text(expr->span);
  const auto is_function = [&](const bytecode::Declaration* builtin) {
    return builtin->signature.starts_with("FUNCTION") && equal_ignoring_case(builtin->name(), word);
  };
  const auto builtins = toolchain_.library().builtins;
  return !has_name(word) && std::none_of(builtins.begin(), builtins.end(), is_function);
}

FileView Workspace::find_file(std::uint32_t index) const {
  const lexer::SourceFile& file = context_.sources.file(index);
  return {file.path, &file};
}

bool Workspace::has_name(std::string_view name) const {
  const auto stem = [](std::string_view word) {
    return word.substr(0, word.find_first_of("$%&!#("));
  };
  const std::vector<std::string> known = names();
  return std::any_of(known.begin(), known.end(), [&](const std::string& other) {
    return equal_ignoring_case(stem(other), stem(name));
  });
}

Vocabulary Workspace::vocabulary() const {
  std::vector<std::string> words = names();
  std::ranges::copy(known_words(), std::back_inserter(words));
  std::vector<std::string> members;
  for (const PropertyInfo& property : toolchain_.library().properties) {
    members.emplace_back(property.name);
  }
  for (const bytecode::Property& property : session_.module().properties) {
    members.push_back(property.name);
  }
  for (const bytecode::Type& type : session_.module().types) {
    for (const bytecode::Field& field : type.fields) {
      members.push_back(field.name);
    }
  }
  return {std::move(words), std::move(members)};
}

} // namespace ant::cli
