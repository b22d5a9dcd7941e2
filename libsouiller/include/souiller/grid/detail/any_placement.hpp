#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>

#include "souiller/detail/names.hpp"
#include "souiller/detail/print.hpp"
#include "souiller/grid/detail/own_placement.hpp"

namespace souiller::detail {

/// The base of a game's `Placement`: one of its `BuiltIn` ones, or a user's own. Each built-in one
/// is an empty class with a `name`. Their order is in checksums.
template <class Placement, class Position, class... BuiltIn>
class AnyPlacement {
 public:
  /// The names that `named` takes, the default first.
  static constexpr std::array<std::string_view, sizeof...(BuiltIn)> names{BuiltIn::name...};

  /// Holds the default.
  AnyPlacement() = default;

  /// Holds a built-in placement or your own. A class derived from a built-in one is your own.
  template <class Place>
  requires(!std::same_as<Place, Placement> && !std::same_as<Place, AnyPlacement> &&
           MayBeCallable<Place>)
      // NOLINTNEXTLINE(google-explicit-constructor): each is one.
      AnyPlacement([[maybe_unused]] Place place) {
    static_assert(PlacementOn<Place, Position>,
                  "A placement must be (const auto& position, souiller::Generator& rng) -> "
                  "std::optional<Cell>, or take this game's Position. It must not take its "
                  "generator by value or as an engine's type. It must be copyable and callable as "
                  "const, so not a mutable lambda.");
    if constexpr ((std::same_as<Place, BuiltIn> || ...)) {
      box_ = Box{number_of<Place>};
    } else if constexpr (PlacementOn<Place, Position>) {
      box_ = Box{std::in_place, std::move(place)};
    }
  }

  /// The built-in placement of this name. Any other name is an Error.
  [[nodiscard]] static Placement named(std::string_view name) {
    Placement found;
    found.box_ = Box{index_of_name("placement", name, names)};
    return found;
  }

  /// The name of a built-in placement, or "own".
  [[nodiscard]] std::string_view name() const {
    return box_.is_own() ? own_name : names[box_.built_in()];
  }
  /// Whether it holds a built-in placement.
  [[nodiscard]] bool is_built_in() const { return !box_.is_own(); }

  /// Your own placement, or null if it is of another type.
  template <class Place>
  [[nodiscard]] const Place* target() const {
    return box_.template target<Place>();
  }

  /// Asks the placement that it holds.
  std::optional<Cell> operator()(const Position& position, Generator& rng) const {
    static constexpr std::array built_in{&ask<BuiltIn>...};
    if (box_.is_own()) return box_.own()(position, rng);
    // The default is quick enough that a call through the table would add a third to it.
    return box_.built_in() == 0 ? built_in[0](position, rng)
                                : built_in[box_.built_in()](position, rng);
  }

  /// Adds the placement to a checksum. docs/guides/plug-ins.md says what that covers of your own.
  void add_to(Checksum& checksum) const {
    box_.is_own() ? box_.own().add_to(checksum) : checksum.add(box_.built_in());
  }

  friend bool operator==(const AnyPlacement& a, const AnyPlacement& b) {
    if (a.is_built_in() || b.is_built_in()) return a.box_.built_in() == b.box_.built_in();
    return a.box_.own().type->is(*b.box_.own().type) && a.box_.own().equals(b.box_.own());
  }

  friend std::ostream& operator<<(std::ostream& out, const AnyPlacement& placement) {
    return out << placement.name();
  }

 private:
  using Box = PlugInBox<OwnPlacement<Position>, OwnPlacement<Position>::template Of>;

  template <class Place>
  static constexpr std::size_t number_of = [] {
    std::size_t number = 0;
    while (names[number] != Place::name) ++number;
    return number;
  }();

  template <class Place>
  static std::optional<Cell> ask(const Position& position, Generator& rng) {
    return Place{}(position, rng);
  }

  Box box_;
};

}  // namespace souiller::detail
