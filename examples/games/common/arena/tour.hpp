#pragma once

#include <string_view>

#include "common/arena/rounds.hpp"

namespace common {

/// One or two players eat their way through the mazes, which are its rounds. A crash costs a life,
/// and the maze starts again with the meals that are left. docs/games/souiller.md has the rules.
class Tour : public Rounds {
 public:
  static constexpr std::string_view name = "tour";
  static constexpr int first_lives = 3;
  static constexpr int golden_kind = 1;    ///< Of food.
  static constexpr int golden_turns = 60;  ///< Then golden food is gone.

  struct Gold {
    souiller::Cell cell;
    int turns_left = golden_turns;

    bool operator==(const Gold&) const = default;
  };

  Tour() = default;  ///< A blank for a reader to fill.
  Tour(int players, int meals_per_dropping, std::uint64_t seed);

  friend void advance(Tour& tour, const Move& moves) { tour.play(moves); }
  [[nodiscard]] bool over() const;
  bool operator==(const Tour&) const = default;

  /// Whether the maze is cleared, or a life has just been lost.
  [[nodiscard]] bool round_over() const { return crashed_ || meals_left() == 0; }
  [[nodiscard]] bool finished() const { return round() == rounds() && meals_left() == 0; }

  [[nodiscard]] int meals_left() const { return std::max(6 + 2 * round() - meals_, 0); }
  [[nodiscard]] const std::optional<Gold>& gold() const { return gold_; }
  [[nodiscard]] int lives(int player) const;
  [[nodiscard]] std::int64_t points(int player) const;

  /// The time of a move in this maze, as a percentage of that in the first.
  [[nodiscard]] int period_percent() const { return 100 - 7 * (round() - 1); }

 private:
  void play(const Move& moves);
  void next_round();
  void offer_gold(arena::State& board);

  int meals_ = 0;  ///< In this maze.
  bool crashed_ = false;
  std::optional<Gold> gold_;
  std::array<int, arena::max_snakes> crashes_{};
  std::array<std::int64_t, arena::max_snakes> points_{};
};

}  // namespace common
