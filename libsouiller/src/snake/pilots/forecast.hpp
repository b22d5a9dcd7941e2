// What the planning pilots share: ticks on a bare position, and a check that a plan still holds.
#pragma once

#include <cstring>
#include <optional>
#include <tuple>

#include "souiller/snake/position.hpp"

namespace souiller::snake::detail {

inline const Game& game_of(const Position& position) { return Access::game(position); }
inline const Grid& grid_of(const Position& position) { return game_of(position).board.grid(); }

/// One tick, after which no food is placed.
inline void imagine(Position& position, Input input) {
  static_cast<void>(tick(Access::game(position), input));
}

/// The input that takes the head to the cell with this index, or `none` if there is no such input.
inline Input way_to(const Position& position, int index) {
  const Game& game = game_of(position);
  for (const Input direction : directions) {
    const Move move = game.board.move(game.head, direction);
    if (direction != opposite(game.heading) && !move.leaves_board && move.to.index == index) {
      return direction;
    }
  }
  return Input::none;
}

/// The position that a pilot expects next. New food, a rollback or another game all differ from it.
class Forecast {
 public:
  /// Whether `position` is the one expected. From now on it is.
  bool confirm(const Position& position) {
    if (expected_ && is_same(game_of(*expected_), game_of(position))) return true;
    expected_ = position;
    return false;
  }

  /// Expects what `input` makes of the position last confirmed, and returns `input`.
  Input play(Input input) {
    imagine(*expected_, input);
    return input;
  }

 private:
  /// All that a plan rests on. `==` walks the body, which takes longer than most ticks of a pilot.
  static bool is_same(const Game& a, const Game& b) {
    const auto counters = [](const Game& game) {
      return std::tie(game.head.index, game.heading, game.tail, game.food, game.meals,
                      game.time_left, game.growth_owed, game.droppings_owed);
    };
    const auto bytes = static_cast<std::size_t>(a.board.grid().cell_count()) * sizeof(Square);
    return counters(a) == counters(b) && (a.rules == b.rules || *a.rules == *b.rules) &&
           std::memcmp(a.board.squares(), b.board.squares(), bytes) == 0;
  }

  std::optional<Position> expected_;
};

}  // namespace souiller::snake::detail
