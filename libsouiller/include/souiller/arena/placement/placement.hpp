/// \file
/// A placement chooses where food spawns. It gets the position and the generator, and returns one
/// of the position's free cells, or nothing for "no more on this turn". It is called as const, so
/// all its randomness is the state's.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "souiller/arena/rules/position.hpp"
#include "souiller/grid/detail/any_placement.hpp"
#include "souiller/random/draw.hpp"

namespace souiller::arena {

namespace detail {

/// The cells where food may spawn. Food spawns on few turns, and every move changes these cells, so
/// finding them when asked costs less than keeping them up.
class SpawnCells {
 public:
  explicit SpawnCells(const Game& game);

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] std::span<const std::uint64_t> words() const {
    return {words_.data(), word_count_};
  }

  /// In reading order, for n from 0 to `size() - 1`.
  [[nodiscard]] Index nth(int n) const;

 private:
  std::size_t word_count_;
  int size_ = 0;
  std::array<std::uint64_t, max_side * max_side / 64 + 1> words_;
};

}  // namespace detail

/// Every free cell is equally likely, and the first food is Battlesnake's. The default.
struct Uniform {
  static constexpr std::string_view name = "uniform";  ///< For `Placement::named`.

  /// A random free cell, or nothing if there is none.
  template <RandomEngine Rng>
  std::optional<Cell> operator()(const Position& position, Rng& rng) const {
    const detail::Game& game = detail::Access::game(position);
    const detail::SpawnCells cells{game};
    if (cells.size() == 0) return std::nullopt;
    return game.map->grid.cell(cells.nth(uniform_below(rng, cells.size())));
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
class Placement : public souiller::detail::AnyPlacement<Placement, Position, Uniform, Manual> {
 public:
  using AnyPlacement::AnyPlacement;
};

/// The names that `Placement::named` takes, the default first.
[[nodiscard]] inline std::vector<std::string_view> placement_names() {
  return {Placement::names.begin(), Placement::names.end()};
}

}  // namespace souiller::arena
