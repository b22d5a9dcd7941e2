#include "arena/pilots/estimate.hpp"

#include <algorithm>
#include <bit>
#include <climits>
#include <numeric>

#include "arena/pilots/weights.hpp"
#include "arena/rules/fill.hpp"
#include "grid/cells.hpp"

namespace souiller::arena::detail {
namespace {

/// The weights were fitted on 11 x 11.
constexpr int usual_cells = 121;

/// What the fill finds for one snake.
struct Ground {
  int cells;
  int edge;
  int hazards;
  int food;
  int moves_to_food;
};

SOUILLER_DETAIL_INLINE Features features_of(const Game& game, const Record& snake,
                                            const Ground& ground, int lead) {
  constexpr int moves_to_others_food = 20;
  const Grid& grid = game.map->grid;
  const int moves = ground.food > 0 ? ground.moves_to_food : moves_to_others_food;
  const Cell centre{grid.width / 2, grid.height / 2};
  const std::uint8_t* const hazards = game.board.hazards();
  Features features;
  features[Feature::ground] = ground.cells;
  features[Feature::room] = std::min(ground.cells, 20);
  features[Feature::edge] = ground.edge;
  features[Feature::hazards] = ground.hazards;
  features[Feature::food] = ground.food;
  features[Feature::food_nearness] = std::min(ground.food, 1) * 240 / (4 + moves);
  features[Feature::longer] = std::clamp(lead, -1, 1);
  features[Feature::small_lead] = std::clamp(lead, -3, 3);
  features[Feature::lead] = std::clamp(lead, -8, 8);
  features[Feature::health] = snake.health;
  features[Feature::hunger] = std::max(30 - snake.health, 0);
  features[Feature::starving] = game.map->rules.hunger ? std::max(moves + 5 - snake.health, 0) : 0;
  features[Feature::in_hazard] = hazards != nullptr && hazards[snake.head] > 0 ? 1 : 0;
  features[Feature::off_centre] =
      grid.wrap ? 0 : moves_between(grid, grid.cell(snake.head), centre);
  return features;
}

/// Calls `visit(number, features)` for each living snake.
template <class Visit>
SOUILLER_DETAIL_INLINE void visit_features(const Game& game, Visit visit) {
  const Record* const snakes = game.board.snakes();
  std::array<Ground, max_snakes> grounds;
  for (const unsigned number : game.living()) grounds[number] = {0, 0, 0, 0, INT_MAX};
  const auto count = [&](const Claim& claim) {
    Ground& ground = grounds[claim.snake];
    ground.cells += std::popcount(claim.cells);
    ground.edge += std::popcount(claim.edge);
    ground.hazards += std::popcount(claim.hazards);
    ground.food += std::popcount(claim.food);
    ground.moves_to_food = std::min(ground.moves_to_food, claim.moves_to_food);
  };
  if (game.map->rules.constrictor) {
    fill<Fill::territory>(game, count);
  } else {
    fill<Fill::ground>(game, count);
  }
  int longest = 0;
  int second = 0;
  for (const unsigned number : game.living()) {
    second = std::max(second, std::min<int>(longest, snakes[number].length));
    longest = std::max<int>(longest, snakes[number].length);
  }
  for (const unsigned number : game.living()) {
    const int length = snakes[number].length;
    const int lead = length - longest + (length == longest ? longest - second : 0);
    visit(number, features_of(game, snakes[number], grounds[number], lead));
  }
}

const Weights& weights_for(const Game& game) {
  const Rules& rules = game.map->rules;
  if (rules.constrictor) return constrictor_weights;
  const std::uint8_t* const stacks = game.board.hazards();
  const bool has_hazards =
      rules.shrink_every > 0 || rules.snail_mode ||
      (stacks != nullptr && std::any_of(stacks, stacks + game.board.layer_size(), is_at_least(1)));
  const std::size_t place = std::popcount(game.alive) > 2 ? 1 : 0;
  return has_hazards && rules.hazard_damage > 0 ? royale_weights[place] : standard_weights[place];
}

}  // namespace

void find_features(const Game& game, std::array<Features, max_snakes>& features) {
  visit_features(game, [&](unsigned number, const Features& found) { features[number] = found; });
}

int lateness(const Game& game) {
  int filled = 0;
  for (const unsigned number : game.living()) filled += game.board.snakes()[number].length;
  return std::min(2 * late * filled / std::min(game.map->grid.cell_count(), usual_cells), late);
}

Estimate::Estimate(const Game& root, unsigned snake)
    : root_(root),
      us_(snake),
      draw_(root.map->rules.constrictor ? constrictor_draw : draw),
      // A hungry snake that is alone has to last, and length only hinders that.
      meal_(root.map->rules.solo && root.map->rules.hunger ? 0 : meal) {
  const Weights& weights = weights_for(root);
  const int share = lateness(root);
  for (std::size_t i = 0; i < weights_.size(); ++i) {
    weights_[i] = weights.early[i] * (late - share) + weights.late[i] * share;
  }
  weights_[Feature::starving] = std::min(weights_[Feature::starving], least_starving * late);
  // These grow with the board, and would drown the others.
  for (const std::size_t i :
       {Feature::ground, Feature::edge, Feature::hazards, Feature::off_centre}) {
    weights_[i] = weights_[i] * usual_cells / std::max(root.map->grid.cell_count(), usual_cells);
  }
}

int Estimate::of(const Game& game) const {
  int ours = 0;
  int best_rival = INT_MIN;
  visit_features(game, [&](unsigned number, const Features& features) {
    const int growth = game.board.snakes()[number].length - root_.board.snakes()[number].length;
    const int score =
        std::inner_product(features.begin(), features.end(), weights_.begin(), 0) / late +
        meal_ * growth;
    if (number == us_) {
      ours = score;
    } else {
      best_rival = std::max(best_rival, score);
    }
  });
  const int rivals = std::popcount(game.alive) - 1;
  return rivals == 0 ? ours : ours - best_rival + further_rival * (rivals - 1);
}

}  // namespace souiller::arena::detail
