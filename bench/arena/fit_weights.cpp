// Fits the weights of the search's evaluation to its own games, and prints them for `weights.hpp`.
//
//   fit_weights RULESET SNAKES GAMES NODES [SEED]
//
// The model gives each snake a chance to win in proportion to exp(score). Its target at each turn
// is a mean of what the search thinks on the later turns, and of the result: TD(lambda).
#include <algorithm>
#include <cmath>
#include <iostream>
#include <numeric>
#include <string>
#include <vector>

#include "arena/pilots/evaluation.hpp"
#include "souiller/arena/pilots/pilot.hpp"
#include "souiller/arena/rules/start.hpp"

namespace souiller::arena {
namespace {

using detail::Feature;
using Chances = std::array<double, max_snakes>;

/// The early weights, and then the late ones.
constexpr std::size_t weight_count = 2 * Feature::count;
using Vector = std::array<double, weight_count>;
using Matrix = std::array<Vector, weight_count>;

/// A living snake on one turn.
struct Sample {
  unsigned snake;
  Vector inputs;
  double chance;
};
using Turn = std::vector<Sample>;

void normalise(Turn& turn) {
  double total = 0;
  for (const Sample& sample : turn) total += sample.chance;
  for (Sample& sample : turn) sample.chance /= total;
}

/// Plays a turn, and gives each snake with the chance that its search saw.
Turn play_turn(State& state, std::int64_t nodes, Pcg32& rng) {
  const detail::Game& game = detail::Access::game(state);
  detail::AllFeatures features{};
  detail::find_features(game, features);
  const double phase = double{1} * detail::phase_of(game) / detail::max_phase;
  Turn turn;
  Moves moves;
  for (const unsigned snake : game.living()) {
    const int number = static_cast<int>(snake);
    const Analysis analysis = analyse(state, number, {.nodes = nodes, .best_only = true});
    const double odds = *analysis.values[static_cast<std::size_t>(analysis.move)] / 1000;
    Sample& sample =
        turn.emplace_back(Sample{snake, {}, 1 / (1 + std::exp(-std::clamp(odds, -8., 8.)))});
    for (std::size_t i = 0; i < Feature::count; ++i) {
      sample.inputs[i] = features[snake][i] * (1 - phase);
      sample.inputs[Feature::count + i] = features[snake][i] * phase;
    }
    // A random opening makes the games differ more.
    moves[snake] = state.turn() < 3 ? pilot_named("random", rng())(state, number) : analysis.move;
  }
  normalise(turn);
  advance(state, moves);
  return turn;
}

/// Adds the turns of a game that a duel's weights play, or those that a crowd's do.
void add_game(const Rules& rules, std::uint64_t seed, std::int64_t nodes, std::vector<Turn>& all) {
  State state = start(rules, seed);
  Pcg32 rng{seed};
  std::vector<Turn> turns;
  while (!state.over() && state.turn() < patience(rules)) {
    turns.push_back(play_turn(state, nodes, rng));
  }
  constexpr double lambda = 0.97;
  Chances later{};
  for (const Sample& sample : turns.back()) {
    later[sample.snake] =
        !state.winner() || state.snake(static_cast<int>(sample.snake)).alive() ? 1 : 0;
  }
  std::reverse(turns.begin(), turns.end());
  for (Turn& turn : turns) {
    for (Sample& sample : turn) {
      sample.chance = lambda * later[sample.snake] + (1 - lambda) * sample.chance;
    }
    normalise(turn);
    for (const Sample& sample : turn) later[sample.snake] = sample.chance;
    if ((turn.size() > 2) == (rules.snakes > 2)) all.push_back(turn);
  }
}

/// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivots.
Vector solve(Matrix matrix, Vector right) {
  for (std::size_t pivot = 0; pivot < weight_count; ++pivot) {
    for (std::size_t row = 0; row < weight_count; ++row) {
      const double times = row == pivot ? 0 : matrix[row][pivot] / matrix[pivot][pivot];
      for (std::size_t i = 0; i < weight_count; ++i) matrix[row][i] -= times * matrix[pivot][i];
      right[row] -= times * right[pivot];
    }
  }
  for (std::size_t i = 0; i < weight_count; ++i) right[i] /= matrix[i][i];
  return right;
}

/// Adds one turn to the gradient and the Hessian of the cross-entropy.
void add_derivatives(const Turn& targets, const Vector& weights, Vector& gradient,
                     Matrix& hessian) {
  Turn model = targets;
  for (Sample& sample : model) {
    sample.chance =
        std::exp(std::inner_product(weights.begin(), weights.end(), sample.inputs.begin(), 0.));
  }
  normalise(model);
  Vector mean{};
  for (const Sample& sample : model) {
    for (std::size_t i = 0; i < weight_count; ++i) mean[i] += sample.chance * sample.inputs[i];
  }
  for (std::size_t place = 0; place < model.size(); ++place) {
    const auto& [snake, inputs, chance] = model[place];
    for (std::size_t i = 0; i < weight_count; ++i) {
      gradient[i] += (chance - targets[place].chance) * inputs[i];
      const double spread = chance * (inputs[i] - mean[i]);
      for (std::size_t j = 0; j < weight_count; ++j)
        hessian[i][j] += spread * (inputs[j] - mean[j]);
    }
  }
}

/// Whether it would reward a danger. Good games are so seldom in some that their fit is noise.
bool has_wrong_sign(std::size_t place, double weight) {
  const std::size_t feature = place % Feature::count;
  if (feature == Feature::area || feature == Feature::room) return weight < 0;
  return (feature == Feature::hunger || feature == Feature::starving) && weight > 0;
}

/// Newton's method. A penalty on the weights' squares keeps those of rare features small, and a
/// huge one holds at 0 those that take the wrong sign.
Vector fit(const std::vector<Turn>& turns) {
  Vector penalties;
  penalties.fill(100);
  Vector weights{};
  for (int round = 0; round < 12; ++round) {
    Vector gradient{};
    Matrix hessian{};
    for (std::size_t i = 0; i < weight_count; ++i) {
      if (round > 3 && has_wrong_sign(i, weights[i])) penalties[i] = 1e15;
      gradient[i] = penalties[i] * weights[i];
      hessian[i][i] = penalties[i];
    }
    for (const Turn& turn : turns) add_derivatives(turn, weights, gradient, hessian);
    const Vector change = solve(hessian, gradient);
    for (std::size_t i = 0; i < weight_count; ++i) weights[i] -= change[i];
  }
  return weights;
}

}  // namespace
}  // namespace souiller::arena

int main(int count, char** arguments) try {
  namespace arena = souiller::arena;
  if (count < 5)
    throw std::invalid_argument("usage: fit_weights RULESET SNAKES GAMES NODES [SEED]");
  const arena::Rules rules = arena::battlesnake_rules(arguments[1], std::stoi(arguments[2]));
  const std::uint64_t first = count > 5 ? std::stoull(arguments[5]) : 0;
  std::vector<arena::Turn> turns;
  for (std::uint64_t game = 0; game < std::stoull(arguments[3]); ++game) {
    arena::add_game(rules, first + game, std::stoll(arguments[4]), turns);
  }
  const arena::Vector weights = arena::fit(turns);
  for (std::size_t i = 0; i < weights.size(); ++i) {
    std::cout << (i == 0                       ? "{{"
                  : i == arena::Feature::count ? "},\n {"
                                               : ", ")
              << std::lround(1000 * weights[i]);
  }
  std::cout << "}}\n";
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
