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
                  "A placement must be copyable and callable as const, so not a mutable lambda, "
                  "and must not take its generator by value: "
                  "(const Position&, souiller::Generator& rng) -> std::optional<Cell>.");
    if constexpr ((std::same_as<Place, BuiltIn> || ...)) {
      while (names[index_] != Place::name) ++index_;
    } else if constexpr (PlacementOn<Place, Position>) {
      own_ = {std::in_place, std::move(place)};
    }
  }

  /// The built-in placement of this name. Any other name is an Error.
  [[nodiscard]] static Placement named(std::string_view name) {
    Placement found;
    found.index_ = index_of_name("placement", name, names);
    return found;
  }

  /// The name of a built-in placement, or "own".
  [[nodiscard]] std::string_view name() const { return own_ ? own_name : names[index_]; }
  /// Whether it holds a built-in placement.
  [[nodiscard]] bool is_built_in() const { return !own_; }

  /// Your own placement, or null if it is of another type.
  template <class Place>
  [[nodiscard]] const Place* target() const {
    return own_.template target<Place>();
  }

  /// Asks the placement that it holds.
  std::optional<Cell> operator()(const Position& position, Generator& rng) const {
    static constexpr std::array built_in{&ask<BuiltIn>...};
    if (own_) return (*own_)(position, rng);
    // The default is quick enough that a call through the table would add a third to it.
    return index_ == 0 ? built_in[0](position, rng) : built_in[index_](position, rng);
  }

  /// Adds the placement to a checksum. docs/guides/plug-ins.md says what that covers of your own.
  void add_to(Checksum& checksum) const { own_ ? own_->add_to(checksum) : checksum.add(index_); }

  friend bool operator==(const AnyPlacement& a, const AnyPlacement& b) {
    if (!a.own_ || !b.own_) return !a.own_ && !b.own_ && a.index_ == b.index_;
    return a.own_->type == b.own_->type && a.own_->equals(*b.own_);
  }

  friend std::ostream& operator<<(std::ostream& out, const AnyPlacement& placement) {
    return print(out, placement.name());
  }

 private:
  template <class Place>
  static std::optional<Cell> ask(const Position& position, Generator& rng) {
    return Place{}(position, rng);
  }

  std::size_t index_ = 0;
  PlugInBox<OwnPlacement<Position>, OwnPlacement<Position>::template Of> own_;
};

}  // namespace souiller::detail
