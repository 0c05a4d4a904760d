#include "net/match.hpp"

#include "local_input.hpp"
#include "shared_answers.hpp"
#include "stage/stage.hpp"

namespace ant::net {
namespace {

using namespace std::chrono_literals;
using stdlib::Status;

/// How far a player who keeps no time sends frames ahead. This many ticks pass in a round trip.
constexpr std::int64_t unpaced_lead = 512;
/// The game waits once it has predicted for a second, or this many ticks if that is more.
constexpr int least_prediction = 8;

/// Confirmed ticks run for no longer than this before the network and the window get a turn.
constexpr auto longest_turn = 20ms;
constexpr auto longest_sleep = 4ms;
constexpr auto longest_forecast = 500ms;

} // namespace

Match::Match(Session& session, stdlib::RunOptions run, bytecode::Module&& module,
             MatchOptions options)
    : session_(session), options_(std::move(options)),
      last_tick_(run.last_tick.value_or(INT64_MAX)),
      input_(std::make_unique<LocalInput>(session.seat().player, options_.replay)),
      answers_(std::make_unique<SharedAnswers>(session, options_.report)),
      confirmed_(complete(std::move(run))) {
  confirmed_.load(std::move(module));
}

Match::~Match() = default;

stdlib::RunOptions Match::complete(stdlib::RunOptions run) {
  // A host without a seed leaves a bare RANDOMIZE free to pick one.
  if (session_.seat().seed != 0) {
    run.io.seed = static_cast<std::int64_t>(session_.seat().seed);
  }
  run.players = session_.seat().players;
  run.shared_answers = answers_.get();
  run.rewind_budget = 0;
  run.while_busy = [this, owners = std::move(run.while_busy)] {
    attend_to_long_tick();
    if (owners) {
      owners();
    }
  };
  return run;
}

void Match::nudge() {
  confirmed_.nudge();
  if (Forecast* forecast = nudged_) {
    forecast->nudge();
  }
}

void Match::attend_to_long_tick() {
  const Time now = options_.clock();
  if (!forecast_ || !forecast_->is_stepping()) {
    session_.poll(now);
    session_.flush(now);
  } else if (now - forecast_began_at_ > longest_forecast) {
    fail(ErrorCode::Fatal, "the forecast has taken too long");
  }
}

void Match::feed(const input::Event& event) {
  input_->feed(event);
}

stdlib::Run& Match::shown() {
  stdlib::Run* ahead = forecast_ ? forecast_->shown() : nullptr;
  return ahead != nullptr ? *ahead : confirmed_;
}

ForecastCounts Match::counts() const {
  return forecast_ ? forecast_->counts() : ForecastCounts();
}

Status Match::advance(Pace pace) {
  // Only a step can act on Ctrl-C, and this one does nothing else.
  if (confirmed_.stop_requested()) {
    return confirmed_.step();
  }
  const Time start = options_.clock();
  wake_at_ = start + longest_sleep;
  session_.poll(start);
  make_frames(pace, start);
  session_.flush(start);

  // Whoever keeps time sees no tick early, even if all of its input is here.
  const std::int64_t limit = pace == Pace::Flat ? last_tick_ : present_tick_;
  Status status = Status::Running;
  while (status == Status::Running && !session_.divergence() &&
         session_.ledger().next_tick() <= limit) {
    std::optional<Ruling> ruling = session_.take_ruling();
    if (!ruling) {
      break;
    }
    status = confirm(std::move(*ruling));
    wake_at_ = start;
    if (options_.clock() - start > longest_turn) {
      break;
    }
  }
  session_.flush(options_.clock());
  if (session_.divergence()) {
    return Status::Failed;
  }

  if (status == Status::Running && pace == Pace::RealTime && present_tick_ > confirmed_.tick()) {
    if (!forecast_) {
      forecast_ =
          std::make_unique<Forecast>(confirmed_, session_.ledger(), [this](stdlib::Source source) {
            return answers_->likely(source);
          });
      nudged_ = forecast_.get();
    }
    forecast_began_at_ = options_.clock();
    forecast_->reach(present_tick_);
  }
  return status;
}

// ---- The local player's frames ----

std::int64_t Match::next_frame() const {
  return session_.ledger().end_of(session_.seat().player);
}

void Match::submit(std::optional<std::int32_t> lead) {
  const std::int64_t tick = next_frame();
  if (tick <= last_tick_) {
    session_.submit({session_.seat().player, input_->take(tick), input_->replays(tick + 1), lead});
  }
}

void Match::make_frames(Pace pace, Time now) {
  if (pace == Pace::Flat) {
    const std::int64_t last = std::min(session_.ledger().next_tick() + unpaced_lead, last_tick_);
    while (next_frame() <= last) {
      submit(std::nullopt);
    }
  } else if (session_.ledger().next_tick() > 0) {
    keep_time(now);
  } else {
    // Tick 0 sets the rate, and may open a window.
    while (next_frame() <= std::min<std::int64_t>(options_.input_delay, last_tick_)) {
      submit(0);
    }
  }
}

void Match::keep_time(Time now) {
  const Ledger& ledger = session_.ledger();
  const int rate = confirmed_.stage().settings().rate;
  const std::int64_t horizon =
      std::min(confirmed_.tick() + std::max(rate, least_prediction), last_tick_);
  for (; tempo_.next_tick() <= now; ++present_tick_) {
    if (present_tick_ >= horizon) {
      tempo_.hold(now);
      return;
    }
    // Only those who keep time are compared with.
    std::int64_t slowest = INT64_MAX;
    double their_leads = 0;
    int others = 0;
    const auto players = static_cast<input::Player>(session_.seat().players);
    for (input::Player player = 0; player < players; ++player) {
      const std::optional<std::int32_t> theirs = ledger.lead_of(player);
      if (theirs && player != session_.seat().player) {
        slowest = std::min(slowest, ledger.end_of(player));
        their_leads += *theirs;
        ++others;
      }
    }
    const auto lead = static_cast<std::int32_t>(others > 0 ? next_frame() - slowest : 0);
    submit(lead);
    tempo_.count_tick(rate, others > 0 ? lead - their_leads / others : 0, now);
  }
  wake_at_ = std::min(wake_at_, tempo_.next_tick());
}

// ---- Confirmed ticks ----

Status Match::confirm(Ruling ruling) {
  Ledger& ledger = session_.ledger();
  const std::int64_t tick = ledger.next_tick();
  for (const input::Event& event : ledger.events(tick)) {
    confirmed_.feed(event);
    if (event.kind == input::Event::Kind::Leave && options_.report) {
      confirmed_.io().flush();
      options_.report(fmt::format("player {} has left, at tick {}", event.player + 1, tick));
    }
  }
  const Ledger::Outlook outlook = ledger.settle();
  confirmed_.set_interactive(outlook.more);
  const std::optional<std::uint64_t> hosts_hash = ruling.hash;
  answers_->begin_tick(std::move(ruling));
  Status status = confirmed_.step();
  answers_->end_tick();
  if ((status == Status::Finished || status == Status::Stalled) && tick < last_tick_ &&
      outlook.watched && confirmed_.stage().has_picture()) {
    status = Status::Running;
  }

  // A tick that fails is not confirmed. If the fault is the program's, every player meets it alone.
  const bool is_whole = status != Status::Failed && status != Status::Interrupted;
  if (answers_->strayed() ||
      (is_whole && (answers_->fell_short() || (hosts_hash && *hosts_hash != confirmed_.hash())))) {
    session_.diverge(tick);
    return Status::Failed;
  }
  if (is_whole) {
    session_.confirm(hash_for_guests());
  }
  if (is_whole && forecast_) {
    forecast_->note_confirmed(answers_->was_asked());
  }
  return options_.after_tick ? options_.after_tick(confirmed_, status) : status;
}

std::optional<std::uint64_t> Match::hash_for_guests() {
  if (!session_.has_followers() || confirmed_.tick() < next_hash_at_) {
    return std::nullopt;
  }
  next_hash_at_ = confirmed_.tick() + confirmed_.ticks_between_hashes();
  return confirmed_.hash();
}

} // namespace ant::net
