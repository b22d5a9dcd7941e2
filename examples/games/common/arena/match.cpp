#include "common/arena/match.hpp"

#include <algorithm>

#include "common/arena/line_up.hpp"
#include "souiller/arena/rules/edit.hpp"
#include "souiller/arena/rules/start.hpp"

namespace common {
namespace {

std::optional<int> sole_greatest(const std::vector<int>& values) {
  const auto greatest = std::max_element(values.begin(), values.end());
  if (std::count(values.begin(), values.end(), *greatest) > 1) return std::nullopt;
  return static_cast<int>(greatest - values.begin());
}

arena::Position first_position(const MatchRules& rules) {
  const int snakes = rules.players + rules.rivals;
  if (snakes < 2) throw souiller::Error("a match needs a second player or a rival");
  return line_up({.width = rules.width,
                  .height = rules.height,
                  .snakes = snakes,
                  .wrap = rules.wrap,
                  .minimum_food = snakes,
                  .food_spawn_chance = 0,
                  .walls = rules.walls,
                  .meals_per_dropping = rules.meals_per_dropping,
                  .ignore_turning_back = true});
}

}  // namespace

Match::Match(const MatchRules& rules)
    : setup_(std::make_shared<const Setup>(Setup{rules, first_position(rules)})),
      wins_(static_cast<std::size_t>(board_.snake_count())),
      remains_(wins_.size()) {}

arena::State Match::board_of_round() const {
  souiller::Pcg32 rng{rules().seed * max_rounds + static_cast<unsigned>(round_)};
  arena::Position position = setup_->first;
  for (int food = 0; food < position.snake_count() && position.free_count() > 0; ++food) {
    const int place = souiller::uniform_below(rng, position.free_count());
    position = arena::place_food(position, position.nth_free(place));
  }
  return arena::resume(position, rng);
}

void Match::play(const Move& moves) {
  if (phase_ == Phase::playing) return play_turn(moves);
  if (over() || --ticks_left_ > 0) return;
  ticks_left_ = interlude_ticks;
  phase_ = phase_ == Phase::ready ? Phase::playing : Phase::ready;
  if (phase_ == Phase::playing) return;
  ++round_;
  board_ = board_of_round();
}

void Match::play_turn(const Move& moves) {
  const arena::Position before = board_.position();
  arena::advance(board_, moves);
  bool player_lives = false;
  for (int snake = 0; snake < board_.snake_count(); ++snake) {
    player_lives = player_lives || (snake < rules().players && board_.snake(snake).alive());
    if (!board_.snake(snake).events.eliminated) continue;
    remains_[static_cast<std::size_t>(snake)] = {
        before.body(snake), souiller::snake::steer(before.snake(snake).heading, moves[snake])};
  }
  if (player_lives && !board_.over()) return;
  phase_ = Phase::result;
  if (const std::optional<int> snake = round_winner()) ++wins_[static_cast<std::size_t>(*snake)];
}

std::optional<int> Match::round_winner() const {
  std::vector<int> lengths;
  lengths.reserve(wins_.size());
  for (int snake = 0; snake < board_.snake_count(); ++snake) {
    lengths.push_back(board_.snake(snake).alive() ? board_.snake(snake).length : 0);
  }
  return sole_greatest(lengths);
}

std::optional<int> Match::winner() const { return sole_greatest(wins_); }

std::uint64_t Match::checksum() const {
  souiller::Checksum all;
  board_.add_to(all);
  for (const int number :
       {rules().players, rules().rounds, round_, static_cast<int>(phase_), ticks_left_}) {
    all.add(number);
  }
  for (const int count : wins_) all.add(count);
  return all.value();
}

std::string Match::name_of(int snake) const {
  if (snake >= rules().players) return "Rival " + std::to_string(snake - rules().players + 1);
  return rules().players == 1 ? "You" : "Player " + std::to_string(snake + 1);
}

}  // namespace common
