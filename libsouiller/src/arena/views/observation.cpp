#include "souiller/arena/views/observation.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <vector>

#include "arena/rules/pieces.hpp"
#include "arena/views/planes.hpp"
#include "basics/range.hpp"
#include "grid/window.hpp"
#include "souiller/detail/names.hpp"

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

/// One for each snake, dead or alive.
void write_grids(const detail::Game& game, std::span<std::uint8_t> grids) {
  if (grids.empty()) return;
  const std::size_t cells = game.map->exits.size();
  write_common_view(game.board, grids.first(cells));
  for (std::size_t at = cells; at < grids.size(); at += cells) {
    std::memcpy(&grids[at], grids.data(), cells);
  }
  for (const unsigned number : game.living()) {
    make_own_view(game, game.board.snakes()[number], &grids[number * cells]);
  }
}

/// Past an edge is a wall, or the far side if the board wraps.
void write_window(const detail::Grid& board, const std::uint8_t* grid, Cell head, int side,
                  std::uint8_t* out) {
  const auto wrapped = [](int place, int length) { return (place % length + length) % length; };
  for (int y = head.y - side / 2; y <= head.y + side / 2; ++y) {
    for (int x = head.x - side / 2; x <= head.x + side / 2; ++x) {
      const Cell cell =
          board.wrap ? Cell{wrapped(x, board.width), wrapped(y, board.height)} : Cell{x, y};
      *out++ = board.contains(cell) ? grid[board.index(cell)] : code_of(Content::wall);
    }
  }
}

void write_windows(const detail::Game& game, std::size_t side, std::span<std::uint8_t> out) {
  const std::size_t cells = game.map->exits.size();
  std::vector<std::uint8_t> grids(cells * game.board.snake_count());
  write_grids(game, grids);
  std::fill(out.begin(), out.end(), std::uint8_t{0});
  for (const unsigned number : game.living()) {
    const Cell head = game.map->grid.cell(game.board.snakes()[number].head);
    write_window(game.map->grid, &grids[number * cells], head, static_cast<int>(side),
                 &out[number * side * side]);
  }
}

}  // namespace

std::string_view to_string(Observation observation) {
  constexpr std::array<std::string_view, 3> names{"grid", "planes", "window"};
  return detail::name_of(observation, names);
}

Observer::Observer(const Rules& rules, Observation kind, int window)
    : kind_(kind), width_(rules.width), height_(rules.height), snakes_(rules.snakes) {
  detail::require(check_rules(rules));
  const std::size_t side = detail::checked_window(window);
  const auto snakes = static_cast<std::size_t>(snakes_);
  spec_ = {.name = "observation",
           .shape = {static_cast<std::size_t>(height_), static_cast<std::size_t>(width_)},
           .high = 255,
           .type = engine::ItemType::of<std::uint8_t>()};
  if (kind == Observation::window) spec_.shape = {side, side};
  if (kind == Observation::planes) {
    spec_.shape.insert(spec_.shape.begin(), detail::board_planes + snakes * detail::planes_a_snake);
    spec_.high = 1;
    spec_.type = engine::ItemType::of<float>();
  }
  bytes_ = snakes * spec_.bytes();
}

void Observer::observe(const Position& position, std::span<std::byte> out) const {
  const bool fits = kind_ == Observation::window ||
                    (position.rules().width == width_ && position.rules().height == height_);
  if (!fits || position.snake_count() != snakes_ || out.size() != bytes_) {
    detail::fail("this observer needs " + std::to_string(snakes_) + " snakes on " +
                 detail::size_text(width_, height_) + " and " + std::to_string(bytes_) +
                 " bytes; it got " + std::to_string(position.snake_count()) + " snakes on " +
                 detail::size_text(position.rules().width, position.rules().height) + " and " +
                 std::to_string(out.size()) + " bytes");
  }
  const detail::Game& game = detail::Access::game(position);
  const std::span codes{reinterpret_cast<std::uint8_t*>(out.data()), out.size()};
  if (kind_ == Observation::grid) return write_grids(game, codes);
  if (kind_ == Observation::window) return write_windows(game, spec_.shape[0], codes);
  detail::write_planes(game, reinterpret_cast<float*>(out.data()));
}

}  // namespace souiller::arena
