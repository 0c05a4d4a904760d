// Making, copying and removing targets.
#include "stage/stage.hpp"

#include "base/error.hpp"

#include <algorithm>
#include <cmath>

namespace ant::stage {

TargetId Stage::create(const Shape& shape) {
  const Slot slot = registry_.create(shape.kind, shape.detail);
  if (shape.kind == ShapeKind::Point || shape.kind == ShapeKind::Text) {
    registry_.store(slot, prop::collides, 0.0);
  } else {
    registry_.store(slot, prop::width, shape.size.width);
    registry_.store(slot, prop::height, shape.size.height);
  }
  if (shape.kind == ShapeKind::Circle) {
    registry_.store(slot, prop::radius, shape.size.width / 2);
  }
  return registry_.id_at(slot);
}

TargetId Stage::create_sprite(std::string_view file, double frame_width, double frame_height) {
  if (assets_ == nullptr) {
    fail(ErrorCode::FeatureUnavailable, "cannot open \"{}\": this host has no images", file);
  }
  const ImageInfo image = assets_->open_image(file);
  const auto frame_side = [&](std::string_view side, double given, int whole) {
    if (given < 0 || given > whole || given != std::floor(given)) {
      fail(ErrorCode::IllegalFunctionCall,
           "a frame of \"{}\" must be a whole number of pixels {}, from 1 to {}, not {}", file,
           side, whole, given);
    }
    return given == 0 ? whole : given;
  };
  const Size size{frame_side("wide", frame_width, image.width),
                  frame_side("high", frame_height, image.height)};
  return create({ShapeKind::Sprite, size,
                 std::make_shared<const ShapeDetail>(ShapeDetail{size, {}, image.id})});
}

TargetId Stage::create_text(std::string_view text) {
  const TargetId target = create({ShapeKind::Text});
  write(target.slot, prop::text, SharedText(text));
  return target;
}

TargetId Stage::spawn(TargetId original) {
  std::vector<Slot> originals = registry_.family(slot_of(original));
  // Children despawned earlier in this tick are still linked.
  std::erase_if(originals, [&](Slot slot) {
    return registry_.status(slot) == Status::Despawned && registry_.exists(original);
  });

  using Pair = std::pair<Slot, Slot>;
  std::vector<Pair> copies;
  copies.reserve(originals.size());
  for (const Slot slot : originals) {
    copies.emplace_back(slot, registry_.duplicate(slot));
  }
  const Slot root = copies.front().second;
  if (!registry_.exists(registry_.target(root, prop::parent))) {
    registry_.store(root, prop::parent, TargetId());
  }

  // Whatever pointed into the family, as `parent` does, now points into the copy of it.
  std::vector<Pair> by_original = copies;
  std::sort(by_original.begin(), by_original.end());
  for (std::size_t index = 0; index < registry_.property_count(); ++index) {
    if (!registry_.columns_[index].targets) {
      continue;
    }
    const auto property = static_cast<PropertyId>(index);
    for (const Pair& pair : copies) {
      const TargetId old = registry_.target(pair.second, property);
      const auto found =
          std::lower_bound(by_original.begin(), by_original.end(), Pair(old.slot, 0));
      if (found != by_original.end() && registry_.id_at(found->first) == old) {
        registry_.store(pair.second, property, registry_.id_at(found->second));
      }
    }
  }

  const TargetId copy = registry_.id_at(root);
  for (const Pair& pair : copies) {
    for (const Sibling& sibling : systems_) {
      // A system may despawn targets to make room.
      if (registry_.status(pair.second) == Status::Live) {
        sibling.system->on_spawn(*this, registry_.id_at(pair.second), registry_.id_at(pair.first));
      }
    }
  }
  return copy;
}

void Stage::make_template(TargetId target) {
  for (const Slot slot : registry_.family(slot_of(target))) {
    if (registry_.status(slot) == Status::Live) {
      registry_.set_status(slot, Status::Template);
      for (const Sibling& sibling : systems_) {
        sibling.system->on_template(*this, registry_.id_at(slot));
      }
    }
  }
}

void Stage::despawn(TargetId target) {
  if (!registry_.exists(target)) {
    return;
  }
  const std::size_t first = despawned_.size();
  const auto remove = [this](Slot slot) {
    if (registry_.status(slot) != Status::Despawned) {
      registry_.set_status(slot, Status::Despawned);
      despawned_.push_back(registry_.id_at(slot));
    }
  };
  if (registry_.has_families()) {
    for (const Slot slot : registry_.family(target.slot)) {
      remove(slot);
    }
  } else {
    remove(target.slot);
  }
  // A system may despawn more, which lengthens the list and is reported by that call.
  const std::size_t end = despawned_.size();
  for (std::size_t at = first; at < end; ++at) {
    for (const Sibling& sibling : systems_) {
      sibling.system->on_despawn(*this, despawned_[at]);
    }
  }
}

void Stage::stop(TargetId target) {
  if (!registry_.exists(target)) {
    return;
  }
  for (const PropertyId velocity : {prop::vx, prop::vy, prop::spin}) {
    if (registry_.number(target.slot, velocity) != 0) {
      registry_.store(target.slot, velocity, 0.0);
    }
  }
  for (const Sibling& sibling : systems_) {
    sibling.system->on_stop(*this, target);
  }
}

Slot Stage::slot_of(TargetId target) const {
  if (!target) {
    fail(ErrorCode::IllegalFunctionCall, "the target is NOTHING: it has not been given a value");
  }
  if (registry_.status(target) == Status::Free) {
    fail(ErrorCode::IllegalFunctionCall,
         "the target has been despawned; ALIVE() tells whether one is still there");
  }
  return target.slot;
}

} // namespace ant::stage
