#include "run/trace.hpp"

#include <nlohmann/json.hpp>

#include <cmath>
#include <iterator>

namespace ant::stdlib {
namespace {

constexpr std::size_t write_size = std::size_t{1} << 16U;

std::string json_text(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// A target is known by its place in the order of making.
std::string json_value(const stage::Registry& registry, const stage::Value& value) {
  if (const auto* text = std::get_if<stage::SharedText>(&value)) {
    return json_text(text->view());
  }
  if (const auto* number = std::get_if<double>(&value);
      number != nullptr && std::isfinite(*number)) {
    return fmt::format("{}", *number);
  }
  const auto* target = std::get_if<TargetId>(&value);
  if (target != nullptr && registry.status(*target) != stage::Status::Free) {
    return fmt::format("{}", registry.birth(target->slot));
  }
  return "null";
}

bool is_initial(const stage::Value& stored, const PropertyInfo& info) {
  if (const auto* number = std::get_if<double>(&stored)) {
    return *number == info.initial;
  }
  return stored == stage::Value(stage::SharedText()) || stored == stage::Value(TargetId());
}

void add_target(std::string& out, const stage::Stage& stage, TargetId target) {
  const stage::Registry& registry = stage.registry();
  fmt::format_to(std::back_inserter(out), R"({{"id":{})", registry.birth(target.slot));
  for (std::size_t index = 0; index < registry.property_count(); ++index) {
    const auto property = static_cast<PropertyId>(index);
    const PropertyInfo& info = registry.info(property);
    const stage::Value stored = registry.value(target.slot, property);
    if (property != prop::x && property != prop::y && is_initial(stored, info)) {
      continue;
    }
    // A program's own property may share its name with another member.
    const bool is_own = registry.find_built_in(info.name) != property;
    const bool clashes = is_own && (info.name == "id" || registry.find_built_in(info.name));
    fmt::format_to(std::back_inserter(out),
                   ",{}:", json_text(fmt::format("{}{}", clashes ? "own." : "", info.name)));
    if (info.type == PropertyType::Flag) {
      out += stored == stage::Value(0.0) ? "false" : "true";
    } else {
      out += json_value(registry, stage.from_stored(property, stored));
    }
  }
  out += '}';
}

} // namespace

void Trace::add_event(const stage::Stage& stage, const stage::Event& event) {
  const auto add = [&](std::string_view key, const stage::Value& value) {
    fmt::format_to(std::back_inserter(events_), R"(,"{}":{})", key,
                   json_value(stage.registry(), value));
  };
  events_ += events_.empty() ? "" : ",";
  events_ += R"({"event":)" + json_text(event.topic->name);
  if (!event.name.view().empty()) {
    add("name", event.name);
  }
  if (!std::holds_alternative<std::monostate>(event.value)) {
    add(std::holds_alternative<TargetId>(event.value) ? "target" : "value", event.value);
  }
  if (event.a) {
    add("a", event.a);
  }
  if (event.b) {
    add("b", event.b);
  }
  if (event.topic == &stage::topics::collide) {
    add("x", event.contact.point.x);
    add("y", event.contact.point.y);
    add("nx", event.contact.normal.x);
    add("ny", event.contact.normal.y);
    add("depth", event.contact.depth);
  }
  events_ += '}';
}

void Trace::end_tick(const stage::Stage& stage) {
  fmt::format_to(std::back_inserter(pending_), R"({{"tick":{},"events":[{}],"targets":[)",
                 stage.tick(), events_);
  events_.clear();
  for (const TargetId target : stage.registry().by_age()) {
    if (stage.registry().alive(target)) {
      pending_ += pending_.back() == '[' ? "" : ",";
      add_target(pending_, stage, target);
    }
  }
  pending_ += "]}\n";
  if (pending_.size() >= write_size) {
    file_.write(pending_);
    pending_.clear();
  }
}

void Trace::finish() {
  file_.write(pending_);
  file_.commit();
}

} // namespace ant::stdlib
