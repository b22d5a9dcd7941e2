#include "tiles/rules/clearing.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <string>

#include "basics/range.hpp"

namespace souiller::tiles::detail {
namespace {

// Both are part of the definition of a deal.
constexpr std::size_t random_tries = 16;
constexpr std::size_t max_boards_searched = 10'000;

/// A number for each tile.
using PerTile = std::array<int, max_tiles>;

std::vector<int> in_reading_order(const Shape& shape, const TileSet& tiles) {
  std::vector<int> ordered;
  ordered.reserve(at(tiles.size()));
  for (const int tile : shape.reading_order) {
    if (tiles.contains(tile)) ordered.push_back(tile);
  }
  return ordered;
}

/// For each tile, the longest chain of tiles beneath it: so many moves must come after its own.
PerTile depths_of(const Shape& shape, const TileSet& on_board) {
  PerTile depths{};
  for (const int tile : in_reading_order(shape, on_board)) {
    shape.neighbours[at(tile)].above.for_each(
        [&](int upper) { depths[at(upper)] = std::max(depths[at(upper)], depths[at(tile)] + 1); });
  }
  return depths;
}

/// A depth-first search that takes the deepest tiles first.
class Search {
 public:
  Search(const Shape& shape, const TileSet& on_board)
      : shape_(shape), depths_(depths_of(shape, on_board)) {}

  Clearing run(const TileSet& on_board) {
    if (clears(on_board, shape_.free_among(on_board))) return {pairs_, std::nullopt};
    const int lone = lone_tile(on_board);
    std::string why =
        on_board == shape_.all ? "the layout" : "a reshuffle would not help, since this board";
    why += " has no way to win";
    if (dead_ends_.size() >= max_boards_searched) why += " that a long search can find";
    why += ": the tile at " + to_string(shape_.positions[at(lone)]);
    return {{}, Error(why + " is left with no other free tile to match"), lone};
  }

 private:
  [[nodiscard]] std::vector<int> deepest_first(const TileSet& free) const {
    std::vector<int> tiles = in_reading_order(shape_, free);
    std::stable_sort(tiles.begin(), tiles.end(),
                     [&](int a, int b) { return depths_[at(a)] > depths_[at(b)]; });
    return tiles;
  }

  /// The first k moves need 2k tiles that k rounds of taking every free tile would reach, and the
  /// last k moves need 2k tiles less than k deep.
  [[nodiscard]] bool has_enough_partners(TileSet on_board, TileSet free) const {
    const int count = on_board.size();
    PerTile of_depth{};
    on_board.for_each([&](int tile) { ++of_depth[at(depths_[at(tile)])]; });
    int shallow = 0;
    for (int moves = 1; moves * 2 <= count; ++moves) {
      shallow += of_depth[at(moves - 1)];
      TileSet{free}.for_each([&](int tile) { shape_.lift(tile, on_board, free); });
      if (std::min(shallow, count - on_board.size()) < moves * 2) return false;
    }
    return true;
  }

  // NOLINTNEXTLINE(misc-no-recursion): one level for each pair.
  bool clears(const TileSet& on_board, const TileSet& free) {
    if (on_board.size() == 0) return true;
    if (dead_ends_.contains(on_board)) return false;
    const std::vector<int> tiles =
        has_enough_partners(on_board, free) ? deepest_first(free) : std::vector<int>{};
    for (std::size_t second = 1; second < tiles.size(); ++second) {
      for (std::size_t first = 0; first < second; ++first) {
        if (dead_ends_.size() >= max_boards_searched) return false;
        TileSet rest = on_board;
        TileSet then_free = free;
        shape_.lift(tiles[first], rest, then_free);
        shape_.lift(tiles[second], rest, then_free);
        pairs_.push_back({tiles[first], tiles[second]});
        if (clears(rest, then_free)) return true;
        pairs_.pop_back();
      }
    }
    dead_ends_.insert(on_board);
    return false;
  }

  /// Where the search's first choices end. They do end, or it would have succeeded.
  [[nodiscard]] int lone_tile(TileSet on_board) const {
    TileSet free = shape_.free_among(on_board);
    while (free.size() > 1) {
      const std::vector<int> tiles = deepest_first(free);
      shape_.lift(tiles[0], on_board, free);
      shape_.lift(tiles[1], on_board, free);
    }
    return free.list().at(0);
  }

  const Shape& shape_;
  PerTile depths_;
  std::set<TileSet> dead_ends_;
  std::vector<Move> pairs_;
};

/// In `top_bias` sixteenths of the moves, the first tile is the last free one in reading order, and
/// so a highest one. That takes towers down while there are still partners for them.
std::optional<std::vector<Move>> try_clearing(const Shape& shape, TileSet on_board,
                                              std::size_t top_bias, const DrawBelow& draw_below) {
  TileSet free;  // By their places in reading order, which the draws go by.
  const auto add = [&](int tile) { free.insert(shape.reading_places[at(tile)]); };
  const auto take = [&](std::size_t rank) {
    const int place = free.nth(rank);
    free.erase(place);
    return shape.reading_order[at(place)];
  };
  shape.free_among(on_board).for_each(add);
  std::vector<Move> pairs;
  pairs.reserve(at(on_board.size() / 2));
  while (on_board.size() > 0) {
    const std::size_t count = at(free.size());
    if (count < 2) return std::nullopt;
    const int first = take(draw_below(random_tries) < top_bias ? count - 1 : draw_below(count));
    const int second = take(draw_below(count - 1));
    on_board.erase(second);
    shape.lift(first, on_board, add);
    shape.lift(second, on_board, add);
    pairs.push_back({first, second});
  }
  return pairs;
}

}  // namespace

Clearing find_clearing(const Shape& shape, const TileSet& on_board) {
  return Search{shape, on_board}.run(on_board);
}

std::vector<Move> random_clearing(const Shape& shape, const TileSet& on_board,
                                  const DrawBelow& draw_below) {
  for (std::size_t top_bias = 0; top_bias < random_tries; ++top_bias) {
    if (auto pairs = try_clearing(shape, on_board, top_bias, draw_below)) return *std::move(pairs);
  }
  const Clearing found = find_clearing(shape, on_board);
  require(found.error);
  return found.pairs;
}

}  // namespace souiller::tiles::detail
