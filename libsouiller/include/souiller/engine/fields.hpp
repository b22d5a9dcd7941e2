/// \file
/// Walks a game's `fields`, for its checksum and its saved text. `Game` says what they may be.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "souiller/checksum.hpp"
#include "souiller/random/generator.hpp"

namespace souiller::engine {

namespace detail {

using namespace souiller::detail;

struct AnyField {
  void operator()(std::string_view /*name*/, const auto& /*value*/) const {}
};

template <class T>
concept HasFields = requires(T& value, AnyField& field) {
  value.fields(value, field);
};

/// With a copy of the game, a reader would fill the copy.
template <class T>
concept FieldsTakeCopy = requires {
  static_cast<void (*)(T, AnyField&)>(&T::fields);
};

template <class T, class Field>
// NOLINTNEXTLINE(misc-no-recursion): a struct may hold a list of its own kind.
void call_fields(T& value, Field& field) {
  using Struct = std::remove_const_t<T>;
  constexpr bool is_sound = requires(AnyField & any) { Struct::fields(std::as_const(value), any); }
  &&!FieldsTakeCopy<Struct>;
  static_assert(is_sound, "Declare it as: static void fields(auto& game, auto&& field).");
  if constexpr (is_sound) Struct::fields(value, field);
}

template <class T>
concept HasOwnChecksum = requires(const T& game) {
  { game.checksum() } -> std::convertible_to<std::uint64_t>;
};

template <class T>
concept HasChecksum = HasOwnChecksum<T> || HasFields<T>;

template <class T>
concept Optional = std::same_as<T, std::optional<typename T::value_type>>;
template <class T>
concept Vector = std::same_as<T, std::vector<typename T::value_type>>;
template <class T>
concept Array = std::same_as<T, std::array<typename T::value_type, std::tuple_size<T>::value>>;

template <class T>
concept Number = std::integral<T> || std::is_enum_v<T>;

/// A list of these takes one line of a text. Any other item begins a line of its own.
template <class T>
concept Scalar = Number<T> || std::same_as<T, std::string> || std::same_as<T, Cell>;

template <class T>
using Underlying = typename std::conditional_t<std::is_enum_v<T>, std::underlying_type<T>,
                                               std::type_identity<T>>::type;
/// The integer that stands for a Number in a file. Plain `char` has a sign on some platforms only.
template <class T>
using Portable =
    std::conditional_t<std::same_as<Underlying<T>, char>, unsigned char, Underlying<T>>;
template <class T>
using Widest = std::conditional_t<std::is_signed_v<Portable<T>>, std::int64_t, std::uint64_t>;

/// The name of the values that follow, and how deep in structs and lists they lie.
struct Key {
  std::string_view name;
  int depth;
};

/// Calls `visit` with each part in turn: a Key, a bool, a 64-bit integer, a string, a Generator or
/// a state. An optional begins with a bool, and a list with its length.
template <class T, class Visit>
// NOLINTNEXTLINE(misc-no-recursion)
void for_each_part(const T& value, Visit& visit, int depth = 0) {
  if constexpr (HasFields<T>) {
    // NOLINTNEXTLINE(misc-no-recursion)
    auto field = [&](std::string_view name, const auto& member) {
      visit(Key{name, depth});
      detail::for_each_part(member, visit, depth + 1);
    };
    detail::call_fields(value, field);
  } else if constexpr (std::same_as<T, bool> || std::same_as<T, std::string>) {
    visit(value);
  } else if constexpr (Number<T>) {
    visit(Widest<T>{static_cast<Portable<T>>(value)});
  } else if constexpr (std::same_as<T, Cell>) {
    visit(std::int64_t{value.x});
    visit(std::int64_t{value.y});
  } else if constexpr (RandomEngine<T>) {
    visit(Generator{value});
  } else if constexpr (Optional<T>) {
    visit(value.has_value());
    if (value) detail::for_each_part(*value, visit, depth);
  } else if constexpr (Vector<T> || Array<T>) {
    visit(std::uint64_t{value.size()});
    for (const typename T::value_type& item : value) {
      if constexpr (!Scalar<typename T::value_type>) visit(Key{"item", depth});
      detail::for_each_part(item, visit, depth + 1);
    }
  } else {
    static_assert(Checksummed<T>,
                  "A field must be an integer, a bool, an enumeration, a std::string, a Cell, a "
                  "generator, one of the library's states, a struct with fields, or an optional, "
                  "array or vector of those.");
    if constexpr (Checksummed<T>) visit(value);
  }
}

/// About how many bytes a copy takes, as far as the game tells, and the same on every platform.
template <class G>
std::size_t memory_size(const G& game) {
  std::size_t size = 0;
  auto add = [&](const auto& part) {
    if constexpr (requires { part.memory_size(); }) {
      size += part.memory_size();
    } else {
      ++size;
    }
  };
  if constexpr (HasFields<G>) {
    detail::for_each_part(game, add);
  } else {
    add(game);
  }
  return size;
}

template <class G>
Checksum checksum_of_fields(const G& game) {
  Checksum all;
  auto add = [&]<class Part>(const Part& part) {
    if constexpr (std::integral<Part>) {
      all.add(part);
    } else if constexpr (std::same_as<Part, std::string>) {
      all.add(part.size());
      for (const char byte : part) all.add(byte);
    } else if constexpr (Checksummed<Part>) {
      part.add_to(all);
    }
  };
  detail::for_each_part(game, add);
  return all;
}

}  // namespace detail

/// A game's own `checksum()`, or else that of its `fields`. It is the same on every platform. The
/// fields' names are no part of it.
template <detail::HasChecksum G>
[[nodiscard]] std::uint64_t checksum(const G& game) {
  if constexpr (detail::HasOwnChecksum<G>) {
    return game.checksum();
  } else {
    return detail::checksum_of_fields(game).value();
  }
}

}  // namespace souiller::engine
