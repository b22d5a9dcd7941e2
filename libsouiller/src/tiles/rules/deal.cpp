#include "souiller/tiles/rules/deal.hpp"

#include <algorithm>
#include <utility>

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

constexpr std::string_view the_layout = "the layout ";
constexpr std::string_view any_reshuffle = "a reshuffle would not help, since this board ";

std::optional<Error> error_of(std::string_view subject, const Shape& shape,
                              const detail::Clearing& clearing) {
  if (!clearing.lone_tile) return std::nullopt;
  return Error(std::string(subject) + describe_failure(shape, clearing));
}

std::vector<Move> clearing_of(std::string_view subject, const Shape& shape, const TileSet& on_board,
                              const DrawBelow& draw_below) {
  if (auto pairs = random_clearing(shape, on_board, draw_below)) return *std::move(pairs);
  const detail::Clearing clearing = find_clearing(shape, on_board);
  souiller::detail::require(error_of(subject, shape, clearing));
  return clearing.pairs;
}

/// The faces of the tiles on the board, in rising order.
std::vector<int> faces_among(const TileSet& on_board, const std::vector<int>& faces) {
  std::vector<int> found;
  on_board.for_each([&](int tile) { found.push_back(faces[at(tile)]); });
  std::sort(found.begin(), found.end());
  return found;
}

State solvable_deal(std::string_view subject, const Layout& layout, std::vector<int> faces,
                    const TileSet& on_board, const DrawBelow& draw_below) {
  const std::vector<int> in_order = faces_among(on_board, faces);
  std::vector<Move> pairs = clearing_of(subject, Access::shape(layout), on_board, draw_below);
  souiller::detail::shuffle_by(pairs, draw_below);
  for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
    faces[at(pairs[pair].first)] = faces[at(pairs[pair].second)] = in_order[pair * 2];
  }
  return Access::state(layout, faces, on_board);
}

}  // namespace

State detail::deal(const Layout& layout, const DrawBelow& draw_below, bool solvable) {
  const Shape& shape = Access::shape(layout);
  std::vector<int> tiles = shape.reading_order;
  if (!solvable) souiller::detail::shuffle_by(tiles, draw_below);
  std::vector<int> faces(tiles.size());
  for (std::size_t place = 0; place < tiles.size(); ++place) {
    faces[at(tiles[place])] = static_cast<int>(place / 4);
  }
  return solvable ? solvable_deal(the_layout, layout, faces, shape.all, draw_below)
                  : Access::state(layout, faces, shape.all);
}

State detail::reshuffle(const State& state, const DrawBelow& draw_below) {
  if (state.status() == Status::won) souiller::detail::require(check_reshuffle(state));
  return solvable_deal(any_reshuffle, state.layout(), state.faces(), Access::on_board(state),
                       draw_below);
}

State deal(const Layout& layout, std::int64_t number, bool solvable) {
  souiller::detail::require(
      souiller::detail::check_range("the board number", number, 0, max_board_number));
  return deal(layout, Pcg32{static_cast<std::uint64_t>(number)}, solvable);
}

std::optional<Error> check_solvable(const Layout& layout) {
  const Shape& shape = Access::shape(layout);
  return error_of(the_layout, shape, find_clearing(shape, shape.all));
}

std::optional<Error> check_reshuffle(const State& state) {
  if (state.status() == Status::won) return Error("there are no tiles left to reshuffle");
  const Shape& shape = Access::shape(state.layout());
  return error_of(any_reshuffle, shape, find_clearing(shape, Access::on_board(state)));
}

}  // namespace souiller::tiles
