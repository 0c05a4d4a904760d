// What the function keys draw over the stage: help, the pause, bounds and the time of each phase.
#pragma once

#include "stage/stage.hpp"

#include <string>

namespace ant::cli {

class Overlay {
public:
  bool help = false;
  bool paused = false;
  bool bounds = false;
  bool times = false;

  // These take seconds. React is whatever part of a tick the other phases did not take.
  void note_tick(const stage::PhaseTimes& phases, double whole);
  void note_frame(double seconds);

  /// Works out what to show, and says whether that has changed.
  bool update(const stage::Stage& stage);
  /// The scene with the overlay on it. Good until the next call.
  const stage::DrawList& over(const stage::DrawList& scene, stage::Assets& assets);

private:
  struct Line {
    Vec2 from;
    Vec2 to;
    friend bool operator==(const Line&, const Line&) = default;
  };
  /// Text in two columns.
  struct Panel {
    std::string names;
    std::string values;
    friend bool operator==(const Panel&, const Panel&) = default;
    void add_row(std::string_view name, std::string_view value);
  };
  struct Totals {
    stage::PhaseTimes phases{};
    double drawing = 0;
    int ticks = 0;
    int frames = 0;
  };

  [[nodiscard]] Panel make_panel(const stage::Stage& stage) const;
  static std::vector<Line> outline_bounds(const stage::Stage& stage);
  void draw_panel(stage::Assets& assets);
  void draw_line(const Line& line);

  Totals gathering_;
  Totals shown_;
  Panel panel_;
  std::vector<Line> lines_; ///< In the stage's pixels.
  stage::DrawList list_;
};

} // namespace ant::cli
