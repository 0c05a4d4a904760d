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

  auto entry = std::find_if(by_topic_.begin(), by_topic_.end(),
                            [&](const auto& known) { return known.first == &topic; });
  if (entry == by_topic_.end()) {
    entry = by_topic_.insert(entry, {&topic, {}});
  }
  std::vector<std::uint32_t>& numbers = entry->second;
  numbers.insert(std::lower_bound(numbers.begin(), numbers.end(), latest_),
                 static_cast<std::uint32_t>(latest_));
}

void Handlers::silence(std::size_t number) {
  for (auto& [topic, numbers] : by_topic_) {
    if (topic == handlers_[number].topic) {
      std::erase(numbers, number);
    }
  }
  handlers_[number].topic = nullptr;
}

} // namespace ant::stdlib
