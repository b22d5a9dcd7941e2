// A cell of the arena's board, in one byte:
//
//   f 1 oooo dd   a body of snake o, whose next cell towards the head lies in direction d
//   f 0 1 0 oooo  the head of snake o
//   f 0 0 0 00kk  empty, a wall, a dropping or a portal
//
// The bit f is set if there is food. As in Battlesnake, that may lie under a snake.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "souiller/arena/rules/moves.hpp"

namespace souiller::arena::detail {

/// An enumeration, since the compiler must assume that a store of a plain byte changes anything.
enum class Square : std::uint8_t { empty, wall, dropping, portal, food = 0x80 };

constexpr unsigned bits_of(Square square) { return static_cast<unsigned>(square); }

constexpr Square body_square(unsigned snake, Input link) {
  return static_cast<Square>(0x40U | snake << 2 | static_cast<unsigned>(link));
}
constexpr Square head_square(unsigned snake) { return static_cast<Square>(0x20U | snake); }

constexpr bool has_food(Square square) { return bits_of(square) >= 0x80; }

/// What is there apart from food.
constexpr Square occupant(Square square) { return static_cast<Square>(bits_of(square) & 0x7f); }

/// The square with another occupant, and its food as it was.
constexpr Square with_occupant(Square square, Square other) {
  return static_cast<Square>((bits_of(square) & 0x80) | bits_of(other));
}

constexpr Square with_food(Square square) { return with_occupant(Square::food, occupant(square)); }

/// A cell of a snake other than its head.
constexpr bool is_body(Square square) { return (bits_of(square) & 0x40) != 0; }
constexpr bool is_head(Square square) { return (bits_of(square) & 0x60) == 0x20; }

constexpr unsigned owner_of_body(Square square) { return bits_of(square) >> 2 & 15; }
constexpr unsigned owner_of_head(Square square) { return bits_of(square) & 15; }

/// The snake on each square, or else 0. A table, since which kind a square is can't be predicted.
inline constexpr auto owners = [] {
  std::array<std::uint8_t, 256> table{};
  for (std::size_t bits = 0; bits < table.size(); ++bits) {
    const auto square = static_cast<Square>(bits);
    if (is_body(square)) table[bits] = static_cast<std::uint8_t>(owner_of_body(square));
    if (is_head(square)) table[bits] = static_cast<std::uint8_t>(owner_of_head(square));
  }
  return table;
}();

constexpr unsigned owner_of(Square square) { return owners[bits_of(square)]; }
constexpr Input link_of(Square square) { return static_cast<Input>(bits_of(square) & 3); }

}  // namespace souiller::arena::detail
