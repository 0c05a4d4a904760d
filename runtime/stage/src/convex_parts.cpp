// Level lines through every corner and crossing cut the polygon into trapezoids. Each is joined to
// the one above it for as long as the result stays convex.
#include "convex_parts.hpp"

#include "base/error.hpp"

#include <algorithm>
#include <cmath>

namespace ant::stage {

namespace {

/// Lengths below this are rounding. The polygon is 2 wide and 2 high here.
constexpr double tiny = 1e-11;
constexpr std::size_t max_work = 20'000'000;

struct Edge {
  Vec2 top;
  Vec2 bottom;
  int winding = 0;

  [[nodiscard]] double x_at(double y) const {
    return y >= bottom.y ? bottom.x
                         : top.x + (bottom.x - top.x) * ((y - top.y) / (bottom.y - top.y));
  }
};

/// One side of a part, from the top down.
struct Side {
  /// The sine of the bend that going on to `next` would make. Positive is clockwise.
  [[nodiscard]] double bend_to(Vec2 next) const {
    const Vec2 before = points.back() - points[points.size() - 2];
    const Vec2 after = next - points.back();
    return cross(before, after) / (length(before) * length(after));
  }
  [[nodiscard]] bool goes_straight(const Edge* along, Vec2 next) const {
    return along == edge || std::abs(bend_to(next)) < tiny;
  }
  void extend(const Edge* along, Vec2 next) {
    if (goes_straight(along, next)) {
      points.pop_back();
    }
    points.push_back(next);
    edge = along;
  }

  std::vector<Vec2> points;
  const Edge* edge = nullptr;
};

struct OpenPart {
  Side left;
  Side right;
};

class Cutter {
public:
  explicit Cutter(const std::vector<Vec2>& corners) {
    Vec2 previous = corners.back();
    for (const Vec2 corner : corners) {
      if (corner.y != previous.y) {
        edges_.push_back(corner.y > previous.y ? Edge{previous, corner, 1}
                                               : Edge{corner, previous, -1});
      }
      levels_.push_back(corner.y);
      previous = corner;
    }
    std::sort(levels_.begin(), levels_.end());
    std::stable_sort(edges_.begin(), edges_.end(),
                     [](const Edge& a, const Edge& b) { return a.top.y < b.top.y; });
  }

  std::vector<ConvexPart> cut() {
    std::size_t next_edge = 0;
    for (std::size_t level = 1; level < levels_.size(); ++level) {
      const double top = levels_[level - 1];
      if (levels_[level] - top < tiny) {
        continue;
      }
      for (; next_edge < edges_.size() && edges_[next_edge].top.y <= top; ++next_edge) {
        active_.push_back(&edges_[next_edge]);
      }
      std::erase_if(active_, [&](const Edge* edge) { return edge->bottom.y <= top; });
      cut_between(top, levels_[level]);
    }
    for (const OpenPart& part : open_) {
      close(part);
    }
    return std::move(parts_);
  }

private:
  void cut_between(double top, double last) {
    for (std::vector<double> bottoms{last}; !bottoms.empty();) {
      work_ += active_.size();
      if (work_ > max_work) {
        fail(ErrorCode::IllegalFunctionCall,
             "the polygon is too intricate: it has too many corners, or crosses itself too often");
      }
      const double bottom = bottoms.back();
      sort_active((top + bottom) / 2);
      if (const double crossing = crossing_between(top, bottom); crossing < bottom) {
        bottoms.push_back(crossing);
      } else {
        add_trapezoids(top, bottom);
        top = bottom;
        bottoms.pop_back();
      }
    }
  }

  void sort_active(double y) {
    const auto leftward = [y](const Edge* a, const Edge* b) { return a->x_at(y) < b->x_at(y); };
    if (!std::is_sorted(active_.begin(), active_.end(), leftward)) {
      work_ += 8 * active_.size();
      std::stable_sort(active_.begin(), active_.end(), leftward);
    }
  }

  /// The highest level at which neighbouring edges cross, or `bottom`.
  [[nodiscard]] double crossing_between(double top, double bottom) const {
    double highest = bottom;
    for (std::size_t at = 1; at < active_.size(); ++at) {
      const double above = active_[at]->x_at(top) - active_[at - 1]->x_at(top);
      const double below = active_[at]->x_at(bottom) - active_[at - 1]->x_at(bottom);
      if (above < -tiny || below < -tiny) {
        const double level = top + (bottom - top) * (above / (above - below));
        if (level > top + tiny && level < bottom - tiny) {
          highest = std::min(highest, level);
        }
      }
    }
    return highest;
  }

  void add_trapezoids(double top, double bottom) {
    std::vector<OpenPart> above = std::move(open_);
    open_.clear();
    auto candidate = above.begin();
    const Edge* left = nullptr;
    int winding = 0;
    for (const Edge* right : active_) {
      left = winding == 0 ? right : left;
      winding += right->winding;
      const Vec2 top_left{left->x_at(top), top};
      const Vec2 top_right{right->x_at(top), top};
      const Vec2 low_left{left->x_at(bottom), bottom};
      const Vec2 low_right{right->x_at(bottom), bottom};
      if (winding != 0 || (top_right.x - top_left.x < tiny && low_right.x - low_left.x < tiny)) {
        continue;
      }
      while (candidate != above.end() && candidate->right.points.back().x < top_right.x - tiny) {
        close(*candidate++);
      }
      const auto continues = [](const Side& side, const Edge* edge, Vec2 from, Vec2 to,
                                int outward) {
        return std::abs(side.points.back().x - from.x) < tiny &&
               (side.goes_straight(edge, to) || side.bend_to(to) * outward > 0);
      };
      if (candidate != above.end() && continues(candidate->left, left, top_left, low_left, -1) &&
          continues(candidate->right, right, top_right, low_right, 1)) {
        candidate->left.extend(left, low_left);
        candidate->right.extend(right, low_right);
        open_.push_back(std::move(*candidate++));
      } else {
        open_.push_back({{{top_left, low_left}, left}, {{top_right, low_right}, right}});
      }
    }
    std::for_each(candidate, above.end(), [this](const OpenPart& part) { close(part); });
  }

  void close(const OpenPart& open) {
    const std::vector<Vec2>& left = open.left.points;
    const std::vector<Vec2>& right = open.right.points;
    ConvexPart part{right, {right.front(), right.front()}};
    // Where the sides meet in a point, it is one corner.
    const bool pointed_top = right.front().x - left.front().x < 100 * tiny;
    const bool pointed_bottom = right.back().x - left.back().x < 100 * tiny;
    part.corners.insert(part.corners.end(), left.rbegin() + (pointed_bottom ? 1 : 0),
                        left.rend() - (pointed_top ? 1 : 0));
    for (const Vec2 corner : part.corners) {
      part.extent = part.extent.joined({corner, corner});
    }
    if (part.corners.size() >= 3) {
      parts_.push_back(std::move(part));
    }
    work_ += 100;
  }

  std::vector<Edge> edges_;
  std::vector<double> levels_;
  std::vector<const Edge*> active_;
  std::vector<OpenPart> open_; ///< From left to right.
  std::vector<ConvexPart> parts_;
  std::size_t work_ = 0;
};

} // namespace

std::vector<ConvexPart> convex_parts(const std::vector<Vec2>& corners, Size size) {
  if (size.width == 0 || size.height == 0) {
    return {};
  }
  std::vector<Vec2> unit;
  unit.reserve(corners.size());
  for (const Vec2 corner : corners) {
    unit.push_back({2 * corner.x / size.width - 1, 2 * corner.y / size.height - 1});
  }
  return Cutter(unit).cut();
}

} // namespace ant::stage
