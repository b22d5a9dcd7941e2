// Which moves a search tries, and in what order.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "grid/cells.hpp"
#include "souiller/arena/rules/position.hpp"

namespace souiller::arena::detail {

/// The directions of some snakes, in two bits for each. Those of the others are 0.
using Ways = std::uint32_t;

constexpr Ways way_of(unsigned snake, Input way) { return static_cast<Ways>(way) << 2 * snake; }
constexpr Input way_in(Ways ways, unsigned snake) {
  return static_cast<Input>(ways >> 2 * snake & 3);
}

/// One side's choices on a turn.
struct Choices {
  std::size_t count = 1;
  std::array<Ways, 4> ways{};

  /// Does nothing if it is not among them.
  void move_to_front(Ways chosen) {
    for (std::size_t place = 1; place < count; ++place) {
      if (ways[place] == chosen) std::swap(ways[0], ways[place]);
    }
  }
};

/// A bit for each way that is worth trying: the safe ones, or straight on if there is none.
inline unsigned ways_to_try(const Position& position, unsigned snake) {
  const Record& record = Access::game(position).board.snakes()[snake];
  unsigned safe = position.safe_inputs(static_cast<int>(snake));
  if (position.rules().ignore_turning_back && record.head != record.tail) {
    safe &= ~(1U << static_cast<unsigned>(opposite(record.heading)));  // It is straight on again.
  }
  return safe != 0 ? safe : 1U << static_cast<unsigned>(record.heading);
}

/// One of all the combinations of these snakes' `ways_to_try`. They are numbered from 0.
inline std::optional<Ways> combination(const Position& position, SnakeSet snakes,
                                       std::size_t number) {
  Ways ways = 0;
  for (const unsigned snake : snakes) {
    unsigned own = ways_to_try(position, snake);
    const auto count = static_cast<std::size_t>(std::popcount(own));
    for (std::size_t skipped = number % count; skipped > 0; --skipped) own &= own - 1;
    ways |= way_of(snake, static_cast<Input>(std::countr_zero(own)));
    number /= count;
  }
  return number == 0 ? std::optional{ways} : std::nullopt;
}

inline int moves_apart(const Game& game, unsigned a, unsigned b) {
  const Map& map = *game.map;
  const Record* const snakes = game.board.snakes();
  return moves_between(map.grid, map.cell(snakes[a].head), map.cell(snakes[b].head));
}

/// How often each way has been the best, weighted by depth.
using HistoryScores = std::array<std::uint64_t, 4>;

/// A bit for each pair of ways: whether the later has the higher score.
constexpr unsigned comparisons_of(const HistoryScores& scores) {
  unsigned bits = 0;
  for (std::size_t later = 1; later < scores.size(); ++later) {
    for (std::size_t earlier = 0; earlier < later; ++earlier) {
      bits = 2 * bits + (scores[later] > scores[earlier] ? 1 : 0);
    }
  }
  return bits;
}

/// Some ways, the best first. The best is repeated in the places that are left.
using Ranking = std::array<Input, 4>;

/// The ranking of each set of ways, by the `comparisons_of` their scores. Of two with equal score,
/// the earlier direction is first. A sort would take longer.
inline constexpr auto rankings = [] {
  std::array<std::array<Ranking, 16>, 64> table{};
  Ranking all = directions;
  do {
    HistoryScores scores{};
    for (std::size_t rank = 0; rank < all.size(); ++rank) {
      scores[static_cast<std::size_t>(all[rank])] = all.size() - rank;
    }
    for (unsigned ways = 1; ways < 16; ++ways) {
      Ranking& some = table[comparisons_of(scores)][ways];
      std::copy_if(all.begin(), all.end(), some.begin(),
                   [ways](Input way) { return (ways >> static_cast<unsigned>(way) & 1U) != 0; });
      std::fill(some.begin() + std::popcount(ways), some.end(), some[0]);
    }
  } while (std::next_permutation(all.begin(), all.end()));
  return table;
}();

/// Tries first the ways that have been best from a cell before: the *history heuristic*.
class MoveOrder {
 public:
  MoveOrder(const Game& game, unsigned us) : us_(us), history_(2 * game.map->exits.size()) {}

  /// Choice n has the n-th best way of each of these snakes, or its best if it has fewer. So every
  /// way of every snake is tried, and three rivals take no more work than one.
  [[nodiscard]] Choices choices_of(const Position& position, SnakeSet snakes) const {
    Choices choices;
    for (const unsigned snake : snakes) {
      const unsigned ways = ways_to_try(position, snake);
      const HistoryScores& scores = history_[place_of(Access::game(position), snake)];
      const Ranking& ranking = rankings[comparisons_of(scores)][ways];
      for (std::size_t rank = 0; rank < ranking.size(); ++rank) {
        choices.ways[rank] |= way_of(snake, ranking[rank]);
      }
      choices.count = std::max(choices.count, static_cast<std::size_t>(std::popcount(ways)));
    }
    return choices;
  }

  /// These snakes' ways were the best in a search so deep.
  void reward(const Game& game, SnakeSet snakes, Ways ways, int depth) {
    for (const unsigned snake : snakes) {
      history_[place_of(game, snake)][static_cast<std::size_t>(way_in(ways, snake))] +=
          static_cast<unsigned>(std::max(depth * depth, 1));
    }
  }

 private:
  [[nodiscard]] std::size_t place_of(const Game& game, unsigned snake) const {
    return 2 * std::size_t{game.board.snakes()[snake].head} + (snake == us_ ? 1 : 0);
  }

  unsigned us_;
  std::vector<HistoryScores> history_;  ///< For each cell, the rivals' and ours.
};

}  // namespace souiller::arena::detail
