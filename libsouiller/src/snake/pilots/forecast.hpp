// What the planning pilots share: ticks on a bare position, and a check that a plan still holds.
#pragma once

#include <cstdint>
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
    if (direction != opposite(game.heading) && move.edge != Edge::hit && move.to.index() == index) {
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
    if (expected_ && has_same_counters(game_of(*expected_), game_of(position)) &&
        (!is_board_due() || has_same_squares(game_of(*expected_), game_of(position)))) {
      ++ticks_confirmed_;
      return true;
    }
    expected_ = position;
    ticks_confirmed_ = 0;
    return false;
  }

  /// Expects what `input` makes of the position last confirmed, and returns `input`.
  Input play(Input input) {
    imagine(*expected_, input);
    return input;
  }

 private:
  // These two cover all that a plan rests on. `==` would also compare the tick and the score.
  static bool has_same_counters(const Game& a, const Game& b) {
    const auto counters = [](const Game& game) {
      return std::tuple{game.head.index(), game.heading,        game.tail,
                        game.food,         game.meals,          game.time_left,
                        game.growth_owed,  game.droppings_owed, game.board.free_cells().size()};
    };
    return counters(a) == counters(b) && (a.rules == b.rules || *a.rules == *b.rules);
  }

  static bool has_same_squares(const Game& a, const Game& b) {
    const auto bytes = static_cast<std::size_t>(a.board.grid().cell_count()) * sizeof(Square);
    return std::memcmp(a.board.squares(), b.board.squares(), bytes) == 0;
  }

  /// To compare a large board on every tick of a long wait would take quadratic time. So after the
  /// first thousand ticks that went as expected, it is compared about a thousand squares a tick.
  [[nodiscard]] bool is_board_due() const {
    const int interval = 1 + grid_of(*expected_).cell_count() / 1024;
    return ticks_confirmed_ < 1024 || ticks_confirmed_ % interval == 0;
  }

  std::optional<Position> expected_;
  std::int64_t ticks_confirmed_ = 0;
};

}  // namespace souiller::snake::detail
