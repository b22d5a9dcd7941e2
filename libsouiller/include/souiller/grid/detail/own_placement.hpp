// What a placement of the user's own must be, and how it is called, for either snake game.
#pragma once

#include <concepts>
#include <optional>
#include <type_traits>
#include <utility>

#include "souiller/cell.hpp"
#include "souiller/detail/plug_in_box.hpp"
#include "souiller/random/generator.hpp"

namespace souiller::detail {

struct HasCall {
  void operator()();
};

/// Its call is ambiguous if `T` has one too, even as a template.
template <class T>
struct WithSecondCall : T, HasCall {};

template <class T>
concept LacksCall = requires {
  &WithSecondCall<T>::operator();
};

/// A function, or a class with a call of any shape. A final class can't be asked.
template <class T>
concept MayBeCallable = std::is_function_v<std::remove_pointer_t<T>> ||
    (std::is_class_v<T> && (std::is_final_v<T> || !LacksCall<T>));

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

/// Its draws would never advance the state's generator.
template <class Place, class Position,
          class Result = std::invoke_result_t<const Place&, const Position&, Generator&>>
concept TakesGeneratorByValue = HasSignature<Place, Result, const Position&, Generator> ||
    HasSignature<Place, Result, Position, Generator>;

template <class Place, class Position>
concept PlacementOn = std::copy_constructible<Place> &&
    requires(const Place& place, const Position& position, Generator& rng) {
  { place(position, rng) } -> std::convertible_to<std::optional<Cell>>;
} && !TakesGeneratorByValue<Place, Position>;

template <class Position>
struct OwnPlacement : PlugIn {
  virtual std::optional<Cell> operator()(const Position& position, Generator& rng) const = 0;

  template <class Place>
  struct Of;
};

template <class Position>
template <class Place>
struct OwnPlacement<Position>::Of final : OwnPlacement {
  explicit Of(Place place) : value(std::move(place)) {}

  [[nodiscard]] std::unique_ptr<PlugIn> clone() const override {
    return std::make_unique<Of>(*this);
  }

  void add_to([[maybe_unused]] Checksum& checksum) const override {
    if constexpr (Checksummed<Place>) value.add_to(checksum);
  }

  /// Callables without `==` count as the same.
  [[nodiscard]] bool equals([[maybe_unused]] const PlugIn& other) const override {
    if constexpr (std::equality_comparable<Place> && !std::is_empty_v<Place>) {
      return value == static_cast<const Of&>(other).value;
    } else {
      return true;
    }
  }

  std::optional<Cell> operator()(const Position& position, Generator& rng) const override {
    return value(position, rng);
  }

  Place value;
};

}  // namespace souiller::detail
