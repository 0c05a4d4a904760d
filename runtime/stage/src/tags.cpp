// The registry's index from tags to live targets.
#include "tag_names.hpp"

#include "base/error.hpp"

#include <algorithm>

namespace ant::stage {

TagId Registry::TagNames::intern(std::string_view word) {
  if (const auto known = words.find(word); known != words.end()) {
    return known->second;
  }
  return words.emplace(word, static_cast<TagId>(pinned.add(0).slot)).first->second;
}

Registry::TagNames& Registry::own_tag_names() {
  if (tag_names_.use_count() > 1) {
    tag_names_ = std::make_shared<TagNames>(*tag_names_);
  }
  return *tag_names_;
}

TagId Registry::tag(std::string_view word) {
  TagNames& names = own_tag_names();
  const TagId id = names.intern(word);
  names.pinned[static_cast<std::uint32_t>(id)] = 1;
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
  TagNames& names = own_tag_names();
  if (names.sets.size() >> TagNames::slot_bits != 0) {
    fail(ErrorCode::OutOfMemory, "too many different tags at once");
  }
  std::vector<TagId> set;
  for (std::size_t start = words.find_first_not_of(blanks); start != std::string_view::npos;) {
    const std::size_t end = words.find_first_of(blanks, start);
    set.push_back(names.intern(words.substr(start, end - start)));
    start = words.find_first_not_of(blanks, end);
  }
  std::sort(set.begin(), set.end());
  set.erase(std::unique(set.begin(), set.end()), set.end());

  const TagNames::Id id = names.sets.add(std::move(set));
  const std::uint32_t number = id.slot | id.generation / 2 << TagNames::slot_bits;
  names.set_numbers.emplace(words, number);
  return number;
}

/// It waits until there is enough to forget, so that each tag costs a constant.
void Registry::forget_unused_tags() {
  if (tag_names_->sets.size() < 2 * tag_names_->sets_kept + tag_sets_.size() / 8 + 256) {
    return;
  }
  TagNames& names = own_tag_names();
  std::vector<bool> set_used(names.sets.slots());
  for (const std::uint32_t number : tag_sets_) {
    set_used[TagNames::slot_of(number)] = true;
  }
  std::vector<bool> word_used(names.pinned.slots());
  std::erase_if(names.set_numbers, [&](const auto& entry) {
    const std::uint32_t slot = TagNames::slot_of(entry.second);
    if (!set_used[slot]) {
      names.sets.remove(slot);
      return true;
    }
    for (const TagId tag : names.sets[slot]) {
      word_used[static_cast<std::size_t>(tag)] = true;
    }
    return false;
  });
  std::erase_if(names.words, [&](const auto& entry) {
    const auto slot = static_cast<std::uint32_t>(entry.second);
    const bool unused = !word_used[slot] && names.pinned[slot] == 0;
    if (unused) {
      names.pinned.remove(slot);
    }
    return unused;
  });
  names.sets_kept = names.sets.size();
}

std::span<const TagId> Registry::tags(Slot slot) const {
  return tag_names_->sets[TagNames::slot_of(tag_set(slot))];
}

bool Registry::has_tag(Slot slot, TagId tag) const {
  const std::span<const TagId> all = tags(slot);
  return std::ranges::contains(all, tag);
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
