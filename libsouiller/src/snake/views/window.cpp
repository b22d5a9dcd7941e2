#include <algorithm>

#include "snake/views/codes.hpp"
#include "souiller/detail/inlining.hpp"
#include "souiller/snake/views/detail/observe_all.hpp"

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

constexpr int chunk_size = sizeof(Chunk);

/// A chunk of `before` and then one of `after`. A load across the middle has so many of each.
constexpr auto two_chunks(std::uint8_t before, std::uint8_t after) {
  std::array<std::uint8_t, 2 * sizeof(Chunk)> bytes{};
  for (std::size_t at = 0; at < bytes.size(); ++at) bytes[at] = at < sizeof(Chunk) ? before : after;
  return bytes;
}

/// The usual case: a board with edges, in a window whose row fits a chunk. Each row is one chunk,
/// so this writes up to a chunk past the window. What a chunk has beside the board becomes wall; it
/// is read from the board's own allocation.
void copy_board_among_walls(const Board& board, Cell corner, int side, std::byte* out) {
  static_assert(Board::margin >= sizeof(Chunk));
  constexpr auto wall = static_cast<std::uint8_t>(Content::wall);
  static constexpr auto from_left = two_chunks(0, Square::content_bits);
  static constexpr auto up_to_right = two_chunks(Square::content_bits, 0);
  static constexpr auto walls = two_chunks(wall, wall);
  const auto [width, height, wrap] = board.grid();
  const Chunk left = load_chunk(from_left.data() + chunk_size - std::max(corner.x, 0));
  const Chunk right =
      load_chunk(up_to_right.data() + chunk_size - std::min(corner.x + width, chunk_size));
  Chunk kept;
  Chunk added;
  for (std::size_t at = 0; at < kept.size(); ++at) {
    kept[at] = left[at] & right[at];
    added[at] = wall & ~kept[at];
  }

  // Integers, since the rows above and below the board have no valid address. The choice is
  // branch-free, since a branch would often be mispredicted.
  const auto outside = reinterpret_cast<std::uintptr_t>(walls.data());
  std::uintptr_t to_row = reinterpret_cast<std::uintptr_t>(board.squares()) - outside -
                          static_cast<std::uintptr_t>(board.grid().index(corner));
  for (int y = -corner.y; y < side - corner.y; ++y) {
    const auto on_board =
        static_cast<std::uintptr_t>(static_cast<unsigned>(y) < static_cast<unsigned>(height));
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    Chunk chunk = load_chunk(reinterpret_cast<const void*>(outside + (to_row & (0 - on_board))));
    for (std::size_t at = 0; at < chunk.size(); ++at) {
      chunk[at] = (chunk[at] & kept[at]) | added[at];
    }
    std::memcpy(out, chunk.data(), chunk.size());
    to_row += static_cast<std::uintptr_t>(width);
    out += side;
  }
}

void mark_food_and_head(const Game& game, Cell food, Cell corner, int side, std::byte* out) {
  const int centre = side * side / 2;
  const auto mark = [&](Cell cell, Content content) {
    const Cell shown{cell.x + corner.x, cell.y + corner.y};
    // What is out of sight goes to the centre, under the head. This is branch-free, since a branch
    // would often be mispredicted.
    const auto farthest = std::max(static_cast<unsigned>(shown.x), static_cast<unsigned>(shown.y));
    const auto in_sight = static_cast<int>(farthest < static_cast<unsigned>(side));
    out[centre + in_sight * (shown.y * side + shown.x - centre)] = code_of(content);
  };
  if (game.food != no_food) mark(food, Content::food);
  if (game.board.grid().wrap) mark(game.head.cell(), Content::head);
  out[centre] = code_of(Content::head);
}

/// The board tiles the plane.
SOUILLER_DETAIL_NOINLINE void write_wrapped(const Game& game, Cell food, Cell corner, int side,
                                            std::byte* out) {
  const Grid grid = game.board.grid();
  const auto first = [](int start, int length) { return (start % length - length) % length; };
  for (int y = first(corner.y, grid.height); y < side; y += grid.height) {
    for (int x = first(corner.x, grid.width); x < side; x += grid.width) {
      copy_board(game.board, {x, y}, side, out);
      mark_food_and_head(game, food, {x, y}, side, out);
    }
  }
}

/// What `out` has after this window may be overwritten.
void write_window(const Game& game, Cell food, int side, std::span<std::byte> out) {
  const Cell corner{side / 2 - game.head.cell().x, side / 2 - game.head.cell().y};
  if (game.board.grid().wrap) return write_wrapped(game, food, corner, side, out.data());
  const int bytes = side * side;
  if (side >= chunk_size || !Board::has_margin(game.board.grid())) {
    std::fill_n(out.begin(), bytes, code_of(Content::wall));
    copy_board(game.board, corner, side, out.data());
  } else if (std::ssize(out) >= bytes + chunk_size) {
    copy_board_among_walls(game.board, corner, side, out.data());
  } else {
    std::array<std::byte, std::size_t{chunk_size} * chunk_size> roomy;
    copy_board_among_walls(game.board, corner, side, roomy.data());
    std::copy_n(roomy.begin(), bytes, out.begin());
  }
  mark_food_and_head(game, food, corner, side, out.data());
}

}  // namespace

SOUILLER_DETAIL_FLATTEN void write_windows(Positions positions, int side,
                                           std::span<std::byte> out) {
  // A cell takes a division. Several in a row overlap, where each alone would hold up its window.
  std::array<Cell, 32> foods;
  for (std::size_t first = 0; first < positions.size(); first += foods.size()) {
    const std::size_t count = std::min(foods.size(), positions.size() - first);
    for (std::size_t at = 0; at < count; ++at)
      foods[at] = positions[first + at]->food().value_or(Cell{});
    for (std::size_t at = 0; at < count; ++at) {
      write_window(Access::game(*positions[first + at]), foods[at], side, out);
      out = out.subspan(static_cast<std::size_t>(side) * static_cast<std::size_t>(side));
    }
  }
}

}  // namespace souiller::snake::detail
