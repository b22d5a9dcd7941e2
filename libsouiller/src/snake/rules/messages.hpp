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

/// Why a cell is not free, such as "on a wall"; nothing if it is.
inline std::optional<std::string> why_not_free(const Board& board, Cell cell) {
  if (!board.grid().contains(cell)) return off_board(board.grid());
  const Content content = board[cell].content();
  if (content == Content::empty) return std::nullopt;
  return content == Content::body ? "on the body" : "on a " + std::string(to_string(content));
}

}  // namespace souiller::snake::detail
