// The protocol's framing on standard input and output: headers, a blank line, then the content.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ant::cli::lsp {

class Channel {
public:
  /// The next message, or nothing at the end of the input. Throws a RuntimeError for a faulty
  /// header, as the start of the next message is then unknown.
  std::optional<std::string> receive();
  /// Whether receive() would have something to read at once.
  [[nodiscard]] bool has_input() const;
  static void send(std::string_view content);

private:
  bool read_more();

  std::string buffer_;
};

} // namespace ant::cli::lsp
