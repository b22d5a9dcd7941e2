// Alpha-beta search to one depth. The two sides take turns to choose: we, and then all our rivals.
// A value is always for the side that chooses.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <utility>
#include <vector>

#include "arena/pilots/evaluation.hpp"
#include "arena/pilots/move_order.hpp"
#include "arena/pilots/transposition_table.hpp"
#include "souiller/arena/pilots/analysis.hpp"

namespace souiller::arena::detail {

inline constexpr int max_depth = 64;

/// A win is worth this, less its turns. So a quick win is best, and a late loss least bad.
inline constexpr double win_value = 1e15;

/// No evaluation is greater.
inline constexpr double max_evaluation = 1e12;

constexpr bool is_won(double value) { return value > max_evaluation; }
constexpr bool is_lost(double value) { return value < -max_evaluation; }

/// For a value that `is_lost`. A draw that counts as one is half as bad.
constexpr int turns_to_loss(double value) {
  return static_cast<int>(value + (value < -win_value / 2 ? win_value : win_value / 2));
}

/// The ways of all snakes on each turn, the last turn first.
using Line = std::vector<Ways>;

class TreeSearch {
 public:
  TreeSearch(const Position& root, unsigned us, const SearchOptions& options);

  /// The value of our first move, so many turns ahead. One that is at most `alpha` is an upper
  /// bound, and leaves `line` alone. It means nothing once the search `is_stopped`.
  double value_of(Input way, int depth, double alpha, Line& line);

  /// How many replies we survive to the depth of the search, and how many for the first turn.
  using Survivals = std::pair<int, int>;

  /// Tries every first reply to this move that the three nearest rivals can make together.
  Survivals replies_survived(Input way, int depth);

  [[nodiscard]] bool is_stopped() const { return is_stopped_; }
  [[nodiscard]] std::int64_t nodes() const { return nodes_; }

 private:
  enum Side : std::uint8_t { we, rivals };

  /// One turn of the line that is being tried.
  struct Ply {
    explicit Ply(Position before) : position(std::move(before)) {}

    Position position;
    std::uint64_t key = 0;
    int meal_bonus = 0;  ///< What our meals on this line are worth, in a game without hunger.
    Ways ours = 0;
    std::array<Choices, 2> choices;  ///< This and the best lines are for each Side.
    std::array<Line, 2> lines;
  };

  template <Side Chooser>
  double choose(std::size_t ply, int depth, double alpha, double beta);
  template <Side Chooser>
  // NOLINTNEXTLINE(misc-no-recursion): at most `max_depth` turns deep.
  double value_after(std::size_t ply, Ways ways, int depth, double alpha, double beta);
  double play(std::size_t ply, Ways ways, int depth, double alpha, double beta);
  [[nodiscard]] SnakeSet rivals_in(const Game& game) const { return {game.alive & ~(1U << us_)}; }
  void find_choices(Ply& ply) const;
  [[nodiscard]] bool may_meet_a_head(const Game& game) const;
  [[nodiscard]] double evaluate(const Ply& ply) const;
  bool has_budget();

  unsigned us_;
  const SearchOptions& options_;
  std::chrono::steady_clock::time_point began_;
  std::int64_t nodes_between_clocks_;
  std::int64_t nodes_ = 0;
  bool may_stop_ = false;
  bool is_stopped_ = false;
  Evaluation evaluation_;
  double draw_;
  MoveOrder order_;
  TranspositionTable table_;
  std::vector<Ply> plies_;
};

}  // namespace souiller::arena::detail
