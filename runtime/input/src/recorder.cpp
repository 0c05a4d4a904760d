#include "base/file.hpp"
#include "base/text.hpp"
#include "input/replay.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <charconv>
#include <iterator>

namespace ant::input {

namespace {

/// A program that never waits has no tick to end, so its answers are flushed by size.
constexpr std::size_t max_pending = std::size_t{64} << 10U;

/// Keeps the file UTF-8 and the answer on one line, whatever its bytes are.
void append_quoted(std::string& out, std::string_view bytes) {
  constexpr std::string_view special = "\n\r\t\"\\";
  const bool is_text = is_valid_utf8(bytes);
  out += '"';
  for (const char c : bytes) {
    const auto byte = static_cast<unsigned char>(c);
    if (const std::size_t found = special.find(c); found != std::string_view::npos) {
      out += '\\';
      out += "nrt\"\\"[found];
    } else if (byte < 0x20 || byte == 0x7f || (byte >= 0x80 && !is_text)) {
      fmt::format_to(std::back_inserter(out), "\\x{:02x}", byte);
    } else {
      out += c;
    }
  }
  out += '"';
}

std::string words_for(const Event& event) {
  switch (event.kind) {
  case Event::Kind::Down: return fmt::format("down {}", name_of(event.button));
  case Event::Kind::Up: return fmt::format("up {}", name_of(event.button));
  case Event::Kind::Pointer: return fmt::format("mouse {} {}", event.x, event.y);
  case Event::Kind::Leave: return "leave";
  default: return fmt::format("axis {} {}", name_of(event.axis), event.x);
  }
}

} // namespace

Recorder::Recorder(std::string path, std::uint64_t seed, std::span<const std::string_view> sources,
                   std::size_t players)
    : path_(std::move(path)), sources_(sources), backup_(Backup::take(path_)),
      descriptor_(::open(path_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_APPEND | O_CLOEXEC, 0666)),
      pending_(fmt::format("antbasic-replay {}\nsimulation {}\nseed {}\n", replay_version,
                           simulation_version, seed)) {
  if (!descriptor_) {
    const int error = errno;
    withdraw();
    fail_on_file("write", path_, error);
  }
  if (players > 1) {
    pending_ += fmt::format("players {}\n", players);
  }
  flush();
}

void Recorder::add(const TimedEvent& timed) {
  write_held_answer();
  pending_ += fmt::format("{} {}", timed.tick, words_for(timed.event));
  pending_ += timed.event.player == 0 ? "\n" : fmt::format(" player {}\n", timed.event.player + 1);
}

void Recorder::add(const RecordedAnswer& answer) {
  if (held_answer_ && held_answer_->tick == answer.tick && held_answer_->source == answer.source &&
      held_answer_->error == answer.error && held_answer_->text == answer.text) {
    held_answer_->times += answer.times;
    return;
  }
  write_held_answer();
  if (pending_.size() > max_pending) {
    flush();
  }
  held_answer_ = answer;
}

void Recorder::add(const Checkpoint& checkpoint) {
  write_held_answer();
  fmt::format_to(std::back_inserter(pending_), "{} hash {:016x}\n", checkpoint.tick,
                 checkpoint.hash);
}

void Recorder::write_held_answer() {
  if (!held_answer_) {
    return;
  }
  const RecordedAnswer& answer = *held_answer_;
  pending_ += fmt::format("{} {} ", answer.tick, sources_[answer.source]);
  if (answer.error) {
    pending_ += fmt::format("error {} ", static_cast<int>(*answer.error));
  }
  append_quoted(pending_, answer.text);
  pending_ += answer.times == 1 ? "\n" : fmt::format(" times {}\n", answer.times);
  held_answer_.reset();
}

void Recorder::flush() {
  write_held_answer();
  if (failure_.empty()) {
    try {
      write_all(descriptor_.get(), pending_, path_);
    } catch (const RuntimeError& error) {
      failure_ = error.what();
      withdraw();
    }
  }
  pending_.clear();
  if (!failure_.empty()) {
    // The recording is not the program's, so ON ERROR must not hear of it.
    fail(ErrorCode::Fatal, "{}", failure_);
  }
}

bool Recorder::withdraw() {
  const std::unique_ptr<Backup> backup = std::move(backup_);
  if (backup) {
    backup->restore();
  }
  return backup != nullptr;
}

void Recorder::rewind(std::int64_t tick) {
  flush();
  if (::lseek(descriptor_.get(), 0, SEEK_END) < 0) {
    fail_on_file("rewind", path_, errno);
  }
  const std::string text = read_file(path_, SIZE_MAX / 2);
  std::size_t kept = text.size();
  while (kept > 1) {
    const std::size_t line = text.rfind('\n', kept - 2) + 1;
    std::int64_t line_tick = -1; // The opening lines have none.
    std::from_chars(text.data() + line, text.data() + kept, line_tick);
    if (line_tick <= tick) {
      break;
    }
    kept = line;
  }
  if (kept < text.size() && ::ftruncate(descriptor_.get(), static_cast<off_t>(kept)) != 0) {
    fail_on_file("rewind", path_, errno);
  }
}

void Recorder::finish(std::int64_t tick) {
  write_held_answer();
  pending_ += fmt::format("{} end\n", tick);
  flush();
}

} // namespace ant::input
