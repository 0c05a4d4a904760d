// The files that a program has open, by number. Every access to them goes by way of the journal.
#pragma once

#include "core/disk.hpp"
#include "core/outside.hpp"

namespace ant::stdlib::core {

/// In bytes. Far enough below overflow that no sum of positions needs a check.
inline constexpr std::int64_t max_position = std::int64_t{1} << 46U;

[[noreturn]] void fail_on_mode(const OpenFile& file, std::string_view statement);
[[noreturn]] void fail_past_end(const OpenFile& file);

class Files {
public:
  Files(IoState& state, Outside& outside, const Sandbox* sandbox)
      : state_(state), outside_(outside), disk_(sandbox) {}

  /// A name as the program gave it, from the working folder and with forward slashes.
  [[nodiscard]] std::string full_name(vm::Text name) const;

  void open(std::int64_t number, vm::Text name, FileMode mode, std::int64_t record_length);
  /// A number that is not open is no error.
  void close(std::int64_t number);
  void close_all();

  /// Null unless it is open. Both last until a file is opened or closed.
  [[nodiscard]] OpenFile* find(std::int64_t number) const {
    for (OpenFile& file : state_.files) {
      if (file.number == number) {
        return &file;
      }
    }
    return nullptr;
  }
  [[nodiscard]] OpenFile& get(std::int64_t number) const;

  // These two work at the file's position, and move it.
  /// Fewer bytes than asked for only at the end. They last until the journal is next asked.
  std::string_view read(OpenFile& file, std::size_t count);
  void write(OpenFile& file, std::string_view bytes);
  /// As write(), but text for a random file goes into its record, for PUT to write.
  void print(OpenFile& file, std::string_view bytes);
  /// Adds up to a line to `file.ahead`. False at the end.
  bool read_ahead(OpenFile& file);
  void seek(OpenFile& file, std::int64_t position);
  /// As SEEK does it: in the file's unit(), from 1. Fails for a position out of range.
  void seek_unit(OpenFile& file, std::int64_t position);
  std::int64_t length(const OpenFile& file);

  // For the run's owner, and so not in the journal.
  void save_all();
  void drop_all();
  [[nodiscard]] Disk& disk() { return disk_; }

private:
  void forget_read_ahead();

  IoState& state_;
  Outside& outside_;
  Disk disk_;
};

} // namespace ant::stdlib::core
