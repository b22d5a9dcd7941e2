// Phrases that several of the snake's errors share.
#pragma once

#include <climits>
#include <optional>
#include <string>
#include <string_view>

#include "souiller/cell.hpp"
#include "souiller/error.hpp"
#include "souiller/snake/detail/board.hpp"

namespace souiller::snake::detail {

using souiller::detail::fail;

/// The Error for a number outside its range, if it is.
inline std::optional<Error> check_range(std::string_view name, int value, int lowest,
                                        int highest = INT_MAX) {
  if (value >= lowest && value <= highest) return std::nullopt;
  const std::string range =
      highest == INT_MAX ? std::to_string(lowest) + " or more"
                         : "from " + std::to_string(lowest) + " to " + std::to_string(highest);
  return Error(std::string(name) + " is " + std::to_string(value) + "; it must be " + range);
}

/// "off the 20 x 20 board"
inline std::string off_board(const Grid& grid) {
  return "off the " + std::to_string(grid.width) + " x " + std::to_string(grid.height) + " board";
}

/// Why a cell is not free, such as "on a wall"; nothing if it is.
inline std::optional<std::string> why_not_free(const Board& board, Cell cell) {
  if (!board.grid().contains(cell)) return off_board(board.grid());
  switch (board[cell].content()) {
    case Content::wall:
      return "on a wall";
    case Content::body:
      return "on the body";
    case Content::dropping:
      return "on a dropping";
    default:
      return std::nullopt;
  }
}

}  // namespace souiller::snake::detail
