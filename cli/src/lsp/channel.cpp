#include "lsp/channel.hpp"

#include "base/file.hpp"
#include "base/text.hpp"
#include "report.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <charconv>

namespace ant::cli::lsp {
namespace {

constexpr std::size_t max_header_bytes = 4096;

std::size_t content_length(std::string_view value) {
  std::size_t length = 0;
  const auto [end, error] = std::from_chars(value.begin(), value.end(), length);
  if (error != std::errc() || end != value.end() || length > default_file_limit) {
    fail(ErrorCode::Fatal, "Content-Length must be a number up to {}, not '{}'", default_file_limit,
         value);
  }
  return length;
}

} // namespace

bool Channel::read_more() {
  std::array<char, 65536> bytes;
  const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
  if (count < 0) {
    fail_on_file("read", "standard input", errno);
  }
  buffer_.append(bytes.data(), count);
  return count != 0;
}

std::optional<std::string> Channel::receive() {
  std::optional<std::size_t> length;
  std::size_t start = 0;
  for (bool in_header = true; in_header;) {
    const std::size_t end = buffer_.find('\n', start);
    if (std::min(end, buffer_.size()) > max_header_bytes) {
      fail(ErrorCode::Fatal, "a message's header is longer than {} bytes", max_header_bytes);
    }
    if (end == std::string::npos) {
      if (!read_more()) {
        return std::nullopt;
      }
      continue;
    }
    const std::string line = to_lower(trim(std::string_view(buffer_).substr(start, end - start)));
    if (constexpr std::string_view name = "content-length:"; line.starts_with(name)) {
      length = content_length(trim(std::string_view(line).substr(name.size())));
    }
    in_header = !line.empty() || start == 0;
    start = end + 1;
  }
  if (!length) {
    fail(ErrorCode::Fatal,
         "a message has no Content-Length; `antbasic lsp` is for an editor to run");
  }
  while (buffer_.size() < start + *length) {
    if (!read_more()) {
      return std::nullopt;
    }
  }
  std::string content = buffer_.substr(start, *length);
  buffer_.erase(0, start + *length);
  return content;
}

bool Channel::has_input() const {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  return !buffer_.empty() || (poll(&input, 1, 0) > 0 && (input.revents & POLLIN) != 0);
}

void Channel::send(std::string_view content) {
  print(fmt::format("Content-Length: {}\r\n\r\n{}", content.size(), content));
}

} // namespace ant::cli::lsp
