#include "live_stage.hpp"

#include "host/graphics.hpp"
#include "host/letterbox.hpp"
#include "host/sound.hpp"

#include <poll.h>

#include <array>

namespace ant::cli {
namespace {

using namespace std::chrono_literals;
using stdlib::Status;

/// A tick that takes longer than this is shown as it goes, and is cut short by closing the window.
constexpr auto long_tick = 100ms;
/// A run that is behind still draws this often.
constexpr auto longest_catch_up = 50ms;
/// While nothing can change, ticks are run in batches this far apart. No sleep is longer.
constexpr auto longest_sleep = 100ms;
static_assert(longest_sleep < host::Pacer::max_lag);

double seconds_since(host::Pacer::Clock::time_point start) {
  return std::chrono::duration<double>(host::Pacer::Clock::now() - start).count();
}

} // namespace

LiveStage::LiveStage(host::Graphics& graphics, host::Sound& sound, const DisplayOptions& options)
    : graphics_(graphics), sound_(sound), options_(options), heartbeat_(long_tick, [this] {
        const std::lock_guard lock(run_mutex_);
        if (run_ != nullptr) {
          run_->nudge();
        }
      }) {}

void LiveStage::prepare(stdlib::RunOptions& options) {
  options.rewind_budget = stdlib::default_rewind_budget;
  options.while_busy = [this] { attend_to_long_tick(); };
  last_tick_ = options.last_tick;
}

Status LiveStage::play(stdlib::Run& run, const Pause& pause) {
  if (was_closed()) {
    window_.reset();
    dismissed_ = true;
    overlay_ = {};
  }
  run.set_interactive(is_open());
  set_run(&run);
  try {
    const Status status = keep_time(pause);
    set_run(nullptr);
    return status;
  } catch (...) {
    set_run(nullptr);
    throw;
  }
}

void LiveStage::show(stdlib::Run& run) {
  set_run(&run);
  try {
    open_window_if_needed();
    present();
    sound_tick();
  } catch (...) {
    set_run(nullptr);
    throw;
  }
  set_run(nullptr);
}

std::vector<input::Event> LiveStage::take_input() {
  std::vector<input::Event> inputs;
  for (const host::WindowEvent& event :
       window_ ? window_->take_events() : std::vector<host::WindowEvent>()) {
    if (const auto* input = std::get_if<input::Event>(&event)) {
      inputs.push_back(*input);
    } else if (std::get<host::Command>(event) == host::Command::Bounds) {
      obey(host::Command::Bounds);
    }
  }
  return inputs;
}

void LiveStage::set_run(stdlib::Run* run) {
  const std::lock_guard lock(run_mutex_);
  run_ = run;
}

Status LiveStage::keep_time(const Pause& pause) {
  const auto must_return = [&](Status status) {
    return status != Status::Running || was_closed() || failure_ || (pause.when && pause.when());
  };
  if (pause.descriptor < 0) {
    input_.mark_stale();
    const Status status = step_out_of_turn();
    present();
    if (must_return(status)) {
      return status;
    }
  }
  for (;;) {
    const bool readable = sleep(pause.descriptor);
    Status status = run_due_ticks();
    if (status == Status::Running && window_) {
      status = handle_events();
    }
    present();
    if (readable || must_return(status)) {
      return status;
    }
  }
}

/// Until there is work to do. Says whether the descriptor is readable.
bool LiveStage::sleep(int descriptor) {
  run_->io().flush();
  std::chrono::nanoseconds time = pacer_.next_tick() - Clock::now();
  if (run_->catching_up()) {
    time = 0s;
  } else if (overlay_.paused || (run_->idle() && !input_.is_waiting())) {
    time = longest_sleep;
  }
  const timespec timeout{0, std::clamp<std::chrono::nanoseconds>(time, 0s, longest_sleep).count()};
  std::array<pollfd, 2> watched{{{descriptor, POLLIN, 0}, {this->descriptor(), POLLIN, 0}}};
  ppoll(watched.data(), watched.size(), &timeout, nullptr);
  return watched[0].revents != 0;
}

Status LiveStage::run_due_ticks() {
  const Clock::time_point start = Clock::now();
  Status status = Status::Running;
  for (auto now = start;
       status == Status::Running && !failure_ && !was_closed() && now - start < longest_catch_up;
       now = Clock::now()) {
    // Only a step can act on Ctrl-C.
    if (run_->catching_up() || run_->stop_requested()) {
      status = step_out_of_turn();
    } else if (!overlay_.paused && pacer_.next_tick() <= start) {
      status = step();
      pacer_.count_tick(rate(), now);
    } else {
      break;
    }
  }
  return status;
}

/// The next tick comes a whole tick later.
Status LiveStage::step_out_of_turn() {
  const Status status = step();
  pacer_.restart(Clock::now());
  pacer_.count_tick(rate(), Clock::now());
  return status;
}

Status LiveStage::step() {
  const std::int64_t before = run_->tick();
  if (!run_->catching_up()) {
    input_.before_tick(*run_);
  }
  stage::PhaseTimes phases{};
  run_->time_phases(overlay_.times ? &phases : nullptr);
  step_start_ = Clock::now();
  const Status status = run_->step();
  run_->time_phases(nullptr);
  overlay_.note_tick(phases, seconds_since(step_start_));
  if (run_->tick() < before) {
    input_.mark_stale();
  }
  if (std::exchange(cutting_short_, false) && status == Status::Interrupted) {
    return Status::Running;
  }
  // A run that has just got its window goes on for as long as someone may be watching.
  const bool out_of_work = status == Status::Finished || status == Status::Stalled;
  const bool may_go_on =
      (status == Status::Running || out_of_work) && !(last_tick_ && run_->tick() >= *last_tick_);
  const bool has_opened = may_go_on && open_window_if_needed();
  sound_tick();
  return has_opened ? Status::Running : status;
}

void LiveStage::sound_tick() {
  if (overlay_.paused) {
    sound_.pause();
  } else if (!run_->catching_up()) {
    sound_.hear(run_->stage());
  }
}

void LiveStage::attend_to_long_tick() {
  if (run_ == nullptr || Clock::now() - step_start_ < long_tick) {
    return;
  }
  open_window_if_needed();
  present();
  sound_tick();
  if (was_closed() && !std::exchange(cutting_short_, true)) {
    run_->interrupt();
  }
}

Status LiveStage::handle_events() {
  Status status = Status::Running;
  for (const host::WindowEvent& event : window_->take_events()) {
    if (const auto* input = std::get_if<input::Event>(&event)) {
      input_.feed(*input, *run_);
    } else if (status == Status::Running) {
      status = obey(std::get<host::Command>(event));
      sound_tick();
    }
  }
  return status;
}

Status LiveStage::obey(host::Command command) {
  using host::Command;
  switch (command) {
  case Command::Help: overlay_.help = !overlay_.help; break;
  case Command::Bounds: overlay_.bounds = !overlay_.bounds; break;
  case Command::Times: overlay_.times = !overlay_.times; break;
  case Command::Pause:
    overlay_.paused = !overlay_.paused;
    pacer_.restart(Clock::now());
    break;
  case Command::Step: overlay_.paused = true; return step();
  case Command::StepBack:
    overlay_.paused = true;
    rewind(1);
    break;
  case Command::Rewind: rewind(rate()); break;
  }
  return Status::Running;
}

void LiveStage::rewind(std::int64_t ticks) {
  run_->rewind(ticks);
  input_.mark_stale();
  pacer_.restart(Clock::now());
}

/// Says whether it has opened one.
bool LiveStage::open_window_if_needed() {
  if (window_ || failure_ || !run_->stage().has_picture() ||
      (dismissed_ && !scene_.look(run_->stage()))) {
    return false;
  }
  try {
    window_ = host::open_window({look(), options_.scale.value_or(0), options_.full_screen});
  } catch (const RuntimeError& error) {
    failure_ = error.what();
    return false;
  }
  run_->set_interactive(true);
  dismissed_ = false;
  frame_size_ = {};
  pacer_.restart(Clock::now());
  return true;
}

void LiveStage::present() {
  if (!is_open() || run_->catching_up()) {
    return;
  }
  const Clock::time_point start = Clock::now();
  const host::WindowLook now = look();
  const host::Extent size = host::letterbox(now.stage, window_->size()).size();
  const bool scene_changed = scene_.look(run_->stage());
  const bool overlay_changed = overlay_.update(run_->stage());
  if (!scene_changed && !overlay_changed && size == frame_size_) {
    return;
  }
  frame_size_ = size;
  frame_.resize(size);
  graphics_.render(overlay_.over(scene_.list(), graphics_), frame_);
  overlay_.note_frame(seconds_since(start));
  window_->show(frame_, now);
}

host::WindowLook LiveStage::look() const {
  const stage::Settings& settings = run_->stage().settings();
  const std::string& title = settings.title.empty() ? options_.title : settings.title;
  return {{settings.width, settings.height},
          options_.player == 0 ? title : fmt::format("{} (player {})", title, options_.player)};
}

} // namespace ant::cli
