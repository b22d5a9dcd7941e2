#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "souiller/tiles/rules/state.hpp"
#include "tiles/solver/splits.hpp"

namespace souiller::tiles::detail {

/// Lifts every pair that is free under any split allowed to its group, until none is. Lifting never
/// blocks a tile, so the order does not matter. With one split for each group this is the game
/// itself. With more it is more generous, so a stuck scan proves that none of those splits wins.
class Scan {
 public:
  explicit Scan(const State& state);

  /// All the splits that the groups have.
  [[nodiscard]] const Choices& possible() const { return possible_; }

  /// Starts again, and returns whether the board is cleared.
  bool run(const Choices& allowed);

  /// The splits of `group` that would get a stuck scan going.
  [[nodiscard]] Splits unblocking_splits(int group) const;
  [[nodiscard]] bool is_untouched(int group) const;

  /// Allows `group` these splits instead, goes on, and returns whether the board is cleared.
  /// They must allow for what the group has given up so far.
  bool resume(int group, Splits splits);

  /// Allows `group` these splits too, and goes on, but only if the scan then soon sticks again.
  /// Returns whether it did.
  bool relax(int group, Splits splits);

  /// Two by two as they were lifted: the moves, if each group had one split.
  [[nodiscard]] std::vector<Move> lifted_pairs() const;

  /// The groups in the order in which they first gave up a pair, each with the split of that pair.
  [[nodiscard]] std::vector<std::pair<int, Splits>> first_pairs() const;

  /// How many tiles all runs have lifted.
  [[nodiscard]] std::int64_t work() const { return work_; }

 private:
  /// A tile as the solver numbers it: four times its group, plus its place in the group.
  using Slot = std::uint8_t;

  /// Lifting a tile clears one bit of the blockers of `slot`.
  struct Link {
    Slot slot = 0;
    std::uint8_t kept_bits = 0xff;
  };

  /// A tile lies directly on four at most, and has at most two at each side.
  struct Links {
    std::array<Link, 8> to{};
    std::uint8_t count = 0;
  };

  /// `free` and `lifted` have a bit for each of the four tiles. A lifted tile still counts as free.
  struct Group {
    std::uint8_t allowed = 0;
    std::uint8_t free = 0;
    std::uint8_t lifted = 0;
  };

  /// All that a run changes, but for the end of `lifted_`, so that a copy of it is a way back.
  struct Progress {
    std::array<std::uint8_t, max_tiles> blockers{};  ///< Four bits above, two left and two right.
    std::array<Group, max_groups> groups{};
    std::size_t lifted_count = 0;
  };

  void form_groups(const State& state);
  void link(const State& state);
  std::size_t lift_from(std::size_t group, std::size_t lifted_count);
  bool spread_from(std::size_t next, std::size_t goal);

  std::vector<int> tile_of_slot_;
  int group_count_ = 0;
  Choices possible_;
  std::array<Links, max_tiles> links_{};
  Progress start_;
  Progress now_;
  std::array<Slot, max_tiles + 4> lifted_{};  ///< In order. `lift_from` writes past the last.
  std::int64_t work_ = 0;
};

}  // namespace souiller::tiles::detail
