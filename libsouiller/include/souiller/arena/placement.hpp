/// \file
/// A placement chooses where food spawns. It gets the position and the generator, and returns one
/// of the position's free cells, or nothing for "no more on this turn". It is called as const, so
/// all its randomness is the state's.
#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "souiller/arena/position.hpp"
#include "souiller/detail/plug_in_shape.hpp"
#include "souiller/random/draw.hpp"

namespace souiller::arena {

/// What a placement must be to work with the generator `Rng`, which it takes by reference.
template <class Place, class Rng>
concept PlacementFor = souiller::detail::PlacementOn<Place, Position, Rng>;

namespace detail {

/// The cells where food may spawn. Food spawns on few turns, and every move changes these cells, so
/// finding them when asked costs less than keeping them up.
class SpawnCells {
 public:
  explicit SpawnCells(const Game& game);

  [[nodiscard]] int size() const { return size_; }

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

/// The names that `Placement::named` takes, the default first.
[[nodiscard]] std::vector<std::string_view> placement_names();

/// Either built-in placement, chosen at run time.
class Placement {
 public:
  Placement() = default;

  // NOLINTBEGIN(google-explicit-constructor): each is one.
  /// Holds `Uniform`, as a default Placement does.
  constexpr Placement(std::same_as<Uniform> auto /*uniform*/) {}
  /// Holds `Manual`.
  constexpr Placement(std::same_as<Manual> auto /*manual*/) : is_manual_(true) {}
  // NOLINTEND(google-explicit-constructor)

  /// The placement of this name. A name that `placement_names` lacks is an Error.
  [[nodiscard]] static Placement named(std::string_view name);

  /// "uniform" or "manual".
  [[nodiscard]] std::string_view name() const { return is_manual_ ? Manual::name : Uniform::name; }

  /// Asks the placement that it holds.
  template <RandomEngine Rng>
  std::optional<Cell> operator()(const Position& position, Rng& rng) const {
    return is_manual_ ? std::nullopt : Uniform{}(position, rng);
  }

  /// Adds which placement it is to a checksum.
  void add_to(Checksum& checksum) const { checksum.add(is_manual_); }

  friend bool operator==(const Placement&, const Placement&) = default;

 private:
  bool is_manual_ = false;
};

SOUILLER_DETAIL_PRINT_AS(Placement, value.name());

namespace detail {

/// Tells a built-in placement from a user's own. A type that may hold either specialises it.
template <class Place>
struct BuiltIn {
  static const Placement* in(const Place& /*own*/) { return nullptr; }
  static std::optional<Place> from(Placement /*built_in*/) { return std::nullopt; }
};

template <>
struct BuiltIn<Placement> {
  static const Placement* in(const Placement& built_in) { return &built_in; }
  static std::optional<Placement> from(Placement built_in) { return built_in; }
};

template <class Place>
bool is(Placement built_in, const Place& placement) {
  const Placement* const held = BuiltIn<Place>::in(placement);
  return held != nullptr && *held == built_in;
}

}  // namespace detail
}  // namespace souiller::arena
