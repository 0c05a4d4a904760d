#include "outline.hpp"

#include "parser/walk.hpp"

#include <array>

namespace ant::parser::test {
namespace {

constexpr std::array kinds{
    "Error",   "Label",     "Assign",  "Command", "Swap",    "Erase",    "If",       "Select",
    "For",     "ForEach",   "Next",    "Loop",    "Exit",    "Continue", "Goto",     "OnGoto",
    "Return",  "OnError",   "Resume",  "End",     "Dim",     "Const",    "Type",     "DefType",
    "Option",  "Procedure", "Declare", "Print",   "Write",   "Input",    "Data",     "Read",
    "Restore", "Open",      "Record",  "Field",   "Justify", "Target",   "Property", "Stage",
    "Draw",    "Tween",     "Play",    "Wait",    "Start",   "Chain",    "Scene",    "Handler"};

std::string written(const Expr& expr, const lexer::Sources& sources) {
  if (const auto* binary = expr.get_if<BinaryExpr>()) {
    return fmt::format("[{} {} {}]", written(*binary->left, sources), sources.text(binary->op_span),
                       written(*binary->right, sources));
  }
  if (const auto* unary = expr.get_if<UnaryExpr>()) {
    return fmt::format("[{}{}]", unary->op == UnaryOp::Not ? "NOT " : "-",
                       written(*unary->operand, sources));
  }
  return expr.is<ErrorExpr>() ? "?" : std::string(sources.text(expr.span));
}

/// What a statement holds besides expressions.
std::vector<std::string> words_of(const Stmt& stmt) {
  std::vector<std::string> words;
  if (const auto* command = stmt.get_if<CommandStmt>()) {
    words.push_back(command->word.key());
  } else if (const auto* label = stmt.get_if<LabelStmt>()) {
    words.emplace_back(label->label.symbol->key);
  } else if (const auto* jump = stmt.get_if<GotoStmt>()) {
    words.emplace_back(jump->label.symbol->key);
  } else if (const auto* next = stmt.get_if<NextStmt>()) {
    words.push_back(next->variable.key());
  } else if (const auto* data = stmt.get_if<DataStmt>()) {
    for (const DataStmt::Item& item : data->items) {
      words.push_back(fmt::format("<{}>", item.text));
    }
  }
  return words;
}

} // namespace

std::string outline(Block program, const lexer::Sources& sources) {
  std::string text;
  for_each_stmt(program, [&](const Stmt& stmt) {
    std::vector<std::string> parts = words_of(stmt);
    for_each_operand(stmt, [&](const Expr& expr) { parts.push_back(written(expr, sources)); });
    text += fmt::format("{}{}(", text.empty() ? "" : " ", kinds.at(static_cast<int>(stmt.kind)));
    for (const std::string& part : parts) {
      text += (&part == parts.data() ? "" : ", ") + part;
    }
    text += ')';
  });
  return text;
}

Parsed parse_text(std::string text, const ParseOptions& options) {
  Context context;
  lexer::Diagnostics diagnostics;
  const Block program =
      parse(context, context.sources.add("t.bas", std::move(text)), diagnostics, options);
  return {outline(program, context.sources), render(diagnostics, context.sources),
          diagnostics.error_count()};
}

} // namespace ant::parser::test
