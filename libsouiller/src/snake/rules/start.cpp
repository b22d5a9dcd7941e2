#include "souiller/snake/rules/start.hpp"

#include <array>
#include <string>

#include "snake/rules/begin.hpp"
#include "snake/rules/messages.hpp"

namespace souiller::snake {
namespace {

using detail::Board;

struct StartPose {
  Cell cell;
  Input heading = Input::right;
};

bool is_open(const Board& board, Cell cell) {
  return board.grid().contains(cell) && board[cell].content() == Content::empty;
}

StartPose facing_open_way(const Board& board, Cell cell) {
  for (const Input heading : {Input::right, Input::up, Input::down, Input::left}) {
    if (is_open(board, board.grid().next(cell, heading))) return {cell, heading};
  }
  return {cell, Input::right};
}

StartPose corner_pose(const Board& board, Generator& rng) {
  const int right = board.grid().width - 1;
  const int bottom = board.grid().height - 1;
  std::array<StartPose, 4> open{};
  std::size_t count = 0;
  for (const StartPose corner :
       {StartPose{{0, 0}, Input::right}, StartPose{{right, 0}, Input::down},
        StartPose{{right, bottom}, Input::left}, StartPose{{0, bottom}, Input::up}}) {
    if (is_open(board, corner.cell)) open[count++] = corner;
  }
  if (count == 0) detail::fail("the start is blocked: all four corners are walls");
  return open[uniform_below(rng, count)];
}

StartPose random_pose(const Board& board, Generator& rng) {
  const detail::FreeCells& free = board.free_cells();
  if (free.size() == 0) detail::fail("the start is blocked: every cell is a wall");
  return facing_open_way(board, board.grid().cell(free.nth(uniform_below(rng, free.size()))));
}

Cell unblocked(const Board& board, Cell cell) {
  if (!is_open(board, cell))
    detail::fail("the start is blocked: " + to_string(cell) + " is a wall");
  return cell;
}

StartPose choose_pose(const Rules& rules, const Board& board, Generator& rng) {
  if (const auto* cell = std::get_if<Cell>(&rules.start)) {
    return facing_open_way(board, unblocked(board, *cell));
  }
  switch (std::get<Start>(rules.start)) {
    case Start::corner:
      return corner_pose(board, rng);
    case Start::random:
      return random_pose(board, rng);
    default:
      return {unblocked(board, {rules.width / 2, rules.height / 2}), Input::right};
  }
}

/// As one cell, on a board that has only its walls.
void place_snake(detail::Game& game, Generator& rng) {
  const Rules& rules = *game.rules;
  const StartPose pose = choose_pose(rules, game.board, rng);
  game.board.take(pose.cell, detail::Square::entered(pose.heading));
  game.head = game.board.spot(pose.cell);
  game.tail = game.head.index();
  game.heading = pose.heading;
  game.length = 1;
  game.growth_owed = rules.start_length - 1;
}

Position walls_alone(const Rules& rules) { return detail::Access::position(detail::Game{rules}); }

}  // namespace

Placement detail::default_placement(const Position& position) {
  return Access::game(position).sealed ? Placement{Fair{}} : Placement{Uniform{}};
}

void detail::begin(State& state) {
  Game& game = Access::game(state);
  if (game.length == 0) place_snake(game, rng_of(state));
  if (!state.over() && !state.food() && win_or_want_food(game)) ask_placement(state);
}

State::State() : State(start(Rules{}, 0)) {}

std::optional<Error> check_start(const Rules& rules) {
  return detail::error_of([&] { static_cast<void>(start(rules, 0, Manual{})); });
}

Placement default_placement(const Rules& rules) {
  return detail::default_placement(walls_alone(rules));
}

State start(const Rules& rules, Generator rng, Placement placement) {
  return resume(walls_alone(rules), std::move(rng), std::move(placement));
}

State start(const Rules& rules, Generator rng) {
  return resume(walls_alone(rules), std::move(rng));
}

State resume(Position position, Generator rng, Placement placement) {
  State state{std::move(position), std::move(rng), std::move(placement)};
  detail::begin(state);
  return state;
}

State resume(Position position, Generator rng) {
  Placement placement = detail::default_placement(position);
  return resume(std::move(position), std::move(rng), std::move(placement));
}

State resume(const State& state, std::uint64_t seed) {
  return resume(state, state.rng().reseeded(seed));
}

State resume(const State& state, Generator rng) {
  return resume(state.position(), std::move(rng), state.placement());
}

}  // namespace souiller::snake
