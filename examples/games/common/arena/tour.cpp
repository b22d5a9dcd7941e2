#include "common/arena/tour.hpp"

#include <utility>

#include "souiller/arena/formats/level.hpp"
#include "souiller/arena/rules/edit.hpp"
#include "souiller/arena/rules/start.hpp"

namespace common {
namespace {

constexpr int meals_per_gold = 3;

std::vector<arena::State> mazes_for(int players, int meals_per_dropping, std::uint64_t seed) {
  const std::vector<std::pair<std::string_view, std::vector<arena::Portal>>> mazes{
      {"orchard", {}},
      {"crossroads", {}},
      {"arena", {}},
      {"rooms", {{{6, 14}, {32, 4}}}},
      {"slalom", {{{3, 5}, {35, 5}}}},
      {"coil", {{{19, 9}, {36, 5}}}}};
  require_count("players", players, 1, max_players);
  arena::Rules rules = arena::arcade_rules(39, 19, players);
  rules.solo = true;
  rules.minimum_food = players + 1;  // Golden food counts, and must not be all that there is.
  rules.meals_per_dropping = meals_per_dropping;
  souiller::Pcg32 rng{seed};
  std::vector<arena::State> boards;
  for (const auto& [maze, portals] : mazes) {
    const int points = 10 * static_cast<int>(boards.size() + 1);
    rules.food_kinds = {{.growth = 2, .points = points},
                        {.growth = 0, .points = 5 * points, .weight = 0}};
    rules.portals = portals;
    boards.push_back(
        arena::start(arena::on_level(rules, snake::maze(maze)), souiller::Pcg32{rng()}));
  }
  return boards;
}

}  // namespace

Tour::Tour(int players, int meals_per_dropping, std::uint64_t seed)
    : Rounds(players, mazes_for(players, meals_per_dropping, seed)) {}

int Tour::lives(int player) const {
  return first_lives - crashes_.at(static_cast<std::size_t>(player));
}

std::int64_t Tour::points(int player) const { return points_.at(static_cast<std::size_t>(player)); }

bool Tour::over() const {
  int lives_left = 0;
  for (int player = 0; player < players(); ++player) lives_left += lives(player);
  return lives_left == 0 || finished();
}

void Tour::play(const Move& moves) {
  if (over()) return;
  if (round_over()) return next_round();
  arena::State& board = play_turn(moves);
  if (gold_ && (--gold_->turns_left == 0 || board.food_kind_at(gold_->cell) != golden_kind)) {
    board = arena::remove_food(std::move(board), gold_->cell);
    gold_.reset();
  }
  for (std::size_t player = 0; std::cmp_less(player, players()); ++player) {
    const arena::Events events = board.snake(static_cast<int>(player)).events;
    if (events.eliminated) {
      ++crashes_.at(player);
      crashed_ = true;
    } else if (const std::optional<int> kind = events.ate) {
      points_.at(player) += board.rules().food_kinds[static_cast<std::size_t>(*kind)].points;
      if (kind != golden_kind && ++meals_ % meals_per_gold == 0) offer_gold(board);
    }
  }
}

void Tour::offer_gold(arena::State& board) {
  if (gold_ || meals_left() == 0 || board.free_count() == 0) return;
  souiller::Pcg32 rng{board.checksum()};
  gold_ = {board.nth_free(souiller::uniform_below(rng, board.free_count()))};
  board = arena::place_food(std::move(board), gold_->cell, golden_kind);
}

void Tour::next_round() {
  const bool cleared = meals_left() == 0;
  const std::uint64_t seed = position().checksum();  // So that a new life has new food.
  arena::State& board = begin_round(round() + (cleared ? 1 : 0));
  board = arena::resume(board, seed);
  for (int player = 0; player < players(); ++player) {
    if (lives(player) == 0) board = arena::remove_snake(std::move(board), player);
  }
  if (cleared) meals_ = 0;
  crashed_ = false;
  gold_.reset();
}

}  // namespace common
