#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "souiller/arena/rules/state.hpp"

namespace common {

namespace arena = souiller::arena;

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

  friend bool operator==(const MatchRules&, const MatchRules&) = default;
};

/// Rounds of the arena, as one engine::Game. The snakes stand still for some ticks before and after
/// each round. A replay holds only the rules and the moves, so nothing here may ever play
/// otherwise.
class Match {
 public:
  using Move = arena::Moves;
  enum class Phase : std::uint8_t { ready, playing, result };

  /// Raises an Error if the board is too large, or has no room for the snakes.
  explicit Match(const MatchRules& rules);

  friend void advance(Match& match, const Move& moves) { match.play(moves); }
  [[nodiscard]] bool over() const { return phase_ == Phase::result && round_ == rules().rounds; }
  [[nodiscard]] std::uint64_t checksum() const;
  friend bool operator==(const Match& a, const Match& b) { return a.checksum() == b.checksum(); }

  [[nodiscard]] const MatchRules& rules() const { return setup_->rules; }
  [[nodiscard]] const arena::State& board() const { return board_; }
  [[nodiscard]] Phase phase() const { return phase_; }
  [[nodiscard]] int round() const { return round_; }  ///< From 1.
  [[nodiscard]] const std::vector<int>& wins() const { return wins_; }

  /// The longest living snake. A round ends when one snake is left, or no player's.
  [[nodiscard]] std::optional<int> round_winner() const;

  /// The snake that has won the most rounds, unless there is a tie.
  [[nodiscard]] std::optional<int> winner() const;

  /// Where an eliminated snake last lay, head first, and which way it was going.
  struct Remains {
    std::vector<souiller::Cell> body;
    arena::Input heading;
  };
  [[nodiscard]] const Remains& remains(int snake) const {
    return remains_.at(static_cast<std::size_t>(snake));
  }

  /// "You", "Player 2" or "Rival 1".
  [[nodiscard]] std::string name_of(int snake) const;

 private:
  struct Setup {
    MatchRules rules;
    arena::Position first;  ///< Without food.
  };

  [[nodiscard]] arena::State board_of_round() const;
  void play(const Move& moves);
  void play_turn(const Move& moves);

  static constexpr int interlude_ticks = 16;

  std::shared_ptr<const Setup> setup_;
  int round_ = 1;
  Phase phase_ = Phase::ready;
  int ticks_left_ = interlude_ticks;
  arena::State board_ = board_of_round();
  std::vector<int> wins_;
  std::vector<Remains> remains_;
};

}  // namespace common
