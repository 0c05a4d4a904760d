#include "presenter.hpp"

#include "filming.hpp"
#include "host/graphics.hpp"
#include "host/sound.hpp"
#include "live_stage.hpp"
#include "report.hpp"
#include "signals.hpp"

#include <unistd.h>

namespace ant::cli {

using stdlib::Status;

Presenter::Presenter(DisplayOptions options, const Sandbox& sandbox)
    : options_(std::move(options)), graphics_(std::make_unique<host::Graphics>(sandbox)),
      sound_(std::make_unique<host::Sound>(sandbox)) {
  if (options_.headless || options_.exports.any()) {
    return;
  }
  // Old programs time themselves by their sounds, so someone who watches one needs those waits.
  sound_->play_aloud({.mute = options_.mute, .always_waits = isatty(STDOUT_FILENO) != 0});
  if (host::display_is_named()) {
    live_ = std::make_unique<LiveStage>(*graphics_, *sound_, options_);
  }
  must_explain_headless_ = true;
}

Presenter::~Presenter() = default;

void Presenter::prepare(stdlib::RunOptions& options) {
  last_tick_ = options.last_tick;
  options.assets = graphics_.get();
  options.sound = sound_.get();
  if (live_) {
    live_->prepare(options);
  }
}

Status Presenter::play(stdlib::Run& run, const Pause& pause) {
  if (run.catching_up()) {
    graphics_->forget_files();
    sound_->forget_files();
  } else if (run.tick() == 0) {
    sound_->hear(run.stage()); // An earlier run's sounds end here.
  }
  if (live_ && !live_->failure()) {
    const Status status = live_->play(run, pause);
    if (!live_->failure()) {
      return status;
    }
    explain_headless(run);
    if (status != Status::Running || (pause.when && pause.when())) {
      return status;
    }
  }
  return play_unseen(run, pause);
}

Status Presenter::play_unseen(stdlib::Run& run, const Pause& pause) {
  if (options_.exports.any()) {
    filming(); // An export that cannot start is refused before anything runs.
  }
  Status status = Status::Running;
  do {
    status = note_step(run, run.step());
  } while (status == Status::Running && !(pause.when && pause.when()));
  return status;
}

Status Presenter::note_step(stdlib::Run& run, Status status) {
  if (options_.exports.any()) {
    return filming().note_step(run, status);
  }
  if (live() == nullptr) {
    explain_headless(run);
  }
  return status;
}

LiveStage* Presenter::live() {
  return live_ && !live_->failure() ? live_.get() : nullptr;
}

void Presenter::explain_headless(stdlib::Run& run) {
  if (must_explain_headless_ && run.stage().has_picture()) {
    must_explain_headless_ = false;
    run.io().flush();
    const std::string reason = live_ ? fmt::format(" ({})", live_->failure().value_or("")) : "";
    say(fmt::format("antbasic: there is no display{}, so this run is headless\n", reason));
  }
}

Filming& Presenter::filming() {
  if (!filming_) {
    filming_ = std::make_unique<Filming>(options_, *graphics_, *sound_, last_tick_);
  }
  return *filming_;
}

void Presenter::finish(const stdlib::Run& run) {
  if (options_.exports.any()) {
    filming().finish(run);
  } else if (!was_closed() && run.tick() != last_tick_) {
    // Nobody wants to sit out a long piece in front of a game that is over.
    sound_->play_out(is_live() ? 2 * audio::sample_rate : audio::endless,
                     [] { return signals::pending_status() != 0; });
  }
}

bool Presenter::is_live() const {
  return live_ && live_->is_open();
}

bool Presenter::was_closed() const {
  return live_ && live_->was_closed();
}

} // namespace ant::cli
