// Paths: following them, drawing them on the backdrop, and filling them as polygons.
#include "state.hpp"

#include "stage/stage.hpp"

#include <algorithm>
#include <array>

namespace ant::motion {

namespace {

using stage::Channel;

class Follow final : public stage::Action {
public:
  /// `path` starts at `origin`.
  Follow(Path path, bool facing, Vec2 origin = {})
      : path_(std::move(path)), origin_(origin), facing_(facing) {
    channels_[2].reads_start = path_.is_absolute();
    if (path_.is_absolute()) {
      later_laps_.emplace(path_.text(), Pen{path_.end().position});
    }
  }

  [[nodiscard]] std::span<const Channel> channels() const override {
    const bool turns = facing_ && (path_.length() > 0 || path_.is_absolute());
    return {channels_.data(), turns ? 3U : 2U};
  }

  [[nodiscard]] double value(std::size_t channel, double start, double progress,
                             std::int64_t laps) const override {
    const Path& path = path_for(laps);
    if (channel == 2) {
      return path.length() > 0 ? path.heading_at(progress) : start;
    }
    // At 0 a path that opens with a jump has not yet made it.
    const Vec2 point = progress != 0 ? path.position_at(progress)
                                     : (laps > 0 && later_laps_ ? path_.end().position : origin_);
    const Vec2 position = point + offset({start, start}, laps);
    return channel == 0 ? position.x : position.y;
  }

  [[nodiscard]] bool needs_starts() const override { return path_.is_absolute(); }
  [[nodiscard]] stage::ActionPtr starting_from(std::span<const double> starts) const override {
    const Vec2 origin{starts[0], starts[1]};
    return std::make_shared<const Follow>(Path(path_.text(), Pen{origin}), facing_, origin);
  }

  [[nodiscard]] bool traces() const override { return true; }
  void trace(stage::Stage& stage, TargetId target, std::span<const double> starts, double from,
             double to, std::int64_t laps) const override {
    auto& pens = stage.system<Motion>().state().pens;
    const auto pen = std::partition_point(pens.begin(), pens.end(), [&](const auto& other) {
      return other.target.slot < target.slot;
    });
    if (pen != pens.end() && pen->target == target) {
      pen->traced = true;
    }
    const Vec2 shift = offset({starts[0], starts[1]}, laps);
    const Affine to_world = stage.registry().parent_axes(target.slot);
    for (const PathLine& line : path_for(laps).lines(from, to)) {
      add_stroke(stage, target.slot,
                 {to_world.apply(line.from + shift), to_world.apply(line.to + shift), line.color});
    }
  }

  [[nodiscard]] stage::SavedAction save(const stage::Stage& /*stage*/) const override {
    stage::SavedAction saved{"draw", {{"", "path", stage::SharedText(path_.text())}}};
    if (facing_) {
      saved.fields.push_back({"", "facing", -1.0, true});
    }
    return saved;
  }

private:
  [[nodiscard]] const Path& path_for(std::int64_t laps) const {
    return laps > 0 && later_laps_ ? *later_laps_ : path_;
  }

  /// What to add to the path's points to get the target's position.
  [[nodiscard]] Vec2 offset(Vec2 start, std::int64_t laps) const {
    return path_.is_absolute() ? Vec2() : start + path_.end().position * static_cast<double>(laps);
  }

  Path path_;
  std::optional<Path> later_laps_; ///< An absolute path again, from its own end.
  Vec2 origin_;
  bool facing_;
  std::array<Channel, 3> channels_{{{prop::x, stage::Course::Computed},
                                    {prop::y, stage::Course::Computed},
                                    {prop::heading, stage::Course::Computed}}};
};

stage::Stroke stroke_of(Vec2 from, Vec2 to, double width, Rgb color) {
  // Far beyond any stage, and within what a float holds.
  const auto narrow = [](double value) { return static_cast<float>(std::clamp(value, -1e9, 1e9)); };
  return {narrow(from.x), narrow(from.y), narrow(to.x), narrow(to.y), narrow(width), color};
}

} // namespace

void add_stroke(stage::Stage& stage, stage::Slot slot, const PathLine& line) {
  const stage::Registry& registry = stage.registry();
  stage.backdrop().add(
      stroke_of(line.from, line.to, registry.number(slot, prop::penwidth),
                line.color.value_or(static_cast<Rgb>(registry.number(slot, prop::pen)))));
}

Route Motion::follow(std::string_view path, bool facing, Vec2 from) {
  std::vector<State::Recent>& recent = state_->recent;
  for (const State::Recent& known : recent) {
    if (known.facing == facing && known.path == path) {
      return known.route;
    }
  }
  Path read(path);
  const bool absolute = read.is_absolute();
  const double length = absolute ? Path(path, Pen{from}).length() : read.length();
  Route route{std::make_shared<const Follow>(std::move(read), facing), length};
  if (!absolute) {
    constexpr std::size_t remembered = 16;
    if (recent.size() == remembered) {
      recent.erase(recent.begin());
    }
    recent.push_back({std::string(path), facing, route});
  }
  return route;
}

void Motion::sketch(stage::Stage& stage, std::string_view path) {
  const Vec2 middle = stage.settings().middle();
  const Path read(path, state_->sketching.value_or(Pen{middle}));
  for (const PathLine& line : read.lines()) {
    stage.backdrop().add(stroke_of(line.from, line.to, 1, line.color.value_or(0xffffff)));
  }
  state_->sketching = read.end();
}

stage::ActionPtr Motion::load_action(const stage::Stage& /*stage*/,
                                     const stage::SavedAction& saved) const {
  if (saved.kind != "draw") {
    return nullptr;
  }
  std::optional<Path> path;
  bool facing = false;
  for (const stage::ActionField& field : saved.fields) {
    const auto* text = std::get_if<stage::SharedText>(&field.value);
    if (field.group.empty() && field.key == "path" && text != nullptr) {
      try {
        path.emplace(text->view());
      } catch (const NotationError& error) {
        throw stage::BadField{field, error.what()};
      }
    } else if (field.group.empty() && field.key == "facing" && field.is_flag) {
      facing = std::get<double>(field.value) != 0;
    } else {
      throw stage::BadField{field, R"(expected "path", a string, or "facing", true or false)"};
    }
  }
  if (!path) {
    throw stage::BadField{{}, R"(a "draw" needs a "path")"};
  }
  return std::make_shared<const Follow>(std::move(*path), facing);
}

stage::Shape polygon(std::string_view path) {
  return stage::Shape::polygon(Path(path).outline());
}

} // namespace ant::motion
