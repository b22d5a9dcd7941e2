// What a layout works out once, and the one place that says when a tile is free.
#pragma once

#include <cstddef>
#include <string>
#include <tuple>
#include <vector>

#include "souiller/tiles/rules/state.hpp"

namespace souiller::tiles::detail {

/// A tile or face number as an index.
constexpr std::size_t at(int number) { return static_cast<std::size_t>(number); }

/// Reading order: by level, then y, then x.
inline bool lies_before(TilePosition a, TilePosition b) {
  return std::tie(a.level, a.y, a.x) < std::tie(b.level, b.y, b.x);
}

/// Why one of these tiles can't lie where it does, if it is out of range or on an earlier one.
std::optional<Error> check_position(const std::vector<TilePosition>& positions, std::size_t tile);

struct Neighbours {
  TileSet above;  ///< On any higher level.
  TileSet left;
  TileSet right;
  TileSet blocked;  ///< Those that have this tile above them or at a side.
};

struct Shape {
  std::string name;
  std::vector<TilePosition> positions;
  std::vector<Neighbours> neighbours;
  std::vector<int> reading_order;   ///< The tiles, sorted by `lies_before`.
  std::vector<int> reading_places;  ///< Each tile's place in that order.
  TileSet all;
  std::uint64_t key = 0;  ///< A hash of the positions.

  /// Whether `tile` would be free among the tiles `on_board`.
  [[nodiscard]] bool is_clear(int tile, const TileSet& on_board) const {
    const Neighbours& near = neighbours[at(tile)];
    return !near.above.intersects(on_board) &&
           (!near.left.intersects(on_board) || !near.right.intersects(on_board));
  }

  [[nodiscard]] TileSet free_among(const TileSet& on_board) const {
    TileSet free;
    on_board.for_each([&](int tile) {
      if (is_clear(tile, on_board)) free.insert(tile);
    });
    return free;
  }

  /// Takes a tile off the board, and calls `found_free` with each of its neighbours that is free.
  template <class FoundFree>
  void lift(int tile, TileSet& on_board, FoundFree found_free) const {
    on_board.erase(tile);
    (neighbours[at(tile)].blocked & on_board).for_each([&](int other) {
      if (is_clear(other, on_board)) found_free(other);
    });
  }

  /// The same, keeping up the set of free tiles.
  void lift(int tile, TileSet& on_board, TileSet& free) const {
    free.erase(tile);
    lift(tile, on_board, [&](int other) { free.insert(other); });
  }
};

}  // namespace souiller::tiles::detail
