// Short forms for the stage's builtin records. A record without help is one that only the compiler
// calls, or another overload of the one before it.
//
// The names and signatures of all of them stand in users' bytecode files, and so never change.
#pragma once

#include "builtin_tables.hpp"
#include "run/simulation.hpp"

#include <algorithm>

namespace ant::stdlib {

/// `reads<f>(signature, topic, help, example)`, and so on.
template <bytecode::Effect TheEffect, auto Function>
constexpr vm::Builtin record(std::string_view signature, std::string_view topic = {},
                             std::string_view help = {}, std::string_view example = {}) {
  return vm::builtin<Function>({signature, topic, help, example, TheEffect});
}

template <auto Function, typename... Texts> constexpr vm::Builtin reads(Texts... texts) {
  return record<bytecode::Effect::ReadsStage, Function>(texts...);
}
template <auto Function, typename... Texts> constexpr vm::Builtin changes(Texts... texts) {
  return record<bytecode::Effect::ChangesStage, Function>(texts...);
}
template <auto Function, typename... Texts> constexpr vm::Builtin waits(Texts... texts) {
  return record<bytecode::Effect::Waits, Function>(texts...);
}

/// An argument as the stage takes it.
inline stage::Value stage_value(double number) {
  return number;
}
inline stage::Value stage_value(vm::Text text) {
  return stage::SharedText(text.utf8());
}
inline stage::Value stage_value(TargetId target) {
  return target;
}

/// A DURATION argument, which damaged bytecode can make any number.
inline timeline::Time bounded(timeline::Time time) {
  return std::clamp(time, -timeline::max_time, timeline::max_time);
}

inline std::int64_t nearest_tick(timeline::Time time) {
  return (bounded(time) + timeline::one_tick / 2) / timeline::one_tick;
}

} // namespace ant::stdlib
