#include "vm/call_chain.hpp"

#include <algorithm>

namespace ant::vm {

std::string describe_calls(const Failure& failure, const PathFinder& path_of) {
  constexpr std::size_t max_calls_shown = 24;
  std::vector<std::string> lines;
  for (auto call = failure.calls.begin(); call != failure.calls.end();) {
    const auto next = std::find_if(call, failure.calls.end(), [&](const CallFrame& other) {
      return other.position != call->position || other.function != call->function;
    });
    lines.push_back(fmt::format("  {} {} at {}:{}{}\n", lines.empty() ? "in" : "called from",
                                call->function, path_of(call->position.file), call->position.line,
                                next - call > 1 ? fmt::format(" ({} times)", next - call) : ""));
    call = next;
  }
  if (lines.size() > max_calls_shown) {
    lines.erase(lines.begin() + max_calls_shown / 2, lines.end() - max_calls_shown / 2);
    lines.insert(lines.begin() + max_calls_shown / 2, "  ...\n");
  }
  std::string text;
  for (const std::string& line : lines) {
    text += line;
  }
  if (failure.calls_left_out > 0) {
    text += fmt::format("  ({} more calls are not shown)\n", failure.calls_left_out);
  }
  return text;
}

} // namespace ant::vm
