#include "souiller/tiles/rules/step.hpp"

#include "basics/range.hpp"
#include "tiles/rules/access.hpp"

namespace souiller::tiles {
namespace {

using detail::Access;

std::optional<Error> check_free(const State& state, int tile) {
  const Layout& layout = state.layout();
  if (auto error = detail::check_range("the tile", tile, 0, layout.tile_count() - 1)) {
    return error;
  }
  if (state.is_free(tile)) return std::nullopt;
  const std::string which = "tile " + std::to_string(tile);
  if (state.is_gone(tile)) return Error(which + " is gone already");
  const detail::Neighbours& near = Access::shape(layout).neighbours[detail::at(tile)];
  const bool covered = near.above.intersects(Access::on_board(state));
  return Error(which + " is not free: it is " + (covered ? "covered" : "blocked on both sides"));
}

}  // namespace

std::optional<Error> check_move(const State& state, Move move) {
  const auto [first, second] = move;
  if (auto error = check_free(state, first)) return error;
  if (auto error = check_free(state, second)) return error;
  if (first == second) {
    return Error("the move names tile " + std::to_string(first) + " twice; it needs two tiles");
  }
  if (state.face(first) != state.face(second)) {
    return Error("tiles " + std::to_string(first) + " and " + std::to_string(second) +
                 " do not match: their faces are " + std::to_string(state.face(first)) + " and " +
                 std::to_string(state.face(second)));
  }
  return std::nullopt;
}

void advance(State& state, Move move) {
  detail::require(check_move(state, move));
  Access::lift(state, move.first);
  Access::lift(state, move.second);
}

State step(const State& state, Move move) {
  State next = state;
  advance(next, move);
  return next;
}

}  // namespace souiller::tiles
