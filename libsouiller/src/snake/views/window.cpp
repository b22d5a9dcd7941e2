#include "snake/views/window.hpp"

#include <algorithm>

#include "snake/views/codes.hpp"

namespace souiller::snake::detail {
namespace {

/// The part of a window that shows a board whose top left cell lies at `corner` in it.
struct Overlap {
  Overlap(const Board& board, Cell corner, int side)
      : left(std::max(corner.x, 0)),
        top(std::max(corner.y, 0)),
        columns(std::min(corner.x + board.grid().width, side) - left),
        rows(std::min(corner.y + board.grid().height, side) - top),
        first(board.squares() +
              board.grid().index({std::max(-corner.x, 0), std::max(-corner.y, 0)})) {}

  std::ptrdiff_t left;
  std::ptrdiff_t top;
  std::ptrdiff_t columns;
  std::ptrdiff_t rows;
  const Square* first;
};

void copy_board(const Board& board, Cell corner, int side, std::byte* out) {
  const Overlap part{board, corner, side};
  for (std::ptrdiff_t row = 0; row < part.rows; ++row) {
    copy_codes(part.first + row * board.grid().width, out + (part.top + row) * side + part.left,
               static_cast<std::size_t>(part.columns));
  }
}

constexpr std::ptrdiff_t chunk_size = sizeof(Chunk);

/// A chunk of `before` and then one of `after`. A load across the middle has so many of each.
constexpr auto two_chunks(std::uint8_t before, std::uint8_t after) {
  std::array<std::uint8_t, 2 * sizeof(Chunk)> bytes{};
  for (std::size_t at = 0; at < bytes.size(); ++at) bytes[at] = at < sizeof(Chunk) ? before : after;
  return bytes;
}

/// The usual case: a board with edges, in a window whose row fits a chunk. Each row is one chunk
/// that ends where the row does. What it has before the row's start becomes wall: it is read from
/// the board's own allocation, whose bitset comes first, and written where rows are still to come.
void copy_board_among_walls(const Board& board, Cell corner, int side, std::byte* out) {
  constexpr auto wall = static_cast<std::uint8_t>(Content::wall);
  static constexpr auto kept_bits = two_chunks(0, Square::content_bits);
  static constexpr auto added_bits = two_chunks(wall, 0);
  const Overlap part{board, corner, side};
  const Chunk kept = load_chunk(kept_bits.data() + part.columns);
  const Chunk added = load_chunk(added_bits.data() + part.columns);
  const std::ptrdiff_t width = board.grid().width;

  std::array<std::uint8_t, chunk_size * chunk_size> scratch;
  scratch.fill(wall);
  std::uint8_t* const window = scratch.data() + chunk_size;
  // The number of rows varies, so a loop over just those would often be mispredicted. It is cheaper
  // to run a fixed number of times, and write the first row again.
  for (std::ptrdiff_t done = 1; done <= side; ++done) {
    const std::ptrdiff_t row = std::max<std::ptrdiff_t>(part.rows - done, 0);
    Chunk chunk = load_chunk(part.first + (row * width + part.columns - chunk_size));
    for (std::size_t at = 0; at < chunk.size(); ++at)
      chunk[at] = (chunk[at] & kept[at]) | added[at];
    std::memcpy(window + ((part.top + row) * side + part.left + part.columns - chunk_size),
                chunk.data(), chunk.size());
  }
  std::memcpy(out, window, static_cast<std::size_t>(side) * static_cast<std::size_t>(side));
}

void mark_food_and_head(const Game& game, Cell corner, int side, std::byte* out) {
  const int centre = side * side / 2;
  const auto mark = [&](Cell cell, Content content) {
    const Cell shown{cell.x + corner.x, cell.y + corner.y};
    // What is out of sight goes to the centre, under the head. This is branch-free, since a branch
    // would often be mispredicted.
    const auto farthest = std::max(static_cast<unsigned>(shown.x), static_cast<unsigned>(shown.y));
    const auto in_sight = static_cast<int>(farthest < static_cast<unsigned>(side));
    out[centre + in_sight * (shown.y * side + shown.x - centre)] = code_of(content);
  };
  if (game.food != no_food) mark(game.board.grid().cell(game.food), Content::food);
  if (game.board.grid().wrap) mark(game.head.cell(), Content::head);
  out[centre] = code_of(Content::head);
}

}  // namespace

void write_window(const Game& game, int side, std::byte* out) {
  const Grid grid = game.board.grid();
  const Cell corner{side / 2 - game.head.cell().x, side / 2 - game.head.cell().y};
  if (grid.wrap) {  // The board tiles the plane.
    const auto first = [](int start, int length) { return (start % length - length) % length; };
    for (int y = first(corner.y, grid.height); y < side; y += grid.height) {
      for (int x = first(corner.x, grid.width); x < side; x += grid.width) {
        copy_board(game.board, {x, y}, side, out);
        mark_food_and_head(game, {x, y}, side, out);
      }
    }
    return;
  }
  if (side < chunk_size) {
    copy_board_among_walls(game.board, corner, side, out);
  } else {
    std::fill_n(out, side * side, code_of(Content::wall));
    copy_board(game.board, corner, side, out);
  }
  mark_food_and_head(game, corner, side, out);
}

}  // namespace souiller::snake::detail
