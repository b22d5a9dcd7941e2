#include <chrono>
#include <initializer_list>
#include <vector>

#include <gtest/gtest.h>

#include "../common/scratch_folder.hpp"
#include "sdl/kit/sdl.hpp"
#include "sdl/souiller/app.hpp"
#include "sdl/souiller/board_view.hpp"
#include "sdl/souiller/game_view.hpp"
#include "souiller/snake/start.hpp"

namespace game {
namespace {

using kit::Action;
using kit::Point;
using souiller::Cell;

constexpr std::chrono::milliseconds tick{110};

void press(App& app, std::initializer_list<Action> actions) {
  for (const Action action : actions) app.handle({action});
}

void wait_for_ticks(App& app, int count) {
  for (; count > 0; --count) app.elapse(tick);
}

class Screens : public testing::Test {
 protected:
  common::ScratchFolder folder;
  common::Profile profile{"souiller", folder.path};
};

TEST_F(Screens, KeysLeftOverFromAGameDoNotDismissItsEnd) {
  App app{{.game = common::Game::classic, .seed = 1}, profile};
  press(app, {Action::confirm});
  while (!app.session().over()) app.elapse(tick);
  press(app, {Action::down, Action::confirm, Action::pause, Action::back});
  wait_for_ticks(app, 10);
  EXPECT_EQ(app.title(), "Souiller - You hit a wall - Classic - Score 0");
  EXPECT_FALSE(app.moving());

  press(app, {Action::confirm});  // Still on Play, which the classic game takes without a skill.
  EXPECT_EQ(app.title(), "Souiller - Classic - Score 0");
  EXPECT_EQ(app.session().state().tick(), 0);
}

TEST_F(Screens, APauseStopsTheSnakeAndItsSteering) {
  for (const Action pause : {Action::pause, Action::interrupt, Action::back}) {
    App app{{.game = common::Game::classic}, profile};
    press(app, {Action::confirm, pause, Action::up, Action::interrupt});
    EXPECT_FALSE(app.moving());
    wait_for_ticks(app, 3);
    press(app, {Action::confirm});
    wait_for_ticks(app, 1);
    EXPECT_TRUE(app.session().state().head() == (Cell{11, 10}));
  }
}

TEST_F(Screens, TheOptionsShapeTheNextGame) {
  App app{{}, profile};
  press(app, {Action::up, Action::up, Action::confirm, Action::down, Action::right, Action::down,
              Action::right, Action::down, Action::right, Action::down});
  app.handle({.action = Action::type, .character = '9'});
  press(app, {Action::back, Action::down, Action::confirm});
  app.handle({.action = Action::type, .character = '2'});

  snake::Rules rules = snake::souiller_rules(2, false);
  rules.wrap = true;
  EXPECT_TRUE(app.session().state() == snake::start(rules, 9, snake::Uniform{}));
  EXPECT_TRUE(app.session().clock().period() == std::chrono::milliseconds{80});
  const common::Options saved = common::Profile{"souiller", folder.path}.load({});
  EXPECT_TRUE(saved.wrap && saved.speed == 4 && saved.skill == 2 && !saved.timed && !saved.seed);
}

TEST_F(Screens, TheMenusStartOnWhatTheFlagsChose) {
  App app{{.skill = 2, .timed = false}, profile};
  press(app, {Action::confirm, Action::confirm});
  EXPECT_EQ(app.title(), "Souiller - Untimed, skill 2 - Score 0");
}

TEST_F(Screens, BackNeverLeavesTheProgram) {
  App app{{}, profile};
  press(app, {Action::confirm, Action::back, Action::back});
  EXPECT_EQ(app.title(), "Souiller - Menu");
  EXPECT_FALSE(app.finished());
}

/// Starts a game from `known_start`, and plays it up to its first meal.
void score_a_point(App& app) {
  press(app, {Action::confirm, Action::confirm, Action::left, Action::down});
  while (app.session().state().score() == 0 && !app.session().over()) app.elapse(tick);
}

const common::Options known_start{.placement = snake::Uniform{}, .seed = 48};

TEST_F(Screens, AGamepadSpellsANameThatClosingKeeps) {
  App app{known_start, profile};
  score_a_point(app);
  wait_for_ticks(app, 40);
  EXPECT_TRUE(app.wants_text());
  press(app, {Action::down, Action::down, Action::right, Action::up, Action::right, Action::left});
  EXPECT_TRUE(app.close().empty());
  EXPECT_EQ(profile.tables(known_start).front().scores.at(0).name, "B-");
}

TEST_F(Screens, AGameThatIsLeftCountsOnceAndCanBeWatchedFromTheOptions) {
  App app{known_start, profile};
  score_a_point(app);
  const snake::State left_at = app.session().state();
  press(app, {Action::escape, Action::up, Action::up, Action::confirm, Action::up, Action::up,
              Action::right, Action::down, Action::confirm});
  EXPECT_EQ(app.session().state().tick(), 0);
  wait_for_ticks(app, 40);
  EXPECT_TRUE(app.session().shows_replay() && app.session().state() == left_at);
  press(app, {Action::confirm});
  EXPECT_TRUE(app.moving() && app.session().ticks_played() == 0);
  press(app, {Action::escape});
  EXPECT_EQ(profile.tables(known_start).front().scores.size(), 1U);
}

TEST_F(Screens, ADroppedFileIsPlayedWatchedOrRefused) {
  App app{known_start, profile};
  const auto drop = [&](const std::string& path) {
    app.handle({.action = Action::drop, .text = path});
  };
  score_a_point(app);
  drop(folder.put("notes", "Milk"));
  EXPECT_FALSE(app.moving());
  ASSERT_EQ(app.messages().size(), 1U);
  EXPECT_NE(app.messages()[0].find("notes, line 1"), std::string::npos);

  drop(folder.put("level", common::tiny_level));
  EXPECT_TRUE(app.messages().empty());
  EXPECT_EQ(profile.high_score(known_start), 1) << "under the mode that it was played in";
  press(app, {Action::confirm, Action::confirm});
  EXPECT_EQ(app.title(), "Souiller - Timed, skill 1, Tiny - Score 0");

  drop(common::last_game_path(folder.path));
  EXPECT_TRUE(app.session().shows_replay() && app.session().state().rules().width == 39);
}

/// How far apart two points are on a 5 x 5 board that wraps.
double gap_between(Point a, Point b) {
  return kit::length({std::remainder(a.x - b.x, 5), std::remainder(a.y - b.y, 5)});
}

TEST(Spine, NeverJumpsThroughGrowthTurnsMealsAndEdges) {
  const snake::Rules rules{.width = 5, .height = 5, .wrap = true, .meals_per_dropping = 1};
  snake::State state = snake::start(rules, 1, snake::Manual{});
  state = snake::place_food(state, Cell{0, 2});
  Spine last{state, state, 0};
  using snake::Input;
  for (const Input input : {Input::right, Input::right, Input::right, Input::up, Input::up,
                            Input::up, Input::left, Input::up}) {
    const snake::State next = snake::step(state, input);
    for (int frame = 1; frame <= 10; ++frame) {
      const Spine spine{state, next, frame / 10.0};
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

/// Draws into memory.
class GameView : public testing::Test {
 protected:
  /// Draws the game, and returns the head's place.
  Point draw(const snake::Session& session) {
    painter.begin_frame();
    return draw_game(painter, session, "Mode", {});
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
  snake::Session session{
      snake::resume(snake::arrange(rules, {{4, 2}, {3, 2}}, {{2, 0}}, Cell{3, 0}), 1), tick};
  const Point old_head = draw(session);
  session.elapse(tick);
  session.elapse(tick / 2);
  const Point head = draw(session);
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
  snake::Session session{snake::resume(snake::arrange(rules, {{0, 0}}, {}, Cell{5, 5}), 1), tick};
  const auto lit = [&](double x) {
    const kit::Box page = painter.page();
    for (int up = 10; up < 45; ++up) {
      if (colour_at({page.width * x, page.bottom() - up}).g > 190) return true;
    }
    return false;
  };
  draw(session);
  EXPECT_TRUE(lit(0.1) && lit(0.9));
  for (int count = 0; count < 26; ++count) session.elapse(tick);
  draw(session);
  EXPECT_TRUE(lit(0.1) && lit(0.45));
  EXPECT_FALSE(lit(0.55));
}

}  // namespace
}  // namespace game
