// The one gate through which the core library learns anything of the outside world.
//
// Each time a program needs an answer from outside, the journal is asked to recall it. If it has
// none, the world is asked, and the journal is given the answer to note. A run that gets the same
// answers does the same things, and needs no clock, keyboard or file to do them.
#pragma once

#include "base/error.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ant::stdlib {

enum class Source : std::uint8_t {
  Timer,       ///< Seconds since midnight, in decimal.
  Date,        ///< As DATE$ gives it.
  Time,        ///< As TIME$ gives it.
  Key,         ///< One key; empty if INKEY$ found none.
  Line,        ///< A typed line, without its line end.
  Command,     ///< As COMMAND$ gives it.
  Environment, ///< As ENVIRON$ gives it.
  Seed,        ///< What a bare RANDOMIZE picked, in decimal.
  FileRead,    ///< Bytes of a file: a line with its line end, or a record. Empty at the end.
  FileStatus,  ///< A file's length in decimal, or a list of names.
  FileAction,  ///< Empty: a file was opened, saved, closed, renamed or removed.
  Size,        ///< Of an image or a text: its width, its height and what was measured.
  Host,        ///< What a function that the host has added gave.
};

/// The word for each source in a recording. These never change.
inline constexpr std::string_view source_names[] = {
    "timer",     "date", "time",   "inkey", "input", "command", "environ",
    "randomize", "read", "status", "file",  "size",  "host"};

struct Answer {
  /// Any bytes, not always UTF-8; or the error's message.
  std::string text;
  /// Set if asking failed. Never ErrorCode::Fatal.
  std::optional<ErrorCode> error;

  friend bool operator==(const Answer&, const Answer&) = default;
};

class Journal {
public:
  virtual ~Journal() = default;

  /// The answer that this call had before, good until the next call; or null to ask the world.
  /// May throw ErrorCode::Fatal, as when a replay has diverged.
  virtual const Answer* recall(Source source) = 0;
  /// What the world said, after recall() gave null. A program that polls INKEY$ or TIMER gets long
  /// runs of equal answers.
  virtual void note(Source source, const Answer& answer) = 0;

  /// Whether recalled answers come from another machine, so that a change to a file which was made
  /// there has yet to be made here.
  [[nodiscard]] virtual bool is_remote() const { return false; }
  /// Such a change has failed here. The program must not learn of it.
  virtual void note_local_failure(const RuntimeError& /*error*/) {}
};

} // namespace ant::stdlib
