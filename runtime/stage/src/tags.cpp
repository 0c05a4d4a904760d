// The registry's index from tags to live targets.
#include "tag_names.hpp"

#include <algorithm>

namespace ant::stage {

TagId Registry::tag(std::string_view word) {
  if (const std::optional<TagId> known = find_tag(word)) {
    return *known;
  }
  const auto id = static_cast<TagId>(tag_names_->words.size());
  tag_names_->words.emplace(word, id);
  return id;
}

std::optional<TagId> Registry::find_tag(std::string_view word) const {
  const auto found = tag_names_->words.find(word);
  return found == tag_names_->words.end() ? std::nullopt : std::optional(found->second);
}

std::uint32_t Registry::intern_tag_set(std::string_view words) {
  if (const auto known = tag_names_->set_numbers.find(words);
      known != tag_names_->set_numbers.end()) {
    return known->second;
  }
  constexpr std::string_view blanks = " \t\r\n";
  std::vector<TagId> set;
  for (std::size_t start = words.find_first_not_of(blanks); start != std::string_view::npos;) {
    const std::size_t end = words.find_first_of(blanks, start);
    set.push_back(tag(words.substr(start, end - start)));
    start = words.find_first_not_of(blanks, end);
  }
  std::sort(set.begin(), set.end());
  set.erase(std::unique(set.begin(), set.end()), set.end());

  const auto number = static_cast<std::uint32_t>(tag_names_->sets.size());
  tag_names_->sets.push_back(std::move(set));
  tag_names_->set_numbers.emplace(words, number);
  return number;
}

std::span<const TagId> Registry::tags(Slot slot) const {
  return tag_names_->sets[tag_set(slot)];
}

bool Registry::has_tag(Slot slot, TagId tag) const {
  const std::span<const TagId> all = tags(slot);
  return std::find(all.begin(), all.end(), tag) != all.end();
}

std::size_t Registry::count(TagId tag) const {
  const auto index = static_cast<std::size_t>(tag);
  return index < tag_groups_.size() ? tag_groups_[index].count : 0;
}

std::vector<TargetId> Registry::tagged(TagId tag) const {
  if (count(tag) == 0) {
    return {};
  }
  const TagGroup& group = tag_groups_[static_cast<std::size_t>(tag)];
  std::vector<TargetId> members = group.members;
  if (members.size() != group.count) {
    std::erase_if(members, [&](TargetId id) { return !alive(id) || !has_tag(id.slot, tag); });
  }
  const auto older = [this](TargetId a, TargetId b) { return births_[a.slot] < births_[b.slot]; };
  if (!std::is_sorted(members.begin(), members.end(), older)) {
    std::sort(members.begin(), members.end(), older);
  }
  members.erase(std::unique(members.begin(), members.end()), members.end());
  return members;
}

void Registry::retag(Slot slot, std::string_view words) {
  const bool live = statuses_[slot] == Status::Live;
  if (live) {
    leave_tags(slot);
  }
  tag_sets_.resize(std::max<std::size_t>(tag_sets_.size(), slot + 1));
  tag_sets_[slot] = intern_tag_set(words);
  if (live) {
    join_tags(slot);
  }
}

void Registry::join_tags(Slot slot) {
  for (const TagId tag : tags(slot)) {
    const auto index = static_cast<std::size_t>(tag);
    tag_groups_.resize(std::max(tag_groups_.size(), index + 1));
    TagGroup& group = tag_groups_[index];
    group.members.push_back(id_at(slot));
    ++group.count;
    // Leaving only lowers the count; the stale entries go once they are half of the list.
    if (group.members.size() > 2 * group.count + 8) {
      group.members = tagged(tag);
    }
  }
}

void Registry::leave_tags(Slot slot) {
  for (const TagId tag : tags(slot)) {
    TagGroup& group = tag_groups_[static_cast<std::size_t>(tag)];
    if (--group.count == 0) {
      group.members.clear();
    }
  }
}

} // namespace ant::stage
