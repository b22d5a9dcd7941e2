#include "souiller/tiles/rules/deal.hpp"

#include <algorithm>

#include "basics/range.hpp"
#include "souiller/random/pcg32.hpp"
#include "tiles/rules/access.hpp"
#include "tiles/rules/clearing.hpp"

namespace souiller::tiles {
namespace {

using detail::Access;
using detail::at;
using detail::DrawBelow;
using detail::Shape;
using detail::TileSet;

/// Deals the faces of the tiles `on_board` again, so that the game can be won.
State solvable_deal(const Layout& layout, std::vector<int> faces, const TileSet& on_board,
                    const DrawBelow& draw_below) {
  std::vector<int> in_order;
  on_board.for_each([&](int tile) { in_order.push_back(faces[at(tile)]); });
  std::sort(in_order.begin(), in_order.end());
  std::vector<Move> pairs = random_clearing(Access::shape(layout), on_board, draw_below);
  detail::shuffle_by(pairs, draw_below);
  for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
    faces[at(pairs[pair].first)] = faces[at(pairs[pair].second)] = in_order[pair * 2];
  }
  return Access::state(layout, faces, on_board);
}

}  // namespace

State detail::deal(const Layout& layout, const DrawBelow& draw_below, bool solvable) {
  const Shape& shape = Access::shape(layout);
  std::vector<int> tiles = shape.reading_order;
  if (!solvable) detail::shuffle_by(tiles, draw_below);
  std::vector<int> faces(tiles.size());
  for (std::size_t place = 0; place < tiles.size(); ++place) {
    faces[at(tiles[place])] = static_cast<int>(place / 4);
  }
  return solvable ? solvable_deal(layout, faces, shape.all, draw_below)
                  : Access::state(layout, faces, shape.all);
}

State detail::reshuffle(const State& state, const DrawBelow& draw_below) {
  if (state.status() == Status::won) detail::require(check_reshuffle(state));
  return solvable_deal(state.layout(), state.faces(), Access::on_board(state), draw_below);
}

State deal(const Layout& layout, std::int64_t number, bool solvable) {
  detail::require_range("the board number", number, 0, max_board_number);
  return deal(layout, Pcg32{static_cast<std::uint64_t>(number)}, solvable);
}

std::optional<Error> check_solvable(const Layout& layout) {
  const Shape& shape = Access::shape(layout);
  return find_clearing(shape, shape.all).error;
}

std::optional<Error> check_reshuffle(const State& state) {
  if (state.status() == Status::won) return Error("there are no tiles left to reshuffle");
  return find_clearing(Access::shape(state.layout()), Access::on_board(state)).error;
}

}  // namespace souiller::tiles
