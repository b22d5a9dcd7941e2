#pragma once

#include <concepts>
#include <cstdint>
#include <optional>

#include "souiller/cell.hpp"
#include "souiller/detail/split_mix.hpp"

namespace souiller {

/// Hashes a sequence of integers by value, so the result is the same on every platform.
/// It notices accidents; it is no defence against forgery.
class Checksum {
 public:
  /// Adds an integer. Its type has no effect on the result.
  template <std::integral Integer>
  constexpr void add(Integer value) {
    value_ = detail::SplitMix64{value_ ^ static_cast<std::uint64_t>(value)}();
  }

  /// Plain `char` has a sign on some platforms only.
  constexpr void add(char byte) { add(static_cast<unsigned char>(byte)); }

  /// Adds a cell's x and then its y.
  constexpr void add(Cell cell) {
    add(cell.x);
    add(cell.y);
  }

  /// Adds whether there is a value, and then any value.
  template <class Value>
  constexpr void add(const std::optional<Value>& maybe) {
    add(maybe.has_value());
    if (maybe) add(*maybe);
  }

  /// The hash of all that has been added.
  [[nodiscard]] constexpr std::uint64_t value() const { return value_; }

 private:
  std::uint64_t value_ = 0;
};

/// A plug-in joins a state's checksum by having `void add_to(Checksum&) const`.
template <class T>
concept Checksummed = requires(const T& plug_in, Checksum& checksum) {
  plug_in.add_to(checksum);
};

}  // namespace souiller
