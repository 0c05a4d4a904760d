#include "core/keyboard.hpp"

#include "base/text.hpp"
#include "stdlib/console.hpp"

#include <algorithm>
#include <thread>

namespace ant::stdlib::core {
namespace {

using Clock = std::chrono::steady_clock;
using Patience = Console::Patience;
constexpr Patience attention_interval{20};

// A loop that polls for keys, and neither prints nor reads the clock, may be at work or may only be
// waiting. It runs freely at first, then rests now and then, and is stopped if no key can ever
// come.
constexpr std::int64_t polls_between_checks = 256;
constexpr std::chrono::seconds time_before_resting{1};
constexpr std::chrono::seconds time_before_giving_up{5};

std::string_view checked_text(std::string_view typed) {
  if (!is_valid_utf8(typed)) {
    fail(ErrorCode::DeviceIo, "the input is not UTF-8 text");
  }
  return typed;
}

} // namespace

void Keyboard::attend() const {
  if (options_.while_blocked) {
    options_.while_blocked();
  }
}

template <typename Read> std::string_view Keyboard::await(Source source, Read read) {
  note_activity();
  return checked_text(outside_.ask(source, [&](std::string& answer) {
    // A filter whose input keeps coming keeps its output buffered.
    Arrival arrival = read(answer, Patience(0));
    while (arrival == Arrival::NotYet) {
      screen_.flush();
      attend();
      arrival = read(answer, attention_interval);
    }
    if (arrival == Arrival::Ended) {
      fail(ErrorCode::InputPastEnd, "input past the end: standard input has ended");
    }
  }));
}

std::string_view Keyboard::read_line(bool stay) {
  bool echoed = false;
  const std::string_view line = await(Source::Line, [&](std::string& answer, Patience patience) {
    echoed = options_.console->has_keyboard() && screen_.is_terminal();
    return options_.console->read_line(answer, patience);
  });
  if (is_ascii(line)) {
    screen_.pass_typed_line(vm::Text::latin1(line), echoed, stay);
  } else {
    screen_.pass_typed_line(vm::Text(decode_utf8(line)), echoed, stay);
  }
  screen_.commit();
  return line;
}

std::string_view Keyboard::read_key() {
  return await(Source::Key, [&](std::string& answer, Patience patience) {
    return options_.console->read_key(answer, patience);
  });
}

void Keyboard::check_idleness(bool input_has_ended) {
  const Clock::time_point now = Clock::now();
  idle_since_ = idle_polls_ == polls_between_checks ? now : idle_since_;
  if (input_has_ended && now - idle_since_ > time_before_giving_up) {
    fail(ErrorCode::InputPastEnd,
         "input past the end: INKEY$ is waiting for a key, but standard input has ended");
  }
  if (!input_has_ended && now - idle_since_ > time_before_resting) {
    std::this_thread::sleep_for(Patience(1));
  }
}

std::string_view Keyboard::poll_key() {
  return checked_text(outside_.ask(Source::Key, [&](std::string& key) {
    const Arrival arrival = options_.console->read_key(key, Patience(0));
    if (arrival == Arrival::Ready) {
      note_activity();
      return;
    }
    screen_.flush();
    if (++idle_polls_ % polls_between_checks == 0) {
      check_idleness(arrival == Arrival::Ended);
    }
  }));
}

void Keyboard::sleep(double seconds) {
  if (outside_.muting() != Muting::None) {
    return;
  }
  screen_.flush();
  note_activity();
  const bool endless = !(seconds > 0);
  const Clock::time_point start = Clock::now();
  Console& console = *options_.console;
  for (double left = seconds; endless || left > 0;
       left = seconds - std::chrono::duration<double>(Clock::now() - start).count()) {
    attend();
    const Patience patience = endless || left > 1
                                  ? attention_interval
                                  : std::min(attention_interval, Patience(1 + int(left * 1000)));
    // Piped input is no key press, but it is all that an endless wait can hope for.
    if (!endless && !console.has_keyboard()) {
      std::this_thread::sleep_for(patience);
    } else if (console.await_key(patience) != Arrival::NotYet) {
      return;
    }
  }
}

} // namespace ant::stdlib::core
