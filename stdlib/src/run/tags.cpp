#include "run/tags.hpp"

namespace ant::stdlib {
namespace {

/// Empty after the last.
std::string_view take_word(std::string_view& words) {
  words.remove_prefix(std::min(words.find_first_not_of(" \t"), words.size()));
  const std::string_view word = words.substr(0, words.find_first_of(" \t"));
  words.remove_prefix(word.size());
  return word;
}

} // namespace

Tags Tags::find(const stage::Registry& registry, std::string_view words) {
  Tags tags;
  for (std::string_view word = take_word(words); !word.empty(); word = take_word(words)) {
    const std::optional<stage::TagId> id = registry.find_tag(word);
    if (!id) {
      return {};
    }
    tags.ids_.push_back(*id);
  }
  return tags;
}

Tags Tags::make(stage::Registry& registry, std::string_view words) {
  Tags tags;
  for (std::string_view word = take_word(words); !word.empty(); word = take_word(words)) {
    tags.ids_.push_back(registry.tag(word));
  }
  return tags;
}

std::vector<TargetId> Tags::targets(const stage::Registry& registry) const {
  if (ids_.empty()) {
    return {};
  }
  std::vector<TargetId> found = registry.tagged(ids_.front());
  if (ids_.size() > 1) {
    std::erase_if(found, [&](TargetId target) { return !fit(registry, target.slot); });
  }
  return found;
}

std::size_t Tags::count(const stage::Registry& registry) const {
  return ids_.size() == 1 ? registry.count(ids_.front()) : targets(registry).size();
}

} // namespace ant::stdlib
