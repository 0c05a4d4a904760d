#include "presenter.hpp"

namespace ant::cli {

using stdlib::Status;

Presenter::Presenter(const DisplayOptions&, const Sandbox&) {}

void Presenter::prepare(stdlib::RunOptions&) {}

Status Presenter::play(stdlib::Run& run, const Pause& pause) {
  Status status = run.step();
  while (status == Status::Running && !(pause.when && pause.when())) {
    status = run.step();
  }
  return status;
}

void Presenter::finish(const stdlib::Run&) {}

bool Presenter::is_live() const {
  return false;
}

bool Presenter::was_closed() const {
  return false;
}

} // namespace ant::cli
