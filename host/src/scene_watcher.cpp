#include "host/scene_watcher.hpp"

#include "stage/stage.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace ant::host {
namespace {

// Each of these gives the parts of something that show in the picture.

auto visible(const stage::DrawItem& item) {
  return std::tie(item.transform, item.size.width, item.size.height, item.kind, item.color,
                  item.alpha, item.image, item.frame, item.first, item.count, item.glows);
}
auto visible(const stage::DrawText& text) {
  return std::tie(text.text, text.font, text.size, text.wrap, text.align);
}
auto visible(const stage::DrawParticle& dot) {
  return std::tie(dot.x, dot.y, dot.size, dot.alpha, dot.color);
}
auto visible(const stage::DrawList& list) {
  return std::tie(list.view, list.width, list.height, list.background, list.title);
}

template <typename T> bool look_alike(const std::vector<T>& some, const std::vector<T>& others) {
  return std::equal(some.begin(), some.end(), others.begin(), others.end(),
                    [](const T& a, const T& b) { return visible(a) == visible(b); });
}

} // namespace

bool SceneWatcher::look(const stage::Stage& stage) {
  std::swap(list_, before_);
  stage.draw(list_);
  const stage::Backdrop* backdrop = list_.backdrop;
  const std::uint64_t strokes = backdrop != nullptr ? backdrop->digest(backdrop->end()) : 0;
  return std::exchange(strokes_, strokes) != strokes || visible(list_) != visible(before_) ||
         !look_alike(list_.items, before_.items) || list_.points != before_.points ||
         list_.tiles != before_.tiles || !look_alike(list_.texts, before_.texts) ||
         !look_alike(list_.particles, before_.particles);
}

} // namespace ant::host
