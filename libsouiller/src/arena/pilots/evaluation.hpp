// The search's own evaluation. Each snake gets a score, which is a weighted sum of its features.
// The weights make a lead in score the log odds of a win, in thousandths.
#pragma once

#include <array>
#include <climits>
#include <cstddef>

#include "souiller/arena/rules/detail/game.hpp"

namespace souiller::arena::detail {

/// A snake's *area* is what `Fill::area` gives it. In constrictor, it is its territory.
struct Feature {
  enum : std::size_t {
    area,           ///< Its cells.
    room,           ///< The same, up to 20: the first cells matter most.
    edge,           ///< Its cells on the board's edge.
    hazards,        ///< Its cells with a hazard.
    food,           ///< Its cells with food.
    food_nearness,  ///< 240 / (4 + the moves to that food), or 0.
    longer,         ///< The snake's lead in length on its longest rival, from -1 to 1.
    small_lead,     ///< The same, from -3 to 3.
    lead,           ///< The same, from -8 to 8.
    health,         ///< From 1 to 100.
    hunger,         ///< How far that is below 30.
    starving,       ///< How far it is below the moves to food, plus 5. Without hunger, those moves.
    in_hazard,      ///< 1 if the head is on a hazard.
    off_centre,     ///< The moves from the head to the centre.
    pairs,          ///< Only in constrictor: the pairs of neighbours among its cells.
    count,
  };
};

using Features = std::array<int, Feature::count>;
using AllFeatures = std::array<Features, max_snakes>;

/// Sets the features of each living snake.
void find_features(const Game& game, AllFeatures& features);

/// How late in a game it is, from 0 to `max_phase`: snakes then fill half of the board, or 60
/// cells.
inline constexpr int max_phase = 64;
int phase_of(const Game& game);

/// Evaluates the positions of one search, with weights that suit the first.
class Evaluation {
 public:
  Evaluation(const Game& root, unsigned snake);

  /// For a game that goes on, with the snake alive.
  [[nodiscard]] int of(const Game& game) const;

  /// If no snake survives.
  [[nodiscard]] int of_draw() const { return draw_; }

 private:
  [[nodiscard]] int lead_in(const Game& game) const;

  const Game& root_;
  unsigned us_;
  int draw_;
  int growth_bonus_;
  int most_starving_ = INT_MAX;
  Features weights_{};  ///< Times `max_phase`.
};

}  // namespace souiller::arena::detail
