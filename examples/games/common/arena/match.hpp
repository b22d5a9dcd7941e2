#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "souiller/arena/rules/state.hpp"
#include "souiller/arena/views/drawing.hpp"

namespace common {

namespace arena = souiller::arena;
namespace snake = souiller::snake;

inline constexpr int max_players = 2;
inline constexpr int max_rivals = 3;
inline constexpr int max_rounds = 9;

struct MatchRules {
  int width = 39;
  int height = 19;
  std::vector<souiller::Cell> walls{};
  bool wrap = false;
  int meals_per_dropping = 3;
  int players = 1;  ///< People. Their snakes come first.
  int rivals = 1;   ///< Pilots.
  int rounds = 3;
  std::uint64_t seed = 0;

  static void fields(auto& rules, auto&& field) {
    field("width", rules.width);
    field("height", rules.height);
    field("walls", rules.walls);
    field("wrap", rules.wrap);
    field("meals_per_dropping", rules.meals_per_dropping);
    field("players", rules.players);
    field("rivals", rules.rivals);
    field("rounds", rules.rounds);
    field("seed", rules.seed);
  }
  friend bool operator==(const MatchRules&, const MatchRules&) = default;
};

/// Rounds of the arena, as one engine::Game. The snakes stand still for some ticks before and after
/// each round. Stored replays rely on it, so nothing here may ever play otherwise.
class Match {
 public:
  using Move = arena::Moves;
  enum class Phase : std::uint8_t { ready, playing, result };

  static constexpr std::string_view name = "match";
  static void fields(auto& match, auto&& field) {
    field("rules", match.rules_);
    field("round", match.round_);
    field("phase", match.phase_);
    field("ticks_left", match.ticks_left_);
    field("wins", match.wins_);
    field("board", match.board_);
  }

  /// A blank for a reader to fill. Its first tick raises what `checked_start` does.
  Match() = default;

  /// Raises an Error for bad rules, or if the board has no room for the snakes.
  explicit Match(MatchRules rules);

  /// A plain arena game as one round without people, to be watched but not saved.
  explicit Match(const arena::State& board);

  /// The start that the rules give. Raises an Error if this match is anything else.
  [[nodiscard]] Match checked_start() const;

  friend void advance(Match& match, const Move& moves) { match.play(moves); }
  [[nodiscard]] bool over() const { return phase_ == Phase::result && round_ == rules_.rounds; }
  bool operator==(const Match& other) const;

  [[nodiscard]] const MatchRules& rules() const { return rules_; }
  [[nodiscard]] const arena::State& board() const { return board_; }
  [[nodiscard]] Phase phase() const { return phase_; }
  [[nodiscard]] int round() const { return round_; }            ///< From 1.
  [[nodiscard]] int ticks_left() const { return ticks_left_; }  ///< Of standing still.
  [[nodiscard]] const std::vector<int>& wins() const { return wins_; }

  /// The longest living snake. A round ends when one snake is left, or no player's.
  [[nodiscard]] std::optional<int> round_winner() const;

  /// The snake that has won the most rounds, unless there is a tie.
  [[nodiscard]] std::optional<int> winner() const;

  /// What a snake's latest turn did to it. For one that is out, that is the turn of its end.
  [[nodiscard]] arena::EventCells event_cells(const arena::Position& before, int snake) const;

  /// "You", "Player 2", "Rival 1" or, without people, "Snake 1".
  [[nodiscard]] std::string name_of(int snake) const;

 private:
  [[nodiscard]] arena::State board_of_round() const;
  void play(const Move& moves);
  void play_turn(const Move& moves);
  void end_round();

  static constexpr int interlude_ticks = 16;

  MatchRules rules_;
  std::shared_ptr<const arena::Position> first_;  ///< Without food. Null in a match that was read.
  int round_ = 1;
  Phase phase_ = Phase::ready;
  int ticks_left_ = interlude_ticks;
  arena::State board_;
  std::vector<int> wins_ = std::vector<int>(static_cast<std::size_t>(board_.snake_count()));
  Move last_moves_;
  std::vector<arena::EventCells> ends_ = std::vector<arena::EventCells>(wins_.size());
};

}  // namespace common
