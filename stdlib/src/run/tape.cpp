#include "run/tape.hpp"

#include "stdlib/console.hpp"

#include <algorithm>
#include <filesystem>

namespace ant::stdlib {
namespace {

/// The index of the first entry after a tick.
template <typename Entry> std::size_t after(const std::vector<Entry>& entries, std::int64_t tick) {
  return std::partition_point(entries.begin(), entries.end(),
                              [&](const Entry& entry) { return entry.tick <= tick; }) -
         entries.begin();
}

} // namespace

Tape::Tape(const RunOptions& options)
    : assets_(options.assets), shared_(options.shared_answers), keeps_(options.rewind_budget != 0),
      room_(options.rewind_budget / 4) {
  if (!options.replay_file.empty()) {
    inputs_ = input::load_replay(options.replay_file, source_names);
    played_until_ = inputs_.last_tick;
    if (plays_recording() && !checks() && options.io.console != nullptr) {
      options.io.console->report(
          fmt::format("{} was recorded with simulation version {}, and this is version {}, so it "
                      "plays without its hashes being checked",
                      options.replay_file, *inputs_.simulation, input::simulation_version));
    }
  }
  if (!inputs_.seed) {
    inputs_.seed = options.io.seed;
  }
  inputs_.players = std::max(inputs_.players, options.players);
  if (!options.record_file.empty()) {
    std::error_code ignored;
    replaces_replay_ =
        std::filesystem::equivalent(options.record_file, options.replay_file, ignored);
    recorder_ = std::make_unique<input::Recorder>(options.record_file, inputs_.seed.value_or(0),
                                                  source_names, inputs_.players);
  }
  take_sizes();
}

void Tape::take_sizes() {
  constexpr auto source = static_cast<std::size_t>(Source::Size);
  if (assets_ != nullptr && (recorder_ || plays_recording())) {
    sizes_ = std::make_shared<RecordedSizes>(*assets_);
  }
  std::erase_if(inputs_.answers, [&](const input::RecordedAnswer& answer) {
    if (sizes_ && answer.source == source) {
      sizes_->learn(answer.text);
    }
    return answer.source == source;
  });
  if (sizes_ && recorder_) {
    sizes_->note = [this](std::string text) { record({tick_, source, std::move(text)}); };
  }
}

Tape::Tape(const Tape& other)
    : inputs_(other.inputs_), assets_(other.assets_), sizes_(other.sizes_),
      pending_(other.pending_), tick_(other.tick_), played_until_(other.played_until_),
      repeat_until_(other.repeat_until_), checked_at_(other.checked_at_),
      next_event_(other.next_event_), next_answer_(other.next_answer_),
      times_recalled_(other.times_recalled_), keeps_(other.keeps_), room_(other.room_),
      kept_bytes_(other.kept_bytes_) {}

Tape::~Tape() {
  withdraw_recording();
  stop_recording();
}

void Tape::feed(const input::Event& event) {
  if (!has_more()) {
    pending_.push_back(event);
  }
}

std::span<const input::TimedEvent> Tape::begin_tick(std::int64_t tick) {
  tick_ = tick;
  std::vector<input::TimedEvent>& events = inputs_.events;
  if (tick > std::max(played_until_, repeat_until_)) {
    if (!keeps_) {
      events.clear();
      next_event_ = 0;
    }
    for (const input::Event& event : pending_) {
      events.push_back({tick, event});
    }
    pending_.clear();
  }
  const std::size_t first = next_event_;
  for (; next_event_ < events.size() && events[next_event_].tick <= tick; ++next_event_) {
    if (recorder_ && tick > recorded_until_) {
      recorder_->add(events[next_event_]);
    }
  }
  return std::span(events).subspan(first, next_event_ - first);
}

void Tape::end_tick(const std::function<std::uint64_t()>& hash,
                    const std::function<std::int64_t()>& interval) {
  if (recorder_ && tick_ > recorded_until_) {
    if (tick_ >= next_hash_at_) {
      recorder_->add(input::Checkpoint{tick_, hash()});
      next_hash_at_ = tick_ + interval();
    }
    recorder_->flush();
    has_recorded_ = true;
  }
  if (!checks()) {
    return;
  }
  const std::size_t past = after(inputs_.checkpoints, tick_);
  if (past != 0 && inputs_.checkpoints[past - 1].tick == tick_) {
    if (inputs_.checkpoints[past - 1].hash != hash()) {
      diverge(checked_at_ + 1 >= tick_
                  ? "the state differs from the recorded one"
                  : fmt::format("the state differs from the recorded one, which it last matched at "
                                "tick {}",
                                checked_at_));
    }
    checked_at_ = tick_;
  }
  if (next_answer_ < inputs_.answers.size() && inputs_.answers[next_answer_].tick <= tick_) {
    diverge(fmt::format("the program did not ask for the recorded '{}'",
                        source_names[inputs_.answers[next_answer_].source]));
  }
}

void Tape::check_ending() const {
  if (checks() && has_more()) {
    diverge(fmt::format("the program ended, but the recording goes on to tick {}", played_until_));
  }
}

void Tape::diverge(std::string_view cause) const {
  fail(ErrorCode::Fatal, "the replay diverged at tick {}: {}", tick_, cause);
}

const Answer* Tape::recall(Source source) {
  const auto wanted = static_cast<std::size_t>(source);
  if (shared_ != nullptr) {
    const Answer* answer = shared_->recall(source);
    if (answer != nullptr && recorder_) {
      record({tick_, wanted, answer->text, answer->error});
    }
    return answer;
  }
  const std::vector<input::RecordedAnswer>& answers = inputs_.answers;
  const input::RecordedAnswer* next =
      next_answer_ < answers.size() ? &answers[next_answer_] : nullptr;
  if (checks() && tick_ <= played_until_) {
    if (next == nullptr && tick_ == played_until_ && !inputs_.end) {
      fail(ErrorCode::Fatal, "the recording was cut short here, in tick {}", tick_);
    }
    if (next == nullptr || next->tick != tick_ || next->source != wanted) {
      diverge(fmt::format("the program asked for '{}', which it did not when it was recorded",
                          source_names[wanted]));
    }
  }
  // Inputs that a person wrote, or that other code was given, need not fit the program exactly.
  while (next != nullptr && next->source != wanted && next->tick < tick_) {
    times_recalled_ = 0;
    next = ++next_answer_ < answers.size() ? next + 1 : nullptr;
  }
  if (next == nullptr || next->source != wanted || (next->tick > tick_ && source != Source::Line)) {
    return nullptr;
  }
  recalled_.text = next->text;
  recalled_.error = next->error;
  if (++times_recalled_ >= next->times) {
    ++next_answer_;
    times_recalled_ = 0;
  }
  if (recorder_) {
    record({tick_, wanted, recalled_.text, recalled_.error});
  }
  return &recalled_;
}

void Tape::record(const input::RecordedAnswer& answer) {
  if (tick_ > recorded_until_) {
    recorder_->add(answer);
    has_recorded_ = has_recorded_ || answer.source != static_cast<std::size_t>(Source::Size);
  }
}

void Tape::note(Source source, const Answer& answer) {
  if (shared_ != nullptr) {
    shared_->note(source, answer);
  }
  input::RecordedAnswer noted{tick_, static_cast<std::size_t>(source), answer.text, answer.error};
  if (recorder_) {
    record(noted);
  }
  std::vector<input::RecordedAnswer>& answers = inputs_.answers;
  if (!keeps_) {
    return;
  }
  if (next_answer_ != 0 && times_recalled_ == 0) {
    input::RecordedAnswer& last = answers[next_answer_ - 1];
    if (last.tick == noted.tick && last.source == noted.source && last.error == noted.error &&
        last.text == noted.text) {
      ++last.times;
      return;
    }
  }
  kept_bytes_ += sizeof noted + noted.text.size();
  answers.insert(answers.begin() + static_cast<std::ptrdiff_t>(next_answer_++), std::move(noted));
  if (kept_bytes_ > room_) {
    answers.erase(answers.begin(), answers.begin() + static_cast<std::ptrdiff_t>(next_answer_));
    next_answer_ = kept_bytes_ = 0;
    overflowed_ = true;
  }
}

void Tape::go_back(std::int64_t from, std::int64_t to) {
  const std::int64_t kept = std::max(to, played_until_);
  inputs_.events.resize(after(inputs_.events, kept));
  inputs_.answers.resize(after(inputs_.answers, kept));
  next_event_ = after(inputs_.events, from);
  next_answer_ = after(inputs_.answers, from);
  times_recalled_ = 0;
  tick_ = checked_at_ = from;
  repeat_until_ = recorded_until_ = next_hash_at_ = to;
  if (recorder_) {
    recorder_->rewind(to);
  }
  if (sizes_) {
    sizes_->forget_noted();
  }
}

void Tape::follow(const Tape& earlier) {
  inputs_ = {earlier.inputs_.seed,
             {},
             earlier.inputs_.players,
             earlier.inputs_.events,
             earlier.inputs_.answers};
  played_until_ = earlier.played_until_;
  repeat_until_ = earlier.tick_;
  kept_bytes_ = earlier.kept_bytes_;
}

void Tape::stop_repeating() {
  if (std::exchange(repeat_until_, -1) < 0) {
    return;
  }
  // An error may have ended the repeat early, or new code may have left answers unasked for.
  if (!has_more()) {
    inputs_.events.resize(next_event_);
    inputs_.answers.resize(next_answer_);
    times_recalled_ = 0;
  }
  recorded_until_ = -1;
}

void Tape::flush() {
  if (recorder_) {
    recorder_->flush();
  }
}

void Tape::finish(bool whole) {
  if (recorder_ && whole && tick_ >= 0) {
    recorder_->finish(tick_);
  }
  flush();
  stop_recording();
}

bool Tape::withdraw_recording() {
  const bool loses_replay =
      replaces_replay_ && (has_more() || next_answer_ < inputs_.answers.size());
  if (!recorder_ || (has_recorded_ && !loses_replay) || !recorder_->withdraw()) {
    return false;
  }
  stop_recording();
  return true;
}

void Tape::stop_recording() {
  if (sizes_ && recorder_) {
    sizes_->note = nullptr;
  }
  recorder_.reset();
}

} // namespace ant::stdlib
