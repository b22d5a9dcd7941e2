#include "souiller/tiles/rules/layout.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <utility>

#include "basics/range.hpp"
#include "souiller/text.hpp"
#include "tiles/rules/shape.hpp"

namespace souiller::tiles {
namespace {

using detail::at;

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
  std::sort(tiles.begin(), tiles.end(),
            [&](int a, int b) { return detail::lies_before(positions[at(a)], positions[at(b)]); });
  return tiles;
}

}  // namespace

std::string to_string(TilePosition position) {
  return '(' + std::to_string(position.x) + ", " + std::to_string(position.y) + ") on level " +
         std::to_string(position.level);
}

std::optional<Error> detail::check_position(const std::vector<TilePosition>& positions,
                                            std::size_t tile) {
  const TilePosition here = positions[tile];
  std::optional<Error> error = check_range("x", here.x, 0, max_coordinate);
  if (!error) error = check_range("y", here.y, 0, max_coordinate);
  if (!error) error = check_range("the level", here.level, 0, max_level);
  if (error) return Error("tile " + std::to_string(tile) + ": " + error->what());
  for (std::size_t earlier = 0; earlier < tile; ++earlier) {
    const TilePosition there = positions[earlier];
    if (there.level != here.level || !overlap(here, there)) continue;
    return Error("tile " + std::to_string(tile) + " at " + to_string(here) + " overlaps tile " +
                 std::to_string(earlier) + " at " + to_string(there));
  }
  return std::nullopt;
}

std::optional<Error> check_positions(const std::vector<TilePosition>& positions) {
  const std::size_t count = positions.size();
  for (std::size_t tile = 0; tile < count && count <= max_tiles; ++tile) {
    if (auto error = detail::check_position(positions, tile)) return error;
  }
  if (count >= 2 && count <= max_tiles && count % 2 == 0) return std::nullopt;
  return Error("the layout has " + std::to_string(count) + (count == 1 ? " tile" : " tiles") +
               "; it must have an even number from 2 to " + std::to_string(max_tiles));
}

Layout::Layout(std::string_view name, std::vector<TilePosition> positions) {
  detail::require(check_positions(positions));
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
