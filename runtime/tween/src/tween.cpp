#include "tween/tween.hpp"

#include "base/color.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "stage/stage.hpp"

#include <algorithm>

namespace ant::tween {

namespace {

using stage::Channel;
using stage::Course;
using stage::Value;

/// Numbers need no code here: their channels describe them. Colours are the Computed channels.
class Tween final : public stage::Action {
public:
  Tween(std::vector<Channel> channels, bool instant, Value constant = {})
      : channels_(std::move(channels)), constant_(std::move(constant)), instant_(instant) {}

  [[nodiscard]] std::span<const Channel> channels() const override { return channels_; }
  [[nodiscard]] Value constant(std::size_t /*channel*/) const override { return constant_; }

  [[nodiscard]] double value(std::size_t channel, double start, double progress,
                             std::int64_t laps) const override {
    const Channel& color = channels_[channel];
    const double from = color.reads_start ? start : color.from;
    if (laps > 0 || progress == 1) {
      return color.to;
    }
    // A pen that is off has no colour to blend with.
    if (progress == 0 || color.to == no_color) {
      return from;
    }
    return from == no_color
               ? color.to
               : blend_colors(static_cast<Rgb>(from), static_cast<Rgb>(color.to), progress);
  }

  [[nodiscard]] stage::SavedAction save(const stage::Stage& stage) const override {
    stage::SavedAction saved{instant_ ? "set" : "tween"};
    for (const Channel& channel : channels_) {
      const PropertyInfo& info = stage.registry().info(channel.property);
      const auto add = [&](const char* group, const Value& value) {
        saved.fields.push_back({group, std::string(info.name),
                                stage.from_stored(channel.property, value),
                                info.type == PropertyType::Flag});
      };
      if (!channel.reads_start) {
        add("from", channel.from);
      }
      add(channel.course == Course::By ? "by" : "to",
          channel.course == Course::Constant ? constant_ : Value(channel.to));
    }
    return saved;
  }

private:
  std::vector<Channel> channels_;
  Value constant_;
  bool instant_;
};

Channel channel_for(const stage::Stage& stage, const Change& change) {
  const PropertyInfo& info = stage.registry().info(change.property);
  if (info.access == PropertyAccess::ReadOnly) {
    fail(ErrorCode::IllegalFunctionCall, "{} can be read but not set", info.name);
  }
  if (change.mode == Mode::By && info.type != PropertyType::Number) {
    fail(ErrorCode::TypeMismatch, "a step can add only to a number, and {} is not one", info.name);
  }
  if (!is_numeric(info.type)) {
    return {change.property, Course::Constant};
  }
  Channel channel{change.property, change.mode == Mode::By ? Course::By : Course::To};
  channel.to = std::get<double>(stage.to_stored(change.property, change.to));
  if (change.mode == Mode::FromTo) {
    channel.course = Course::FromTo;
    channel.reads_start = false;
    channel.from = std::get<double>(stage.to_stored(change.property, change.from));
  }
  if (info.type == PropertyType::Color) {
    channel.course = Course::Computed;
  }
  return channel;
}

void check_tweenable(const PropertyInfo& info) {
  if (!is_tweenable(info.type)) {
    fail(ErrorCode::TypeMismatch, "only numbers and colours can be tweened; assign to {} instead",
         info.name);
  }
}

PropertyId property_named(const stage::Registry& registry, std::string_view name) {
  std::string plain = to_lower(name);
  if (plain.ends_with('$')) {
    plain.pop_back();
  }
  if (const std::optional<PropertyId> property = registry.find(plain)) {
    return *property;
  }
  std::vector<std::string_view> known;
  known.reserve(registry.property_count());
  for (std::size_t index = 0; index < registry.property_count(); ++index) {
    known.push_back(registry.info(static_cast<PropertyId>(index)).name);
  }
  fail(ErrorCode::IllegalFunctionCall, "there is no property \"{}\"{}", name,
       did_you_mean(plain, known));
}

/// Adds what one field says to the changes so far. "from" fields come after all the others.
void load_field(const stage::Stage& stage, const stage::ActionField& field, bool instant,
                std::vector<Change>& changes) {
  const bool is_from = field.group == "from" && !instant;
  if (field.group != "to" && field.group != "by" && !is_from) {
    fail(ErrorCode::IllegalFunctionCall, "expected {}, each an object of properties",
         instant ? R"("to" or "by")" : R"("to", "by" or "from")");
  }
  const PropertyId property = property_named(stage.registry(), field.key);
  Value value = field.value;
  if (const auto* name = std::get_if<stage::SharedText>(&value);
      name != nullptr && stage.registry().info(property).type == PropertyType::Target) {
    const TargetId target =
        name->view().empty() ? TargetId() : stage.registry().named(name->view());
    if (!target && !name->view().empty()) {
      fail(ErrorCode::IllegalFunctionCall, "no target is named \"{}\"", name->view());
    }
    value = target;
  }
  if (!instant) {
    check_tweenable(stage.registry().info(property));
  }
  static_cast<void>(stage.to_stored(property, value));

  const auto earlier = std::find_if(changes.begin(), changes.end(), [&](const Change& other) {
    return other.property == property;
  });
  if (is_from) {
    if (earlier == changes.end() || earlier->mode != Mode::To) {
      fail(ErrorCode::IllegalFunctionCall, R"(a property in "from" must be in "to" as well)");
    }
    earlier->mode = Mode::FromTo;
    earlier->from = value;
  } else if (earlier != changes.end()) {
    fail(ErrorCode::IllegalFunctionCall, "the step changes this property twice");
  } else {
    changes.push_back({property, field.group == "by" ? Mode::By : Mode::To, value});
    channel_for(stage, changes.back());
  }
}

} // namespace

stage::ActionPtr tween(const stage::Stage& stage, std::span<const Change> changes) {
  std::vector<Channel> channels;
  channels.reserve(changes.size());
  for (const Change& change : changes) {
    check_tweenable(stage.registry().info(change.property));
    std::erase_if(channels, [&](const Channel& old) { return old.property == change.property; });
    channels.push_back(channel_for(stage, change));
  }
  return std::make_shared<const Tween>(std::move(channels), false);
}

stage::ActionPtr assign(const stage::Stage& stage, const Change& change) {
  const Channel channel = channel_for(stage, change);
  return std::make_shared<const Tween>(
      std::vector{channel}, true,
      channel.course == Course::Constant ? stage.to_stored(change.property, change.to) : Value());
}

stage::ActionPtr Tweens::load_action(const stage::Stage& stage,
                                     const stage::SavedAction& saved) const {
  const bool instant = saved.kind == "set";
  if (!instant && saved.kind != "tween") {
    return nullptr;
  }
  std::vector<stage::ActionField> fields = saved.fields;
  std::stable_partition(fields.begin(), fields.end(),
                        [](const stage::ActionField& field) { return field.group != "from"; });
  std::vector<Change> changes;
  for (const stage::ActionField& field : fields) {
    try {
      load_field(stage, field, instant, changes);
    } catch (const RuntimeError& error) {
      throw stage::BadField{field, error.what()};
    }
  }
  if (changes.empty() || (instant && changes.size() > 1)) {
    throw stage::BadField{{},
                          instant ? R"(a "set" needs exactly one property, in "to" or "by")"
                                  : R"(a "tween" needs a property in "to" or "by")"};
  }
  return instant ? assign(stage, changes.front()) : tween(stage, changes);
}

} // namespace ant::tween
