#pragma once

#include <string_view>

#include "common/arena/rounds.hpp"
#include "souiller/snake/formats/level.hpp"

namespace common {

struct MatchRules {
  std::optional<snake::Level> maze{};  ///< Without one, an open board of 39 x 19.
  bool wrap = false;
  int meals_per_dropping = 3;
  int players = 1;
  int rivals = 1;
  int rounds = 3;
  std::uint64_t seed = 0;
};

/// Snakes against each other, until one has won more rounds than any other still can.
class Match : public Rounds {
 public:
  static constexpr std::string_view name = "match";
  static void fields(auto& match, auto&& field) {
    Rounds::fields(match, field);
    field("plays_every_round", match.plays_every_round_);
  }

  Match() = default;  ///< A blank for a reader to fill.

  /// Each round, the snakes move on to the next start. The seed chooses who has which at first.
  /// Raises an Error for bad rules, or if the board has no room for the snakes.
  explicit Match(const MatchRules& rules);

  /// Every one of these boards is played, even once the match is decided.
  Match(int players, const std::vector<arena::State>& boards) : Rounds(players, boards) {}

  friend void advance(Match& match, const Move& moves) { match.play(moves); }
  [[nodiscard]] bool over() const;
  bool operator==(const Match&) const = default;

  /// Whether one snake is left, or no player's.
  [[nodiscard]] bool round_over() const;

  /// The longest living snake of a round that is over, unless there is a tie.
  [[nodiscard]] std::optional<int> round_winner() const;

  /// The rounds that each snake has won.
  [[nodiscard]] std::vector<int> wins() const;

  /// The snake that has won the most rounds, unless there is a tie.
  [[nodiscard]] std::optional<int> winner() const;

 private:
  void play(const Move& moves);

  bool plays_every_round_ = true;
  std::array<int, arena::max_snakes> earlier_wins_{};  ///< Before this round.
};

}  // namespace common
