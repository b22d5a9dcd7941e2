#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "souiller/engine/game.hpp"
#include "souiller/error.hpp"

namespace souiller::engine {

namespace detail {
struct HistoryAccess;
}  // namespace detail

/// A start and its moves: undo, redo, replay and rollback for any game. Turns count from 0.
///
/// A call that raises an error, such as the game's own for an illegal move, changes nothing, since
/// it plays on a copy. A move after the end of the game is kept but has no effect, since `amend`
/// may bring it back into play.
template <Game G>
class History {
 public:
  using Move = typename G::Move;  ///< What a turn plays.

  /// The least turns between two copies of the game, unless the constructor is given a number.
  static constexpr std::size_t default_spacing = 2048;

  /// Begins at `start`. Any `moves` count as undone, so `redo` and `go_to` play them.
  ///
  /// It keeps a copy of the game every `spacing` turns, and a few more of the latest turns. So
  /// going back never replays more than `spacing` turns, and memory grows by those copies and one
  /// move a turn. By default, a game of more than 2,048 cells or fields is copied once in that many
  /// turns. A game without `fields` can tell that size by a member `memory_size()`.
  explicit History(G start, std::vector<Move> moves = {}, std::optional<std::size_t> spacing = {})
      : state_(start),
        scratch_(start),
        moves_(std::move(moves)),
        spacing_(spacing ? (std::max)(*spacing, recent_spacing)
                         : (std::max)(detail::memory_size(start), default_spacing)) {
    checkpoints_.push_back(std::move(start));
  }

  /// The game before the first turn.
  [[nodiscard]] const G& first() const& { return checkpoints_.front(); }
  [[nodiscard]] G first() const&& { return checkpoints_.front(); }  ///< A temporary gives a copy.

  /// A reference follows the game through its turns.
  [[nodiscard]] const G& state() const& { return state_; }
  [[nodiscard]] G state() const&& { return state_; }  ///< A temporary gives a copy.

  /// How many turns `undo` can take back.
  [[nodiscard]] std::size_t turns_played() const { return played_; }
  /// How many turns `redo` can play again.
  [[nodiscard]] std::size_t turns_undone() const { return moves_.size() - played_; }

  /// The move of each turn, the undone ones included.
  [[nodiscard]] const std::vector<Move>& moves() const& { return moves_; }
  [[nodiscard]] std::vector<Move> moves() const&& { return moves_; }  ///< A copy.

  /// The game after so many turns, from 0 to `moves().size()`.
  [[nodiscard]] G state_after(std::size_t turns) const {
    require_turn_count(turns);
    const auto [from, known] = latest_up_to(turns);
    G game = *known;
    for (std::size_t turn = from; turn < turns; ++turn) apply(game, moves_[turn]);
    return game;
  }

  /// A new turn, which takes the place of those that were undone.
  void play(Move move) {
    replay(played_ + 1, played_, &move);
    drop_moves_from(played_ - 1);
    moves_.push_back(std::move(move));
  }

  /// Plays new turns for as long as `choose(game)` gives a move, and not `std::nullopt`. It copies
  /// the game once in all, where `play` does so for each turn.
  template <class Choose>
  void play_while(Choose&& choose) {
    scratch_ = state_;
    pending_.clear();
    std::vector<Move> chosen;
    while (std::optional<Move> move = choose(std::as_const(scratch_))) {
      apply(scratch_, *move);
      chosen.push_back(*std::move(move));
      const std::size_t turns = played_ + chosen.size();
      if (turns % spacing_ == 0) pending_.push_back({turns, scratch_});
    }
    if (chosen.empty()) return;
    drop_undone();
    moves_.insert(moves_.end(), chosen.begin(), chosen.end());
    commit(moves_.size(), played_);
  }

  /// Takes back the last turn. Returns false if there is none.
  bool undo() {
    if (played_ == 0) return false;
    go_to(played_ - 1);
    return true;
  }

  /// Plays the next undone turn again. Returns false if there is none.
  bool redo() {
    if (turns_undone() == 0) return false;
    go_to(played_ + 1);
    return true;
  }

  /// Undoes or redoes until so many turns are played, from 0 to `moves().size()`.
  void go_to(std::size_t turns) {
    require_turn_count(turns);
    replay(turns, turns, nullptr);
  }

  /// Forgets the undone turns, so that neither `redo` nor the history's text has them.
  void drop_undone() {
    drop_checkpoints_after(played_);
    drop_moves_from(played_);
  }

  /// Changes the move of a turn that has been played, and plays the later ones again: the rollback
  /// for an input that came late. Undone turns are dropped.
  void amend(std::size_t turn, Move move) {
    if (turn >= played_) {
      detail::fail("turn " + std::to_string(turn) + " has not been played: " +
                   std::to_string(played_) + " have, and they are counted from 0");
    }
    replay(played_, turn, &move);
    moves_[turn] = std::move(move);
    drop_moves_from(played_);
  }

  friend bool operator==(const History& a, const History& b) {
    return a.played_ == b.played_ && a.first() == b.first() && a.moves_ == b.moves_;
  }

 private:
  friend detail::HistoryAccess;

  static constexpr std::size_t recent_spacing = 8;

  struct Snapshot {
    std::size_t turns;
    G game;
  };

  static void apply(G& game, const Move& move) {
    if (!game.over()) detail::make_move(game, move);
  }

  void require_turn_count(std::size_t turns) const {
    detail::require_range("the number of turns", static_cast<std::int64_t>(turns), 0,
                          std::ssize(moves_));
  }

  void drop_moves_from(std::size_t turn) {
    while (moves_.size() > turn) moves_.pop_back();
  }

  void drop_checkpoints_after(std::size_t turns) {
    while ((checkpoints_.size() - 1) * spacing_ > turns) checkpoints_.pop_back();
  }

  /// Whether to keep the game after `turns` while `now` are played. The rounder the number, the
  /// longer it stays, so the gaps between recent snapshots grow with their age.
  [[nodiscard]] bool is_recent(std::size_t turns, std::size_t now) const {
    const std::size_t lowest_bit = turns & (0 - turns);
    return lowest_bit >= recent_spacing && turns <= now &&
           now - turns <= 2 * (std::min)(lowest_bit, spacing_);
  }

  /// The latest game that is at hand after at most so many turns, with its number of turns.
  [[nodiscard]] std::pair<std::size_t, const G*> latest_up_to(std::size_t turns) const {
    if (turns == played_) return {played_, &state_};
    const std::size_t checkpoint = (std::min)(turns / spacing_, checkpoints_.size() - 1);
    std::pair<std::size_t, const G*> latest{checkpoint * spacing_, &checkpoints_[checkpoint]};
    const auto consider = [&](std::size_t after, const G& game) {
      if (after > latest.first && after <= turns) latest = {after, &game};
    };
    for (const Snapshot& snapshot : recent_) consider(snapshot.turns, snapshot.game);
    consider(played_, state_);
    return latest;
  }

  /// Makes the game after `target` turns the present one. The moves before turn `changed` are as
  /// they were. If there is a `new_move`, it is played at that turn.
  void replay(std::size_t target, std::size_t changed, const Move* new_move) {
    const auto [from, known] = latest_up_to(changed);
    scratch_ = *known;
    pending_.clear();
    for (std::size_t turn = from; turn < target;) {
      const bool is_new = new_move != nullptr && turn == changed;
      is_new ? apply(scratch_, *new_move) : apply(scratch_, moves_[turn]);
      ++turn;
      if (is_recent(turn, target) || turn % spacing_ == 0) pending_.push_back({turn, scratch_});
    }

    // The game's own code has run without an error, so the history can change now.
    if (new_move != nullptr) drop_checkpoints_after(changed);
    commit(target, changed);
  }

  /// Makes `scratch_` the game after `target` turns, and keeps the snapshots that are `pending_`.
  void commit(std::size_t target, std::size_t changed) {
    std::erase_if(recent_, [&](const Snapshot& snapshot) {
      return snapshot.turns > changed || !is_recent(snapshot.turns, target);
    });
    for (Snapshot& snapshot : pending_) {
      const bool is_checkpoint = snapshot.turns == checkpoints_.size() * spacing_;
      is_checkpoint ? checkpoints_.push_back(std::move(snapshot.game))
                    : recent_.push_back(std::move(snapshot));
    }
    pending_.clear();
    std::swap(state_, scratch_);
    played_ = target;
  }

  G state_;
  G scratch_;  ///< Where turns are tried, so that an error leaves `state_` alone.
  std::vector<Snapshot> pending_;  ///< The snapshots of those turns.
  std::vector<Move> moves_;
  std::size_t played_ = 0;
  std::size_t spacing_;
  std::vector<G> checkpoints_;  ///< After 0, `spacing_`, twice that many turns, and so on.
  std::vector<Snapshot> recent_;
};

/// For Python's garbage collector.
struct detail::HistoryAccess {
  /// Calls `visit` with each copy of the game that a history holds.
  template <class G, class Visit>
  static void for_each_game(const History<G>& history, const Visit& visit) {
    visit(history.state_);
    visit(history.scratch_);
    for (const G& game : history.checkpoints_) visit(game);
    for (const auto& snapshot : history.recent_) visit(snapshot.game);
  }
};

}  // namespace souiller::engine
