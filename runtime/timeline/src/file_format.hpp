// What saving and loading timelines have in common.
#pragma once

#include "stage/registry.hpp"

#include <map>

namespace ant::timeline {

inline constexpr std::string_view format_name = "antbasic-timeline";
/// Raise it when a release writes what older ones cannot read. Every version stays readable.
inline constexpr int format_version = 1;

using TargetNames = std::map<std::string_view, TargetId>;

/// What each name means in a file: the oldest live target that has it, or else a template.
inline TargetNames target_names(const stage::Registry& registry) {
  TargetNames names;
  for (const stage::Status wanted : {stage::Status::Live, stage::Status::Template}) {
    for (const TargetId target : registry.by_age()) {
      if (registry.status(target) == wanted) {
        names.emplace(registry.text(target.slot, prop::name).view(), target);
      }
    }
  }
  names.erase("");
  return names;
}

} // namespace ant::timeline
