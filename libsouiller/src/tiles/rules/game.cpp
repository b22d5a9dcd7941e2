#include "souiller/tiles/game.hpp"

#include <algorithm>

#include "basics/range.hpp"
#include "souiller/random/pcg32.hpp"
#include "souiller/tiles/step.hpp"
#include "tiles/rules/access.hpp"

namespace souiller::tiles {

using detail::at;
using souiller::detail::check_range;
using souiller::detail::require;

Game::Game(const Layout& layout, std::int64_t number, bool solvable)
    : Game(deal(layout, number, solvable)) {
  number_ = static_cast<int>(number);
  plain_shuffle_ = !solvable;
}

Game::Game(const State& start) : state_(start), states_{start} {}

int Game::turns_undone() const { return static_cast<int>(states_.size()) - 1 - turns_played_; }

State Game::state_after(int turns) const {
  require(check_range("the number of turns", turns, 0, turns_played_ + turns_undone()));
  return states_[at(turns)];
}

std::optional<Move> Game::move_at(int turn) const {
  if (states_.size() == 1) throw Error("the game has had no turn");
  require(check_range("the turn", turn, 0, turns_played_ + turns_undone() - 1));
  std::vector<int> lifted;
  detail::Access::on_board(states_[at(turn)]).for_each([&](int tile) {
    if (states_[at(turn + 1)].is_gone(tile)) lifted.push_back(tile);
  });
  if (lifted.empty()) return std::nullopt;
  return Move{lifted[0], lifted[1]};
}

void Game::play(Move move) { add_turn(step(state(), move)); }

void Game::reshuffle() {
  Checksum faces;
  for (const int tile : detail::Access::shape(state_.layout()).reading_order) {
    faces.add(state_.is_gone(tile) ? -1 : state_.face(tile));
  }
  Pcg32 rng{faces.value(), static_cast<std::uint64_t>(turns_played_)};
  add_turn(tiles::reshuffle(state(), rng));
}

bool Game::undo() {
  if (turns_played_ == 0) return false;
  state_ = states_[at(--turns_played_)];
  return true;
}

bool Game::redo() {
  if (turns_undone() == 0) return false;
  state_ = states_[at(++turns_played_)];
  return true;
}

void Game::add_time(std::chrono::milliseconds time) {
  elapsed_ += std::clamp(time, std::chrono::milliseconds{0}, max_elapsed - elapsed_);
}

Game Game::restarted() const {
  Game game{state_after(0)};
  game.number_ = number_;
  game.plain_shuffle_ = plain_shuffle_;
  return game;
}

void Game::add_turn(const State& next) {
  const int moves = (states_.front().tiles_left() - next.tiles_left()) / 2;
  if (turns_played_ + 1 - moves > max_reshuffles) {
    throw Error("a game can have at most " + std::to_string(max_reshuffles) + " reshuffles");
  }
  states_.erase(states_.begin() + turns_played_ + 1, states_.end());
  states_.push_back(next);
  state_ = next;
  ++turns_played_;
}

}  // namespace souiller::tiles
