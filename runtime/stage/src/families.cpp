// Parents and children, and what passes down from one to the other.
#include "base/maths.hpp"
#include "stage/registry.hpp"

#include <algorithm>
#include <utility>

namespace ant::stage {

void Registry::relink(Slot child, Slot parent) {
  if (parent == this->parent(child)) {
    return;
  }
  const Slot highest = parent == no_slot ? child : std::max(child, parent);
  families_.resize(std::max<std::size_t>(families_.size(), highest + 1));

  Family& links = families_[child];
  if (links.previous != no_slot) {
    families_[links.previous].next = links.next;
  } else if (links.parent != no_slot) {
    families_[links.parent].first_child = links.next;
  }
  if (links.next != no_slot) {
    families_[links.next].previous = links.previous;
  }

  links = {parent, links.first_child};
  if (parent != no_slot) {
    links.next = std::exchange(families_[parent].first_child, child);
    if (links.next != no_slot) {
      families_[links.next].previous = child;
    }
  }
}

std::vector<Slot> Registry::family(Slot slot) const {
  std::vector<Slot> members{slot};
  for (std::size_t at = 0; slot < families_.size() && at < members.size(); ++at) {
    for (Slot child = families_[members[at]].first_child; child != no_slot;
         child = families_[child].next) {
      members.push_back(child);
    }
  }
  std::sort(members.begin() + 1, members.end(),
            [this](Slot a, Slot b) { return births_[a] < births_[b]; });
  return members;
}

void Registry::mark_descendants_written() {
  std::vector<Slot> pending;
  const auto mark_children = [&](Slot slot) {
    for (Slot child = slot < families_.size() ? families_[slot].first_child : no_slot;
         child != no_slot; child = families_[child].next) {
      if (written_[child] == 0) {
        pending.push_back(child);
      }
    }
  };
  for_each_set(written_.data(), static_cast<Slot>(families_.size()), mark_children);
  while (!pending.empty()) {
    const Slot slot = pending.back();
    pending.pop_back();
    written_[slot] = 1;
    mark_children(slot);
  }
}

Placement Registry::placement(Slot slot) const {
  const auto own_placement = [this](Slot at) {
    const double scale = number(at, prop::scale);
    Placement own{{number(at, prop::x), number(at, prop::y)}, number(at, prop::heading)};
    own.scale_x = scale * number(at, prop::scalex);
    own.scale_y = scale * number(at, prop::scaley);
    return own;
  };
  const auto turn = [](Placement& placed) {
    if (placed.heading != 0) {
      const maths::SineCosine angle = maths::sincos_degrees(placed.heading);
      placed.cosine = angle.cosine;
      placed.sine = angle.sine;
    }
  };

  Placement placed = own_placement(slot);
  for (Slot above = parent(slot); above != no_slot; above = parent(above)) {
    Placement outer = own_placement(above);
    turn(outer);
    // In a mirror, a turn goes the other way.
    const bool mirrored = (outer.scale_x < 0) != (outer.scale_y < 0);
    placed.position = outer.affine().apply(placed.position);
    placed.heading = outer.heading + (mirrored ? -placed.heading : placed.heading);
    placed.scale_x *= outer.scale_x;
    placed.scale_y *= outer.scale_y;
  }
  turn(placed);
  return placed;
}

bool Registry::shown(Slot slot) const {
  for (; slot != no_slot; slot = parent(slot)) {
    if (statuses_[slot] != Status::Live || number(slot, prop::visible) == 0) {
      return false;
    }
  }
  return true;
}

double Registry::opacity(Slot slot) const {
  double product = 1;
  for (; slot != no_slot; slot = parent(slot)) {
    product *= std::clamp(number(slot, prop::alpha), 0.0, 1.0);
  }
  return product;
}

Layer Registry::layer(Slot slot) const {
  Layer layer;
  for (; slot != no_slot; slot = parent(slot)) {
    layer.fixed = layer.fixed || number(slot, prop::fixed) != 0;
    layer.parallax *= number(slot, prop::parallax);
  }
  return layer;
}

} // namespace ant::stage
