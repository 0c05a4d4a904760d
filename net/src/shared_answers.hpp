// The outside world of a network game. The host's clock, command line and files stand for
// everyone's, and what cannot stand for everyone's is refused.
#pragma once

#include "net/session.hpp"

#include <array>

namespace ant::net {

class SharedAnswers final : public stdlib::Journal {
public:
  using Report = std::function<void(std::string_view)>;

  SharedAnswers(Session& session, Report report) : session_(session), report_(std::move(report)) {}

  void begin_tick(Ruling ruling);
  /// Sends the guests what they have not had yet.
  void end_tick();
  /// Whether the tick has asked for anything.
  [[nodiscard]] bool was_asked() const { return was_asked_; }
  /// Whether it asked for something that the host did not.
  [[nodiscard]] bool strayed() const { return strayed_; }
  /// Whether it asked for less than the host did.
  [[nodiscard]] bool fell_short() const { return ruling_.is_final && next_ < ruling_.told.size(); }
  /// The last answer of that kind, if it is likely to be much the same next time.
  [[nodiscard]] const stdlib::Answer* likely(stdlib::Source source) const;

  const stdlib::Answer* recall(stdlib::Source source) override;
  void note(stdlib::Source source, const stdlib::Answer& answer) override;
  [[nodiscard]] bool is_remote() const override { return true; }
  void note_local_failure(const RuntimeError& error) override;

private:
  void remember(stdlib::Source source, const stdlib::Answer& answer);

  Session& session_;
  Report report_;

  Ruling ruling_;
  std::size_t next_ = 0;
  std::optional<Told> unsent_; ///< It may yet be repeated.
  std::size_t told_bytes_ = 0;
  bool was_asked_ = false;
  bool strayed_ = false;
  std::array<std::optional<stdlib::Answer>, std::size(stdlib::source_names)> likely_;
};

} // namespace ant::net
