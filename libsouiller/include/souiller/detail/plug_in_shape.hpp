// Finds a placement that takes its generator by value. Its draws would never advance the state's.
#pragma once

#include <concepts>
#include <cstdint>
#include <type_traits>

#include "souiller/random/generator.hpp"

namespace souiller::detail {

/// A seed stands for PCG32.
template <class RngOrSeed>
using EngineOf =
    std::conditional_t<std::convertible_to<RngOrSeed, std::uint64_t>, Pcg32, RngOrSeed>;

/// Whether `Place` has a call of exactly this signature. To ask for it by type, and not by a trial
/// call, keeps a generic lambda's body from being compiled with arguments that it never gets.
template <class Place, class Result, class... Parameters>
concept HasSignature = std::convertible_to<Place, Result (*)(Parameters...)> || requires {
  static_cast<Result (Place::*)(Parameters...) const>(&Place::operator());
};

template <class Place, class Position, class Rng, class Copy,
          class Result = std::invoke_result_t<const Place&, const Position&, Rng&>>
concept TakesCopy = HasSignature<Place, Result, const Position&, Copy> ||
    HasSignature<Place, Result, Position, Copy>;

template <class Place, class Position, class Rng>
concept TakesGeneratorByValue =
    TakesCopy<Place, Position, Rng, Rng> || TakesCopy<Place, Position, Rng, Generator>;

template <class Place, class Position, class Rng>
constexpr void refuse_generator_by_value() {
  static_assert(!TakesGeneratorByValue<Place, Position, Rng>,
                "This placement takes its generator by value, so the game's generator would never "
                "advance. Take it as auto& rng.");
}

}  // namespace souiller::detail
