#include <random>
#include <sstream>
#include <unordered_set>

#include <gtest/gtest.h>

#include "souiller/souiller.hpp"

namespace souiller {
namespace {

template <class... Values>
std::string printed(const Values&... values) {
  std::ostringstream out;
  ((out << values << '|'), ...);
  return out.str();
}

TEST(Values, PrintToAStream) {
  EXPECT_EQ(printed(Cell{1, 2}, snake::Input::up, snake::Status::hit_wall, snake::Content::food,
                    snake::Events{true, true, false}, snake::Placement{snake::Fair{}}),
            "(1, 2)|up|hit_wall|food|ate dropped|fair|");
  EXPECT_EQ(printed(tiles::Move{3, 4}, tiles::Status::stuck, tiles::Solvable::no,
                    tiles::TilePosition{7, 0, 0}),
            "3+4|stuck|no|(7, 0) on level 0|");
  EXPECT_EQ(printed(snake::Rules{.walls = {{1, 2}}}),
            "20 x 20, start centre, start_length 3, points_per_meal 1, meals_per_dropping 0, "
            "time_limit 0, walls (1, 2)|");
  const auto custom = snake::start(snake::classic_rules(4, 4), std::mt19937{});
  EXPECT_EQ(testing::PrintToString(custom), to_string(custom));
  const tiles::State board = tiles::deal(tiles::layout("hat"), 1);
  EXPECT_EQ(testing::PrintToString(board), to_string(board));
}

TEST(Values, GoIntoHashTables) {
  const snake::State state = snake::start(snake::Rules{}, 1);
  const tiles::State board = tiles::deal(tiles::layout("hat"), 1);
  const tiles::Move move = board.moves().front();
  EXPECT_EQ((std::unordered_set{state, state, step(state, snake::Input::up)}).size(), 2U);
  EXPECT_EQ((std::unordered_set{state.position(), state.position()}).size(), 1U);
  EXPECT_EQ((std::unordered_set{board, step(board, move), board}).size(), 2U);
  EXPECT_EQ((std::unordered_set{move, move, tiles::Move{}}).size(), 2U);
  EXPECT_NE(board.key(), step(board, move).key());
}

TEST(Version, IsTheProjects) {
  EXPECT_EQ(printed(SOUILLER_VERSION_STRING), PROJECT_VERSION "|");
  EXPECT_EQ(std::to_string(SOUILLER_VERSION_MAJOR) + '.' + std::to_string(SOUILLER_VERSION_MINOR) +
                '.' + std::to_string(SOUILLER_VERSION_PATCH),
            PROJECT_VERSION);
}

}  // namespace
}  // namespace souiller
