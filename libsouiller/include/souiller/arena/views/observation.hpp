/// \file
/// Positions as arrays, for agents that learn.
#pragma once

#include <cstdint>
#include <span>

#include "souiller/arena/rules/position.hpp"

namespace souiller::arena {

/// The byte that a snake sees for a cell. Its low four bits are a `Content`, in which `body` and
/// `head` are its own, or else one of the three codes for rivals.
namespace codes {
inline constexpr std::uint8_t rival_body = 7;      ///< Any part of a rival but its head.
inline constexpr std::uint8_t shorter_head = 8;    ///< Of a rival that would lose a head-on.
inline constexpr std::uint8_t dangerous_head = 9;  ///< Of a rival that is at least as long.
inline constexpr std::uint8_t hazard = 16;         ///< Added where there is one.
inline constexpr std::uint8_t food_kind = 32;      ///< Added to food, times its kind.
}  // namespace codes

/// Writes a grid for each snake, dead or alive, with the shape (snakes, height, width). `grids`
/// must have exactly that size.
void observe(const Position& position, std::span<std::uint8_t> grids);

}  // namespace souiller::arena
