#include "souiller/snake/formats/save.hpp"
#include "souiller/snake/pilots/pilot.hpp"
#include "support/errors.hpp"
#include "support/snake_boards.hpp"

namespace souiller::snake {
namespace {

TEST(Arrange, BuildsAFreshPosition) {
  const Rules rules{.width = 4, .height = 2, .walls = {{3, 0}}, .time_limit = 7};
  const Position position = arrange(rules, {{1, 1}, {1, 0}, {0, 0}}, {{3, 1}, {2, 0}}, Cell{0, 1});
  EXPECT_EQ(to_string(position), "oox#\n*v.x\n");
  EXPECT_EQ(body_of(position), (std::vector<Cell>{{1, 1}, {1, 0}, {0, 0}}));
  EXPECT_EQ(position.droppings(), (std::vector<Cell>{{2, 0}, {3, 1}}));
  EXPECT_EQ(position.time_left(), 7);
  EXPECT_EQ(position.growth_owed(), 0);
  EXPECT_EQ(position.free_count(), 2);
}

TEST(Arrange, HeadsFromTheNeckToTheHead) {
  EXPECT_EQ(drawn({"0.", ".."}).heading(), Input::right);
  EXPECT_EQ(drawn({"0.1", "..."}, {.wrap = true}).heading(), Input::right);
  EXPECT_EQ(drawn({"01", ".."}, {.wrap = true}).heading(), Input::left);
  EXPECT_EQ(drawn({"1.", "0."}, {.wrap = true}).heading(), Input::down);
}

TEST(Arrange, NamesEachFault) {
  const Rules rules{.width = 4, .height = 4, .walls = {{3, 3}}};
  EXPECT_ERROR("the body is empty", arrange(rules, {}));
  EXPECT_ERROR("broken: (0, 0) and (3, 0) are not neighbours", arrange(rules, {{0, 0}, {3, 0}}));
  EXPECT_ERROR("crosses itself at (0, 0)", arrange(rules, {{0, 0}, {1, 0}, {0, 0}}));
  EXPECT_ERROR("the body at (4, 0) is off the 4 x 4 board", arrange(rules, {{4, 0}}));
  EXPECT_ERROR("the body at (3, 3) is on a wall", arrange(rules, {{3, 3}}));
  EXPECT_ERROR("the body at (1, 1) is on a dropping", arrange(rules, {{1, 1}}, {{1, 1}}));
  EXPECT_ERROR("the dropping at (3, 3) is on a wall", arrange(rules, {{0, 0}}, {{3, 3}}));
  EXPECT_ERROR("the food at (0, 0) is on the body", arrange(rules, {{0, 0}}, {}, Cell{0, 0}));
  EXPECT_ERROR("the food at (-1, -1) is off", arrange(rules, {{0, 0}}, {}, Cell{-1, -1}));
}

TEST(Position, SaysWhatEachCellHolds) {
  const Position position = drawn({"10*", "#x."});
  EXPECT_EQ(position.at({0, 0}), Content::body);
  EXPECT_EQ(position.at({1, 0}), Content::head);
  EXPECT_EQ(position.at({2, 0}), Content::food);
  EXPECT_EQ(position.at({0, 1}), Content::wall);
  EXPECT_EQ(position.at({1, 1}), Content::dropping);
  EXPECT_EQ(position.at({2, 1}), Content::empty);
  EXPECT_EQ(position.at({-1, -1}), Content::wall);
  EXPECT_TRUE(position.is_free({2, 0}));
  EXPECT_FALSE(position.is_free({3, 0}));
}

TEST(Position, KnowsACellsNeighbours) {
  EXPECT_EQ(drawn({"0..", "..."}).neighbour({0, 0}, Input::left), std::nullopt);
  EXPECT_EQ(drawn({"0..", "..."}, {.wrap = true}).neighbour({0, 0}, Input::left), (Cell{2, 0}));
  EXPECT_EQ(drawn({"0..", "..."}).neighbour({1, 1}, Input::none), (Cell{1, 1}));
  EXPECT_EQ(drawn({"0..", "..."}).neighbour({-1, 0}, Input::right), std::nullopt);
}

TEST(Position, ATemporaryGivesPartsThatOutliveIt) {
  static_assert(!std::is_reference_v<decltype(State{}.position())>);
  static_assert(!std::is_reference_v<decltype(State{}.rules())>);
  const auto& walls = staged({"0#", ".."}).position().rules().walls;
  EXPECT_EQ(walls, (std::vector<Cell>{{1, 0}}));
  const auto body = drawn({"10", ".."}).body();
  EXPECT_EQ(body, (std::vector<Cell>{{1, 0}, {0, 0}}));
}

TEST(Position, EveryDifferenceShowsInEqualityAndTheChecksum) {
  const std::vector<Position> positions{drawn({"10.", "23."}),
                                        drawn({"30.", "21."}),
                                        drawn({"10*", "23."}),
                                        drawn({"10x", "23."}),
                                        drawn({"10#", "23."}),
                                        drawn({"10.", "23."}, {.wrap = true}),
                                        drawn({"10.", "23."}, {.start = Start::random}),
                                        drawn({"10.", "23."}, {.meals_per_dropping = 1})};
  for (const Position& a : positions) {
    for (const Position& b : positions) {
      EXPECT_EQ(a == b, &a == &b);
      EXPECT_EQ(a.checksum() == b.checksum(), &a == &b);
    }
  }
}

TEST(Position, IsTheSameHoweverItWasReached) {
  // Two cells wide and wrapping, left and right lead to the same cell.
  const State state = staged({"2.", "1.", "0.", ".."}, {.wrap = true});
  EXPECT_EQ(after(state, "<v"), after(state, ">v"));
  EXPECT_EQ(after(state, "<v").checksum(), after(state, ">v").checksum());
}

TEST(PlaceFood, IsPureAndMovesOrRemovesTheFood) {
  const State state = staged({"0*", ".."});
  EXPECT_EQ(place_food(state, Cell{1, 1}), staged({"0.", ".*"}));
  EXPECT_EQ(place_food(state, std::nullopt), staged({"0.", ".."}));
  EXPECT_EQ(state.food(), (Cell{1, 0}));
}

TEST(PlaceFood, NeedsAFreeCell) {
  const State state = staged({".0", "x."});
  EXPECT_ERROR("place_food put food at (0, 1), on a dropping", place_food(state, Cell{0, 1}));
}

TEST(PlaceWalls, ChangesTheWallsAndKeepsTheCounters) {
  const Rules rules{
      .width = 9, .height = 7, .wrap = true, .meals_per_dropping = 2, .time_limit = 40};
  for (std::int64_t ticks = 0; ticks < 60; ticks += 7) {
    const State before = play(start(rules, 3), "survivor", ticks);
    const State walled = place_walls(before, {*before.food()});
    EXPECT_EQ(walled.at(*before.food()), Content::wall);
    EXPECT_EQ(walled.food(), std::nullopt);
    EXPECT_EQ(walled.free_count(), before.free_count() - 1);
    EXPECT_EQ(state_from_text(to_text(walled)), walled);

    const State again = place_food(place_walls(walled, {}), before.food());
    EXPECT_EQ(again, before);
    EXPECT_EQ(play(again, "greedy", 30), play(before, "greedy", 30));
    EXPECT_ERROR("is on a wall", place_walls(before, {before.tail()}));
  }
}

}  // namespace
}  // namespace souiller::snake
