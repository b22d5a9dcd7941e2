#include "souiller/snake/observation.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <string>

#include "snake/messages.hpp"
#include "souiller/snake/picture.hpp"

namespace souiller::snake {
namespace {

using detail::Game;
using detail::Square;

constexpr int least_pixels = 36;  // What Stable-Baselines3's CnnPolicy needs.

std::size_t unsigned_size(int count) { return static_cast<std::size_t>(count); }

std::byte code_of(Content content) { return static_cast<std::byte>(content); }

/// Copies `Chunk` squares as their codes, in one go.
template <std::size_t Chunk>
void copy_chunk(const Square* from, std::byte* to) {
  std::array<std::uint8_t, Chunk> codes{};
  std::memcpy(codes.data(), from, Chunk);
  for (std::uint8_t& code : codes) code &= Square::content_bits;
  std::memcpy(to, codes.data(), Chunk);
}

/// Copies `count` squares, which are at least a `Chunk`. The last chunk overlaps the one before.
template <std::size_t Chunk>
void copy_codes(const Square* from, std::byte* to, std::size_t count) {
  for (std::size_t done = 0; done + Chunk < count; done += Chunk) {
    copy_chunk<Chunk>(from + done, to + done);
  }
  copy_chunk<Chunk>(from + count - Chunk, to + count - Chunk);
}

void write_grid(const Game& game, std::byte* out) {
  const std::size_t cells = unsigned_size(game.board.grid().cell_count());
  if (cells >= 16) {
    copy_codes<16>(game.board.squares(), out, cells);
  } else {
    copy_codes<4>(game.board.squares(), out, cells);
  }
  out[game.head.index] = code_of(Content::head);
  if (game.food != detail::no_food) out[game.food] = code_of(Content::food);
}

/// Draws into the window what it shows of a board whose top left cell lies at `corner` in it.
void write_board_in_window(const Game& game, Cell corner, int side, std::byte* out) {
  const detail::Grid grid = game.board.grid();
  const int left = std::max(corner.x, 0);
  const int top = std::max(corner.y, 0);
  const std::size_t columns = unsigned_size(std::min(corner.x + grid.width, side) - left);
  const int rows = std::min(corner.y + grid.height, side) - top;
  const Square* const from = game.board.squares() + grid.index({left - corner.x, top - corner.y});
  const auto each_row = [&](auto copy) {
    for (std::ptrdiff_t row = 0; row < rows; ++row)
      copy(from + row * grid.width, out + (top + row) * side + left);
  };
  if (columns >= 4 && columns <= 12) {
    // Three chunks cover any such row, so that its length, which is random, needs no branch.
    each_row([&](const Square* squares, std::byte* codes) {
      for (const std::size_t at : {std::size_t{0}, columns / 2 - 2, columns - 4}) {
        copy_chunk<4>(squares + at, codes + at);
      }
    });
  } else if (columns > 12) {
    each_row(
        [&](const Square* squares, std::byte* codes) { copy_codes<8>(squares, codes, columns); });
  } else {
    each_row(
        [&](const Square* squares, std::byte* codes) { copy_codes<1>(squares, codes, columns); });
  }

  const detail::Grid window{side, side, false};
  const auto mark = [&](Cell cell, Content content) {
    const Cell shown{cell.x + corner.x, cell.y + corner.y};
    // What is out of sight goes to the centre, where the head is drawn last.
    const int visible =
        static_cast<int>(std::max(static_cast<unsigned>(shown.x), static_cast<unsigned>(shown.y)) <
                         static_cast<unsigned>(side));
    const int centre = window.cell_count() / 2;
    out[centre + visible * (window.index(shown) - centre)] = code_of(content);
  };
  if (game.food != detail::no_food) mark(grid.cell(game.food), Content::food);
  mark(game.head.cell, Content::head);
}

void write_window(const Game& game, int side, std::byte* out) {
  const detail::Grid grid = game.board.grid();
  const Cell corner{side / 2 - game.head.cell.x, side / 2 - game.head.cell.y};
  if (grid.wrap) {  // The board tiles the plane.
    const auto first = [](int start, int length) { return (start % length - length) % length; };
    for (int y = first(corner.y, grid.height); y < side; y += grid.height) {
      for (int x = first(corner.x, grid.width); x < side; x += grid.width) {
        write_board_in_window(game, {x, y}, side, out);
      }
    }
  } else {
    std::memset(out, static_cast<int>(Content::wall), unsigned_size(side * side));
    write_board_in_window(game, corner, side, out);
  }
  out[side * side / 2] = code_of(Content::head);
}

float ratio(std::int64_t part, std::int64_t whole) {
  return part == 0 ? 0 : static_cast<float>(part) / static_cast<float>(whole);
}

void write_planes(const Game& game, float* out) {
  const Rules& rules = *game.rules;
  const std::size_t cells = unsigned_size(game.board.grid().cell_count());
  const auto plane = [&](std::size_t number) { return out + number * cells; };
  std::memset(out, 0, Observer::plane_count * cells * sizeof(float));

  const std::size_t obstacles = cells - unsigned_size(game.board.free_cells().size() + game.length);
  const auto mark_all = [&](float* cell_values, Content content) {
    const Square* const squares = game.board.squares();
    for (std::size_t i = 0; i < cells; ++i)
      cell_values[i] = squares[i].content() == content ? 1 : 0;
  };
  if (!rules.walls.empty()) mark_all(plane(0), Content::wall);
  if (obstacles > rules.walls.size()) mark_all(plane(1), Content::dropping);

  for (int index = game.tail, order = 1; order < game.length; ++order) {
    plane(2)[index] = ratio(order, game.length);
    index = game.board.towards_head(index);
  }
  plane(2)[game.head.index] = 1;
  plane(3)[game.head.index] = ratio(static_cast<int>(game.heading) + 1, 4);
  if (game.food != detail::no_food) plane(4)[game.food] = 1;

  const std::int64_t period = rules.meals_per_dropping;
  const std::int64_t digesting =
      period == 0 ? 0 : game.droppings_owed * period + game.meals % period;
  const auto flood_plane = [&](std::size_t number, float value) {
    if (value > 0) std::fill_n(plane(number), cells, value);
  };
  flood_plane(5, ratio(game.time_left, rules.time_limit));
  flood_plane(6, ratio(game.growth_owed, rules.start_length));
  flood_plane(7, ratio(digesting, digesting + period));
}

}  // namespace

Observer::Observer(const Rules& rules, Observation kind, int window)
    : kind_(kind), width_(rules.width), height_(rules.height), window_(window) {
  if (const auto error = check(rules)) detail::fail(error->what());
  if (window < 3 || window > 255 || window % 2 == 0) {
    detail::fail("window is " + std::to_string(window) + "; it must be odd, and from 3 to 255");
  }
  scale_ = (least_pixels - 1) / std::min(width_, height_) + 1;
  bytes_ = kind == Observation::planes ? sizeof(float) : 1;
  for (const std::size_t length : shape()) bytes_ *= length;
}

std::vector<std::size_t> Observer::shape() const {
  switch (kind_) {
    case Observation::planes:
      return {plane_count, unsigned_size(height_), unsigned_size(width_)};
    case Observation::grid:
      return {unsigned_size(height_), unsigned_size(width_)};
    case Observation::window:
      return {unsigned_size(window_), unsigned_size(window_)};
    default:
      return {unsigned_size(height_ * scale_), unsigned_size(width_ * scale_), 3};
  }
}

void Observer::observe(const Position& position, std::span<std::byte> out) const {
  const Game& game = detail::Access::game(position);
  if (game.board.grid().width != width_ || game.board.grid().height != height_ ||
      out.size() != bytes_) [[unlikely]] {
    refuse(out.size());
  }
  switch (kind_) {
    case Observation::planes:
      return write_planes(game, reinterpret_cast<float*>(out.data()));
    case Observation::grid:
      return write_grid(game, out.data());
    case Observation::window:
      return write_window(game, window_, out.data());
    default:
      return paint(position, scale_, {reinterpret_cast<std::uint8_t*>(out.data()), out.size()});
  }
}

void Observer::refuse(std::size_t given_bytes) const {
  detail::fail("this observer needs a " + std::to_string(width_) + " x " + std::to_string(height_) +
               " board and " + std::to_string(bytes_) + " bytes; it got " +
               (given_bytes == bytes_ ? "another board" : std::to_string(given_bytes) + " bytes"));
}

std::array<std::int8_t, 4> action_mask(const Position& position) {
  const Game& game = detail::Access::game(position);
  const detail::Grid grid = game.board.grid();
  const auto [x, y] = game.head.cell;
  const int head = game.head.index;
  // Past an edge, look at the head itself, which is never empty. Near an edge or the body the
  // answers are random, so branches would cost more than all this arithmetic.
  const std::array<int, 4> beside{
      head - grid.width * static_cast<int>(y > 0), head + static_cast<int>(x + 1 < grid.width),
      head + grid.width * static_cast<int>(y + 1 < grid.height), head - static_cast<int>(x > 0)};
  unsigned safe = 0;
  unsigned in_doubt = 0;  // The tail may move away, and an edge may wrap.
  for (unsigned way = 0; way < 4; ++way) {
    safe |= static_cast<unsigned>(game.board.squares()[beside[way]].content() == Content::empty)
            << way * 8;
    in_doubt |= static_cast<unsigned>(beside[way] == game.tail) << way;
    if (grid.wrap) in_doubt |= static_cast<unsigned>(beside[way] == head) << way;
  }
  const auto ahead = static_cast<unsigned>(game.heading);
  const unsigned back = ahead ^ 2U;
  for (in_doubt &= ~(1U << back); in_doubt != 0; in_doubt &= in_doubt - 1) {
    const int way = std::countr_zero(in_doubt);
    safe |= static_cast<unsigned>(position.is_safe(static_cast<Input>(way))) << way * 8;
  }
  safe = (safe & ~(1U << back * 8)) | (safe >> ahead * 8 & 1U) << back * 8;
  safe *= static_cast<unsigned>(game.status == Status::playing);
  return {static_cast<std::int8_t>(safe), static_cast<std::int8_t>(safe >> 8),
          static_cast<std::int8_t>(safe >> 16), static_cast<std::int8_t>(safe >> 24)};
}

}  // namespace souiller::snake
