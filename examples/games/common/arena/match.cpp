#include "common/arena/match.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>

#include "common/arena/line_up.hpp"
#include "souiller/arena/rules/edit.hpp"
#include "souiller/arena/rules/start.hpp"
#include "souiller/arena/rules/step.hpp"

namespace common {
namespace {

std::optional<int> sole_greatest(const std::vector<int>& values) {
  const auto greatest = std::max_element(values.begin(), values.end());
  if (*greatest == 0 || std::count(values.begin(), values.end(), *greatest) > 1)
    return std::nullopt;
  return static_cast<int>(greatest - values.begin());
}

arena::Position first_position(const MatchRules& rules) {
  const auto require = [](const std::string& what, std::int64_t count, int least, int most) {
    if (count >= least && count <= most) return;
    throw souiller::Error(
        fmt::format("a match has from {} to {} {}, not {}", least, most, what, count));
  };
  require("players", rules.players, 1, max_players);
  require("rivals", rules.rivals, 0, max_rivals);
  require("rounds", rules.rounds, 1, max_rounds);
  require("walls", std::ssize(rules.walls), 0, arena::max_side * arena::max_side);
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

Match::Match(MatchRules rules)
    : rules_(std::move(rules)),
      first_(std::make_shared<const arena::Position>(first_position(rules_))),
      board_(board_of_round()) {}

Match::Match(const arena::State& board)
    : rules_{.players = 0, .rivals = board.snake_count(), .rounds = 1},
      first_(std::make_shared<const arena::Position>(board.position())),
      phase_(Phase::playing),
      board_(board) {
  if (board.over()) end_round();
}

Match Match::checked_start() const {
  if (Match start{rules_}; start == *this) return start;
  throw souiller::Error("the match does not start as its rules say");
}

bool Match::operator==(const Match& other) const {
  return std::tie(rules_, round_, phase_, ticks_left_, wins_, board_) ==
         std::tie(other.rules_, other.round_, other.phase_, other.ticks_left_, other.wins_,
                  other.board_);
}

arena::State Match::board_of_round() const {
  souiller::Pcg32 rng{rules().seed * max_rounds + static_cast<unsigned>(round_)};
  arena::Position position = *first_;
  for (int food = 0; food < position.snake_count() && position.free_count() > 0; ++food) {
    const int place = souiller::uniform_below(rng, position.free_count());
    position = arena::place_food(position, position.nth_free(place));
  }
  return arena::resume(position, rng);
}

void Match::play(const Move& moves) {
  if (!first_) *this = checked_start();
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
  last_moves_ = moves;
  bool player_lives = rules_.players == 0;
  for (int snake = 0; snake < board_.snake_count(); ++snake) {
    player_lives = player_lives || (snake < rules().players && board_.snake(snake).alive());
    if (!board_.snake(snake).events.eliminated) continue;
    ends_[static_cast<std::size_t>(snake)] = arena::event_cells(before, moves, board_, snake);
  }
  if (!player_lives || board_.over()) end_round();
}

void Match::end_round() {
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

arena::EventCells Match::event_cells(const arena::Position& before, int snake) const {
  if (!board_.snake(snake).alive()) return ends_[static_cast<std::size_t>(snake)];
  return arena::event_cells(before, last_moves_, board_, snake);
}

std::optional<int> Match::winner() const { return sole_greatest(wins_); }

std::string Match::name_of(int snake) const {
  if (rules().players == 0) return "Snake " + std::to_string(snake + 1);
  if (snake >= rules().players) return "Rival " + std::to_string(snake - rules().players + 1);
  return rules().players == 1 ? "You" : "Player " + std::to_string(snake + 1);
}

}  // namespace common
