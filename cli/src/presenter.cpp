#include "presenter.hpp"

#include "filming.hpp"
#include "host/graphics.hpp"
#include "live_stage.hpp"
#include "report.hpp"

namespace ant::cli {

using stdlib::Status;

Presenter::Presenter(DisplayOptions options, const Sandbox& sandbox)
    : options_(std::move(options)), graphics_(std::make_unique<host::Graphics>(sandbox)) {
  if (options_.headless || options_.exports.any()) {
    return;
  }
  if (host::display_is_named()) {
    live_ = std::make_unique<LiveStage>(*graphics_, options_);
  }
  must_explain_headless_ = true;
}

Presenter::~Presenter() = default;

void Presenter::prepare(stdlib::RunOptions& options) {
  last_tick_ = options.last_tick;
  options.assets = graphics_->assets();
  if (live_) {
    live_->prepare(options);
  }
}

Status Presenter::play(stdlib::Run& run, const Pause& pause) {
  if (run.catching_up()) {
    graphics_->forget_files();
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
    filming_ = std::make_unique<Filming>(options_, *graphics_, last_tick_);
  }
  return *filming_;
}

void Presenter::finish(const stdlib::Run& run) {
  if (options_.exports.any()) {
    filming().finish(run);
  }
}

bool Presenter::is_live() const {
  return live_ && live_->is_open();
}

bool Presenter::was_closed() const {
  return live_ && live_->was_closed();
}

} // namespace ant::cli
