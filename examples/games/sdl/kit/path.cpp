#include "sdl/kit/path.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <sstream>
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

std::vector<Polyline> parts_of(std::string_view path) {
  std::istringstream rest{std::string{path}};
  const auto check = [path](bool sound) {
    if (!sound) throw std::invalid_argument("cannot read the path " + std::string{path});
  };
  const auto read_point = [&] {
    int x = 0;
    int y = 0;
    check(!(rest >> x >> y).fail());
    return Point{static_cast<double>(x), static_cast<double>(y)};
  };
  std::vector<Polyline> parts;
  std::size_t degree = 1;
  for (char next = 0; rest >> next;) {
    const std::size_t command = std::string_view{"MLQC"}.find(next);
    if (command == std::string_view::npos) {
      rest.unget();  // As in SVG, a command holds until the next.
    } else {
      degree = std::max<std::size_t>(command, 1);
    }
    if (next == 'M') {
      parts.push_back({read_point()});
      continue;
    }
    check(!parts.empty());
    Polyline controls{parts.back().back()};
    while (controls.size() <= degree) controls.push_back(read_point());
    add_curve(parts.back(), controls);
  }
  check(!parts.empty());
  return parts;
}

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

Shape area(std::string_view path) { return distance_to(parts_of(path), true); }

Shape symmetric(std::string_view half) {
  Polyline edge = parts_of(half).front();
  for (std::size_t i = edge.size(); i-- > 0;) edge.push_back({-edge[i].x, edge[i].y});
  return polygon(std::move(edge));
}

Shape line(std::string_view path, double thickness) {
  return grown(distance_to(parts_of(path), false), thickness / 2);
}

}  // namespace kit
