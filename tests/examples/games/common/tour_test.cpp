#include "common/arena/tour.hpp"

#include <gmock/gmock.h>

#include "common/snake/play.hpp"
#include "common/storage/files.hpp"
#include "tour_bot.hpp"

namespace common {
namespace {

using arena::Input;
using testing::ElementsAre;

void crash(Tour& tour, const arena::Moves& moves = {Input::up}) {
  while (!tour.round_over()) advance(tour, moves);
}

Tour with_gold() {
  Tour tour{1, 3, 1};
  while (!tour.gold()) advance(tour, hungry_moves(tour));
  return tour;
}

TEST(Tour, GoesThroughEveryMazeWithMoreMealsMoreSpeedAndLaterPortals) {
  Tour tour{1, 3, 1};
  std::vector<std::tuple<int, int, std::size_t>> mazes;
  bool teleported = false;
  bool dropped = false;
  while (!tour.over()) {
    if (tour.round() > std::ssize(mazes)) {
      const arena::Rules& rules = tour.position().rules();
      EXPECT_EQ(rules.walls, snake::mazes().at(mazes.size()).walls);
      mazes.emplace_back(tour.meals_left(), tour.period_percent(), rules.portals.size());
    }
    advance(tour, hungry_moves(tour));
    teleported |= tour.position().snake(0).events.teleported;
    dropped |= tour.position().snake(0).events.dropped;
  }
  using Maze = std::tuple<int, int, std::size_t>;
  EXPECT_THAT(mazes, ElementsAre(Maze{8, 100, 0}, Maze{10, 93, 0}, Maze{12, 86, 0}, Maze{14, 79, 1},
                                 Maze{16, 72, 1}, Maze{18, 65, 1}));
  EXPECT_TRUE(teleported && dropped);
  EXPECT_EQ(report_of(tour).outcome, "You finished the tour!");
}

TEST(Tour, ACrashCostsOneOfThreeLivesAndKeepsTheMealsAndThePoints) {
  Tour tour = with_gold();
  for (const int lives : {2, 1}) {
    crash(tour);
    EXPECT_EQ(report_of(tour).outcome, "A life is lost");
    advance(tour, {});
    EXPECT_EQ(std::tuple(tour.round(), tour.lives(0), tour.meals_left(), tour.points(0)),
              std::tuple(1, lives, 5, 30));
    EXPECT_TRUE(tour.position().snake(0).length == 3 && !tour.gold());
  }
  crash(tour);
  EXPECT_TRUE(tour.over());
  EXPECT_EQ(report_of(tour).outcome, "No lives left");
}

TEST(Tour, GoldenFoodIsWorthFiveApplesButIsNoMeal) {
  Tour tour = with_gold();
  const souiller::Cell gold = tour.gold().value().cell;
  while (tour.gold())
    advance(tour, {way_to(tour.position(), 0, [&](auto cell) { return cell == gold; })});
  EXPECT_EQ(std::tuple(tour.points(0), tour.meals_left()), std::tuple(80, 5));
}

TEST(Tour, GoldenFoodIsGoneAfterSixtyMoves) {
  Tour tour = with_gold();
  const souiller::Cell gold = tour.gold().value().cell;
  for (int move = 0; move < 60; ++move) {
    EXPECT_EQ(tour.position().food_kind_at(gold), Tour::golden_kind);
    const souiller::Cell far{move < 30 ? 0 : 38, 0};
    advance(tour, {way_to(tour.position(), 0, [&](auto cell) { return cell == far; })});
  }
  EXPECT_FALSE(tour.gold() || tour.position().food_kind_at(gold) || tour.round_over());
}

TEST(Tour, APlayerWithoutLivesSitsOutWhileTheOtherGoesOn) {
  Tour tour{2, 3, 1};
  for (int life = 0; life < 3; ++life) {
    while (!tour.round_over()) advance(tour, {Input::left, hungry_moves(tour)[1]});
    advance(tour, {});
  }
  while (tour.round() == 1) advance(tour, hungry_moves(tour));
  advance(tour, hungry_moves(tour));
  const Report report = report_of(tour);
  EXPECT_EQ(std::tuple(tour.lives(0), tour.lives(1), tour.over()), std::tuple(0, 3, false));
  EXPECT_EQ(report.standings.at(0).fate, "out");
  EXPECT_GE(report.points, 80);
  EXPECT_EQ(scene_of(tour, tour).snakes.size(), 1U);
}

TEST(Tour, ItsClockRunsFasterInALaterMaze) {
  History<Tour> history{Tour{1, 3, 1}};
  while (history.state().round() < 3) history.play(hungry_moves(history.state()));
  Play play{{.speed = 1}, history};
  play.set_paused(false);
  play.elapse({});
  EXPECT_EQ(play.progress().clock.period(), std::chrono::milliseconds{172});
}

TEST(TourFile, PlaysAsItDid) {
  const std::string text = read_file(SAMPLES "/tour-replay-1.txt");
  const Record record = record_from_text(text, "f");
  EXPECT_TRUE(std::get<History<Tour>>(record).state().finished());
  EXPECT_EQ(to_text(record), text);
}

}  // namespace
}  // namespace common
