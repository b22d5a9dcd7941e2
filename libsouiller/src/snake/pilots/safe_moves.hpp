#pragma once

#include <array>
#include <cstddef>

#include "souiller/snake/rules/position.hpp"

namespace souiller::snake::detail {

/// The different moves on which the snake hits nothing.
struct SafeMoves {
  explicit SafeMoves(const Position& position) {
    for (const Input direction : directions) {
      if (direction != opposite(position.heading()) && position.is_safe(direction)) {
        moves[count++] = direction;
      }
    }
  }

  [[nodiscard]] const Input* begin() const { return moves.data(); }
  [[nodiscard]] const Input* end() const { return moves.data() + count; }

  std::array<Input, 3> moves{};
  std::size_t count = 0;
};

}  // namespace souiller::snake::detail
