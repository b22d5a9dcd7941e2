#include "arena/pilots/evaluation.hpp"

#include <algorithm>
#include <bit>
#include <climits>
#include <numeric>

#include "arena/pilots/weights.hpp"
#include "arena/rules/fill.hpp"
#include "grid/cells.hpp"
#include "grid/x86_vectors.hpp"

namespace souiller::arena::detail {
namespace {

/// The weights were fitted on 11 x 11.
constexpr int usual_cells = 121;

/// Sets the features that need no fill, and the others to 0.
SOUILLER_DETAIL_INLINE void start_features(const Game& game, AllFeatures& all) {
  const Record* const snakes = game.board.snakes();
  int longest = 0;
  int second = 0;
  for (const unsigned number : game.living()) {
    second = std::max(second, std::min<int>(longest, snakes[number].length));
    longest = std::max<int>(longest, snakes[number].length);
  }
  const Grid& grid = game.map->grid;
  const Cell centre{grid.width / 2, grid.height / 2};
  const std::uint8_t* const hazards = game.board.hazards();
  for (const unsigned number : game.living()) {
    const Record& snake = snakes[number];
    const int lead = snake.length - (snake.length == longest ? second : longest);
    Features& features = all[number] = {};
    features[Feature::longer] = std::clamp(lead, -1, 1);
    features[Feature::small_lead] = std::clamp(lead, -3, 3);
    features[Feature::lead] = std::clamp(lead, -8, 8);
    features[Feature::health] = snake.health;
    features[Feature::hunger] = std::max(30 - snake.health, 0);
    features[Feature::in_hazard] = hazards != nullptr && hazards[snake.head] > 0 ? 1 : 0;
    features[Feature::off_centre] =
        grid.wrap ? 0 : moves_between(grid, game.map->cell(snake.head), centre);
  }
}

SOUILLER_DETAIL_INLINE void set_features(const Game& game, AllFeatures& all) {
  start_features(game, all);  // First, so that the processor works on it during the fill.
  std::array<int, max_snakes> moves_to_food;
  moves_to_food.fill(INT_MAX);
  const auto count = [&](const Claim& claim) {
    Features& features = all[claim.snake];
    features[Feature::area] += std::popcount(claim.cells);
    features[Feature::edge] += std::popcount(claim.edge);
    features[Feature::hazards] += std::popcount(claim.hazards);
    features[Feature::food] += std::popcount(claim.food);
    features[Feature::pairs] += claim.pairs;
    moves_to_food[claim.snake] = std::min(moves_to_food[claim.snake], claim.moves_to_food);
  };
  if (game.map->rules.constrictor) {
    fill<Fill::pairs>(game, count);
  } else {
    fill<Fill::area>(game, count);
  }
  constexpr int moves_to_others_food = 20;
  for (const unsigned number : game.living()) {
    Features& features = all[number];
    const int has_food = std::min(features[Feature::food], 1);
    const int moves =
        moves_to_others_food + has_food * (moves_to_food[number] - moves_to_others_food);
    features[Feature::room] = std::min(features[Feature::area], 20);
    features[Feature::food_nearness] = has_food * 240 / (4 + moves);
    features[Feature::starving] = game.map->rules.hunger
                                      ? std::max(moves + 5 - features[Feature::health], 0)
                                      : moves_to_food[number];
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

void find_features(const Game& game, AllFeatures& features) { set_features(game, features); }

int phase_of(const Game& game) {
  int filled = 0;
  for (const unsigned number : game.living()) filled += game.board.snakes()[number].length;
  return std::min(2 * max_phase * filled / std::min(game.map->grid.cell_count(), usual_cells),
                  max_phase);
}

Evaluation::Evaluation(const Game& root, unsigned snake)
    : root_(root),
      us_(snake),
      draw_(root.map->rules.constrictor ? constrictor_draw_value : draw_value),
      // A hungry snake that is alone has to last, and length only hinders that.
      growth_bonus_(root.map->rules.solo && root.map->rules.hunger ? 0 : growth_bonus) {
  const Weights& weights = weights_for(root);
  const int phase = phase_of(root);
  for (std::size_t i = 0; i < weights_.size(); ++i) {
    weights_[i] = weights.early[i] * (max_phase - phase) + weights.late[i] * phase;
  }
  weights_[Feature::starving] = std::min(weights_[Feature::starving], least_starving * max_phase);
  if (!root.map->rules.hunger) {
    // Food that is much further than the nearest counts as none, so that it never outweighs a meal.
    AllFeatures all;
    find_features(root, all);
    const int moves = all[snake][Feature::food] > 0 ? all[snake][Feature::starving] : 0;
    most_starving_ = moves + 8;
    weights_[Feature::starving] = move_to_food * max_phase;
    weights_[Feature::room] = room_without_hunger * max_phase;
  }
  // These grow with the board, and would drown the others.
  for (const std::size_t i :
       {Feature::area, Feature::edge, Feature::hazards, Feature::off_centre, Feature::pairs}) {
    weights_[i] = weights_[i] * usual_cells / std::max(root.map->grid.cell_count(), usual_cells);
  }
}

int Evaluation::of(const Game& game) const {
  return detail::with_wide_vectors([&] { return lead_in(game); });
}

SOUILLER_DETAIL_INLINE int Evaluation::lead_in(const Game& game) const {
  int ours = 0;
  int best_rival = INT_MIN;
  AllFeatures all;
  set_features(game, all);
  for (const unsigned number : game.living()) {
    Features& features = all[number];
    // Seldom written, since the sum would have to wait for that.
    if (features[Feature::starving] > most_starving_) [[unlikely]] {
      features[Feature::starving] = most_starving_;
    }
    const int growth = game.board.snakes()[number].length - root_.board.snakes()[number].length;
    const int score =
        std::inner_product(features.begin(), features.end(), weights_.begin(), 0) / max_phase +
        growth_bonus_ * growth;
    if (number == us_) {
      ours = score;
    } else {
      best_rival = std::max(best_rival, score);
    }
  }
  const int rivals = std::popcount(game.alive) - 1;
  return rivals == 0 ? ours : ours - best_rival + extra_rival * (rivals - 1);
}

}  // namespace souiller::arena::detail
