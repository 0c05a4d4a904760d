// `run --host` and `run --join`: gathering the players, the game's loop, and parting.
#include "base/descriptor.hpp"
#include "base/hasher.hpp"
#include "commands.hpp"
#include "heartbeat.hpp"
#include "live_stage.hpp"
#include "net/match.hpp"
#include "program.hpp"
#include "signals.hpp"
#include "stdlib/console.hpp"

#include <poll.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>

namespace ant::cli {
namespace {

using namespace std::chrono_literals;
using net::Clock;
using stdlib::Status;

constexpr int default_input_delay = 2;
constexpr auto lobby_interval = 10ms;
constexpr auto nudge_interval = 100ms;

void tell_user(std::string_view line) {
  say(fmt::format("antbasic: {}\n", line));
}

/// Until that time, a packet or something in the window. Says whether it was the window.
bool sleep_until(net::Time time, const net::Transport& transport, int window = -1) {
  const timespec timeout{
      0, std::clamp<std::chrono::nanoseconds>(time - Clock::now(), 0s, lobby_interval).count()};
  std::array<pollfd, 2> watched{{{transport.descriptor(), POLLIN, 0}, {window, POLLIN, 0}}};
  ppoll(watched.data(), watched.size(), &timeout, nullptr);
  return watched[1].revents != 0;
}

/// Keeps a session going, with no game to run, until `is_done`.
template <typename Test>
void attend(net::Session& session, net::Transport& transport, Test is_done) {
  for (;;) {
    session.poll(Clock::now());
    session.flush(Clock::now());
    if (is_done()) {
      return;
    }
    sleep_until(Clock::now() + lobby_interval, transport);
  }
}

/// The source's, so that it does not depend on line ends, file names or compiling beforehand.
std::uint64_t fingerprint(const bytecode::Module& module) {
  Hasher hasher;
  for (const bytecode::SourceFile& file : module.files) {
    hasher.add_integer(file.hash);
  }
  return hasher.digest();
}

net::Terms make_terms(const Options& options, const bytecode::Module& module,
                      const std::optional<input::Replay>& replay) {
  const char* const unlisted = std::getenv("ANTBASIC_PASSWORD");
  return {.version = fmt::format("AntBASIC {} (protocol {}, simulation {})", ANT_VERSION,
                                 net::protocol_version, input::simulation_version),
          .program = fingerprint(module),
          .seed = replay && replay->seed ? replay->seed
                                         : std::optional<std::uint64_t>(options.run.io.seed),
          .password = options.network.password.value_or(unlisted != nullptr ? unlisted : ""),
          .players = std::max<std::size_t>(options.run.players, 2),
          .patience = std::chrono::duration_cast<Clock::duration>(
              std::chrono::duration<double>(options.network.peer_timeout)),
          .report = tell_user};
}

/// Every game is recorded, since a divergence cannot be foreseen: in memory, without --record.
class Recording {
public:
  explicit Recording(const Options& options) : options_(options), path_(options.run.record_file) {
    if (path_.empty()) {
      descriptor_ = Descriptor(memfd_create("recording", MFD_CLOEXEC));
      if (!descriptor_) {
        fail_on_file("keep", "a recording", errno);
      }
      path_ = fmt::format("/proc/self/fd/{}", descriptor_.get());
    } else if (access(path_.c_str(), F_OK) != 0) {
      const AtomicFile trial(path_); // Better to fail now than once everyone has come.
    }
  }

  [[nodiscard]] const std::string& path() const { return path_; }

  /// Gives the name of a file that holds it. It replaces no other file.
  [[nodiscard]] std::string keep(input::Player player) const {
    if (!descriptor_) {
      return path_;
    }
    const std::string& title = options_.display.title;
    const std::string stem = fmt::format(
        "{}-player{}", title == "-" ? "game" : title.substr(0, title.rfind('.')), player + 1);
    std::string name = stem + ".replay";
    for (int count = 2; access(name.c_str(), F_OK) == 0; ++count) {
      name = fmt::format("{}-{}.replay", stem, count);
    }
    write_file(name, read_file(path_, SIZE_MAX / 2));
    return name;
  }

private:
  const Options& options_;
  std::string path_;
  Descriptor descriptor_;
};

/// It gives Running if the window was closed.
Status play(net::Match& match, Presenter& presenter, const net::Transport& transport) {
  const Heartbeat heartbeat(nudge_interval, [&] { match.nudge(); });
  std::pair<std::int64_t, std::int64_t> seen{-1, 0};
  for (bool stirred = false;;) {
    LiveStage* const live = presenter.live();
    if (live != nullptr && stirred) {
      for (const input::Event& event : live->take_input()) {
        match.feed(event);
      }
    }
    const Status status = match.advance(live != nullptr ? net::Pace::RealTime : net::Pace::Flat);
    if (status == Status::Ended && presenter.is_live()) {
      presenter.live()->show(match.confirmed()); // For the sounds of the last tick.
    }
    if (status != Status::Running || presenter.was_closed()) {
      return presenter.was_closed() && status == Status::Interrupted ? Status::Running : status;
    }
    match.confirmed().io().flush();
    const std::pair sight(match.shown().tick(), match.counts().rollbacks);
    if (live != nullptr && (std::exchange(seen, sight) != sight || stirred)) {
      live->show(match.shown());
    }
    stirred = sleep_until(match.wake_at(), transport, live != nullptr ? live->descriptor() : -1);
  }
}

/// A divergence in the last ticks may still come to light here.
void part(net::Session& session, net::Transport& transport, Clock::duration patience) {
  const net::Time start = Clock::now();
  session.leave();
  attend(session, transport, [&] {
    // After a signal the process has not long to live, and the run has yet to be saved.
    const Clock::duration waited = Clock::now() - start;
    return session.closed() || waited > patience || (signals::pending_status() != 0 && waited > 1s);
  });
}

int report_divergence(stdlib::Run& run, const net::Session& session, const net::Divergence& found,
                      const Recording& recording) {
  const std::string message =
      fmt::format("the game diverged at tick {}: player {}'s state differs from the host's",
                  found.tick, found.player + 1);
  try {
    run.finish();
    report_error(message, fmt::format("the game is recorded in \"{}\"; check that every player has "
                                      "the same images and fonts",
                                      recording.keep(session.seat().player)));
  } catch (const RuntimeError& error) {
    report_error(message);
    report_error(error.what());
  }
  return exit_failed;
}

void report_counts(const net::ForecastCounts& counts) {
  if (counts.rollbacks + counts.checked > 0) {
    tell_user(
        fmt::format("{} rollbacks, of up to {} ticks; {} of {} sampled predictions were exact",
                    counts.rollbacks, counts.longest_rollback, counts.checked - counts.inexact,
                    counts.checked));
  }
}

} // namespace

int run_network_game(const Options& options, Program& program, const Sandbox& sandbox) {
  const NetworkOptions& network = options.network;
  net::MatchOptions rules{.report = tell_user};
  if (!options.run.replay_file.empty()) {
    rules.replay = input::load_replay(options.run.replay_file, stdlib::source_names);
  } else {
    rules.input_delay = network.input_delay.value_or(default_input_delay);
  }
  const net::Terms terms = make_terms(options, program.module(), rules.replay);
  const Recording recording(options);

  const net::Endpoint endpoint = network.join.value_or(
      net::Endpoint{true, network.bind_address, network.host_port.value_or(0)});
  const std::unique_ptr<net::Transport> transport = net::open_transport(endpoint);
  const std::unique_ptr<net::Session> session =
      endpoint.listens ? net::host_session(*transport, terms)
                       : net::guest_session(*transport, terms, Clock::now());
  if (endpoint.listens) {
    tell_user(fmt::format("hosting {} players on UDP port {} of {}; waiting for the others to join",
                          terms.players, transport->port(),
                          endpoint.address.empty() ? "every address" : endpoint.address));
  }
  attend(*session, *transport, [&] { return session->started() || !session->refusal().empty(); });
  if (!session->started()) {
    report_error(
        fmt::format("cannot join {}:{}: {}", endpoint.address, endpoint.port, session->refusal()));
    part(*session, *transport, terms.patience);
    return exit_failed;
  }

  const auto console = stdlib::standard_console();
  DisplayOptions display = options.display;
  display.player = session->seat().player + 1;
  Presenter presenter(display, sandbox);
  stdlib::RunOptions run = run_options(options, *console, sandbox, presenter);
  run.io.seed = terms.seed;
  run.replay_file.clear();
  run.record_file = recording.path();
  stdlib::Run* playing = nullptr;
  run.while_busy = [&] {
    if (presenter.was_closed()) {
      playing->interrupt();
    }
  };
  rules.after_tick = [&](stdlib::Run& confirmed, Status status) {
    return presenter.note_step(confirmed, status);
  };
  net::Match match(*session, std::move(run), std::move(program.module()), std::move(rules));
  stdlib::Run& confirmed = match.confirmed();
  playing = &confirmed;
  const signals::Target target(confirmed);
  return see_through(confirmed, presenter, [&] {
    const Status status = play(match, presenter, *transport);
    part(*session, *transport, terms.patience);
    if (const std::optional<net::Divergence>& found = session->divergence()) {
      return Outcome{Status::Failed, report_divergence(confirmed, *session, *found, recording)};
    }
    if (options.print_hash) {
      report_counts(match.counts());
    }
    return Outcome{status, conclude(confirmed, status, options,
                                    [&](std::uint32_t index) { return program.find_file(index); })};
  });
}

} // namespace ant::cli
