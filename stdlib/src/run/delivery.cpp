// The half of the scheduler that turns an event into the scripts that answer it.
#include "run/scheduler.hpp"

#include "audio/audio.hpp"
#include "collision/collision.hpp"
#include "input/input.hpp"
#include "state/state.hpp"

#include <bit>
#include <utility>

namespace ant::stdlib {

using Part = Pattern::Part;

namespace {

/// The name under which a script waits for one player's key.
std::string own_key(std::string_view name, std::uint8_t player) {
  return fmt::format("{}\n{}", name, player);
}

} // namespace

void Scheduler::deliver(const stage::Event& event) {
  if (event.topic == &state::topics::leave) {
    stage_.end_scope(state::scope_of(event));
  }
  if (is_dropped(event)) {
    return;
  }
  if (observer && event.topic != &tick_topic) {
    observer(event);
  }
  if (event.topic == &stage::topics::collide) {
    stage_.system<collision::Collision>().mark_delivered(event);
  }
  if (event.topic == &stage::topics::call) {
    const auto id = std::bit_cast<DeferredId>(event.token);
    if (agenda.deferred.contains(id)) {
      const Deferred& deferred = agenda.deferred[id.slot];
      last_call_ = deferred.call;
      if (deferred.follows_sound) {
        stage_.system<audio::Audio>().hand_queue_on();
      }
      agenda.group.push_back(create(deferred.call, deferred.occasion, deferred.scope));
    }
  } else {
    gather_handlers(event);
    Scripts woken;
    agenda.waiting.wake_for_event(event, woken);
    if (event.topic == &input::topics::key) {
      follow_press(event, woken);
    }
    if (!woken.empty()) {
      sort_by_age(woken);
      agenda.group.append_range(woken);
    }
  }
  run_all(agenda.group, agenda.next_in_group);
}

/// The last event of each press is "any".
void Scheduler::follow_press(const stage::Event& key, Scripts& woken) {
  const std::uint8_t player = input::player_number(key);
  agenda.waiting.wake_for_event(
      {.topic = key.topic, .name = stage::SharedText(own_key(key.name.view(), player))}, woken);
  for (const Script& script : woken) {
    if (machine_.alive(script.id)) {
      agenda.occasions[script.id.slot].player = player;
    }
  }
  agenda.amid_press = key.name.view() != "any";
  if (!agenda.amid_press) {
    agenda.waiting.wake_dozers(woken);
    for (const auto& [name, script] : std::exchange(agenda.after_press, {})) {
      agenda.waiting.for_event(input::topics::key, name, script);
    }
  }
}

void Scheduler::wait_for_key(std::string name, std::uint8_t player) {
  if (player != 0) {
    name = own_key(name, player);
  }
  if (agenda.amid_press) {
    agenda.after_press.emplace_back(std::move(name), suspend());
  } else {
    wait_for(input::topics::key, name);
  }
}

/// In the REPL, a handler that failed at every tick would let no other line run.
void Scheduler::deliver_tick(const stage::Event& event) {
  try {
    deliver(event);
  } catch (Halt& halt) {
    const auto numbers = agenda.handlers.of(tick_topic);
    const auto guilty = std::find_if(numbers.begin(), numbers.end(), [&](std::uint32_t number) {
      const Handler& handler = agenda.handlers[number];
      const vm::CallId call = agenda.occasions[current_.id.slot].cause;
      return call == handler.body || call == handler.guard;
    });
    if (halt.failure && halt.failure->message != interrupted_message && guilty != numbers.end()) {
      agenda.handlers.silence(*guilty);
      halt.failure->message += "; this ON TICK is off until it is entered again";
    }
    throw;
  }
}

bool Scheduler::is_dropped(const stage::Event& event) const {
  const auto is_gone = [&](TargetId target) { return target && !stage_.registry().exists(target); };
  return (is_gone(event.a) || is_gone(event.b)) && event.topic != &stage::topics::separate;
}

/// Every header and condition is tested before the first handler runs.
void Scheduler::gather_handlers(const stage::Event& event) {
  Handlers::Numbers room;
  const std::span<const std::uint32_t> numbers = agenda.handlers.of(event, room);
  if (numbers.empty()) {
    return;
  }
  agenda.value = event.value;
  const stage::ScopeId scope =
      event.topic == &state::topics::enter ? state::scope_of(event) : stage::ScopeId();
  for (const std::uint32_t number : numbers) {
    const Handler& handler = agenda.handlers[number];
    const std::optional<Occasion> found = match(handler, event);
    if (found && (!handler.guard || evaluate(handler.guard, *found).integer != 0)) {
      last_call_ = handler.body;
      agenda.group.push_back(create(handler.body, *found, scope));
    }
  }
}

std::optional<Occasion> Scheduler::match(const Handler& handler, const stage::Event& event) {
  const auto takes = [&](TargetId self, TargetId other) {
    for (const Pattern& pattern : handler.patterns) {
      if (pattern.part == Part::None) {
        break;
      }
      if (pattern.part == Part::Name ? !fits_name(handler, pattern, event.name.view())
                                     : !fits(pattern, pattern.part == Part::Self ? self : other)) {
        return false;
      }
    }
    return true;
  };
  const std::uint8_t player = input::player_number(event);
  if (handler.player != 0 && handler.player != player) {
    return std::nullopt;
  }
  if (takes(event.a, event.b)) {
    return Occasion{.self = event.a, .other = event.b, .contact = event.contact, .player = player};
  }
  if (event.b && takes(event.b, event.a)) {
    Occasion turned{event.b, event.a, event.contact};
    turned.contact.normal = {0 - event.contact.normal.x, 0 - event.contact.normal.y};
    return turned;
  }
  return std::nullopt;
}

stage::Selector Scheduler::selector(const Pattern& pattern) {
  const auto first_of = [](const Tags& tags) {
    return tags.ids().empty() ? stage::Selector::only({}) : stage::Selector::tagged(tags.ids()[0]);
  };
  if (!pattern.reader) {
    return pattern.any ? stage::Selector::any() : first_of(pattern.tags);
  }
  try {
    const stage::Value& value = read(pattern.reader);
    if (const auto* words = std::get_if<stage::SharedText>(&value)) {
      return first_of(Tags::find(stage_.registry(), words->view()));
    }
    const auto* target = std::get_if<TargetId>(&value);
    return stage::Selector::only(target != nullptr ? *target : TargetId());
  } catch (const Halt&) {
    // It is an error only if it still fails when there is an event to deliver.
    return stage::Selector::any();
  }
}

bool Scheduler::fits(const Pattern& pattern, TargetId target) {
  const stage::Registry& registry = stage_.registry();
  if (pattern.any || registry.status(target) == stage::Status::Free) {
    return pattern.any;
  }
  if (!pattern.reader) {
    return pattern.tags.fit(registry, target.slot);
  }
  const stage::Value& value = read(pattern.reader);
  if (const auto* words = std::get_if<stage::SharedText>(&value)) {
    return Tags::find(registry, words->view()).fit(registry, target.slot);
  }
  const auto* wanted = std::get_if<TargetId>(&value);
  return wanted != nullptr && *wanted == target;
}

bool Scheduler::fits_name(const Handler& handler, const Pattern& pattern, std::string_view name) {
  if (!pattern.reader) {
    return pattern.name == name;
  }
  const auto* text = std::get_if<stage::SharedText>(&read(pattern.reader));
  if (text == nullptr) {
    return false;
  }
  return handler.normal_name != nullptr ? handler.normal_name(text->view()) == name
                                        : text->view() == name;
}

const stage::Value& Scheduler::read(vm::CallId reader) {
  if (readings_at_ != runs_) {
    readings_at_ = runs_;
    readings_.clear();
  }
  for (const auto& [known, value] : readings_) {
    if (known == reader) {
      return value;
    }
  }
  answer_ = {};
  evaluate(reader, {});
  return readings_.emplace_back(reader, std::move(answer_)).second;
}

/// Runs a guard or a reader, which must not wait.
vm::Slot Scheduler::evaluate(vm::CallId call, const Occasion& occasion) {
  current_ = create(call, occasion);
  running_due_ = false;
  stage_.set_scope({});
  const vm::Outcome outcome = machine_.resume(current_.id);
  after(current_, outcome);
  if (outcome == vm::Outcome::Waiting) {
    vm::Failure failure{ErrorCode::Fatal, "a handler's header and its WHILE condition cannot wait",
                        machine_.calls(current_.id)};
    machine_.kill(current_.id);
    throw Halt{std::move(failure)};
  }
  return outcome == vm::Outcome::Finished ? machine_.result() : vm::Slot{};
}

} // namespace ant::stdlib
