#include "common/arena/rounds.hpp"

#include <fmt/format.h>

#include "souiller/arena/rules/step.hpp"

namespace common {

void require_count(const std::string& what, std::int64_t count, int least, int most) {
  if (count >= least && count <= most) return;
  throw souiller::Error(
      fmt::format("there must be from {} to {} {}, not {}", least, most, what, count));
}

Rounds::Rounds(int players, const std::vector<arena::State>& boards)
    : players_(players), rounds_(static_cast<int>(boards.size())) {
  std::copy_n(boards.begin(), std::min(rounds_, max_rounds), boards_.begin());
  check();
}

void Rounds::check() const {
  require_count("rounds", rounds_, 1, max_rounds);
  for (const arena::State& board : boards_) {
    const arena::Rules& rules = board.rules();
    require_count("players", players_, 0, std::min(max_players, rules.snakes));
    if (rules.snakes > max_players + max_rivals || rules.shrink_every > 0 || rules.snail_mode ||
        !board.hazards().empty())
      throw souiller::Error("this program shows no arena with hazards or more than five snakes");
  }
}

arena::State& Rounds::begin_round(int round) {
  round_ = round;
  ends_ = {};
  return board_.emplace(boards_.at(static_cast<std::size_t>(round - 1)));
}

arena::State& Rounds::play_turn(const Move& moves) {
  const arena::Position before = position().position();
  arena::State& board = board_ ? *board_ : begin_round(1);
  arena::advance(board, moves);
  last_moves_ = moves;
  for (int snake = 0; snake < board.snake_count(); ++snake) {
    if (!board.snake(snake).events.eliminated) continue;
    ends_.at(static_cast<std::size_t>(snake)) = arena::event_cells(before, moves, board, snake);
  }
  return board;
}

arena::EventCells Rounds::event_cells(const arena::Position& before, int snake) const {
  if (!position().snake(snake).alive()) return ends_.at(static_cast<std::size_t>(snake));
  return arena::event_cells(before, last_moves_, position(), snake);
}

std::string Rounds::name_of(int snake) const {
  if (players() == 0) return "Snake " + std::to_string(snake + 1);
  if (snake >= players()) return "Rival " + std::to_string(snake - players() + 1);
  return players() == 1 ? "You" : "Player " + std::to_string(snake + 1);
}

}  // namespace common
