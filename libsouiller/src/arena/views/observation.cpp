#include "souiller/arena/views/observation.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "arena/rules/pieces.hpp"

namespace souiller::arena {
namespace {

using detail::Index;
using detail::Record;

constexpr std::uint8_t code_of(Content content) { return static_cast<std::uint8_t>(content); }

/// Each square's code, to a snake that has no cell on the board and is shorter than all others.
constexpr auto codes_by_square = [] {
  std::array<std::uint8_t, 256> table{};
  for (std::size_t bits = 0; bits < table.size(); ++bits) {
    const Content content = content_of(static_cast<detail::Square>(bits));
    table[bits] = content == Content::head ? codes::dangerous_head : code_of(content);
    if (content == Content::body) table[bits] = codes::rival_body;
  }
  return table;
}();

void write_common_view(const detail::Board& board, std::span<std::uint8_t> grid) {
  const detail::Square* const squares = board.squares();
  for (std::size_t cell = 0; cell < grid.size(); ++cell) {
    grid[cell] = codes_by_square[bits_of(squares[cell])];
  }
  if (const std::uint8_t* const details = board.food_details()) {
    for (std::size_t cell = 0; cell < grid.size(); ++cell) {
      const int kind = squares[cell] == detail::Square::food ? details[cell] % 16 : 0;
      grid[cell] |= static_cast<std::uint8_t>(kind * codes::food_kind);
    }
  }
  if (const std::uint8_t* const hazards = board.hazards()) {
    for (std::size_t cell = 0; cell < grid.size(); ++cell) {
      grid[cell] |= hazards[cell] > 0 ? codes::hazard : std::uint8_t{0};
    }
  }
}

void make_own_view(const detail::Game& game, const Record& own, std::uint8_t* grid) {
  const auto recode = [grid](Index cell, std::uint8_t code) {
    grid[cell] = static_cast<std::uint8_t>((grid[cell] & codes::hazard) | code);
  };
  for (const unsigned number : game.living()) {
    const Record& other = game.board.snakes()[number];
    recode(other.head, other.length < own.length ? codes::shorter_head : codes::dangerous_head);
  }
  for_each_body_cell(game, own, [&](Index cell) { recode(cell, code_of(Content::body)); });
  recode(own.head, code_of(Content::head));
}

}  // namespace

void observe(const Position& position, std::span<std::uint8_t> grids) {
  const detail::Game& game = detail::Access::game(position);
  const std::size_t cells = game.map->exits.size();
  if (grids.size() != cells * game.board.snake_count()) {
    detail::fail("the grids have " + std::to_string(grids.size()) + " bytes; they must have " +
                 std::to_string(cells * game.board.snake_count()));
  }
  if (grids.empty()) return;
  write_common_view(game.board, grids.first(cells));
  for (std::size_t at = cells; at < grids.size(); at += cells) {
    std::memcpy(&grids[at], grids.data(), cells);
  }
  for (const unsigned number : game.living()) {
    make_own_view(game, game.board.snakes()[number], &grids[number * cells]);
  }
}

}  // namespace souiller::arena
