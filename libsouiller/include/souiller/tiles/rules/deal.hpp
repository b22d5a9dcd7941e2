/// \file
/// Deals and reshuffles. docs/reference/determinism.md defines them. They depend on where the tiles
/// lie, and not on the layout's name or the order of its positions.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <type_traits>

#include "souiller/error.hpp"
#include "souiller/random/draw.hpp"
#include "souiller/tiles/rules/state.hpp"

namespace souiller::tiles {

inline constexpr int max_board_number = 65'535;  ///< Boards are numbered from 0.

namespace detail {

using DrawBelow = std::function<std::size_t(std::size_t)>;

template <RandomEngine Rng>
DrawBelow draws_of(Rng& rng) {
  return [&rng](std::size_t bound) { return uniform_below(rng, bound); };
}

State deal(const Layout& layout, const DrawBelow& draw_below, bool solvable);
State reshuffle(const State& state, const DrawBelow& draw_below);

}  // namespace detail

/// Why no deal of this layout can be won, if none can. It names a tile that is left alone.
[[nodiscard]] std::optional<Error> check_solvable(const Layout& layout);

/// The board of this number, from 0 to `max_board_number`: the same everywhere, for ever.
/// If `solvable`, it can be won, or else this raises what `check_solvable` finds. If not, it is a
/// plain shuffle.
[[nodiscard]] State deal(const Layout& layout, std::int64_t number, bool solvable = true);

/// The same, drawn from any generator, which it advances. Board n is the deal of `Pcg32{n}`.
template <class Rng>
requires RandomEngine<std::remove_reference_t<Rng>>
[[nodiscard]] State deal(const Layout& layout, Rng&& rng, bool solvable = true) {
  return detail::deal(layout, detail::draws_of(rng), solvable);
}

/// Why there is no reshuffle that can be won, if there is none.
[[nodiscard]] std::optional<Error> check_reshuffle(const State& state);

/// The same tiles, with the faces of those on the board dealt again so that the game can be won.
/// Raises what `check_reshuffle` finds.
template <class Rng>
requires RandomEngine<std::remove_reference_t<Rng>>
[[nodiscard]] State reshuffle(const State& state, Rng&& rng) {
  return detail::reshuffle(state, detail::draws_of(rng));
}

}  // namespace souiller::tiles
