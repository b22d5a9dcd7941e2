#include "common/arena/match.hpp"

#include <functional>

#include "common/arena/floor.hpp"
#include "souiller/arena/formats/level.hpp"
#include "souiller/arena/rules/start.hpp"

namespace common {
namespace {

std::optional<int> sole_greatest(const std::vector<int>& values) {
  const auto greatest = std::max_element(values.begin(), values.end());
  if (*greatest == 0 || std::count(values.begin(), values.end(), *greatest) > 1)
    return std::nullopt;
  return static_cast<int>(greatest - values.begin());
}

/// All snakes start in one region, even if the maze's own start is in another.
arena::Rules in_maze(const arena::Rules& rules, snake::Level maze) {
  try {
    arena::Rules floor = arena::normalised(
        {.width = maze.width, .height = maze.height, .wrap = rules.wrap, .walls = maze.walls});
    wall_up_all_but_the_largest_region(floor);
    maze.walls = floor.walls;
    arena::Rules placed = arena::on_level(rules, maze);
    if (const auto error = arena::check_start(placed)) throw souiller::Error(*error);
    return placed;
  } catch (const souiller::Error& error) {
    throw souiller::Error(std::string{"this maze can't hold a match: "} + error.what());
  }
}

std::vector<arena::State> boards_of(const MatchRules& match) {
  const int snakes = match.players + match.rivals;
  require_count("snakes", snakes, 2, max_players + max_rivals);
  require_count("rounds", match.rounds, 1, max_rounds);
  arena::Rules rules = arena::arcade_rules(39, 19, snakes);
  rules.wrap = match.wrap;
  rules.meals_per_dropping = match.meals_per_dropping;
  rules.hunger = true;  // So that every round ends.
  if (match.maze) rules = in_maze(rules, *match.maze);

  souiller::Pcg32 rng{match.seed};
  std::vector<arena::State> boards;
  for (int places = souiller::uniform_below(rng, snakes); std::ssize(boards) < match.rounds;
       places = 1) {
    std::rotate(rules.starts.begin(), rules.starts.begin() + places, rules.starts.end());
    std::rotate(rules.headings.begin(), rules.headings.begin() + places, rules.headings.end());
    boards.push_back(arena::start(rules, souiller::Pcg32{rng()}));
  }
  return boards;
}

}  // namespace

Match::Match(const MatchRules& rules)
    : Rounds(rules.players, boards_of(rules)), plays_every_round_(false) {}

void Match::play(const Move& moves) {
  if (!round_over()) {
    play_turn(moves);
  } else if (!over()) {
    if (const auto snake = round_winner()) ++earlier_wins_.at(static_cast<std::size_t>(*snake));
    begin_round(round() + 1);
  }
}

bool Match::round_over() const {
  bool player_lives = players() == 0;
  for (int snake = 0; snake < players(); ++snake) player_lives |= position().snake(snake).alive();
  return !player_lives || position().over();
}

bool Match::over() const {
  if (!round_over()) return false;
  std::vector<int> ranked = wins();
  ranked.push_back(0);  // A lone snake's runner-up.
  std::sort(ranked.begin(), ranked.end(), std::greater{});
  const int rounds_left = rounds() - round();
  return rounds_left == 0 || (!plays_every_round_ && ranked[0] > ranked[1] + rounds_left);
}

std::optional<int> Match::round_winner() const {
  if (!round_over()) return std::nullopt;
  std::vector<int> lengths(static_cast<std::size_t>(position().snake_count()));
  for (int number = 0; int& length : lengths) {
    const arena::Snake snake = position().snake(number++);
    length = snake.alive() ? snake.length : 0;
  }
  return sole_greatest(lengths);
}

std::vector<int> Match::wins() const {
  std::vector<int> all{earlier_wins_.begin(), earlier_wins_.begin() + position().snake_count()};
  if (const std::optional<int> snake = round_winner()) ++all[static_cast<std::size_t>(*snake)];
  return all;
}

std::optional<int> Match::winner() const { return sole_greatest(wins()); }

}  // namespace common
