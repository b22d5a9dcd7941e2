#include "souiller/tiles/rules/game.hpp"

#include <algorithm>

#include "basics/range.hpp"
#include "souiller/random/pcg32.hpp"
#include "souiller/tiles/rules/step.hpp"
#include "tiles/rules/access.hpp"

namespace souiller::tiles {

using detail::at;

Game::Game(const Layout& layout, std::int64_t number, bool solvable)
    : Game(deal(layout, number, solvable)) {
  number_ = static_cast<int>(number);
  plain_shuffle_ = !solvable;
}

void detail::advance(Reshufflable& game, const Reshufflable::Move& turn) {
  const auto* const move = std::get_if<Move>(&turn);
  game.state = move != nullptr ? step(game.state, *move) : std::get<State>(turn);
}

// A game is short, and clients look at all its states, so it keeps many copies.
Game::Game(const State& start) : history_({start}, {}, /*spacing=*/8) {}

State Game::state_after(int turns) const { return history_.state_after(at(turns)).state; }

std::optional<Move> Game::move_at(int turn) const {
  if (history_.moves().empty()) throw Error("the game has had no turn");
  detail::require_range("the turn", turn, 0, turns_played() + turns_undone() - 1);
  const auto* const move = std::get_if<Move>(&history_.moves()[at(turn)]);
  return move != nullptr ? std::optional{*move} : std::nullopt;
}

void Game::play(Move move) {
  detail::require(check_move(state(), move));
  history_.play(Move{std::min(move.first, move.second), std::max(move.first, move.second)});
}

void Game::reshuffle() {
  Checksum faces;
  for (const int tile : detail::Access::shape(state().layout()).reading_order) {
    faces.add(state().is_gone(tile) ? -1 : state().face(tile));
  }
  Pcg32 rng{faces.value(), static_cast<std::uint64_t>(turns_played())};
  add_reshuffle(tiles::reshuffle(state(), rng));
}

void Game::reshuffle_from_seed(std::uint64_t seed) {
  add_reshuffle(tiles::reshuffle(state(), Pcg32{seed}));
}

bool Game::undo() { return history_.undo(); }
bool Game::redo() { return history_.redo(); }

void Game::add_time(std::chrono::milliseconds time) {
  elapsed_ += std::clamp(time, std::chrono::milliseconds{0}, max_elapsed - elapsed_);
}

std::chrono::nanoseconds Game::add_frame_time(std::chrono::nanoseconds time) {
  const auto whole = std::chrono::floor<std::chrono::milliseconds>(time);
  if (state().tiles_left() > 0) add_time(whole);
  return time - whole;
}

Game Game::restarted() const {
  Game game{state_after(0)};
  game.number_ = number_;
  game.plain_shuffle_ = plain_shuffle_;
  return game;
}

void Game::add_reshuffle(const State& next) {
  const int moves = (history_.first().state.tiles_left() - next.tiles_left()) / 2;
  if (turns_played() + 1 - moves > max_reshuffles) {
    throw Error("a game can have at most " + std::to_string(max_reshuffles) + " reshuffles");
  }
  history_.play(next);
}

}  // namespace souiller::tiles
