// Phrases that several of the snake's errors share.
#pragma once

#include <optional>
#include <string>

#include "basics/range.hpp"
#include "grid/cells.hpp"
#include "souiller/cell.hpp"
#include "souiller/error.hpp"
#include "souiller/snake/rules/detail/board.hpp"

namespace souiller::snake::detail {

using souiller::detail::check_range;
using souiller::detail::fail;
using souiller::detail::off_board;
using souiller::detail::require;
using souiller::detail::size_text;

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
