// `run --watch`. A second thread compiles each save, so the program runs on undisturbed until
// there is new code to run, and even one that never waits can be replaced.

#include "commands.hpp"
#include "program.hpp"
#include "signals.hpp"
#include "stdlib/console.hpp"

#include <sys/stat.h>

#include <atomic>
#include <map>
#include <mutex>
#include <thread>
#include <tuple>

namespace ant::cli {
namespace {

using stdlib::Status;

constexpr std::chrono::milliseconds poll_interval{50};

/// Changes whenever a file is saved, in place or by renaming. All zero while it is missing.
using Stamp = std::tuple<ino_t, off_t, time_t, long>;
using Stamps = std::map<std::string, Stamp>;

Stamp stamp_of(const std::string& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) {
    return {};
  }
  return {status.st_ino, status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
}

Stamps restamp(Stamps stamps) {
  for (auto& [path, stamp] : stamps) {
    stamp = stamp_of(path);
  }
  return stamps;
}

class Watcher {
public:
  Watcher(const std::string& path, const Toolchain& toolchain)
      : path_(path), toolchain_(toolchain), stamps_{{path, stamp_of(path)}} {
    rebuild();
    thread_ = std::thread([this] { watch(); });
  }

  ~Watcher() {
    stopping_ = true;
    thread_.join();
  }

  Watcher(const Watcher&) = delete;
  Watcher& operator=(const Watcher&) = delete;

  /// The newest program that compiled, once.
  std::unique_ptr<Program> take() {
    const std::lock_guard lock(mutex_);
    return std::move(newest_);
  }

  /// Names the run that new code interrupts; null for none.
  void set_run(stdlib::Run* run) {
    const std::lock_guard lock(mutex_);
    run_ = run;
    interrupt_if_outdated();
  }

private:
  void watch() {
    // Files must be still for one interval, so that a save is not read half done.
    for (Stamps before = stamps_; !stopping_; std::this_thread::sleep_for(poll_interval)) {
      const Stamps now = restamp(stamps_);
      if (now != stamps_ && now == before) {
        stamps_ = now;
        rebuild();
      }
      before = now;
    }
  }

  void rebuild() {
    auto program = std::make_unique<Program>(path_, toolchain_);
    for (std::size_t i = 0; i < program->sources().file_count(); ++i) {
      const std::string& path = program->sources().file(i).path;
      stamps_.try_emplace(path, stamp_of(path));
    }
    if (!program->is_valid()) {
      say("antbasic: this version is not used; waiting for the next save\n");
      return;
    }
    const std::lock_guard lock(mutex_);
    newest_ = std::move(program);
    interrupt_if_outdated();
  }

  void interrupt_if_outdated() {
    if (run_ != nullptr && newest_ != nullptr) {
      run_->interrupt();
    }
  }

  const std::string& path_;
  const Toolchain& toolchain_;
  Stamps stamps_;
  std::atomic<bool> stopping_ = false;
  std::mutex mutex_; ///< Guards the next two.
  std::unique_ptr<Program> newest_;
  stdlib::Run* run_ = nullptr;
  std::thread thread_;
};

/// Null if the user has had enough.
std::unique_ptr<Program> await_program(Watcher& watcher, const Presenter& presenter) {
  while (signals::pending_status() == 0 && !presenter.was_closed()) {
    if (auto program = watcher.take()) {
      return program;
    }
    std::this_thread::sleep_for(poll_interval);
  }
  return nullptr;
}

} // namespace

int watch_program(const Options& options) {
  const std::string& path = options.files[0];
  if (path == "-" || stamp_of(path) == Stamp{}) {
    fail(ErrorCode::FileNotFound, "--watch needs a file, and \"{}\" is not one", path);
  }
  const Sandbox sandbox = make_sandbox(options, path);
  const Toolchain toolchain(options, sandbox);
  const auto console = stdlib::standard_console();
  Presenter presenter(options.display, sandbox);
  stdlib::RunOptions settings = run_options(options, *console, sandbox, presenter);
  settings.rewind_budget = stdlib::default_rewind_budget;

  std::unique_ptr<stdlib::Run> earlier;
  std::unique_ptr<stdlib::Run> run;
  Watcher watcher(path, toolchain);
  while (const std::unique_ptr<Program> program = await_program(watcher, presenter)) {
    run = std::make_unique<stdlib::Run>(settings);
    run->load(std::move(program->module()));
    if (earlier != nullptr) {
      run->follow(*earlier);
      say(fmt::format("antbasic: reloaded {} at tick {}\n", path, earlier->tick()));
    }
    Status status = Status::Running;
    {
      const signals::Target target(*run);
      watcher.set_run(run.get());
      status = presenter.play(*run);
      watcher.set_run(nullptr);
    }
    const bool is_replaced = status == Status::Interrupted && signals::pending_status() == 0;
    if (is_replaced) {
      run->finish();
    } else {
      conclude(*run, status, options,
               [&](std::uint32_t index) { return program->find_file(index); });
      if (signals::pending_status() == 0 && !presenter.was_closed()) {
        say("antbasic: waiting for the next save\n");
      }
    }
    // After an error, the next code takes over where it happened. What has ended starts afresh.
    const bool goes_on = (is_replaced || status == Status::Failed) && run->tick() > 0;
    if (earlier == nullptr || !run->catching_up()) {
      earlier = goes_on ? std::move(run) : nullptr;
    }
  }
  return signals::pending_status();
}

} // namespace ant::cli
