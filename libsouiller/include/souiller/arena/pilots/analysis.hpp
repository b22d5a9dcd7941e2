/// \file
/// A search for one snake's move.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "souiller/arena/rules/position.hpp"

namespace souiller::arena {

/// How good a position is for a snake: more is better. It is only asked while that snake lives and
/// the game goes on. Values beyond ±10^12 count as that, and NaN is an Error. The built-in one is
/// fitted to each ruleset: 0 is level, and 1,000 more is odds of e to 1.
using Evaluator = std::function<double(const Position&, int snake)>;

/// How `analyse` searches. It needs `nodes`, `seconds` or `keep_searching`, and stops at the first
/// that says so. Whatever they say, it looks one turn ahead.
struct SearchOptions {
  /// A node is a turn that the search plays. With this alone, the answer is the same everywhere.
  std::optional<std::int64_t> nodes{};
  std::optional<double> seconds{};         ///< By the steady clock.
  std::function<bool()> keep_searching{};  ///< It is asked at every node.
  Evaluator evaluate{};                    ///< The built-in one if empty.

  /// The value of a duel that neither snake survives. The built-in evaluation has one of its own.
  /// With another it is minus infinity, which still counts as better than a loss.
  std::optional<double> draw{};

  /// Finds the value of the best move alone, and so sees further. It stops if only one is safe.
  bool best_only = false;
};

/// What `analyse` found.
struct Analysis {
  Input move = Input::up;  ///< The best one. It is up for a dead snake.

  /// The value of each direction, by its number: the evaluation at the end of its best line.
  /// It is infinite if the snake wins, and minus infinite if its rivals can force its death.
  /// With `best_only`, the other directions have none. If the budget runs out just as the best
  /// move is refuted, the value and the line of the next best are from a shallower search.
  std::array<std::optional<double>, 4> values{};

  int depth = 0;            ///< The turns ahead of the last search that was completed.
  std::int64_t nodes = 0;   ///< The turns that it played.
  std::vector<Moves> line;  ///< The best play of all snakes, from `move` on, as far as it is known.

  friend bool operator==(const Analysis&, const Analysis&) = default;
};

/// Searches a turn deeper at a time, until the budget is spent or the outcome is certain. If the
/// rivals can beat every move, it takes the one that survives most of their replies.
///
/// The search is *paranoid*: on each turn the snake moves first, and its rivals then choose what is
/// worst for it. Each way of each rival is tried, but every combination of them only to prove a
/// win. No food spawns in it, and royale does not shrink.
[[nodiscard]] Analysis analyse(const Position& position, int snake, const SearchOptions& options);

/// The move of `analyse` with `best_only`. It searches until `keep_searching` gives false.
[[nodiscard]] Input search(const Position& position, int snake,
                           const std::function<bool()>& keep_searching);

}  // namespace souiller::arena
