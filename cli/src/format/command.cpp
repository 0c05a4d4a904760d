// `antbasic fmt`.
#include "bytecode/file.hpp"
#include "commands.hpp"
#include "format/format.hpp"
#include "lexer/encoding.hpp"
#include "program.hpp"

#include <algorithm>

namespace ant::cli {
namespace {

std::string encoded_like(std::string_view saved, const std::string& text,
                         const std::string& encoding) {
  if (encoding.empty()) {
    return text;
  }
  // Under a name such as utf-16, iconv reads either byte order, with or without a mark, and writes
  // its own.
  const std::string one_line = lexer::encode("\n", encoding);
  std::string bytes = lexer::encode(text, encoding);
  const std::size_t unit = lexer::encode("\n\n", encoding).size() - one_line.size();
  const std::string mark = one_line.substr(0, one_line.size() - unit);
  if (mark.size() != unit || saved.starts_with(mark)) {
    return bytes;
  }
  if (!saved.starts_with(std::string(mark.rbegin(), mark.rend()))) {
    return bytes.substr(unit);
  }
  for (std::size_t at = 0; at < bytes.size(); at += unit) {
    std::reverse(&bytes[at], &bytes[at + unit]);
  }
  return bytes;
}

int format_file(const Options& options, const std::string& path) {
  const bool is_piped = path == "-";
  const std::string name = is_piped ? "<stdin>" : path;
  const Sandbox sandbox = make_sandbox(options, path);
  const Toolchain toolchain(options, sandbox);
  const std::string saved = is_piped ? read_standard_input() : read_file(path);
  if (bytecode::is_bytecode(saved)) {
    fail(ErrorCode::Fatal, "\"{}\" is bytecode, and only source can be formatted", name);
  }
  const std::string text = toolchain.decode(saved);
  const Formatted result =
      format_source(name, text, toolchain.parse_options(), toolchain.library());
  if (!result.text) {
    report(result.diagnostics, result.sources);
    return exit_refused;
  }
  const bool differs = *result.text != text;
  if (options.check_only) {
    print(differs ? name + '\n' : "");
    return differs ? exit_failed : exit_done;
  }
  const std::string bytes = differs ? encoded_like(saved, *result.text, options.encoding) : saved;
  if (is_piped) {
    print(bytes);
  } else if (differs) {
    write_file(path, bytes);
  }
  return exit_done;
}

} // namespace

int format_programs(const Options& options) {
  int status = exit_done;
  for (const std::string& path :
       options.files.empty() ? std::vector<std::string>{"-"} : options.files) {
    try {
      status = std::max(status, format_file(options, path));
    } catch (const RuntimeError& error) {
      report_error(error.what());
      status = exit_refused;
    }
  }
  return status;
}

} // namespace ant::cli
