// Tells when the stage looks different, so that a still picture is drawn only once.
#pragma once

#include "stage/draw_list.hpp"

namespace ant::stage {
class Stage;
}

namespace ant::host {

class SceneWatcher {
public:
  /// Takes the stage's draw list, and says whether it differs from the one taken before.
  bool look(const stage::Stage& stage);
  /// Good until the stage changes.
  [[nodiscard]] const stage::DrawList& list() const { return list_; }

private:
  stage::DrawList list_;
  stage::DrawList before_;
  std::uint64_t strokes_ = 0; ///< The backdrop's digest.
};

} // namespace ant::host
