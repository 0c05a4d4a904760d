#include "filming.hpp"

#include "report.hpp"
#include "stage/stage.hpp"

#include <unistd.h>

#include <utility>

namespace ant::cli {
namespace {

using stdlib::Status;

/// Where an export stops if the program has not ended and there is no --ticks.
constexpr std::int64_t default_seconds = 60;
constexpr std::chrono::milliseconds progress_interval{100};

} // namespace

Filming::Filming(const DisplayOptions& options, host::Graphics& graphics, host::Sound& sound,
                 std::optional<std::int64_t> last_tick)
    : exporter_(options.exports, options.scale.value_or(1), graphics, sound),
      last_tick_(last_tick) {}

Status Filming::note_step(stdlib::Run& run, Status status) {
  try {
    status = add_frame(run, status);
    if (status != Status::Running) {
      status_line_.erase();
    }
    return status;
  } catch (...) {
    status_line_.erase();
    throw;
  }
}

Status Filming::add_frame(stdlib::Run& run, Status status) {
  // The REPL takes several steps in one tick.
  if (std::exchange(filmed_tick_, run.tick()) == run.tick()) {
    exporter_.hear(run.stage());
    return status;
  }
  exporter_.add(run.stage());
  show_progress(run);
  // Frames are counted, not ticks, which a script that rewinds might never reach.
  const std::int64_t seconds = (exporter_.frames() - 1) / run.stage().settings().rate;
  if (status != Status::Running || last_tick_ || run.replaying() || seconds < default_seconds) {
    return status;
  }
  status_line_.erase();
  run.io().flush();
  say(fmt::format(
      "antbasic: the program has not ended after {} seconds, so the export stops at tick "
      "{}; --ticks sets another length\n",
      seconds, run.tick()));
  last_tick_ = run.tick();
  return Status::Finished;
}

void Filming::finish(const stdlib::Run& run) {
  if (exporter_.frames() == 0) {
    exporter_.add(run.stage());
  }
  status_line_.show("exporting: finishing");
  try {
    exporter_.finish(run.stage(),
                     last_tick_ ? std::optional(*last_tick_ - run.tick()) : std::nullopt);
  } catch (...) {
    status_line_.erase();
    throw;
  }
  status_line_.erase();
}

void Filming::show_progress(const stdlib::Run& run) {
  if (!status_line_.is_due()) {
    return;
  }
  const std::int64_t tick = run.tick();
  const std::int64_t last = last_tick_.value_or(0);
  status_line_.show(
      last > 0
          ? fmt::format("exporting: tick {} of {} ({}%)", tick, last, tick * 100 / last)
          : fmt::format("exporting: tick {} ({} s)", tick, tick / run.stage().settings().rate));
}

Filming::StatusLine::StatusLine() : on_terminal_(isatty(STDERR_FILENO) != 0) {}

bool Filming::StatusLine::is_due() const {
  return on_terminal_ && std::chrono::steady_clock::now() - shown_at_ >= progress_interval;
}

void Filming::StatusLine::show(std::string_view text) {
  if (on_terminal_) {
    // Down (scrolling if need be), up, save the cursor, next line, erase it, write, restore.
    say(fmt::format("\033D\033M\0337\033E\033[K{}\0338", text));
    shown_at_ = std::chrono::steady_clock::now();
    showing_ = true;
  }
}

void Filming::StatusLine::erase() {
  if (std::exchange(showing_, false)) {
    say("\033[J");
  }
}

} // namespace ant::cli
