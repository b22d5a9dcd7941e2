#include "souiller/snake/start.hpp"

#include <array>
#include <string>

#include "snake/rules/messages.hpp"

namespace souiller::snake {
namespace {

using detail::Board;
using DrawBelow = std::function<int(int)>;

struct Entrance {
  Cell cell;
  Input heading = Input::right;
};

bool is_open(const Board& board, Cell cell) {
  return board.grid().contains(cell) && board[cell].content() == Content::empty;
}

Entrance facing_open_way(const Board& board, Cell cell) {
  for (const Input heading : {Input::right, Input::up, Input::down, Input::left}) {
    if (is_open(board, board.grid().next(cell, heading))) return {cell, heading};
  }
  return {cell, Input::right};
}

Entrance corner_entrance(const Board& board, const DrawBelow& draw_below) {
  const int right = board.grid().width - 1;
  const int bottom = board.grid().height - 1;
  std::array<Entrance, 4> open{};
  std::size_t count = 0;
  for (const Entrance corner :
       {Entrance{{0, 0}, Input::right}, Entrance{{right, 0}, Input::down},
        Entrance{{right, bottom}, Input::left}, Entrance{{0, bottom}, Input::up}}) {
    if (is_open(board, corner.cell)) open[count++] = corner;
  }
  if (count == 0) detail::fail("the start is blocked: all four corners are walls");
  return open[static_cast<std::size_t>(draw_below(static_cast<int>(count)))];
}

Entrance random_entrance(const Board& board, const DrawBelow& draw_below) {
  const detail::FreeCells& free = board.free_cells();
  if (free.size() == 0) detail::fail("the start is blocked: every cell is a wall");
  return facing_open_way(board, board.grid().cell(free.nth(draw_below(free.size()))));
}

Cell unblocked(const Board& board, Cell cell) {
  if (!is_open(board, cell))
    detail::fail("the start is blocked: " + to_string(cell) + " is a wall");
  return cell;
}

Entrance choose_entrance(const Rules& rules, const Board& board, const DrawBelow& draw_below) {
  if (const auto* cell = std::get_if<Cell>(&rules.start)) {
    return facing_open_way(board, unblocked(board, *cell));
  }
  switch (std::get<Start>(rules.start)) {
    case Start::corner:
      return corner_entrance(board, draw_below);
    case Start::random:
      return random_entrance(board, draw_below);
    default:
      return {unblocked(board, {rules.width / 2, rules.height / 2}), Input::right};
  }
}

}  // namespace

void detail::emerge(Game& game, const DrawBelow& draw_below) {
  const Rules& rules = *game.rules;
  const Entrance entrance = choose_entrance(rules, game.board, draw_below);
  game.board.take(entrance.cell, Square::entered(entrance.heading));
  game.head = game.board.spot(entrance.cell);
  game.tail = game.head.index();
  game.heading = entrance.heading;
  game.length = 1;
  game.growth_owed = rules.start_length - 1;
}

std::optional<Error> check_start(const Rules& rules) {
  return souiller::detail::error_of([&] {
    detail::Game game{rules};
    detail::emerge(game, [](int /*bound*/) { return 0; });
  });
}

Placement default_placement(const Rules& rules) {
  return detail::default_placement(detail::Access::position(detail::Game{rules}));
}

State start(const Rules& rules, std::uint64_t seed) { return start(rules, Pcg32{seed}); }

State resume(Position position, std::uint64_t seed) {
  return resume(std::move(position), Pcg32{seed});
}

}  // namespace souiller::snake
