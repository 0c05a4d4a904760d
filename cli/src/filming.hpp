// Takes a run's steps into its exports: shows how far they have got, and ends one that would never
// end.
#pragma once

#include "host/exporter.hpp"
#include "presenter.hpp"

#include <chrono>

namespace ant::cli {

class Filming {
public:
  /// Throws a RuntimeError if an export cannot start.
  Filming(const DisplayOptions& options, host::Graphics& graphics, host::Sound& sound,
          std::optional<std::int64_t> last_tick);

  /// Adds the frame of a step that gave `status`. It gives Finished at the limit.
  stdlib::Status note_step(stdlib::Run& run, stdlib::Status status);
  void finish(const stdlib::Run& run);

private:
  stdlib::Status add_frame(stdlib::Run& run, stdlib::Status status);
  void show_progress(const stdlib::Run& run);

  /// A line of text under the cursor, where it does not mix with what the program prints. It shows
  /// only on a terminal.
  class StatusLine {
  public:
    StatusLine();
    ~StatusLine() { erase(); }
    StatusLine(const StatusLine&) = delete;
    StatusLine& operator=(const StatusLine&) = delete;

    /// Whether it is time to show something new.
    [[nodiscard]] bool is_due() const;
    void show(std::string_view text);
    void erase();

  private:
    bool on_terminal_;
    bool showing_ = false;
    std::chrono::steady_clock::time_point shown_at_;
  };

  host::Exporter exporter_;
  std::optional<std::int64_t> last_tick_;
  std::optional<std::int64_t> filmed_tick_;
  StatusLine status_line_;
};

} // namespace ant::cli
