// What the planning pilots share: ticks on a bare position, and a check that a plan still holds.
#pragma once

#include <algorithm>
#include <cstring>
#include <optional>
#include <tuple>
#include <vector>

#include "souiller/snake/rules/position.hpp"

namespace souiller::snake::detail {

inline const Game& game_of(const Position& position) { return Access::game(position); }
inline const Grid& grid_of(const Position& position) { return game_of(position).board.grid(); }

/// One tick, after which no food is placed.
inline void simulate(Position& position, Input input) {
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
        has_expected_board(position)) {
      return true;
    }
    expected_ = position;
    droppings_.reset();
    return false;
  }

  /// Expects what `input` makes of the position last confirmed, and returns `input`.
  Input play(Input input) {
    simulate(*expected_, input);
    if (expected_->events().dropped) droppings_.reset();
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

  /// To compare all of a large board on every tick of a long wait would take quadratic time. But
  /// two boards with the same walls and as many free cells can differ only in the body and the
  /// droppings. So where those are few, only they are compared.
  bool has_expected_board(const Position& position) {
    constexpr int squares_per_look_up = 128;  // `memcmp` passes so many in the time of one.
    const int cells = grid_of(position).cell_count();
    const auto taken = cells - position.free_count() - std::ssize(position.rules().walls);
    if (taken > cells / squares_per_look_up) {
      return std::memcmp(game_of(*expected_).board.squares(), game_of(position).board.squares(),
                         static_cast<std::size_t>(cells) * sizeof(Square)) == 0;
    }
    if (!droppings_) droppings_ = expected_->droppings();
    const Body body = position.body();
    const Body expected_body = expected_->body();
    return std::equal(body.begin(), body.end(), expected_body.begin(), expected_body.end()) &&
           std::all_of(droppings_->begin(), droppings_->end(),
                       [&](Cell cell) { return position.at(cell) == Content::dropping; });
  }

  std::optional<Position> expected_;
  std::optional<std::vector<Cell>> droppings_;  ///< Those of `expected_`, once they were needed.
};

}  // namespace souiller::snake::detail
