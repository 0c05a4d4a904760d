#include "timeline/layout.hpp"

#include "base/easing.hpp"
#include "base/error.hpp"
#include "clock.hpp"
#include "steps.hpp"

#include <algorithm>
#include <utility>

namespace ant::timeline {

namespace {

[[noreturn]] void fail_too_long() {
  fail(ErrorCode::IllegalFunctionCall, "a timeline can last at most {} ticks", max_time / one_tick);
}

Time checked_length(Time length) {
  if (length < 0) {
    fail(ErrorCode::IllegalFunctionCall, "a duration cannot be negative");
  }
  return length;
}

} // namespace

Time length_of(Time pass, const Repeat& repeat) {
  if (repeat.passes == 1) {
    return pass;
  }
  if (repeat.passes < 1) {
    fail(ErrorCode::IllegalFunctionCall, "LOOP needs at least 1 pass, not {}", repeat.passes);
  }
  if (pass == 0) {
    fail(ErrorCode::IllegalFunctionCall, "cannot loop something of no length");
  }
  if (pass == forever || repeat.passes == Repeat::endless) {
    return forever;
  }
  if (repeat.passes > max_time / pass) {
    fail_too_long();
  }
  return pass * repeat.passes;
}

Time length_of(const Act& act) {
  return length_of(checked_length(act.length), act.repeat);
}

Time length_of(const Step& step) {
  if (const auto* act = std::get_if<Act>(&step)) {
    return length_of(*act);
  }
  if (const auto* gap = std::get_if<Gap>(&step)) {
    return checked_length(gap->length);
  }
  const auto* nest = std::get_if<Nest>(&step);
  if (nest == nullptr) {
    return 0;
  }
  check_forward(nest->speed);
  const Time inner = length_of(nest->layout->duration(), nest->repeat);
  const Time outer = time_to_reach(inner, nest->speed);
  if (inner != forever && outer > max_time) {
    fail_too_long();
  }
  return outer;
}

void check_forward(Speed speed) {
  if (speed <= 0) {
    fail(ErrorCode::IllegalFunctionCall,
         "SPEED must be above zero; to play backward, set the timeline's speed while it plays");
  }
}

Easing easing_of(const Act& act) {
  const std::optional<Easing> easing = act.easing.empty() ? Easing() : Easing::parse(act.easing);
  if (!easing) {
    fail(ErrorCode::IllegalFunctionCall, "{}", easing_error(act.easing));
  }
  return *easing;
}

void Builder::begin_after() {
  begin_at(std::max(layout_.extent, last_endless_start_));
  comes_after_ = true;
}

void Builder::begin_with() {
  begin_at(statement_start_);
}

void Builder::begin_at(Time at) {
  if (at < 0) {
    fail(ErrorCode::IllegalFunctionCall, "a step cannot start before time 0");
  }
  statement_start_ = link_start_ = chain_end_ = at;
  comes_after_ = false;
}

void Builder::then() {
  link_start_ = chain_end_;
  comes_after_ = true;
}

const Step* Builder::step_before() const {
  const bool has_one =
      comes_after_ && !layout_.items.empty() && layout_.items.back().at == link_start_;
  return has_one ? &layout_.items.back().step : nullptr;
}

void Builder::add(Step step) {
  const Time length = length_of(step);
  if (length != forever && link_start_ + length > max_time) {
    fail_too_long();
  }
  if (const auto* act = std::get_if<Act>(&step)) {
    easing_of(*act);
  }
  const auto* nest = std::get_if<Nest>(&step);
  const std::size_t step_count =
      layout_.step_count + 1 + (nest != nullptr ? nest->layout->step_count : 0);
  const int depth = std::max(layout_.depth, nest != nullptr ? nest->layout->depth + 1 : 1);
  if (step_count > max_steps) {
    fail(ErrorCode::OutOfMemory, "a timeline can have at most {} steps, nested ones included",
         max_steps);
  }
  if (depth > max_nesting) {
    fail(ErrorCode::OutOfMemory, "timelines can be nested at most {} deep", max_nesting);
  }

  layout_.step_count = step_count;
  layout_.depth = depth;
  if (length == forever) {
    last_endless_start_ = std::max(last_endless_start_, link_start_);
  } else {
    chain_end_ = std::max(chain_end_, link_start_ + length);
    layout_.extent = std::max(layout_.extent, chain_end_);
  }
  comes_after_ = false;
  if (std::holds_alternative<Mark>(step)) {
    layout_.marks.push_back(static_cast<std::uint32_t>(layout_.items.size()));
  }
  layout_.items.push_back({link_start_, std::move(step)});
}

LayoutPtr Builder::finish() {
  layout_.endless = last_endless_start_ >= layout_.extent;
  std::sort(layout_.marks.begin(), layout_.marks.end(), [&](std::uint32_t a, std::uint32_t b) {
    return std::pair(layout_.mark_name(a), a) < std::pair(layout_.mark_name(b), b);
  });
  return std::make_shared<const Layout>(std::exchange(*this, {}).layout_);
}

} // namespace ant::timeline
