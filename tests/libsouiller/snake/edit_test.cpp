#include "souiller/snake/rules/edit.hpp"

#include <climits>

#include "souiller/snake/formats/save.hpp"
#include "souiller/snake/pilots/pilot.hpp"
#include "souiller/snake/views/observation.hpp"
#include "support/errors.hpp"
#include "support/snake_boards.hpp"

namespace souiller::snake {
namespace {

TEST(PlaceBody, MovesTheSnakeBuriesFoodAndKeepsTheCounters) {
  const State fed =
      place_food(after(staged({"10*.", "..#.", "...."}, {.time_limit = 9}), ">"), Cell{0, 2});
  const State moved = place_body(grow(after(fed, ">"), 2), {{0, 1}, {0, 2}});
  EXPECT_EQ(picture_of(moved), (Picture{"....", "0.#.", "1..."}));
  EXPECT_EQ(moved.heading(), Input::up);
  EXPECT_EQ((std::vector<std::int64_t>{moved.tick(), moved.score(), moved.time_left(),
                                       moved.growth_owed(), moved.free_count()}),
            (std::vector<std::int64_t>{2, 1, 8, 0, 9}));
  EXPECT_EQ(place_body(moved, {{3, 2}}).heading(), Input::up);
}

TEST(PlaceBody, LetsAFinishedGameGoOn) {
  const State first = staged({"0...", "...*"}, {.time_limit = 2});
  for (const State& lost : {after(first, "^"), after(first, ">>")}) {
    ASSERT_TRUE(lost.over());
    const State revived = place_body(lost, {{2, 1}, {1, 1}});
    EXPECT_FALSE(revived.over() || revived.events().ended);
    EXPECT_EQ(revived.time_left(), 2);
    EXPECT_EQ(after(revived, ".").meals(), 1);
  }
}

TEST(Grow, OwesGrowthOrTakesThatAndThenTheTail) {
  const State owing = grow(staged({"210...", "......"}), 2);
  EXPECT_EQ(picture_of(after(owing, ">>>")), (Picture{".43210", "......"}));
  EXPECT_EQ(grow(owing, -1).growth_owed(), 1);
  EXPECT_EQ(picture_of(grow(owing, -3)), (Picture{".10...", "......"}));
  EXPECT_EQ(picture_of(grow(owing, INT_MIN)), (Picture{"..0...", "......"}));
  EXPECT_EQ(grow(owing, INT_MAX).growth_owed(), 12);
}

TEST(SetTimeLeft, HoldsUntilTheNextMeal) {
  const State first = staged({"0..*", "...."}, {.time_limit = 5});
  EXPECT_EQ(after(set_time_left(first, 2), ">>").status(), Status::starved);
  EXPECT_EQ(after(set_time_left(first, 30), ">>").time_left(), 28);
  EXPECT_EQ(after(set_time_left(first, 30), ">>>").time_left(), 5);
}

TEST(Edits, AllWorkOnAFinishedGameWhichStaysFinished) {
  const State lost = after(staged({"10.", "..."}, {.time_limit = 5}), "^");
  EXPECT_EQ(set_time_left(grow(lost, -1), 9), lost);
  for (const State& edited : {place_food(lost, Cell{2, 1}), place_walls(lost, {{2, 1}})}) {
    EXPECT_TRUE(edited.status() == Status::hit_wall && edited != lost);
    EXPECT_EQ(state_from_text(to_text(edited)), edited);
  }
}

TEST(Edits, AGameIsWonJustWhileItsBoardIsFull) {
  EXPECT_EQ(place_walls(staged({"10", "*."}), {{0, 1}, {1, 1}}).status(), Status::won);
  const State won = after(staged({"21#", "*0#"}), "<");
  EXPECT_EQ(grow(won, 1).status(), Status::won);
  for (const State& edited : {grow(won, -1), place_walls(won, {})}) {
    EXPECT_FALSE(edited.over() || edited.events().ended);
  }
}

TEST(Edits, EachRefusalHasACheckThatGivesTheSameError) {
  const Position position = drawn({"10#", "x.."}, {.time_limit = 5});
  const auto message = [](const std::optional<Error>& error) {
    return error ? error->what() : std::string{};
  };
  EXPECT_ERROR("the body at (2, 0) is on a wall", place_body(position, {{2, 0}}));
  EXPECT_ERROR("time_left is 0; it must be 1 or more", set_time_left(position, 0));
  using testing::HasSubstr;
  EXPECT_THAT(message(check_place_body(position, {{0, 1}})), HasSubstr("on a dropping"));
  EXPECT_THAT(message(check_place_body(position, {})), HasSubstr("the body is empty"));
  EXPECT_THAT(message(check_place_food(position, Cell{0, 0})), HasSubstr("on the body"));
  EXPECT_THAT(message(check_place_walls(position, {{0, 0}})), HasSubstr("on a wall"));
  EXPECT_THAT(message(check_set_time_left(position, -1)), HasSubstr("time_left is -1"));
  EXPECT_THAT(message(check_arrange({}, {{0, 0}, {2, 0}})), HasSubstr("broken"));
  EXPECT_THAT(message(check_pilot_named("cycle", position.rules())), HasSubstr("without walls"));
  EXPECT_FALSE(check_place_body(position, {{0, 0}}) || check_place_food(position, Cell{1, 1}) ||
               check_place_walls(position, {}) || check_set_time_left(position, 99) ||
               check_arrange({}, {{0, 0}}) || check_pilot_named("greedy", {}));
}

State edited_at_random(const State& state, Pcg32& rng) {
  const int choice = uniform_below(rng, 12);
  if (choice == 0) return grow(state, uniform_below(rng, 9) - 5);
  if (choice == 1) return set_time_left(state, 1 + uniform_below(rng, 40));
  if (choice > 2 && !state.over()) return state;
  std::vector<Cell> body = body_of(state);
  std::reverse(body.begin(), body.end());
  return place_body(state, body);
}

TEST(Edits, EveryEditedStateSavesLoadsAndStaysInsideItsObservationSpace) {
  Pcg32 rng{1};
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    State state = start({.width = 2 + uniform_below(rng, 5),
                         .height = 4,
                         .wrap = seed % 2 == 0,
                         .meals_per_dropping = uniform_below(rng, 3),
                         .time_limit = 10 * uniform_below(rng, 2)},
                        seed);
    const Observer observer{state.rules(), Observation::planes};
    std::vector<float> planes(observer.bytes() / sizeof(float));
    for (int tick = 0; tick < 60; ++tick) {
      state = edited_at_random(step(state, wander(state, rng)), rng);
      const State loaded = state_from_text(to_text(state));
      ASSERT_EQ(loaded, state);
      ASSERT_EQ(loaded.key(), state.key());
      ASSERT_TRUE(std::equal(state.free_bits().begin(), state.free_bits().end(),
                             loaded.free_bits().begin()));
      ASSERT_EQ(position_from_text(to_text(state.position())), state.position());
      observer.observe(state, std::as_writable_bytes(std::span{planes}));
      ASSERT_LE(*std::max_element(planes.begin(), planes.end()), 1);
    }
  }
}

}  // namespace
}  // namespace souiller::snake
