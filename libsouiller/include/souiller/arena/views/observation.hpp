/// \file
/// Positions as arrays, for agents that learn. docs/reference/observations.md defines them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "souiller/arena/rules/position.hpp"
#include "souiller/engine/arrays.hpp"

namespace souiller::arena {

/// The ways in which a snake can see a position.
enum class Observation : std::uint8_t {
  grid,    ///< A byte a cell, (height, width). It hides the bodies' order and all health.
  planes,  ///< float, (5 + 5 x snakes, height, width), from 0 to 1. It hides nothing.
  window,  ///< The grid's codes in a square round its head; all 0 once it is eliminated.
};

/// The enumerator's own name.
[[nodiscard]] std::string_view to_string(Observation observation);
SOUILLER_DETAIL_PRINT_AS(Observation, to_string(value));

/// The byte that a snake sees for a cell. Its low four bits are a `Content`, in which `body` and
/// `head` are its own, or else one of the three codes for rivals.
namespace codes {
inline constexpr std::uint8_t rival_body = 7;      ///< Any part of a rival but its head.
inline constexpr std::uint8_t shorter_head = 8;    ///< Of a rival that would lose a head-on.
inline constexpr std::uint8_t dangerous_head = 9;  ///< Of a rival that is at least as long.
inline constexpr std::uint8_t hazard = 16;         ///< Added where there is one.
inline constexpr std::uint8_t food_kind = 32;      ///< Added to food, times its kind.
}  // namespace codes

/// Writes one kind of observation, for the size of board and the number of snakes of some rules.
/// A `window` fits a board of any size.
class Observer {
 public:
  /// `window` is the window's side: odd, and from 3 to 255.
  Observer(const Rules& rules, Observation kind, int window = 11);

  /// The shape, the type and the bounds of what one snake sees.
  [[nodiscard]] const engine::ArraySpec& spec() const { return spec_; }

  /// `out` has `spec().bytes()` for each snake, dead or alive. For `planes` it views floats.
  void observe(const Position& position, std::span<std::byte> out) const;

 private:
  Observation kind_;
  int width_;
  int height_;
  int snakes_;
  engine::ArraySpec spec_;
  std::size_t bytes_ = 0;
};

}  // namespace souiller::arena
