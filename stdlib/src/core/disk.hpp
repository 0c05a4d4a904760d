// The real files behind a run's open ones. None of this is in a snapshot: an OpenFile says all that
// is needed to open its file again. Whatever throws here is called from within Outside::ask.
#pragma once

#include "base/error.hpp"
#include "core/state.hpp"

#include <array>
#include <memory>
#include <optional>

namespace ant {
class Sandbox;
}

namespace ant::stdlib::core {

inline constexpr std::int64_t max_file_number = 255;

[[noreturn]] void fail_on_path(std::string_view verb, std::string_view name);

class Disk {
public:
  explicit Disk(const Sandbox* sandbox) : sandbox_(sandbox) {}

  /// Fails if the program may use no files.
  [[nodiscard]] const Sandbox& sandbox() const;
  /// Where a name leads. Fails if that is outside the run's folders.
  [[nodiscard]] std::string path(const std::string& name) const;
  /// Likewise, but a symbolic link stands for itself.
  [[nodiscard]] std::string entry_path(const std::string& name) const;
  [[nodiscard]] bool is_open(const std::string& path) const;

  /// Creates the file, or empties it, as its mode asks.
  void open(const OpenFile& file);
  /// Appends up to `count` bytes to `out`. With `one_line`, no more than to the next line feed.
  void read(const OpenFile& file, std::int64_t position, std::size_t count, bool one_line,
            std::string& out);
  std::int64_t length(const OpenFile& file);
  /// Never fails: a failure waits for save().
  void write(const OpenFile& file, std::string_view bytes);
  /// Writes what is buffered, and throws the first failure since it was last called.
  void save(std::int64_t number);
  /// Lets go of a file, whatever becomes of its output.
  void drop(std::int64_t number);

  /// While set, files that are opened again are only read.
  void set_read_only(bool read_only) { read_only_ = read_only; }

private:
  class Channel;

  Channel& channel(const OpenFile& file);
  Channel& attach(const OpenFile& file, bool empty_it);

  const Sandbox* sandbox_;
  bool read_only_ = false;
  /// Two numbers for one file share a channel, so each sees what the other writes.
  std::array<std::shared_ptr<Channel>, max_file_number + 1> channels_;
  std::map<std::int64_t, RuntimeError> lost_; ///< Why output had nowhere to go.
};

} // namespace ant::stdlib::core
