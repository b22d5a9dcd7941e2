#pragma once

#include <cstdint>
#include <functional>
#include <utility>

#include "souiller/snake/state.hpp"
#include "souiller/snake/step.hpp"

#pragma push_macro("Status")  // Xlib defines it.
#undef Status

namespace souiller::snake {

namespace detail {

/// Puts the snake, as one cell, on a board that has only its walls. `draw_below` is called once if
/// the seed has a say.
void emerge(Game& game, const std::function<int(int)>& draw_below);

template <RandomEngine Rng>
void emerge(Position& walls_alone, Rng& rng) {
  emerge(Access::game(walls_alone), [&](int bound) { return uniform_below(rng, bound); });
}

template <RandomEngine Rng>
Position first_position(const Rules& rules, Rng& rng) {
  Position position = Access::position(Game{rules});
  detail::emerge(position, rng);
  return position;
}

/// Step 9 of the tick, for a game that is only beginning.
template <class Rng, class Place>
void feed(BasicState<Rng, Place>& state) {
  const bool lacks_food = state.status() == Status::playing && !state.food();
  if (lacks_food && win_or_want_food(Access::game(state))) ask_placement(state);
}

[[nodiscard]] inline Placement default_placement(const Position& position) {
  return Access::game(position).sealed ? Placement{Fair{}} : Placement{Uniform{}};
}

}  // namespace detail

/// The placement of a game that is given none: `Uniform`, but `Fair` if the walls seal some cells
/// off from the others. Raises what `check_rules` finds.
[[nodiscard]] Placement default_placement(const Rules& rules);

/// Goes on from any position with these plug-ins. Places food if there is none; a full board is
/// won.
template <RandomEngine Rng, detail::PlacementWith<Rng> Place>
[[nodiscard]] StateWith<Rng, Place> resume(Position position, Rng rng, Place placement) {
  StateWith<Rng, Place> state{std::move(position), std::move(rng), std::move(placement)};
  detail::feed(state);
  return state;
}

/// The same, with PCG32 from `seed`.
template <detail::PlacementWith<Pcg32> Place>
[[nodiscard]] StateWith<Pcg32, Place> resume(Position position, std::uint64_t seed,
                                             Place placement) {
  return snake::resume(std::move(position), Pcg32{seed}, std::move(placement));
}

/// The same, with the `default_placement` of the position's rules.
template <RandomEngine Rng>
[[nodiscard]] StateWith<Rng> resume(Position position, Rng rng) {
  const Placement placement = detail::default_placement(position);
  return snake::resume(std::move(position), std::move(rng), placement);
}

/// The same, with PCG32 from `seed` and the default placement.
[[nodiscard]] State resume(Position position, std::uint64_t seed);

/// A copy of a state that can't see the future: it keeps the placement and the kind of generator,
/// and draws afresh from `seed`.
template <class Rng, class Place>
[[nodiscard]] StateWith<Rng, Place> resume(const BasicState<Rng, Place>& state,
                                           std::uint64_t seed) {
  return snake::resume(state.position(), souiller::detail::reseeded(state.rng(), seed),
                       state.placement());
}

/// The same with another generator.
template <class OldRng, class Place, RandomEngine Rng>
[[nodiscard]] StateWith<Rng, Place> resume(const BasicState<OldRng, Place>& state, Rng rng) {
  return snake::resume(state.position(), std::move(rng), state.placement());
}

/// A new game with these plug-ins, its first food placed. Raises what `check_start` finds.
template <RandomEngine Rng, detail::PlacementWith<Rng> Place>
[[nodiscard]] StateWith<Rng, Place> start(const Rules& rules, Rng rng, Place placement) {
  Position position = detail::first_position(rules, rng);
  return snake::resume(std::move(position), std::move(rng), std::move(placement));
}

/// The same, with PCG32 from `seed`.
template <detail::PlacementWith<Pcg32> Place>
[[nodiscard]] StateWith<Pcg32, Place> start(const Rules& rules, std::uint64_t seed,
                                            Place placement) {
  return snake::start(rules, Pcg32{seed}, std::move(placement));
}

/// The same, with the `default_placement` of the rules.
template <RandomEngine Rng>
[[nodiscard]] StateWith<Rng> start(const Rules& rules, Rng rng) {
  Position position = detail::first_position(rules, rng);
  return snake::resume(std::move(position), std::move(rng));
}

/// The same, with PCG32 from `seed` and the default placement.
[[nodiscard]] State start(const Rules& rules, std::uint64_t seed);

/// \cond
// Plug-ins of the wrong shape come here, for a short compile error.

template <class RngOrSeed, class Place = Placement>
requires(!detail::ArePlugIns<RngOrSeed, Place>) State
    start(const Rules& rules, RngOrSeed /*rng*/, Place /*placement*/ = {}) {
  detail::explain_plug_ins<RngOrSeed, Place>();
  return snake::start(rules, 0);
}

template <class RngOrSeed, class Place = Placement>
requires(!detail::ArePlugIns<RngOrSeed, Place>) State
    resume(const Position& position, RngOrSeed /*rng*/, Place /*placement*/ = {}) {
  detail::explain_plug_ins<RngOrSeed, Place>();
  return snake::resume(position, 0);
}
/// \endcond

}  // namespace souiller::snake

#pragma pop_macro("Status")
