#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <type_traits>
#include <utility>

#include "souiller/checksum.hpp"
#include "souiller/detail/plug_in.hpp"
#include "souiller/detail/plug_in_shape.hpp"
#include "souiller/random/generator.hpp"
#include "souiller/snake/placement.hpp"
#include "souiller/snake/position.hpp"

namespace souiller::snake {

/// A Position with its generator and its placement: all that decides what happens next.
/// `start` and `resume` make one. docs/guides/plug-ins.md says how a user's own plug-ins are
/// compared.
template <RandomEngine Rng, PlacementFor<Rng> Place>
class BasicState : public Position {
 public:
  using Move = Input;  ///< What `advance` takes, for the engine.

  /// Exactly these parts. Unlike `resume`, this places no food.
  BasicState(Position seen, Rng engine, Place place)
      : Position(std::move(seen)), rng_(std::move(engine)), placement_(std::move(place)) {}

  /// The state without its plug-ins.
  [[nodiscard]] const Position& position() const& { return *this; }
  /// The generator, as it stands now.
  [[nodiscard]] const Rng& rng() const& { return rng_; }
  /// What chooses the cells where food goes.
  [[nodiscard]] const Place& placement() const& { return *placement_; }

  // A temporary state gives copies, since references into it would dangle.
  [[nodiscard]] Position position() const&& { return *this; }      ///< A copy.
  [[nodiscard]] Rng rng() const&& { return rng_; }                 ///< A copy.
  [[nodiscard]] Place placement() const&& { return *placement_; }  ///< A copy.

  /// Covers the position and the plug-ins, and is the same on every platform.
  [[nodiscard]] std::uint64_t checksum() const {
    Checksum checksum;
    add_to(checksum);
    return checksum.value();
  }

  /// Adds the state to the checksum of something larger.
  void add_to(Checksum& checksum) const {
    Position::add_to(checksum);
    souiller::detail::add_generator(checksum, rng_);
    if constexpr (Checksummed<Place>) placement().add_to(checksum);
  }

  friend bool operator==(const BasicState& a, const BasicState& b) {
    return a.position() == b.position() && souiller::detail::same_generator(a.rng_, b.rng_) &&
           souiller::detail::same_callable(a.placement(), b.placement());
  }

 private:
  friend detail::Access;

  Rng rng_;
  souiller::detail::Held<Place> placement_;
};

/// States with plug-ins of different types would be compared as bare positions. Say so if you mean
/// it.
template <class RngA, class PlaceA, class RngB, class PlaceB>
bool operator==(const BasicState<RngA, PlaceA>&, const BasicState<RngB, PlaceB>&) = delete;

/// A state with any built-in generator and placement.
using State = BasicState<Generator, Placement>;

namespace detail {

template <class T>
inline constexpr bool is_state = false;
template <class Rng, class Place>
inline constexpr bool is_state<BasicState<Rng, Place>> = true;

template <class T>
concept IsState = is_state<T>;

template <class Place>
using StoredPlacement = std::conditional_t<std::convertible_to<Place, Placement>, Placement, Place>;

// By exact type, since a class derived from a built-in engine is the user's own. And a placement
// that takes only a Pcg32& must go on getting one.
template <class Rng, class Place>
using StoredRng =
    std::conditional_t<(std::same_as<Rng, Pcg32> ||
                        std::same_as<Rng, Xoshiro256StarStar>)&&PlacementFor<Place, Generator>,
                       Generator, Rng>;

/// A placement that a state can hold beside this generator. One that takes a `Generator&` goes with
/// any built-in engine.
template <class Place, class Rng>
concept PlacementWith = PlacementFor<Place, StoredRng<Rng, Place>>;

using souiller::detail::EngineOf;

template <class RngOrSeed, class Place>
concept ArePlugIns = RandomEngine<EngineOf<RngOrSeed>> && PlacementWith<Place, EngineOf<RngOrSeed>>;

/// Gives one short error for plug-ins of the wrong shape, in place of a list of overloads.
template <class RngOrSeed, class Place>
constexpr void explain_plug_ins() {
  if constexpr (RandomEngine<EngineOf<RngOrSeed>>) {
    static_assert(ArePlugIns<RngOrSeed, Place>,
                  "A placement must be copyable and callable as const, so not a mutable lambda, "
                  "and must not take its generator by value: "
                  "(const snake::Position&, auto& rng) -> std::optional<Cell>.");
  } else {
    static_assert(ArePlugIns<RngOrSeed, Place>,
                  "Give a seed or a generator: a copyable type with an unsigned operator() and "
                  "static min() and max(), such as std::mt19937.");
  }
}

}  // namespace detail

/// The type of a state made from these plug-ins: `State` if both are built in.
template <class Rng, class Place = Placement>
using StateWith = BasicState<detail::StoredRng<std::decay_t<Rng>, std::decay_t<Place>>,
                             detail::StoredPlacement<std::decay_t<Place>>>;

}  // namespace souiller::snake

/// Less specialised than any that a program has written for states, so that one is preferred.
template <souiller::snake::detail::IsState AnyState>
struct std::hash<AnyState> {
  std::size_t operator()(const souiller::snake::Position& state) const noexcept {
    return static_cast<std::size_t>(state.key());
  }
};
