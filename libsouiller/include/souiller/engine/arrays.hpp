/// \file
/// The arrays that agents see, described as data.
#pragma once

#include <concepts>
#include <cstddef>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace souiller::engine {

/// The type of an array's items, as NumPy describes it.
struct ItemType {
  char kind = 0;          ///< 'b' for a bool, 'i' signed, 'u' unsigned, or 'f' for a float.
  std::size_t bytes = 0;  ///< Of one item.

  /// That of a number, a bool or a `std::array`'s items. Any other type counts as unsigned.
  template <class Item>
  [[nodiscard]] static constexpr ItemType of() {
    if constexpr (requires { typename Item::value_type; }) return of<typename Item::value_type>();
    if (std::same_as<Item, bool>) return {'b', 1};
    return {std::floating_point<Item> ? 'f' : std::is_signed_v<Item> ? 'i' : 'u', sizeof(Item)};
  }
};

/// One array, as one agent sees it in one game.
struct ArraySpec {
  std::string_view name;             ///< Its key in Python.
  std::vector<std::size_t> shape{};  ///< The length of each axis; none for a single number.
  double low = 0;                    ///< No item is less. Gymnasium's space has these bounds.
  double high = 1;                   ///< No item is greater.
  ItemType type{};                   ///< If left out, that of the span that holds it.

  /// Of the whole array.
  [[nodiscard]] std::size_t bytes() const {
    std::size_t all = type.bytes;
    for (const std::size_t length : shape) all *= length;
    return all;
  }
};

/// An array, and the span in a struct of `Buffers` that holds it.
template <class Buffers, class Item>
struct Array {
  /// As in `Array{&Buffers::cells, {.name = "observation", .shape = {8, 8}, .high = 3}}`.
  Array(std::span<Item> Buffers::*member, ArraySpec described)
      : span(member), spec(std::move(described)) {
    if (spec.type.bytes == 0) spec.type = ItemType::of<Item>();
    items = spec.bytes() / sizeof(Item);
  }

  std::span<Item> Buffers::*span;  ///< It has the array for each agent of each slot in turn.
  ArraySpec spec;                  ///< With its type filled in.
  std::size_t items = 0;           ///< Of the span, for one agent.
};

}  // namespace souiller::engine
