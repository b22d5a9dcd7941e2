// Turns and whole games that Battlesnake's own engine played.
#include <algorithm>
#include <filesystem>
#include <map>
#include <sstream>

#include <nlohmann/json.hpp>

#include "souiller/arena/formats/battlesnake.hpp"
#include "support/arena_boards.hpp"
#include "support/files.hpp"

namespace souiller::arena {
namespace {

using nlohmann::json;

Cells cells_in(const json& list, int height) {
  Cells cells;
  for (const json& cell : list) cells.push_back({cell[0], height - 1 - cell[1].get<int>()});
  return cells;
}

Cells food_cells(const Position& position) {
  Cells cells;
  for (const Food food : position.food()) cells.push_back(food.cell);
  return cells;
}

/// The position before a turn, and that turn's moves.
std::pair<State, Moves> read_turn(const json& turn) {
  const json& before = turn["before"];
  Rules rules = battlesnake_rules(turn["ruleset"].get<std::string>());
  rules.width = turn["width"];
  rules.height = turn["height"];
  rules.hazard_damage = turn["hazard_damage"];
  Scene scene{.hazards = cells_in(before["hazards"], rules.height), .turn = before["turn"]};
  for (const Cell cell : cells_in(before["food"], rules.height)) scene.food.push_back({cell});
  Moves moves;
  for (const json& snake : before["snakes"]) {
    const std::string move = turn["moves"][snake["id"].get<std::string>()];
    if (!move.empty()) moves[scene.snakes.size()] = snake::detail::input_named(move);
    scene.snakes.push_back({cells_in(snake["body"], rules.height), snake["health"]});
  }
  return {staged(scene, rules), moves};
}

void expect_official(const State& state, const json& snakes) {
  const std::map<std::string, Status> causes{{"", Status::alive},
                                             {"out-of-health", Status::out_of_health},
                                             {"hazard", Status::hazard},
                                             {"wall-collision", Status::hit_wall},
                                             {"snake-self-collision", Status::hit_self},
                                             {"snake-collision", Status::hit_snake},
                                             {"head-collision", Status::head_on}};
  for (int number = 0; const json& official : snakes) {
    const Snake ours = state.snake(number);
    ASSERT_EQ(ours.status, causes.at(official["eliminated_cause"]));
    const auto culprit = static_cast<std::size_t>(ours.eliminated_by.value_or(0));
    ASSERT_EQ(official["eliminated_by"], ours.eliminated_by ? snakes[culprit]["id"] : "");
    // The official constrictor also heals and grows the dead.
    if (ours.alive() || !state.rules().constrictor) {
      ASSERT_EQ(ours.health, official["health"]);
      ASSERT_EQ(ours.length, official["body"].size());
    }
    if (ours.alive()) {
      ASSERT_EQ(state.body(number), cells_in(official["body"], state.rules().height));
    }
    ++number;
  }
}

TEST(BattlesnakeCorpus, EveryTurnAgrees) {
  if (test::corpus().empty()) GTEST_SKIP() << "SOUILLER_CORPUS is not set";
  std::istringstream lines{test::file_bytes(test::corpus() + "battlesnake/turns.jsonl")};
  int count = 0;
  for (std::string line; std::getline(lines, line); ++count) {
    const json turn = json::parse(line);
    const auto [before, moves] = read_turn(turn);
    const State state = step(before, moves);
    for (int number = 0; number < state.snake_count(); ++number) {
      const Input way = moves[number] == Input::none ? before.snake(number).heading : moves[number];
      const Snake mover = state.snake(number);
      const bool is_own_fault = !mover.alive() && mover.eliminated_by.value_or(number) == number;
      ASSERT_FALSE(is_own_fault &&
                   (before.safe_inputs(number) >> static_cast<unsigned>(way) & 1U) != 0)
          << line;
    }
    ASSERT_NO_FATAL_FAILURE(expect_official(state, turn["after"]["snakes"])) << line;
    const Cells food = cells_in(turn["after"]["food"], state.rules().height);
    ASSERT_THAT(food_cells(state), testing::UnorderedElementsAreArray(food)) << line;
    ASSERT_EQ(state.over(), turn["game_over"]) << line;
  }
  EXPECT_EQ(count, 3000);
}

/// An export has no seed. So its moves must give its next turn, but for new food.
bool is_reproduced(const Export& game, std::size_t turn) {
  const State& next = game.turns[turn + 1];
  const auto gives_next = [&](const State& ours) {
    std::vector<std::string> ids;
    for (int number = 0; number < ours.snake_count(); ++number) {
      if (!ours.snake(number).alive()) continue;
      const int theirs = static_cast<int>(ids.size());
      if (theirs == next.snake_count() || ours.body(number) != next.body(theirs) ||
          ours.snake(number).health != next.snake(theirs).health) {
        return false;
      }
      ids.push_back(game.ids[turn][static_cast<std::size_t>(number)]);
    }
    const Cells food = food_cells(next);
    const Cells left = food_cells(ours);
    const auto is_explained = [&](Cell cell) {
      return ours.food_kind_at(cell) || ours.is_free(cell);
    };
    const auto stays = [&](Cell cell) { return next.food_kind_at(cell).has_value(); };
    if (ours.rules().snail_mode && ours.hazards() != next.hazards()) return false;
    return ids == game.ids[turn + 1] && std::all_of(food.begin(), food.end(), is_explained) &&
           std::all_of(left.begin(), left.end(), stays);
  };
  return gives_next(step(game.turns[turn], game.moves[turn]));
}

/// Some seed must shrink the board as the official engine did.
bool shrinks_alike(const State& state, const State& next) {
  for (std::uint64_t seed = 0; seed < 32; ++seed) {
    if (step(resume(state, seed), {}).hazards() == next.hazards()) return true;
  }
  return false;
}

TEST(BattlesnakeCorpus, EveryTurnOfEveryExportCanBeReproduced) {
  if (test::corpus().empty()) GTEST_SKIP() << "SOUILLER_CORPUS is not set";
  int games = 0;
  for (const auto& file :
       std::filesystem::directory_iterator{test::corpus() + "battlesnake/games"}) {
    const Export game = export_from_text<json>(test::file_bytes(file.path().string()));
    for (std::size_t turn = 0; turn + 1 < game.turns.size(); ++turn) {
      EXPECT_TRUE(is_reproduced(game, turn)) << file.path() << ' ' << turn;
      const State& state = game.turns[turn];
      EXPECT_TRUE(state.rules().shrink_every == 0 || shrinks_alike(state, game.turns[turn + 1]))
          << turn;
    }
    EXPECT_TRUE(game.turns.back().over());
    ++games;
  }
  EXPECT_EQ(games, 8);
}

TEST(BattlesnakeCorpus, EveryFrameOfTheLadderCanBeReproduced) {
  if (test::corpus().empty()) GTEST_SKIP() << "SOUILLER_CORPUS is not set";
  int turns = 0;
  for (const std::string name : {"ladder-1.json", "ladder-2.json"}) {
    const json whole = json::parse(test::file_bytes(test::corpus() + "battlesnake/frames/" + name));
    const Export game = from_frames(whole["game"], whole["frames"]);
    for (std::size_t turn = 0; turn < game.moves.size(); ++turn, ++turns) {
      EXPECT_TRUE(is_reproduced(game, turn)) << name << ' ' << turn;
    }
    EXPECT_EQ(game.winner, "snake-1");
  }
  EXPECT_EQ(turns, 304 + 302);
}

TEST(BattlesnakeCorpus, SnailModeLeavesTheOfficialTrails) {
  if (test::corpus().empty()) GTEST_SKIP() << "SOUILLER_CORPUS is not set";
  int turns = 0;
  for (const std::string name : {"games/snail", "maps/snail_mode", "maps/snail_mode_wrapped"}) {
    const Export game =
        export_from_text<json>(test::file_bytes(test::corpus() + "battlesnake/" + name + ".jsonl"));
    ASSERT_TRUE(game.turns[0].rules().snail_mode);
    for (std::size_t turn = 0; turn + 1 < game.turns.size(); ++turn, ++turns) {
      EXPECT_TRUE(is_reproduced(game, turn)) << name << ' ' << turn;
    }
    EXPECT_EQ(game.winner, game.ids.back().at(0));
  }
  EXPECT_EQ(turns, 296);
}

}  // namespace
}  // namespace souiller::arena
