#include "overlay.hpp"

#include "stage/convex.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace ant::cli {
namespace {

using stage::DrawKind;

/// Times are averaged over this many ticks, so that they can be read.
constexpr int ticks_per_reading = 30;
constexpr std::uint32_t bound_color = 0x30ff60;
using stage::phase_names;

constexpr std::pair<std::string_view, std::string_view> keys[] = {
    {"Pause or go on", "F5"},  {"Step a tick", "F6"}, {"Step back", "Shift+F6"},
    {"Rewind a second", "F7"}, {"Bounds", "F8"},      {"Times", "F9"},
    {"Full screen", "F11"},    {"Close", "Ctrl+Q"}};

std::string mean_time(double seconds, int count) {
  return fmt::format("{:.3f} ms", seconds * 1000 / std::max(1, count));
}

/// A length that looks the same whatever the size of the stage: one pixel, on the default stage.
double unit_for(const stage::DrawList& list) {
  const stage::Settings usual;
  return std::max(static_cast<double>(list.width) / usual.width,
                  static_cast<double>(list.height) / usual.height);
}

} // namespace

void Overlay::Panel::add_row(std::string_view name, std::string_view value) {
  const std::string_view separator = names.empty() ? "" : "\n";
  names.append(separator).append(name);
  values.append(separator).append(value);
}

void Overlay::note_tick(const stage::PhaseTimes& phases, double whole) {
  if (!times) {
    return;
  }
  for (std::size_t i = 0; i < phases.size(); ++i) {
    gathering_.phases[i] += phases[i];
  }
  gathering_.phases.back() += whole - std::accumulate(phases.begin(), phases.end(), 0.0);
  if (++gathering_.ticks == ticks_per_reading || paused) {
    shown_ = std::exchange(gathering_, {});
  }
}

void Overlay::note_frame(double seconds) {
  if (times) {
    gathering_.drawing += seconds;
    ++gathering_.frames;
  }
}

bool Overlay::update(const stage::Stage& stage) {
  Panel panel = make_panel(stage);
  std::vector<Line> lines = bounds ? outline_bounds(stage) : std::vector<Line>();
  const bool changed = panel != panel_ || lines != lines_;
  panel_ = std::move(panel);
  lines_ = std::move(lines);
  return changed;
}

Overlay::Panel Overlay::make_panel(const stage::Stage& stage) const {
  Panel panel;
  if (paused) {
    panel.add_row("Paused at tick", std::to_string(stage.tick()));
  }
  if (times) {
    for (std::size_t i = 0; i < phase_names.size(); ++i) {
      panel.add_row(phase_names[i], mean_time(shown_.phases[i], shown_.ticks));
    }
    panel.add_row("Drawing", mean_time(shown_.drawing, shown_.frames));
  }
  if (help) {
    for (const auto& [purpose, key] : keys) {
      panel.add_row(purpose, key);
    }
  }
  return panel;
}

std::vector<Overlay::Line> Overlay::outline_bounds(const stage::Stage& stage) {
  std::vector<Line> lines;
  const stage::Registry& registry = stage.registry();
  const stage::Bounds bounds(registry);
  const Affine world_view = stage.view();
  const Vec2 half = stage.settings().middle();
  for (const TargetId target : registry.by_age()) {
    if (!registry.alive(target) || !bounds.collides(target.slot)) {
      continue;
    }
    const Affine view = stage.view_of(registry.layer(target.slot), world_view);
    const auto outline = [&](std::span<const Vec2> corners) {
      for (std::size_t i = 0; i < corners.size(); ++i) {
        lines.push_back({view.apply(corners[i]), view.apply(corners[(i + 1) % corners.size()])});
      }
    };
    const stage::Bound bound = bounds.of(target.slot);
    outline(stage::outline_of(bound));
    if (bound.kind == stage::BoundKind::Grid) {
      const Affine to_world = view.inverse();
      const stage::Bound in_sight{to_world.apply(half), to_world.apply_to_offset({half.x, 0}),
                                  to_world.apply_to_offset({0, half.y})};
      for (const stage::Convex& piece : stage::Pieces(bound, in_sight.extent())) {
        outline(piece.corners);
      }
    }
  }
  return lines;
}

const stage::DrawList& Overlay::over(const stage::DrawList& scene, stage::Assets& assets) {
  if (lines_.empty() && panel_.names.empty()) {
    return scene;
  }
  list_ = scene;
  for (const Line& line : lines_) {
    draw_line(line);
  }
  if (!panel_.names.empty()) {
    draw_panel(assets);
  }
  return list_;
}

void Overlay::draw_line(const Line& line) {
  const Vec2 along = line.to - line.from;
  const Vec2 across = perpendicular(along) * (unit_for(list_) / length(along));
  const Vec2 corner = line.from - across / 2;
  list_.items.push_back({{along.x, across.x, corner.x, along.y, across.y, corner.y},
                         {1, 1},
                         DrawKind::Box,
                         bound_color});
}

void Overlay::draw_panel(stage::Assets& assets) {
  constexpr double text_size = 11;
  constexpr double margin = 6;
  const double unit = unit_for(list_);
  const auto at = [unit](double x, double y) {
    return Affine{unit, 0, x * unit, 0, unit, y * unit};
  };
  const stage::Size names = assets.measure_text(0, panel_.names, text_size, 0);
  const stage::Size values = assets.measure_text(0, panel_.values, text_size, 0);
  const stage::Size whole{names.width + values.width + 4 * margin, names.height + 2 * margin};
  list_.items.push_back({at(margin, margin), whole, DrawKind::Box, 0x000000, 0.75});

  const auto add_column = [&](const std::string& text, double x, stage::Size size,
                              stage::Align align) {
    list_.items.push_back({.transform = at(x, 2 * margin),
                           .size = size,
                           .kind = DrawKind::Text,
                           .first = static_cast<std::uint32_t>(list_.texts.size()),
                           .count = 1});
    list_.texts.push_back({stage::SharedText(text), 0, text_size, 0, align});
  };
  add_column(panel_.names, 2 * margin, names, stage::Align::Left);
  add_column(panel_.values, names.width + 4 * margin, values, stage::Align::Right);
}

} // namespace ant::cli
