// Finds a placement that takes its generator by value. Its draws would never advance the state's.
#pragma once

#include <concepts>
#include <type_traits>

#include "souiller/random/generator.hpp"
#include "souiller/snake/position.hpp"

namespace souiller::snake::detail {

/// Whether `Place` has a call of exactly this signature. To ask for it by type, and not by a trial
/// call, keeps a generic lambda's body from being compiled with arguments that it never gets.
template <class Place, class Result, class... Parameters>
concept HasSignature = std::convertible_to<Place, Result (*)(Parameters...)> || requires {
  static_cast<Result (Place::*)(Parameters...) const>(&Place::operator());
};

template <class Place, class Rng, class Copy,
          class Result = std::invoke_result_t<const Place&, const Position&, Rng&>>
concept TakesCopy = HasSignature<Place, Result, const Position&, Copy> ||
    HasSignature<Place, Result, Position, Copy>;

template <class Place, class Rng>
concept TakesGeneratorByValue = TakesCopy<Place, Rng, Rng> || TakesCopy<Place, Rng, Generator>;

/// For what is new since release 1.0. `start` has always taken such a placement, and still does.
template <class Rng, class Place>
constexpr void require_generator_by_reference() {
  static_assert(!TakesGeneratorByValue<Place, Rng>,
                "This placement takes its generator by value, so the game's generator would never "
                "advance. Take it as auto& rng.");
}

}  // namespace souiller::snake::detail
