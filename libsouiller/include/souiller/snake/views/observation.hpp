/// \file
/// Positions as arrays, for agents that learn. docs/reference/observations.md defines them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "souiller/detail/print.hpp"
#include "souiller/engine/arrays.hpp"
#include "souiller/snake/rules/position.hpp"

namespace souiller::snake {

/// The ways in which an agent can see a position.
enum class Observation : std::uint8_t {
  planes,  ///< float, (7, height, width), from 0 to 1. It shows all that decides the next tick.
  grid,    ///< A byte a cell, (height, width): its Content.
  window,  ///< The same codes in a square round the head.
  pixels,  ///< RGB bytes, (rows, columns, 3), at least 36 each way.
  /// Bytes that show as much as `planes`: one for each cell, and then four counters.
  compact,
};

/// The enumerator's own name.
[[nodiscard]] std::string_view to_string(Observation observation);
SOUILLER_DETAIL_PRINT_AS(Observation, to_string(value));

namespace detail {
struct ObserverAccess;
}  // namespace detail

/// Writes one kind of observation for boards of one size. A `window` fits a board of any size.
class Observer {
 public:
  static constexpr int plane_count = 7;  ///< Of `Observation::planes`.

  /// `window` is the window's side: odd, and from 3 to 255.
  Observer(const Rules& rules, Observation kind, int window = 11);

  /// Which observation it writes.
  [[nodiscard]] Observation kind() const { return kind_; }
  /// The shape, the type and the bounds of one observation.
  [[nodiscard]] const engine::ArraySpec& spec() const { return spec_; }
  /// The size of one observation.
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

  /// `out` has exactly `bytes()`, and for `planes` it views floats (`std::as_writable_bytes`).
  void observe(const Position& position, std::span<std::byte> out) const;

 private:
  friend detail::ObserverAccess;

  [[noreturn]] void refuse(const std::string& given) const;

  Observation kind_;
  int width_;
  int height_;
  int window_;
  int scale_ = 1;
  engine::ArraySpec spec_;
  std::size_t bytes_ = 0;
};

/// `is_safe` for up, right, down and left, as 0 or 1, and quicker than four calls.
[[nodiscard]] std::array<std::int8_t, 4> action_mask(const Position& position);

}  // namespace souiller::snake
