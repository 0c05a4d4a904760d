#include "run/handlers.hpp"

#include "vm/machine.hpp"

namespace ant::stdlib {

void Handlers::begin(vm::Machine& machine, std::int64_t number, vm::CallId body) {
  // Each handler has a function, which bounds what damaged bytecode can ask for.
  latest_ = static_cast<std::size_t>(number);
  if (latest_ >= machine.module().functions.size()) {
    fail(ErrorCode::Fatal, "there is no handler number {}", number);
  }
  handlers_.resize(std::max(handlers_.size(), latest_ + 1));
  silence(latest_);
  Handler& handler = handlers_[latest_];
  machine.release(handler.body);
  machine.release(handler.guard);
  for (const Pattern& old : handler.patterns) {
    machine.release(old.reader);
  }
  handler = {.body = body};
}

Handler& Handlers::latest() {
  if (latest_ >= handlers_.size() || handlers_[latest_].topic != nullptr) {
    fail(ErrorCode::Fatal, "no handler is being described");
  }
  return handlers_[latest_];
}

Pattern& Handlers::pattern(std::int64_t index) {
  if (static_cast<std::uint64_t>(index) >= Handler::max_patterns) {
    fail(ErrorCode::Fatal, "a handler has no argument number {}", index);
  }
  return latest().patterns[index];
}

void Handlers::listen(stage::Registry& registry, const stage::Topic& topic,
                      std::initializer_list<HeaderArgument> arguments) {
  std::int64_t index = 0;
  for (const HeaderArgument& argument : arguments) {
    Pattern& filled = pattern(index++);
    filled.part = argument.part;
    if (argument.part == Pattern::Part::Name) {
      filled.name = argument.text;
    } else {
      filled.tags = Tags::make(registry, argument.text);
    }
  }
  latest().topic = &topic;

  Numbers& numbers = list_for(handlers_[latest_]);
  numbers.insert(std::lower_bound(numbers.begin(), numbers.end(), latest_),
                 static_cast<std::uint32_t>(latest_));
}

void Handlers::silence(std::size_t number) {
  if (handlers_[number].topic != nullptr) {
    std::erase(list_for(handlers_[number]), number);
  }
  handlers_[number].topic = nullptr;
}

/// A header that reads a value runs code, so it must be tested whatever the event's name is.
Handlers::Numbers& Handlers::list_for(const Handler& handler) {
  auto entry = std::ranges::find(by_topic_, handler.topic, &Listeners::topic);
  if (entry == by_topic_.end()) {
    entry = by_topic_.insert(entry, {handler.topic});
  }
  const auto* const named =
      std::ranges::find(handler.patterns, Pattern::Part::Name, &Pattern::part);
  const bool reads =
      std::ranges::any_of(handler.patterns, [](const Pattern& each) { return bool(each.reader); });
  return named == handler.patterns.end() || reads ? entry->general : entry->by_name[named->name];
}

std::span<const std::uint32_t> Handlers::of(const stage::Event& event, Numbers& room) const {
  const Listeners* const found = listeners(*event.topic);
  if (found == nullptr) {
    return {};
  }
  const auto named = found->by_name.find(event.name.view());
  if (named == found->by_name.end()) {
    return found->general;
  }
  if (found->general.empty()) {
    return named->second;
  }
  std::ranges::merge(found->general, named->second, std::back_inserter(room));
  return room;
}

} // namespace ant::stdlib
