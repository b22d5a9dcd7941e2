#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "souiller/arena/formats/save.hpp"
#include "souiller/arena/views/drawing.hpp"

namespace common {

namespace arena = souiller::arena;
namespace snake = souiller::snake;

inline constexpr int max_players = 2;
inline constexpr int max_rivals = 3;
inline constexpr int max_rounds = 9;

/// A match needs two snakes.
[[nodiscard]] constexpr int min_rivals(int players) { return 2 - players; }

/// What a match and a tour share: boards of the arena, played one after another. One tick leads
/// from the end of a round to the start of the next. Stored replays rely on the way that both games
/// play, so that may never change. They hold their boards, so those may.
class Rounds {
 public:
  using Move = arena::Moves;

  /// These are the start alone, so store a game only as a replay. Its ticks are safe to play
  /// whatever a reader has filled in.
  static void fields(auto& game, auto&& field) {
    field("players", game.players_);
    field("rounds", game.rounds_);
    for (int round = 1; round <= game.rounds(); ++round)
      field("board", game.boards_[static_cast<std::size_t>(round - 1)]);
  }

  /// Raises an Error for a start that the programs can't show.
  void check() const;

  [[nodiscard]] std::uint64_t checksum() const { return position().checksum(); }
  bool operator==(const Rounds&) const = default;

  [[nodiscard]] const arena::State& position() const { return board_ ? *board_ : boards_[0]; }

  /// The people. Their snakes come first, and pilots steer the rest.
  [[nodiscard]] int players() const { return std::clamp(players_, 0, position().snake_count()); }
  [[nodiscard]] int round() const { return round_; }  ///< From 1.
  [[nodiscard]] int rounds() const { return std::clamp(rounds_, 1, max_rounds); }

  /// What a snake's latest turn did to it. For one that is out, that is the turn of its end.
  [[nodiscard]] arena::EventCells event_cells(const arena::Position& before, int snake) const;

  /// "You", "Player 2", "Rival 1" or, without people, "Snake 1".
  [[nodiscard]] std::string name_of(int snake) const;

 protected:
  Rounds() = default;
  Rounds(int players, const std::vector<arena::State>& boards);

  /// Goes to the start of a round. These two return the board, for edits.
  arena::State& begin_round(int round);
  arena::State& play_turn(const Move& moves);

 private:
  int players_ = 1;
  int rounds_ = 1;
  std::array<arena::State, max_rounds> boards_;

  int round_ = 1;
  std::optional<arena::State> board_;  ///< From the first tick on.
  Move last_moves_;
  std::array<arena::EventCells, arena::max_snakes> ends_;
};

/// Raises an Error unless `count` is in this range.
void require_count(const std::string& what, std::int64_t count, int least, int most);

}  // namespace common
