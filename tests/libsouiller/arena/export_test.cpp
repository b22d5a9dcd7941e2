// Whole games of Battlesnake: the command line's exports, and the platform's frames.
#include <nlohmann/json.hpp>

#include "souiller/arena/formats/battlesnake.hpp"
#include "support/arena_boards.hpp"
#include "support/files.hpp"

namespace souiller::arena {
namespace {

using nlohmann::json;
using test::replaced;
using test::sample;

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

TEST(Export, TakesItsWinnerFromTheResultLine) {
  const std::string text = sample("battlesnake-export.jsonl");
  const std::string without_last_turn =
      text.substr(0, text.rfind("{\"game")) + text.substr(text.find("{\"winnerId"));
  const Export game = export_from_text<json>(without_last_turn);
  EXPECT_EQ(game.turns.back().winner(), std::nullopt);
  EXPECT_EQ(game.winner, "two");
  EXPECT_EQ(export_from_text<json>(replaced(text, R"(Id":"two")", R"(Id":"")")).winner,
            std::nullopt);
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
  EXPECT_ERROR("the game's settings", read(sample("battlesnake-request.json")));
}

TEST(Export, HasTheMovesAndGuessesThoseOfTheEliminated) {
  const Export game = export_from_text<json>(sample("battlesnake-export.jsonl"));
  EXPECT_THAT(game.moves, testing::ElementsAre(Moves{Input::left, Input::down},
                                               Moves{Input::left, Input::down}));

  // Only a head-on fits, though each could also have turned back into itself.
  const State before = staged({{{{{2, 3}, {2, 4}, {2, 5}}}, {{{4, 3}, {4, 2}, {4, 1}}}}});
  const json first = to_request<json>(before, 0);
  json last = first;
  last["turn"] = 1;
  last["board"]["snakes"] = json::array();
  const std::string text =
      first["game"].dump() + '\n' + first.dump() + '\n' + last.dump() + "\n{\"isDraw\":true}";
  EXPECT_THAT(export_from_text<json>(text).moves,
              testing::ElementsAre(Moves{Input::right, Input::left}));
}

Export frames_with(const char* pointer, const json& value) {
  json whole = json::parse(sample("battlesnake-frames.json"));
  whole[json::json_pointer{pointer}] = value;
  return from_frames(whole["game"], whole["frames"]);
}

TEST(Frames, GiveTheTurnsTheMovesAndTheWinner) {
  const Export game = frames_with("/game/Map", "");
  ASSERT_EQ(game.turns.size(), 3U);
  EXPECT_EQ(game.turns[0].body(0), (Cells{{1, 5}, {1, 4}, {1, 3}}));
  EXPECT_THAT(game.moves, testing::ElementsAre(Moves{Input::left, Input::down},
                                               Moves{Input::right, Input::down}));
  EXPECT_EQ(game.ids[2], std::vector<std::string>{"gs_2"});
  EXPECT_EQ(game.winner, "gs_2");
  EXPECT_EQ(game.names.at("gs_1"), "Zoë");
}

TEST(Frames, TakeTheirRulesFromStringsOrFromTheSizeAlone) {
  const json royale{
      {"name", "royale"}, {"damagePerTurn", "7"}, {"shrinkEveryNTurns", "0"}, {"minimumFood", 3}};
  const Rules expected{.width = 7,
                       .height = 7,
                       .snakes = 2,
                       .shrink_every = 20,
                       .minimum_food = 3,
                       .hazard_damage = 7};
  EXPECT_EQ(frames_with("/game/Ruleset", royale).turns[0].rules(), expected);
  EXPECT_TRUE(frames_with("/game/RulesetName", "wrapped").turns[0].rules().wrap);
  EXPECT_EQ(frames_with("/game", {{"Width", 7}, {"Height", 7}}).turns[0].rules(),
            (Rules{.width = 7, .height = 7, .snakes = 2}));
}

TEST(Frames, BadOnesAreRefusedWithTheirPlace) {
  EXPECT_ERROR("game.Width is 2", frames_with("/game/Width", 2));
  EXPECT_ERROR("game.Ruleset.minimumFood must be a whole",
               frames_with("/game/Ruleset/minimumFood", "1x"));
  EXPECT_ERROR("frames is empty", frames_with("/frames", json::array()));
  EXPECT_ERROR("frames must be an array", frames_with("/frames", {{"Count", 0}}));
  EXPECT_ERROR("frames[0] is a page", frames_with("/frames/0", {{"Frames", json::array()}}));
  EXPECT_ERROR("frames[1] is wrong: the turn is 2", frames_with("/frames/1/Turn", 2));
  EXPECT_ERROR("frames[1].Snakes[0].Body[1].X is missing",
               frames_with("/frames/1/Snakes/0/Body/1/X", nullptr));
}

TEST(Frames, AreNamedWhenTheyAreReadAsAnExport) {
  const json whole = json::parse(sample("battlesnake-frames.json"));
  for (const std::string& text :
       {whole.dump(), whole.dump(2), whole["frames"].dump(), whole["game"].dump()}) {
    EXPECT_ERROR("from_frames", export_from_text<json>(text));
  }
}

}  // namespace
}  // namespace souiller::arena
