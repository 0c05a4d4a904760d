// Writes a timeline as JSON, one step to a line.
#include "timeline/json.hpp"

#include "base/error.hpp"
#include "file_format.hpp"
#include "stage/stage.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace ant::timeline {

namespace {

using OrderedJson = nlohmann::ordered_json;

/// Whole numbers are written without a fraction.
OrderedJson number_json(double number) {
  if (!std::isfinite(number)) {
    fail(ErrorCode::IllegalFunctionCall, "cannot save the timeline: JSON cannot hold {}", number);
  }
  const bool whole = number == std::floor(number) && std::abs(number) < 0x1p53;
  return whole ? OrderedJson(static_cast<std::int64_t>(number)) : OrderedJson(number);
}

class Writer {
public:
  explicit Writer(const stage::Stage& stage)
      : stage_(stage), names_(target_names(stage.registry())) {}

  std::string document(const Layout& layout) {
    write_with_steps({{"format", format_name}, {"version", format_version}}, layout, 0);
    return std::move(text_) + '\n';
  }

private:
  void write_with_steps(OrderedJson head, const Layout& layout, std::size_t indent) {
    if (is_named(layout.owner)) {
      head["owner"] = name_of(layout.owner);
    }
    text_ += head.dump();
    text_.back() = ',';
    text_ += "\"steps\":[";
    for (const Item& item : layout.items) {
      text_ += &item == layout.items.data() ? "\n" : ",\n";
      text_.append(indent + 2, ' ');
      OrderedJson step{{"at", seconds(item.at)}};
      std::visit([&](const auto& kind) { describe(kind, step); }, item.step);
      if (const auto* nest = std::get_if<Nest>(&item.step)) {
        write_with_steps(std::move(step), *nest->layout, indent + 2);
      } else {
        text_ += step.dump();
      }
    }
    text_ += '\n';
    text_.append(indent, ' ');
    text_ += "]}";
  }

  void describe(const Act& act, OrderedJson& step) const {
    const stage::SavedAction saved = act.action->save(stage_);
    step["action"] = saved.kind;
    step["target"] = name_of(act.target);
    for (const stage::ActionField& field : saved.fields) {
      OrderedJson& parent = field.group.empty() ? step : step[field.group];
      parent[field.key] =
          field.is_flag ? OrderedJson(std::get<double>(field.value) != 0) : value_json(field.value);
    }
    if (act.length > 0 || saved.kind != "set") {
      step["duration"] = seconds(act.length);
    }
    if (!act.easing.empty()) {
      step["ease"] = act.easing;
    }
    describe(act.repeat, step);
  }

  void describe(const Gap& gap, OrderedJson& step) const {
    step["action"] = "wait";
    step["duration"] = seconds(gap.length);
  }

  void describe(const Emit& emit, OrderedJson& step) const {
    step["action"] = "emit";
    step["name"] = emit.name.view();
    if (std::holds_alternative<TargetId>(emit.value)) {
      step["value"]["target"] = value_json(emit.value);
    } else if (!std::holds_alternative<std::monostate>(emit.value)) {
      step["value"] = value_json(emit.value);
    }
  }

  [[noreturn]] static void describe(const Call& /*call*/, OrderedJson& step) {
    fail(ErrorCode::IllegalFunctionCall,
         "cannot save the timeline: it has a call at {} seconds, and calls are code; EMIT an event "
         "there, and move the statement to an ON block",
         step["at"].dump());
  }

  static void describe(const Nest& nest, OrderedJson& step) {
    step["action"] = "play";
    if (nest.speed != one_tick) {
      step["speed"] = number_json(to_factor(nest.speed));
    }
    describe(nest.repeat, step);
  }

  static void describe(const Mark& mark, OrderedJson& step) {
    step["action"] = "mark";
    step["name"] = mark.name;
  }

  static void describe(const Repeat& repeat, OrderedJson& step) {
    if (repeat.passes != 1 || repeat.yoyo) {
      step["loop"] =
          repeat.passes == Repeat::endless ? OrderedJson(true) : OrderedJson(repeat.passes);
    }
    if (repeat.yoyo) {
      step["yoyo"] = true;
    }
    if (repeat.onward) {
      step["onward"] = true;
    }
  }

  [[nodiscard]] OrderedJson seconds(Time time) const {
    return number_json(to_seconds(time, stage_.settings().rate));
  }

  [[nodiscard]] OrderedJson value_json(const stage::Value& value) const {
    if (const auto* number = std::get_if<double>(&value)) {
      return number_json(*number);
    }
    if (const auto* target = std::get_if<TargetId>(&value)) {
      return *target ? name_of(*target) : "";
    }
    return std::get<stage::SharedText>(value).view();
  }

  [[nodiscard]] bool is_named(TargetId target) const {
    if (!stage_.registry().exists(target)) {
      return false;
    }
    const auto found = names_.find(stage_.registry().text(target.slot, prop::name).view());
    return found != names_.end() && found->second == target;
  }

  [[nodiscard]] std::string_view name_of(TargetId target) const {
    if (!stage_.registry().exists(target)) {
      fail(ErrorCode::IllegalFunctionCall,
           "cannot save the timeline: one of its targets is NOTHING or has been despawned");
    }
    const std::string_view name = stage_.registry().text(target.slot, prop::name).view();
    if (!is_named(target)) {
      fail(ErrorCode::IllegalFunctionCall,
           "cannot save the timeline: {}; give each of its targets a name of its own",
           name.empty() ? "one of its targets has no name"
                        : fmt::format("more than one target is named \"{}\"", name));
    }
    return name;
  }

  const stage::Stage& stage_;
  TargetNames names_;
  std::string text_;
};

} // namespace

std::string to_json(const stage::Stage& stage, const Layout& layout) {
  return Writer(stage).document(layout);
}

} // namespace ant::timeline
