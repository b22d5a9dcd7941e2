#include "sdl/kit/path.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstddef>
#include <limits>
#include <stdexcept>
#include <string>
#include <utility>

namespace kit {
namespace {

using Polyline = std::vector<Point>;

/// Adds the Bézier curve of these control points as short lines.
void add_curve(Polyline& points, const Polyline& controls) {
  const std::size_t steps = controls.size() == 2 ? 1 : 4 * controls.size();
  for (std::size_t step = 1; step <= steps; ++step) {
    const double share = static_cast<double>(step) / static_cast<double>(steps);
    Polyline rest = controls;
    for (; rest.size() > 1; rest.pop_back()) {
      for (std::size_t i = 0; i + 1 < rest.size(); ++i) rest[i] = mix(rest[i], rest[i + 1], share);
    }
    points.push_back(rest.front());
  }
}

class PathReader {
 public:
  explicit PathReader(std::string_view path) : path_(path), rest_(path) {}

  std::vector<Polyline> parts() {
    std::vector<Polyline> result;
    std::size_t degree = 1;
    while (skip_spaces()) {
      // As in SVG, a command holds until the next.
      const std::size_t command = std::string_view{"MLQC"}.find(rest_.front());
      if (command != std::string_view::npos) {
        rest_.remove_prefix(1);
        degree = std::max<std::size_t>(command, 1);
      }
      if (command == 0) {
        result.push_back({point()});
        continue;
      }
      check(!result.empty());
      Polyline controls{result.back().back()};
      while (controls.size() <= degree) controls.push_back(point());
      add_curve(result.back(), controls);
    }
    check(!result.empty());
    return result;
  }

 private:
  void check(bool sound) const {
    if (!sound) throw std::invalid_argument("cannot read the path " + std::string{path_});
  }

  /// Whether anything is left.
  bool skip_spaces() {
    while (rest_.starts_with(' ')) rest_.remove_prefix(1);
    return !rest_.empty();
  }

  double number() {
    skip_spaces();
    int value = 0;
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    check(error == std::errc{});
    rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
    return value;
  }

  Point point() { return {number(), number()}; }

  std::string_view path_;
  std::string_view rest_;
};

/// The distance to the nearest line; if `closed`, negative within them.
Shape distance_to(std::vector<Polyline> parts, bool closed) {
  struct Edge {
    Point from;
    Point to;
    double inverse_square;
  };
  std::vector<Edge> edges;
  for (Polyline& part : parts) {
    if (closed) part.push_back(part.front());
    for (std::size_t i = 1; i < part.size(); ++i) {
      const Point step = part[i] - part[i - 1];
      if (step != Point{}) edges.push_back({part[i - 1], part[i], 1 / dot(step, step)});
    }
  }
  return [edges = std::move(edges), closed](Point point) {
    double nearest = std::numeric_limits<float>::max();
    bool inside = false;
    for (const auto& [from, to, inverse_square] : edges) {
      const Point step = to - from;
      const Point offset = point - from;
      const Point gap = offset - step * std::clamp(dot(offset, step) * inverse_square, 0.0, 1.0);
      nearest = std::min(nearest, dot(gap, gap));
      if ((from.y > point.y) != (to.y > point.y) && offset.x < step.x * offset.y / step.y) {
        inside = !inside;
      }
    }
    return closed && inside ? -std::sqrt(nearest) : std::sqrt(nearest);
  };
}

}  // namespace

Shape polygon(std::vector<Point> corners) { return distance_to({std::move(corners)}, true); }

Shape area(std::string_view path) { return distance_to(PathReader{path}.parts(), true); }

Shape symmetric(std::string_view half) {
  Polyline edge = PathReader{half}.parts().front();
  for (std::size_t i = edge.size(); i-- > 0;) edge.push_back({-edge[i].x, edge[i].y});
  return polygon(std::move(edge));
}

Shape line(std::string_view path, double thickness) {
  return grown(distance_to(PathReader{path}.parts(), false), thickness / 2);
}

}  // namespace kit
