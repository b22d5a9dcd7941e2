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
  const Grid& grid = game.map->grid;
  const Record* const snakes = game.board.snakes();
  return moves_between(grid, grid.cell(snakes[a].head), grid.cell(snakes[b].head));
}

/// Tries first the ways that have been best from a cell before: the *history heuristic*.
class MoveOrder {
 public:
  MoveOrder(const Game& game, unsigned us) : us_(us), merits_(2 * game.map->exits.size()) {}

  /// Choice n has the n-th best way of each of these snakes, or its best if it has fewer. So every
  /// way of every snake is tried, and three rivals take no more work than one.
  [[nodiscard]] Choices choices_of(const Position& position, SnakeSet snakes) const {
    Choices choices;
    for (const unsigned snake : snakes) {
      const unsigned ways = ways_to_try(position, snake);
      const std::array<std::uint64_t, 4> keys =
          ranked(merits_[place_of(Access::game(position), snake)], ways);
      for (std::size_t rank = 0; rank < keys.size(); ++rank) {
        const std::uint64_t key = keys[rank] != 0 ? keys[rank] : keys[0];
        choices.ways[rank] |= way_of(snake, static_cast<Input>(3 - key % 4));
      }
      choices.count = std::max(choices.count, static_cast<std::size_t>(std::popcount(ways)));
    }
    return choices;
  }

  /// These snakes' ways were the best in a search so deep.
  void reward(const Game& game, SnakeSet snakes, Ways ways, int depth) {
    for (const unsigned snake : snakes) {
      merits_[place_of(game, snake)][static_cast<std::size_t>(way_in(ways, snake))] +=
          static_cast<unsigned>(std::max(depth * depth, 1));
    }
  }

 private:
  using Merits = std::array<std::uint64_t, 4>;

  [[nodiscard]] std::size_t place_of(const Game& game, unsigned snake) const {
    return 2 * std::size_t{game.board.snakes()[snake].head} + (snake == us_ ? 1 : 0);
  }

  /// A key for each way, the greatest first. It has 3 minus the way in its low bits, or is 0 if the
  /// way is not among these. Branch-free, since the order can't be predicted.
  static std::array<std::uint64_t, 4> ranked(const Merits& merits, unsigned ways) {
    std::array<std::uint64_t, 4> keys{};
    for (unsigned way = 0; way < 4; ++way)
      keys[way] = (merits[way] * 4 + 7 - way) * (ways >> way & 1U);
    const auto order = [&](std::size_t a, std::size_t b) {
      const std::uint64_t greater = std::max(keys[a], keys[b]);
      keys[b] ^= keys[a] ^ greater;
      keys[a] = greater;
    };
    order(0, 1);
    order(2, 3);
    order(0, 2);
    order(1, 3);
    order(1, 2);
    return keys;
  }

  unsigned us_;
  std::vector<Merits> merits_;  ///< For each cell, the rivals' and ours.
};

}  // namespace souiller::arena::detail
