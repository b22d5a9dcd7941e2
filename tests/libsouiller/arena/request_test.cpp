// Battlesnake's requests and exports, through nlohmann_json.
#include <nlohmann/json.hpp>

#include "souiller/arena/battlesnake.hpp"
#include "support/arena_boards.hpp"
#include "support/files.hpp"

namespace souiller::arena {
namespace {

using nlohmann::json;
using test::replaced;
using test::sample;

json sample_request() { return json::parse(sample("battlesnake-request.json")); }

std::string error_with(const char* pointer, const json& value) {
  json request = sample_request();
  request[json::json_pointer{pointer}] = value;
  return test::error_of([&] { static_cast<void>(from_request(request)); });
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
                                  .hazard_damage = 5}));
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

TEST(Export, HasAStateForEachTurnAndReadsAsPeopleSaveIt) {
  const std::string text = sample("battlesnake-export.jsonl");
  const Export game = export_from_text<json>(text);
  ASSERT_EQ(game.turns.size(), 3U);
  EXPECT_EQ(step(game.turns[0], {Input::left, Input::down}), game.turns[1]);
  EXPECT_EQ(game.ids[2], std::vector<std::string>{"two"});
  for (const std::string& saved : test::as_people_save_it(text)) {
    EXPECT_EQ(export_from_text<json>(saved).turns, game.turns);
  }
}

TEST(Export, ABadOneIsRefusedWithItsLine) {
  const std::string text = sample("battlesnake-export.jsonl");
  const auto read = [](const std::string& from) {
    return export_from_text<json>(from, "my.jsonl");
  };
  EXPECT_ERROR("my.jsonl, line 3", read(replaced(text, "\"turn\":1", "\"turn\":5")));
  EXPECT_ERROR("size differ",
               read(replaced(text, R"(2,"board":{"width":7)", R"(2,"board":{"width":9)")));
  EXPECT_ERROR("line 5", read(text.substr(0, text.size() - 9)));
  EXPECT_ERROR("the game's result", read(text.substr(0, text.find("{\"winnerId"))));
  EXPECT_ERROR("the game's settings", read(sample_request().dump()));
}

}  // namespace
}  // namespace souiller::arena
