#include <chrono>
#include <initializer_list>
#include <vector>

#include <gtest/gtest.h>

#include "../common/scratch_folder.hpp"
#include "sdl/kit/sdl.hpp"
#include "sdl/souiller/app.hpp"
#include "sdl/souiller/board_view.hpp"
#include "sdl/souiller/countdown_view.hpp"
#include "sdl/souiller/game_view.hpp"
#include "souiller/arena/rules/start.hpp"
#include "souiller/snake/rules/start.hpp"

namespace game {
namespace {

using kit::Point;
using souiller::Cell;

constexpr auto tick = common::speeds[2];  // That of a default Mode.

/// How far apart two points are on a 5 x 5 board that wraps.
double gap_between(Point a, Point b) {
  return kit::length({std::remainder(a.x - b.x, 5), std::remainder(a.y - b.y, 5)});
}

TEST(Spine, NeverJumpsThroughGrowthTurnsMealsAndEdges) {
  const snake::Rules rules{.width = 5, .height = 5, .wrap = true, .meals_per_dropping = 1};
  snake::State state = snake::start(rules, 1, snake::Manual{});
  state = snake::place_food(state, Cell{0, 2});
  Spine last{common::scene_of(state, state).snakes[0], 0};
  using snake::Input;
  for (const Input input : {Input::right, Input::right, Input::right, Input::up, Input::up,
                            Input::up, Input::left, Input::up}) {
    const snake::State next = snake::step(state, input);
    for (int frame = 1; frame <= 10; ++frame) {
      const Spine spine{common::scene_of(state, next).snakes[0], frame / 10.0};
      for (const double share : {0.0, 0.5, 1.0}) {
        EXPECT_LT(gap_between(spine.at(share * spine.length()), last.at(share * last.length())),
                  0.11);
      }
      last = spine;
    }
    state = next;
    EXPECT_LT(gap_between(last.at(0), centre_of(state.head())), 1e-9);
    EXPECT_LT(gap_between(last.at(last.length()), centre_of(state.tail())), 1e-9);
  }
  EXPECT_TRUE(state.status() == snake::Status::playing && state.droppings().size() == 1);
}

TEST(Spine, BreaksOffAtAPortalAndKeepsItsGaze) {
  namespace arena = souiller::arena;
  const arena::Position start = arena::arrange({.solo = true, .portals = {{{3, 1}, {6, 8}}}},
                                               {.snakes = {{{{2, 1}, {1, 1}, {0, 1}}}}});
  const common::Match before{0, {arena::resume(start, 1)}};
  common::Match after = before;
  advance(after, {});
  const common::Scene scene = common::scene_of(before, after);
  EXPECT_LT(kit::length(Spine(scene.snakes[0], 0.4).at(0) - Point{2.4, 1}), 1e-9);
  const Spine through{scene.snakes[0], 0.6};
  EXPECT_LT(kit::length(through.at(0) - Point{6.6, 8}), 1e-9);
  EXPECT_LT(kit::length(through.at(1) - Point{1.6, 1}), 1e-9);
  EXPECT_LT(kit::length(through.gaze(snake::Input::up) - Point{0.5, 0}), 1e-9);
}

TEST(Label, StaysOnThePageAndMovesOffASnake) {
  const kit::Box page{0, 0, 960, 720};
  EXPECT_EQ(free_box_near({-30, 700, 100, 30}, page, {}), (kit::Box{0, 690, 100, 30}));
  const kit::Box moved = free_box_near({0, 0, 100, 30}, page, {{0, 0, 400, 40}});
  EXPECT_TRUE(moved.top >= 40 && moved.top < 50 && moved.left >= 0);
}

TEST(Head, OnlyShowsItsTongueOnPurpose) {
  const auto reaches_far = [](art::Face face) {
    kit::Canvas canvas{20};
    const kit::Sprite head = art::head(0, {1, 0}, face);
    head.paint(canvas, head.variant);
    return canvas.bytes().at((20 * 40 + 34) * 4 + 3) > 0;
  };
  EXPECT_TRUE(reaches_far(art::Face::tongue_out));
  EXPECT_FALSE(reaches_far(art::Face::dead));
}

/// Draws into memory.
class GameView : public testing::Test {
 protected:
  /// A game that runs, with no countdown.
  static common::Play playing(const snake::Position& start) {
    common::Play play{{.by_pilot = true}, snake::Replay{snake::resume(start, 1)}};
    play.set_paused(false);
    return play;
  }

  /// Draws the game, and returns the head's place.
  Point draw(const common::Play& play) {
    painter.begin_frame();
    return draw_game(painter, play);
  }

  SDL_Color colour_at(Point place) {
    const Point at = place * painter.pixels_per_unit();
    const SDL_Rect pixel{static_cast<int>(at.x), static_cast<int>(at.y), 1, 1};
    SDL_Color colour{};
    SDL_RenderReadPixels(renderer.get(), &pixel, SDL_PIXELFORMAT_RGBA32, &colour, 4);
    return colour;
  }

  kit::Owned<SDL_Surface> surface{SDL_CreateRGBSurface(0, 640, 360, 32, 0, 0, 0, 0),
                                  SDL_FreeSurface};
  kit::Owned<SDL_Renderer> renderer{SDL_CreateSoftwareRenderer(surface.get()), SDL_DestroyRenderer};
  kit::Painter painter{renderer.get()};
};

TEST_F(GameView, ShowsEachThingOnItsCellAndASnakeAtBothSidesOfAnEdge) {
  const snake::Rules rules{.width = 5, .height = 5, .wrap = true, .walls = {{1, 0}}};
  common::Play play = playing(snake::arrange(rules, {{4, 2}, {3, 2}}, {{2, 0}}, Cell{3, 0}));
  const Point old_head = draw(play);
  play.elapse(tick);
  play.elapse(tick / 2);
  const Point head = draw(play);
  const double cell = (old_head.x - head.x) / 4;
  const auto colour_of = [&](double x, double y) {
    return colour_at(head + Point{x, y - 2} * cell);
  };

  EXPECT_LT(colour_of(0, 0).g, 80) << "lawn";
  EXPECT_GT(colour_of(1, 0).b, 120) << "a grey wall";
  EXPECT_NEAR(colour_of(2, 0.25).r, 170, 40) << "a brown dropping";
  EXPECT_GT(colour_of(3, 0).r, 230) << "red food";
  EXPECT_GT(colour_of(-0.25, 2).g, 150) << "the snout, coming in";
  EXPECT_GT(colour_of(4.25, 2).g, 150) << "the neck, going out";
  EXPECT_LT(colour_of(4.75, 2).g, 80) << "nothing beyond the edge";
}

TEST_F(GameView, TheMeterShrinksLeftwardsAlongTheBottomEdge) {
  snake::Rules rules = snake::souiller_rules(3);
  rules.wrap = true;
  common::Play play = playing(snake::arrange(rules, {{0, 0}}, {}, Cell{5, 5}));
  const auto lit = [&](double x) {
    const kit::Box page = painter.page();
    for (int up = 10; up < 45; ++up) {
      if (colour_at({page.width * x, page.bottom() - up}).g > 190) return true;
    }
    return false;
  };
  draw(play);
  EXPECT_TRUE(lit(0.1) && lit(0.9));
  for (int count = 0; count < 26; ++count) play.elapse(tick);
  draw(play);
  EXPECT_TRUE(lit(0.1) && lit(0.45));
  EXPECT_FALSE(lit(0.55));
}

TEST_F(GameView, TheMouseSelectsAndClicksOnlyWhatIsUnderIt) {
  const common::ScratchFolder folder;
  common::Profile profile{"souiller", folder.path};
  common::Flow flow{{.contest = common::Contest::match}, profile, common::Flow::Client::souiller};
  App app{flow};
  painter.begin_frame();
  app.draw(painter);
  app.handle({kit::Action::point, {640, 430}});
  EXPECT_EQ(flow.menu().items.at(flow.menu().selected).label, "Rounds");
  for (const double x : {100, 900, 900, 585, 900}) app.handle({kit::Action::click, {x, 430}});
  EXPECT_EQ(flow.options().rounds, 5);
}

TEST_F(GameView, ACountdownHasAnArrowOnTheChosenSideAndNoPointer) {
  const common::ScratchFolder folder;
  common::Profile profile{"souiller", folder.path};
  common::Flow flow{{.game = common::Game::classic}, profile, common::Flow::Client::souiller};
  const App app{flow};
  using enum common::Command;
  for (const common::Command command : {confirm, pause}) flow.handle(command);
  EXPECT_TRUE(app.wants_pointer());
  for (const common::Command command : {pause, down}) flow.handle(command);
  EXPECT_FALSE(app.wants_pointer());
  const Point head = draw(flow.play());
  EXPECT_GT(colour_at(head + Point{0, 42}).b, 200);
  EXPECT_LT(colour_at(head - Point{0, 42}).b, 100);
}

TEST(SnakeFigure, EachSnakeHasMarksOfItsOwn) {
  std::set<std::vector<std::uint8_t>> marks;
  for (int number = 1; number < std::ssize(art::looks); ++number) {
    kit::Canvas canvas{8};
    art::mark(number).paint(canvas, number);
    marks.insert(canvas.bytes());
  }
  EXPECT_EQ(marks.size() + 1, std::size_t{common::max_players + common::max_rivals});
}

}  // namespace
}  // namespace game
