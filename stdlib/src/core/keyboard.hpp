// What the user types, by way of the journal. No wait for it outlasts the end of input.
#pragma once

#include "core/outside.hpp"
#include "core/screen.hpp"

#include <chrono>

namespace ant::stdlib::core {

class Keyboard {
public:
  Keyboard(const IoOptions& options, Outside& outside, Screen& screen)
      : options_(options), outside_(outside), screen_(screen) {}

  // Each gives UTF-8, which lasts until the journal is next asked anything.
  /// Waits for a line, and moves the cursor past it; with `stay`, only to its end.
  std::string_view read_line(bool stay);
  std::string_view read_key();
  /// Empty if no key is waiting.
  std::string_view poll_key();

  void sleep(double seconds);

  /// Says that the program has done something besides poll for a key.
  void note_activity() { idle_polls_ = 0; }

private:
  template <typename Read> std::string_view await(Source source, Read read);
  void attend() const;
  void check_idleness(bool input_has_ended);

  const IoOptions& options_;
  Outside& outside_;
  Screen& screen_;
  std::int64_t idle_polls_ = 0;
  std::chrono::steady_clock::time_point idle_since_;
};

} // namespace ant::stdlib::core
