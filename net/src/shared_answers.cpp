#include "shared_answers.hpp"

namespace ant::net {
namespace {

using stdlib::Answer;
using stdlib::Source;

void refuse_if_private(Source source) {
  if (source == Source::Key || source == Source::Line) {
    fail(ErrorCode::Fatal,
         "a network game cannot read the terminal, as each player has their own; use KEY, "
         "PRESSED or ON KEY");
  }
  if (source == Source::Environment) {
    fail(ErrorCode::Fatal, "a network game cannot read the environment, as it would have to be "
                           "sent to every player; use COMMAND$");
  }
}

} // namespace

void SharedAnswers::begin_tick(Ruling ruling) {
  ruling_ = std::move(ruling);
  next_ = told_bytes_ = 0;
  was_asked_ = false;
}

void SharedAnswers::end_tick() {
  if (unsent_) {
    session_.tell(*unsent_);
    unsent_.reset();
  }
}

const Answer* SharedAnswers::recall(Source source) {
  refuse_if_private(source);
  was_asked_ = true;
  if (next_ == ruling_.told.size() || ruling_.told[next_].source != source) {
    strayed_ = ruling_.is_final;
    if (strayed_) {
      fail(ErrorCode::Fatal, "the host did not ask for this");
    }
    return nullptr;
  }
  Told& told = ruling_.told[next_];
  next_ += told.repeats-- == 0 ? 1 : 0;
  remember(source, told.answer);
  return &told.answer;
}

void SharedAnswers::note(Source source, const Answer& answer) {
  remember(source, answer);
  if (!session_.has_followers()) {
    return;
  }
  if (unsent_ && unsent_->source == source && unsent_->answer == answer) {
    ++unsent_->repeats;
    return;
  }
  end_tick();
  Told told{source, answer};
  told_bytes_ += told.cost();
  if (told_bytes_ > most_told_bytes) {
    fail(ErrorCode::Fatal,
         "a network game can read at most {} MiB in one tick, as it is sent to every player",
         most_told_bytes >> 20U);
  }
  unsent_ = std::move(told);
}

void SharedAnswers::remember(Source source, const Answer& answer) {
  if (source == Source::Timer || source == Source::Date || source == Source::Time ||
      source == Source::FileAction) {
    likely_.at(static_cast<std::size_t>(source)) = answer;
  }
}

const Answer* SharedAnswers::likely(Source source) const {
  const std::optional<Answer>& answer = likely_.at(static_cast<std::size_t>(source));
  return answer ? &*answer : nullptr;
}

void SharedAnswers::note_local_failure(const RuntimeError& error) {
  if (report_) {
    report_(fmt::format("warning: {}; it worked for the host, so the game goes on", error.what()));
  }
}

} // namespace ant::net
