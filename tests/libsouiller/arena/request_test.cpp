// Battlesnake's requests, through nlohmann_json.
#include <nlohmann/json.hpp>

#include "souiller/arena/formats/battlesnake.hpp"
#include "support/arena_boards.hpp"
#include "support/files.hpp"

namespace souiller::arena {
namespace {

using nlohmann::json;
using test::sample;

json sample_request() { return json::parse(sample("battlesnake-request.json")); }

json request_with(const char* pointer, const json& value) {
  json request = sample_request();
  request[json::json_pointer{pointer}] = value;
  return request;
}

std::string error_with(const char* pointer, const json& value) {
  return test::error_of([&] { static_cast<void>(from_request(request_with(pointer, value))); });
}

Rules rules_with(const char* pointer, const json& value) {
  return from_request(request_with(pointer, value)).rules();
}

json listed_snake(int health, const Cells& body) {
  json snake{{"id", "them"}, {"health", health}};
  for (const Cell cell : body) snake["body"].push_back({{"x", cell.x}, {"y", cell.y}});
  return snake;
}

TEST(Request, IsReadWithYTurnedOverAndHazardsOffTheBoardDropped) {
  const State state = from_request(sample_request());
  EXPECT_EQ(to_string(state), "......*\n.......\n...bbB.\n.A.....\n.a.....\n.a.....\n~......\n");
  EXPECT_EQ(state.rules(), (Rules{.width = 7,
                                  .height = 7,
                                  .snakes = 2,
                                  .wrap = true,
                                  .minimum_food = 2,
                                  .food_spawn_chance = 20,
                                  .hazard_damage = 5,
                                  .snail_mode = true}));
  EXPECT_EQ(state.hazards(), Cells(2, {0, 6}));
  EXPECT_EQ(state.snake(1).length, 4);
  EXPECT_EQ(state.turn(), 12);
  EXPECT_EQ(you_in(sample_request()), 1);
}

TEST(Request, NeedsOnlyTheKeysThatPlayDependsOn) {
  const json least = json::parse(R"({"board": {"width": 3, "height": 3, "food": null,
                                     "snakes": [{"health": 9, "body": [{"x": 0, "y": 0}]}]}})");
  EXPECT_EQ(to_string(from_request(least)), "...\n...\nA..\n");
}

TEST(Request, ItsSettingsMeanWhatTheyDoToTheOfficialEngines) {
  const Rules hyphenated = rules_with("/game/ruleset/name", "wrapped-constrictor");
  EXPECT_TRUE(hyphenated.wrap && hyphenated.constrictor);
  EXPECT_EQ(rules_with("/game/ruleset/settings/minimumFood", -1).minimum_food, 0);
  EXPECT_EQ(rules_with("/game/ruleset/settings/foodSpawnChance", -1).food_spawn_chance, 0);
  EXPECT_EQ(rules_with("/game/map", ""), rules_with("/game/map", "standard"));

  json royale = request_with("/game/ruleset/settings/royale/shrinkEveryNTurns", 0);
  royale["game"]["map"] = "royale";
  EXPECT_EQ(from_request(royale).rules().shrink_every, 20);

  json generous = request_with("/game/ruleset/settings/foodSpawnChance", 150);
  generous["game"]["ruleset"]["settings"]["minimumFood"] = 0;
  const State state = from_request(generous);
  for (std::uint64_t seed = 0; seed < 500; ++seed) {
    ASSERT_EQ(step(resume(state, seed), {}).food().size(), 2U);
  }
}

TEST(Request, OneSnakePlaysSoloUnlessYouHaveLostToIt) {
  const json you = sample_request()["you"];
  EXPECT_EQ(step(from_request(request_with("/board/snakes", json::array({you}))), {}).turn(), 13);
  const json them = sample_request()["board"]["snakes"][0];
  EXPECT_EQ(from_request(request_with("/board/snakes", json::array({them}))).winner(), 0);
}

TEST(Request, LeavesOutTheEliminatedSnakesThatItLists) {
  for (const json& dead :
       {listed_snake(0, {{5, 4}, {5, 3}}), listed_snake(9, {{1, 7}, {1, 6}}),
        listed_snake(9, {{-1, 0}, {0, 0}}), listed_snake(9, {{1, 1}, {1, 2}, {1, 1}})}) {
    const json request = request_with("/board/snakes/0", dead);
    const State state = from_request(request);
    EXPECT_EQ(state.snake_count(), 1) << dead;
    EXPECT_EQ(state.winner(), you_in(request)) << dead;
    EXPECT_EQ(state.snake(0).head, (Cell{5, 2})) << dead;
  }
  EXPECT_ERROR("is eliminated", you_in(request_with("/board/snakes/1/health", 0)));
}

TEST(Request, WhatTheArenaCannotPlayIsRefusedByNameUnlessApproximate) {
  const State standard = from_request(request_with("/game/map", "standard"));
  for (const char* map : {"healing_pools", "hz_expand_box", "hz_expand_scatter", "hz_grow_box",
                          "hz_hazard_pits", "hz_scatter", "hz_spiral", "sinkholes", "solo_maze"}) {
    EXPECT_THAT(error_with("/game/map", map), testing::HasSubstr(map));
    EXPECT_EQ(from_request(request_with("/game/map", map), 0, {}, true), standard);
  }
  EXPECT_EQ(from_request(request_with("/game/map", "arcade_maze")), standard);
  EXPECT_THAT(error_with("/game/ruleset/name", "royale"), testing::HasSubstr("snail_mode"));
  for (const char* name : {"royale", "squad"}) {
    const State state = from_request(request_with("/game/ruleset/name", name), 0, {}, true);
    EXPECT_EQ(state.body(0), standard.body(0));
  }
}

TEST(Request, IsWrittenSoThatItReadsBackUnderEveryRuleset) {
  for (const std::string_view ruleset : ruleset_names()) {
    Rules rules = battlesnake_rules(ruleset, 2);
    if (rules.shrink_every > 0) rules.shrink_every = 1;
    const State state = after(start(rules, 1), "..");
    const json request = to_request<json>(state, 1);
    EXPECT_EQ(request["game"]["ruleset"]["name"], std::string(ruleset));
    EXPECT_EQ(request["you"]["head"]["y"], 10 - state.snake(1).head.y);
    EXPECT_EQ(from_request(request).position(), state.position()) << ruleset;
  }
  const State slimy = after(start(battlesnake_rules("wrapped", 2, "snail_mode"), 1), ".. .. ..");
  EXPECT_EQ(slimy.hazards().size(), 6U);
  EXPECT_EQ(from_request(to_request<json>(slimy, 0)).position(), slimy.position());
  EXPECT_ERROR("no way to show solo", to_request<json>(start({.wrap = true, .solo = true}, 1), 0));
  EXPECT_ERROR("no way to show walls", to_request<json>(start(every_extra_rule(), 1), 0));
}

TEST(Request, ABadOneIsRefusedWithThePathOrTheSnake) {
  using testing::HasSubstr;
  EXPECT_THAT(error_with("/board/width", 1'000'000), HasSubstr("board.width is 1000000"));
  EXPECT_THAT(error_with("/board/height", nullptr), HasSubstr("board.height is missing"));
  EXPECT_THAT(error_with("/board/food/0/x", "1"), HasSubstr("board.food[0].x must be a whole"));
  EXPECT_THAT(error_with("/board/food/0/x", 7), HasSubstr("board.food[0] is off the board"));
  EXPECT_THAT(error_with("/board/snakes/1/body/1/y", 0), HasSubstr("snake 1 (\"us\") is broken"));
  EXPECT_THAT(error_with("/board/snakes/1/body/0/y", -1), HasSubstr("(\"us\") is off the"));
  EXPECT_THAT(error_with("/board/snakes/16", 0), HasSubstr("17 items; the limit is 16"));
  EXPECT_THAT(error_with("/turn", UINT64_MAX), HasSubstr("turn must be a whole number"));
  EXPECT_THAT(error_with("/game/ruleset/name", "squad"), HasSubstr("squad"));
  EXPECT_THAT(error_with("", json::array()), HasSubstr("the request must be an object"));
}

}  // namespace
}  // namespace souiller::arena
