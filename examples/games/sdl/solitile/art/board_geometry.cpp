#include "sdl/solitile/art/board_geometry.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace solitile::art {
namespace {

/// The most that the top level is lifted, in tile widths. Being under 1, it hides no free tile.
constexpr double greatest_lift = 0.66;

/// Of a tile in a tall board, in tile widths; it then sinks into the one below.
constexpr double least_thickness = 0.07;

/// A small board is fitted as if it were this many half tiles each way.
constexpr int least_span = 10;

/// Rounds down to whole pixels, unless that would lose too much.
double snapped(double pixels) { return pixels < 4 ? pixels : std::floor(pixels); }

}  // namespace

BoardExtent BoardExtent::of(const std::vector<TilePosition>& positions) {
  if (positions.empty()) return {};
  TilePosition least = positions.front();
  TilePosition most = least;
  for (const auto [x, y, level] : positions) {
    least = {std::min(least.x, x), std::min(least.y, y)};
    most = {std::max(most.x, x), std::max(most.y, y), std::max(most.level, level)};
  }
  return {least.x, least.y, most.x - least.x + 2, most.y - least.y + 2, most.level + 1};
}

std::vector<std::size_t> back_to_front(const std::vector<TilePosition>& positions) {
  std::vector<std::size_t> order(positions.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  // Whatever hides a tile's side on its own level has a greater x + y, even half a tile askew.
  const auto nearness = [&](std::size_t tile) {
    return std::pair{positions[tile].level, positions[tile].x + positions[tile].y};
  };
  std::stable_sort(order.begin(), order.end(),
                   [&](std::size_t a, std::size_t b) { return nearness(a) < nearness(b); });
  return order;
}

BoardGeometry::BoardGeometry(BoardExtent extent, kit::Box area, double pixels_per_unit)
    : extent_(extent), scale_(pixels_per_unit) {
  const int lifts = extent.levels - 1;
  const double lift = std::min(tile_thickness, greatest_lift / std::max(lifts, 1));
  const double thickness = std::max(lift, least_thickness);
  const double rise = lifts * lift + thickness;

  constexpr double rounding = 3;  // Pixels.
  const double across = std::max(extent.width, least_span) / 2.0 + rise;
  const double down = std::max(extent.height, least_span) / 2.0 * tile_aspect + rise;
  const double width = std::max(
      std::min((area.width * scale_ - rounding) / across, (area.height * scale_ - rounding) / down),
      0.01);
  half_tile_ = {snapped(width / 2), snapped(width * tile_aspect / 2)};
  lift_ = snapped(width * lift);
  const auto whole = [](double pixels) { return std::max(static_cast<int>(pixels), 1); };
  size_ = {whole(2 * half_tile_.x), whole(2 * half_tile_.y),
           whole(std::max(width * thickness, std::ceil(lift_)))};

  // Only the ground is centred, if there is room, since a board's top seldom reaches its edge.
  const kit::Point span{extent.width * half_tile_.x, extent.height * half_tile_.y};
  const kit::Point centred = area.centre() * scale_ - span * 0.5;
  const double overhang = std::round(lifts * lift_) + size_.depth;
  origin_ = {std::ceil(std::max(centred.x, area.left * scale_ + overhang)),
             std::ceil(std::max(centred.y, area.top * scale_ + overhang))};
}

kit::Box BoardGeometry::ground() const {
  return {origin_.x / scale_, origin_.y / scale_, extent_.width * half_tile_.x / scale_,
          extent_.height * half_tile_.y / scale_};
}

kit::Point BoardGeometry::corner(TilePosition position) const {
  const double rise = std::round(position.level * lift_) + size_.depth;
  return origin_ + kit::Point{std::round((position.x - extent_.left) * half_tile_.x) - rise,
                              std::round((position.y - extent_.top) * half_tile_.y) - rise};
}

kit::Box BoardGeometry::face(TilePosition position) const {
  const auto [left, top] = corner(position);
  return {left / scale_, top / scale_, size_.width / scale_, size_.height / scale_};
}

std::optional<std::size_t> BoardGeometry::tile_at(const std::vector<TilePosition>& positions,
                                                  kit::Point point) const {
  // A pointer's place is a pixel's very corner, which must not slip into the pixel before.
  constexpr double slack = 1e-6;
  const kit::Point pixel{std::floor(point.x * scale_ + slack) + 0.5,
                         std::floor(point.y * scale_ + slack) + 0.5};
  const kit::Shape body = silhouette(size_);
  std::optional<std::size_t> found;
  for (const std::size_t tile : back_to_front(positions)) {
    if (body(pixel - corner(positions[tile])) <= 0) found = tile;
  }
  return found;
}

TilePosition BoardGeometry::cell_at(kit::Point point, int level) const {
  const kit::Point offset = (point - face({extent_.left, extent_.top, level}).centre()) * scale_;
  const auto nearest = [](double half_tiles, int span) {
    return static_cast<int>(std::clamp(std::round(half_tiles), 0.0, std::max(span - 2.0, 0.0)));
  };
  return {extent_.left + nearest(offset.x / half_tile_.x, extent_.width),
          extent_.top + nearest(offset.y / half_tile_.y, extent_.height), level};
}

}  // namespace solitile::art
