#include "souiller/snake/views/drawing.hpp"

#include "support/snake_boards.hpp"

namespace souiller::snake {
namespace {

using Segments = std::vector<Segment>;

EventCells cells_of_tick(const State& state, Input input) {
  return event_cells(state, step(state, input));
}

TEST(Segments, TellCornersAndCrossEdges) {
  EXPECT_EQ(segments(drawn({"1.2", "0..", "..."}, {.wrap = true})),
            (Segments{{{0, 1}, Input::none, Input::up},
                      {{0, 0}, Input::down, Input::left},
                      {{2, 0}, Input::right, Input::none}}));
}

TEST(Segments, OnASideOfTwoCellsTheNeckIsBehindTheHead) {
  const State state = staged({"1.", "0."}, {.wrap = true});
  EXPECT_EQ(segments(after(state, "<")).back().towards_head, Input::left);
  EXPECT_EQ(segments(after(state, ">")).back().towards_head, Input::right);
}

TEST(EventCells, AMealKeepsTheTailAndItsDroppingFollows) {
  const State first = staged({"10*..", "....."}, {.meals_per_dropping = 1});
  EXPECT_EQ(cells_of_tick(first, Input::none),
            (EventCells{.direction = Input::right, .meal = Cell{2, 0}}));
  EXPECT_EQ(cells_of_tick(after(first, ">"), Input::down),
            (EventCells{.direction = Input::down,
                        .dropping = Cell{0, 0},
                        .vacated = {{{0, 0}, Input::right, Input::none}}}));
  EXPECT_EQ(event_cells(first, first), EventCells{});
}

TEST(EventCells, ADeathHasItsRemainsAndOnlyACrashACell) {
  const State first = staged({"10.", "..*"}, {.time_limit = 1});
  EXPECT_EQ(cells_of_tick(first, Input::up),
            (EventCells{.direction = Input::up, .crash = Cell{1, -1}, .remains = segments(first)}));
  const State crashed = step(first, Input::up);
  EXPECT_EQ(event_cells(crashed, crashed).crash, (Cell{1, -1}));
  const EventCells starved = cells_of_tick(first, Input::down);
  EXPECT_EQ(starved.crash, std::nullopt);
  EXPECT_EQ(starved.remains.at(0).cell, (Cell{1, 1}));
  EXPECT_EQ(cells_of_tick(staged({"21", "*0"}), Input::left),
            (EventCells{.direction = Input::left, .meal = Cell{0, 1}}));
}

}  // namespace
}  // namespace souiller::snake
