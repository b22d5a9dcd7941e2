#pragma once

#include <algorithm>
#include <optional>
#include <type_traits>
#include <utility>

#include "souiller/engine/game.hpp"

namespace souiller::engine {

namespace detail {

template <class G, class Evaluate>
using ValueOf = std::decay_t<std::invoke_result_t<Evaluate&, const G&>>;

template <GameWithMoves G, class Evaluate>
// NOLINTNEXTLINE(misc-no-recursion): it goes as deep as the caller asks.
ValueOf<G, Evaluate> best_value(const G& game, int depth, Evaluate& evaluate) {
  std::optional<ValueOf<G, Evaluate>> best;
  if (depth > 0 && !game.over()) {
    for (const auto& move : game.moves()) {
      auto value = detail::best_value(engine::step(game, move), depth - 1, evaluate);
      if (!best || *best < value) best = std::move(value);
    }
  }
  return best ? *std::move(best) : evaluate(game);
}

}  // namespace detail

/// A small search for a game of one player. It tries every line of `depth` moves, and at least one,
/// and gives the first move of the line whose end has the greatest `evaluate(game)`.
///
/// Among equal lines it takes the one that is best after its first move, and then the earliest.
/// There is no move once the game is over. The time is the number of moves to the power of `depth`.
template <GameWithMoves G, std::invocable<const G&> Evaluate>
[[nodiscard]] std::optional<typename G::Move> best_move(const G& game, int depth,
                                                        Evaluate evaluate) {
  using Value = detail::ValueOf<G, Evaluate>;
  std::optional<typename G::Move> best;
  std::optional<std::pair<Value, Value>> best_rank;
  if (game.over()) return best;
  for (const auto& move : game.moves()) {
    const G next = engine::step(game, move);
    std::pair<Value, Value> rank{detail::best_value(next, (std::max)(depth, 1) - 1, evaluate),
                                 evaluate(next)};
    if (best_rank && !(*best_rank < rank)) continue;
    best = move;
    best_rank = std::move(rank);
  }
  return best;
}

}  // namespace souiller::engine
