// The core library's side of the journal: nothing reads the world but through ask().
#pragma once

#include "stdlib/io.hpp"
#include "stdlib/journal.hpp"

#include <utility>

namespace ant::stdlib::core {

class Outside {
public:
  void set_journal(Journal* journal) { journal_ = journal; }
  void set_muting(Muting muting) { muting_ = muting; }
  [[nodiscard]] Muting muting() const { return muting_; }

  /// The journal's answer, or else what `live(std::string&)` puts in the empty string that it is
  /// given. Either may be an error, which is thrown. The view lasts until the next question.
  /// `live` must leave the IoState alone, as playback does not call it.
  template <typename Live> std::string_view ask(Source source, Live&& live) {
    answer_.text.clear();
    if (journal_ == nullptr) {
      live(answer_.text);
      return answer_.text;
    }
    if (const Answer* recalled = journal_->recall(source)) {
      return deliver(*recalled);
    }
    answer_.error.reset();
    try {
      live(answer_.text);
    } catch (const RuntimeError& error) {
      if (error.code() == ErrorCode::Fatal) {
        throw;
      }
      answer_ = {error.what(), error.code()};
    }
    journal_->note(source, answer_);
    return deliver(answer_);
  }

  /// Changes files, unless that is muted. Whether it works is an input like any other.
  template <typename Action> void change(Action&& action) {
    bool is_owed = muting_ == Muting::None;
    ask(Source::FileAction, [&](std::string& /*answer*/) {
      if (std::exchange(is_owed, false)) {
        action();
      }
    });
    if (is_owed && journal_->is_remote()) {
      try {
        action();
      } catch (const RuntimeError& error) {
        journal_->note_local_failure(error);
      }
    }
  }

private:
  static std::string_view deliver(const Answer& answer) {
    if (answer.error) {
      throw RuntimeError(*answer.error, answer.text);
    }
    return answer.text;
  }

  Journal* journal_ = nullptr;
  Muting muting_ = Muting::None;
  Answer answer_;
};

} // namespace ant::stdlib::core
