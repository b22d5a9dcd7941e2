#include "souiller/tiles/rules/layout.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <tuple>
#include <utility>

#include "basics/range.hpp"
#include "souiller/text.hpp"
#include "tiles/rules/shape.hpp"

namespace souiller::tiles {
namespace {

using detail::at;

std::optional<Error> check_count(std::size_t count) {
  if (count >= 2 && count <= max_tiles && count % 2 == 0) return std::nullopt;
  return Error("the layout has " + std::to_string(count) + (count == 1 ? " tile" : " tiles") +
               "; it must have an even number from 2 to " + std::to_string(max_tiles));
}

std::optional<Error> check_coordinates(TilePosition position) {
  using souiller::detail::check_range;
  if (auto error = check_range("x", position.x, 0, max_coordinate)) return error;
  if (auto error = check_range("y", position.y, 0, max_coordinate)) return error;
  return check_range("the level", position.level, 0, max_level);
}

void link_neighbours(detail::Shape& shape) {
  const int count = static_cast<int>(shape.positions.size());
  for (int tile = 0; tile < count; ++tile) {
    const TilePosition here = shape.positions[at(tile)];
    detail::Neighbours& near = shape.neighbours[at(tile)];
    for (int other = 0; other < count; ++other) {
      const TilePosition there = shape.positions[at(other)];
      const bool abreast = there.level == here.level && std::abs(there.y - here.y) <= 1;
      if (there.level > here.level && overlap(here, there)) {
        near.above.insert(other);
      } else if (abreast && there.x == here.x - 2) {
        near.left.insert(other);
      } else if (abreast && there.x == here.x + 2) {
        near.right.insert(other);
      } else {
        continue;
      }
      shape.neighbours[at(other)].blocked.insert(tile);
    }
  }
}

std::vector<int> in_reading_order(const std::vector<TilePosition>& positions) {
  std::vector<int> tiles(positions.size());
  std::iota(tiles.begin(), tiles.end(), 0);
  const auto key = [&](int tile) {
    const TilePosition position = positions[at(tile)];
    return std::tuple{position.level, position.y, position.x};
  };
  std::sort(tiles.begin(), tiles.end(), [&](int a, int b) { return key(a) < key(b); });
  return tiles;
}

}  // namespace

std::string to_string(TilePosition position) {
  return '(' + std::to_string(position.x) + ", " + std::to_string(position.y) + ") on level " +
         std::to_string(position.level);
}

std::optional<Error> check_positions(const std::vector<TilePosition>& positions) {
  if (positions.size() > max_tiles) return check_count(positions.size());
  for (std::size_t tile = 0; tile < positions.size(); ++tile) {
    const TilePosition here = positions[tile];
    if (const auto error = check_coordinates(here)) {
      return Error("tile " + std::to_string(tile) + ": " + error->what());
    }
    for (std::size_t earlier = 0; earlier < tile; ++earlier) {
      const TilePosition there = positions[earlier];
      if (there.level == here.level && overlap(here, there)) {
        return Error("tile " + std::to_string(tile) + " at " + to_string(here) + " overlaps tile " +
                     std::to_string(earlier) + " at " + to_string(there));
      }
    }
  }
  return check_count(positions.size());
}

Layout::Layout(std::string_view name, std::vector<TilePosition> positions) {
  souiller::detail::require(check_positions(positions));
  auto shape = std::make_shared<detail::Shape>();
  shape->name = plain_text(name);
  shape->positions = std::move(positions);
  shape->neighbours.resize(shape->positions.size());
  shape->reading_order = in_reading_order(shape->positions);
  shape->reading_places.resize(shape->positions.size());
  for (int place = 0; const int tile : shape->reading_order) {
    shape->reading_places[at(tile)] = place++;
    shape->all.insert(tile);
  }
  link_neighbours(*shape);
  Checksum key;
  for (const auto& [x, y, level] : shape->positions) key.add(level << 20 | y << 10 | x);
  shape->key = key.value();
  shape_ = std::move(shape);
}

const std::string& Layout::name() const& { return shape_->name; }
const std::vector<TilePosition>& Layout::positions() const& { return shape_->positions; }
int Layout::tile_count() const { return static_cast<int>(shape_->positions.size()); }

void Layout::add_to(Checksum& checksum) const {
  checksum.add(name().size());
  for (const char byte : name()) checksum.add(byte);
  checksum.add(tile_count());
  for (const auto& [x, y, level] : positions()) {
    for (const int number : {x, y, level}) checksum.add(number);
  }
}

}  // namespace souiller::tiles
