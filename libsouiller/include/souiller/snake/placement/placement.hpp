/// \file
/// A placement chooses where food goes. It gets the position and the generator, and returns a free
/// cell, or nothing for "not yet". It is called as const, so all its randomness is the state's.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "souiller/grid/detail/any_placement.hpp"
#include "souiller/random/draw.hpp"
#include "souiller/snake/placement/detail/fair_cells.hpp"
#include "souiller/snake/rules/position.hpp"

namespace souiller::snake {

namespace detail {

/// The first free cell among at most `tries` random ones.
template <RandomEngine Rng>
inline std::optional<Cell> try_random_cells(const Position& position, Rng& rng,
                                            std::int64_t tries) {
  const Board& board = Access::game(position).board;
  for (; tries > 0; --tries) {
    const int index = uniform_below(rng, board.grid().cell_count());
    if (board.free_cells().contains(index)) return board.grid().cell(index);
  }
  return std::nullopt;
}

}  // namespace detail

/// Every free cell is equally likely, in bounded time however full the board is. The default.
struct Uniform {
  static constexpr std::string_view name = "uniform";  ///< For `Placement::named`.

  /// A random free cell, or nothing if there is none.
  template <RandomEngine Rng>
  std::optional<Cell> operator()(const Position& position, Rng& rng) const {
    if (position.free_count() == 0) return std::nullopt;
    return position.nth_free(uniform_below(rng, position.free_count()));
  }
};

/// The original Souiller's method: random cells until one is free. It stalls on a crowded board.
struct Rejection {
  static constexpr std::string_view name = "rejection";  ///< For `Placement::named`.

  /// A random free cell, or nothing if there is none.
  template <RandomEngine Rng>
  std::optional<Cell> operator()(const Position& position, Rng& rng) const {
    if (position.free_count() == 0) return std::nullopt;
    // Even the last free cell escapes so many tries with a chance of only e^-128.
    const std::int64_t tries =
        std::int64_t{detail::Access::game(position).board.grid().cell_count()} *
        detail::max_redraws;
    if (const std::optional<Cell> cell = detail::try_random_cells(position, rng, tries)) {
      return Cell{cell->x, cell->y};
    }
    detail::fail_stuck_generator();
  }
};

/// Counts along the board to a random free cell: `Uniform`'s answer, in linear time.
struct Scan {
  static constexpr std::string_view name = "scan";  ///< For `Placement::named`.

  /// A random free cell, or nothing if there is none.
  template <RandomEngine Rng>
  std::optional<Cell> operator()(const Position& position, Rng& rng) const {
    if (position.free_count() == 0) return std::nullopt;
    const detail::Board& board = detail::Access::game(position).board;
    int index = -1;
    for (int left = uniform_below(rng, position.free_count()); left >= 0;) {
      left -= static_cast<int>(board.squares()[++index].content() == Content::empty);
    }
    return board.grid().cell(index);
  }
};

/// A few random cells a tick, while the snake moves on. On a crowded board food comes late.
struct Deferred {
  static constexpr std::string_view name = "deferred";  ///< For `Placement::named`.
  static constexpr int tries_per_tick = 8;  ///< The random cells that one call looks at.

  /// A random free cell, or nothing if every try missed.
  template <RandomEngine Rng>
  std::optional<Cell> operator()(const Position& position, Rng& rng) const {
    return detail::try_random_cells(position, rng, tries_per_tick);
  }
};

/// Random, but not where the food can't be had: sealed off, in a dead end, or too far for the
/// timer. It searches the board, in linear time, unless nothing could be in the way.
///
/// A cell is open if it is no wall or dropping. The best free cells have two open neighbours, and a
/// path of open cells from the head within any timer. Next come those with any such path.
struct Fair {
  static constexpr std::string_view name = "fair";  ///< For `Placement::named`.

  /// A random cell among the best that there are, or nothing if no cell is free.
  template <RandomEngine Rng>
  std::optional<Cell> operator()(const Position& position, Rng& rng) const {
    if (position.free_count() == 0) return std::nullopt;
    if (detail::is_every_cell_fair(position)) return Uniform{}(position, rng);
    const detail::FairCells cells{position};
    return cells.nth(uniform_below(rng, cells.size()));
  }
};

/// Never places. The caller does, with `place_food`.
struct Manual {
  static constexpr std::string_view name = "manual";  ///< For `Placement::named`.

  /// Always nothing.
  template <RandomEngine Rng>
  std::optional<Cell> operator()(const Position& /*position*/, Rng& /*rng*/) const {
    return std::nullopt;
  }
};

/// Any placement, as a value: a built-in one, or any callable of your own, which copies share.
/// `Placement::named(name)` gives a built-in one, and `name()` says which it is, or "own".
/// `target<Place>()` points to your own, or is null.
class Placement : public souiller::detail::AnyPlacement<Placement, Position, Uniform, Rejection,
                                                        Scan, Deferred, Fair, Manual> {
 public:
  using AnyPlacement::AnyPlacement;
};

/// The names that `Placement::named` takes, the default first.
[[nodiscard]] inline std::vector<std::string_view> placement_names() {
  return {Placement::names.begin(), Placement::names.end()};
}

}  // namespace souiller::snake
