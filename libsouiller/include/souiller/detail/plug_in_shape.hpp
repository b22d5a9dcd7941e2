// What a placement must be, for any game.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <type_traits>

#include "souiller/cell.hpp"
#include "souiller/random/generator.hpp"

namespace souiller::detail {

/// A seed stands for PCG32.
template <class RngOrSeed>
using EngineOf =
    std::conditional_t<std::convertible_to<RngOrSeed, std::uint64_t>, Pcg32, RngOrSeed>;

template <class Place, class Pointer>
concept HasCallOperator = requires {
  static_cast<Pointer>(&Place::operator());
};

/// Whether `Place` has a call of exactly this signature. To ask for it by type, and not by a trial
/// call, keeps a generic lambda's body from being compiled with arguments that it never gets.
/// GCC 12 would still do that if it were asked to convert the lambda to a pointer.
template <class Place, class Result, class... Parameters>
concept HasSignature = (std::is_pointer_v<Place> &&
                        std::convertible_to<Place, Result (*)(Parameters...)>) ||
                       (std::is_class_v<Place> &&
                        (HasCallOperator<Place, Result (Place::*)(Parameters...) const> ||
                         HasCallOperator<Place, Result (Place::*)(Parameters...) const&> ||
                         HasCallOperator<Place, Result (*)(Parameters...)>));

template <class Place, class Position, class Rng, class Parameter,
          class Result = std::invoke_result_t<const Place&, const Position&, Rng&>>
concept TakesGeneratorAs = HasSignature<Place, Result, const Position&, Parameter> ||
    HasSignature<Place, Result, Position, Parameter>;

/// Its draws would never advance the state's generator. A built-in engine converts to a Generator,
/// so a `Generator&&` is a copy too.
template <class Place, class Position, class Rng>
concept TakesGeneratorByValue = TakesGeneratorAs<Place, Position, Rng, Rng> ||
    TakesGeneratorAs<Place, Position, Rng, Generator> ||
    (!TakesGeneratorAs<Place, Position, Rng, Rng&> &&
     TakesGeneratorAs<Place, Position, Rng, Generator&&>);

template <class Place, class Position, class Rng>
concept PlacementOn = std::copy_constructible<Place> &&
    requires(const Place& place, const Position& position, Rng& rng) {
  { place(position, rng) } -> std::convertible_to<std::optional<Cell>>;
} && !TakesGeneratorByValue<Place, Position, Rng>;

}  // namespace souiller::detail
