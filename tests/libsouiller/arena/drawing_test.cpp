#include "souiller/arena/views/drawing.hpp"

#include "souiller/arena/formats/save.hpp"
#include "support/arena_boards.hpp"

namespace souiller::arena {
namespace {

using Segments = std::vector<Segment>;
using enum Input;

EventCells cells_of_turn(const State& state, const Moves& moves) {
  // Through a text, which holds nothing but what the state shows.
  return event_cells(state, moves, state_from_text(to_text(step(state, moves))), 0);
}

TEST(ArenaSegments, LeadThroughEdgesAndPortalsAndLeaveOutRepeats) {
  const State state =
      staged({{{{{5, 3}, {1, 1}, {0, 1}, {6, 1}, {6, 0}, {6, 0}}}}},
             {.width = 7, .height = 7, .wrap = true, .solo = true, .portals = {{{1, 2}, {5, 2}}}});
  EXPECT_EQ(segments(state, 0), (Segments{{{5, 3}, none, up},
                                          {{1, 1}, down, left},
                                          {{0, 1}, right, left},
                                          {{6, 1}, right, up},
                                          {{6, 0}, down, none}}));
  EXPECT_EQ(segments(remove_snake(state, 0), 0), Segments{});
}

TEST(ArenaEventCells, AMealBehindTwoPortalsThatShrinksTheSnake) {
  const State state = staged({{{{{1, 1}, {1, 2}, {1, 3}, {1, 4}}}}, {{{3, 6}}}},
                             {.width = 7,
                              .height = 7,
                              .solo = true,
                              .portals = {{{2, 1}, {4, 4}}, {{2, 6}, {5, 4}}},
                              .food_kinds = {{.growth = -1}}});
  EXPECT_EQ(cells_of_turn(state, {right}),
            (EventCells{.direction = right,
                        .meal = Cell{3, 6},
                        .portal_in = Cell{2, 1},
                        .portal_out = Cell{2, 6},
                        .vacated = {{{1, 3}, up, down}, {{1, 4}, up, none}}}));
}

TEST(ArenaEventCells, ACrashInACornerIsOnTheSideThatWasHit) {
  const State state = staged({{{{{0, 0}, {1, 0}}}}}, {.solo = true, .ignore_turning_back = true});
  const Segments body = segments(state, 0);
  EXPECT_EQ(cells_of_turn(state, {up}),
            (EventCells{.direction = up, .crash = Cell{0, -1}, .remains = body}));
  EXPECT_EQ(cells_of_turn(state, {right}),
            (EventCells{.direction = left, .crash = Cell{-1, 0}, .remains = body}));
  EXPECT_EQ(cells_of_turn(set_health(state, 0, 1), {down}),
            (EventCells{.direction = down, .remains = body}));
  EXPECT_EQ(event_cells(state, {}, remove_snake(state, 0), 0), EventCells{.remains = body});
  EXPECT_EQ(event_cells(state, {}, state, 0), EventCells{});
  EXPECT_EQ(event_cells(state, {}, add_snake(state, {{5, 5}}), 1), EventCells{});
}

void expect_agreement(const State& before, const Moves& moves, const State& now, int number) {
  const EventCells cells = event_cells(before, moves, now, number);
  const Snake snake = now.snake(number);
  EXPECT_EQ(cells.meal.has_value(), snake.events.ate.has_value());
  EXPECT_EQ(cells.portal_out.has_value(), snake.events.teleported);
  EXPECT_EQ(cells.remains.empty(), !snake.events.eliminated);
  EXPECT_EQ(cells.dropping.has_value(), snake.events.dropped);
  EXPECT_TRUE(!cells.meal || before.food_kind_at(*cells.meal) == snake.events.ate);
  EXPECT_TRUE(!cells.dropping || now.at(*cells.dropping) == Content::dropping);
  if (!snake.alive()) return;
  EXPECT_EQ(before.neighbour(before.snake(number).head, cells.direction), snake.head);
  Segments line = segments(now, number);
  line.insert(line.end(), cells.vacated.begin(), cells.vacated.end());
  EXPECT_EQ(line.back().cell, before.snake(number).tail);
  for (std::size_t at = 1; at < line.size(); ++at) {
    EXPECT_EQ(now.neighbour(line[at].cell, line[at].towards_head), line[at - 1].cell);
  }
}

TEST(ArenaEventCells, AgreeWithTheBoardInRandomGames) {
  Pcg32 rng{1};
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    for (State state = start(every_extra_rule(), seed); !state.over();) {
      const Moves moves = wander(state, rng);
      const State before = std::exchange(state, step(state, moves));
      for (int number = 0; number < 3; ++number) expect_agreement(before, moves, state, number);
    }
  }
}

}  // namespace
}  // namespace souiller::arena
