#include "stdlib/io.hpp"

#include "base/file.hpp"
#include "base/sandbox.hpp"
#include "core/devices.hpp"
#include "stdlib/console.hpp"

#include <exception>

namespace ant::stdlib {
namespace {

/// Takes every step, and then throws the first failure.
template <typename... Steps> void despite_failures(Steps... steps) {
  std::exception_ptr first;
  const auto take = [&](auto step) {
    try {
      step();
    } catch (const RuntimeError&) {
      first = first ? first : std::current_exception();
    }
  };
  (take(steps), ...);
  if (first) {
    std::rethrow_exception(first);
  }
}

} // namespace

std::string_view core::Devices::read_asset(std::string_view name) {
  return outside.ask(Source::FileRead, [&](std::string& answer) {
    answer = read_file(files.disk().sandbox().locate(name));
  });
}

Io::Io(IoOptions options) : devices_(std::make_unique<core::Devices>(std::move(options))) {}

Io::~Io() {
  try {
    finish();
  } catch (const RuntimeError&) {
    // An owner that wants to hear of it calls finish() itself.
  }
}

void Io::set_journal(Journal* journal) {
  devices_->outside.set_journal(journal);
}

void Io::set_muting(Muting muting) {
  const Muting before = devices_->outside.muting();
  if (muting == Muting::All && before != Muting::All) {
    flush();
  }
  if ((muting == Muting::None) != (before == Muting::None)) {
    devices_->files.drop_all();
    devices_->files.disk().set_read_only(muting != Muting::None);
  }
  devices_->outside.set_muting(muting);
}

std::shared_ptr<const IoState> Io::snapshot() const {
  return std::make_shared<const IoState>(devices_->state);
}

void Io::restore(const IoState& state) {
  devices_->files.drop_all();
  devices_->state = state;
}

void Io::sleep(double seconds) {
  devices_->keyboard.sleep(seconds);
}

std::string Io::ask_host(const std::function<std::string()>& live) {
  return std::string(
      devices_->outside.ask(Source::Host, [&](std::string& answer) { answer = live(); }));
}

void Io::end_tick() {
  devices_->keyboard.note_activity();
}

void Io::flush() {
  devices_->screen.flush();
}

void Io::yield_terminal() {
  devices_->options.console->release();
  despite_failures([&] { devices_->screen.restore_terminal(); },
                   [&] { devices_->files.save_all(); });
}

void Io::finish() {
  despite_failures([&] { yield_terminal(); },
                   [&] {
                     devices_->files.drop_all();
                     devices_->state.files.clear();
                     devices_->state.fields.clear();
                   });
}

} // namespace ant::stdlib
