#pragma once

#include <concepts>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "souiller/arena/placement.hpp"
#include "souiller/detail/plug_in.hpp"
#include "souiller/detail/plug_in_shape.hpp"

namespace souiller::arena {

/// A Position with its generator and its placement: all that decides what happens next.
/// `start` and `resume` make one. docs/guides/plug-ins.md says how a user's own plug-ins are
/// compared.
template <class Rng, class Place>
class BasicState : public Position {
  static_assert(RandomEngine<Rng>,
                "Give a seed or a generator: a copyable type with an unsigned operator() and "
                "static min() and max(), such as std::mt19937.");
  static_assert(PlacementFor<Place, Rng>,
                "A placement must be copyable and callable as const, so not a mutable lambda, "
                "and must not take its generator by value: "
                "(const arena::Position&, auto& rng) -> std::optional<Cell>.");

 public:
  using Move = Moves;  ///< What `advance` takes, for the engine.

  /// Exactly these parts.
  BasicState(Position seen, Rng engine, Place place)
      : Position(std::move(seen)), rng_(std::move(engine)), placement_(std::move(place)) {}

  // A temporary state gives copies, since references into it would dangle.

  /// The state without its plug-ins.
  [[nodiscard]] const Position& position() const& { return *this; }
  [[nodiscard]] Position position() const&& { return *this; }  ///< A copy.
  /// The generator, as it stands now.
  [[nodiscard]] const Rng& rng() const& { return rng_; }
  [[nodiscard]] Rng rng() const&& { return rng_; }  ///< A copy.
  /// What chooses the cells where food spawns.
  [[nodiscard]] const Place& placement() const& { return *placement_; }
  [[nodiscard]] Place placement() const&& { return *placement_; }  ///< A copy.

  /// Covers the position and the plug-ins, and is the same on every platform.
  [[nodiscard]] std::uint64_t checksum() const {
    Checksum all;
    add_to(all);
    return all.value();
  }

  /// Adds the state to the checksum of something larger.
  void add_to(Checksum& checksum) const {
    Position::add_to(checksum);
    souiller::detail::add_plug_ins(checksum, rng_, placement());
  }

  friend bool operator==(const BasicState& a, const BasicState& b) {
    return a.position() == b.position() && souiller::detail::same_plug_ins(a, b);
  }

 private:
  friend detail::Access;

  Rng rng_;
  souiller::detail::Held<Place> placement_;
};

/// States with plug-ins of different types would be compared as bare positions.
template <class RngA, class PlaceA, class RngB, class PlaceB>
bool operator==(const BasicState<RngA, PlaceA>&, const BasicState<RngB, PlaceB>&) = delete;

/// A state with any built-in generator and placement.
using State = BasicState<Generator, Placement>;

namespace detail {

/// By exact type, since a class derived from a built-in plug-in is the user's own.
template <class Given, class Either, class... BuiltIns>
using Stored = std::conditional_t<(std::same_as<Given, BuiltIns> || ...), Either, Given>;

template <class RngOrSeed>
auto engine_of(RngOrSeed given) {
  if constexpr (std::convertible_to<RngOrSeed, std::uint64_t>) {
    return Pcg32{static_cast<std::uint64_t>(given)};
  } else {
    return given;
  }
}

}  // namespace detail

/// The type of a state made from these plug-ins: `State` if both are built in.
template <class RngOrSeed, class Place = Placement>
using StateWith = BasicState<detail::Stored<souiller::detail::EngineOf<std::decay_t<RngOrSeed>>,
                                            Generator, Pcg32, Xoshiro256StarStar>,
                             detail::Stored<std::decay_t<Place>, Placement, Uniform, Manual>>;

}  // namespace souiller::arena
