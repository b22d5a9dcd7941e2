#include "common/snake/json_files.hpp"

#include <limits>

#include "common/storage/ranking_json.hpp"

namespace common {
namespace {

constexpr JsonFormat scores_format{"souiller snake-scores", 2};
constexpr JsonFormat settings_format{"souiller snake-settings", 2};
constexpr JsonFormat unfinished_format{"souiller snake-unfinished", 3, max_autosave_bytes};
constexpr RankingWords score_words{"mode", "scores"};

JsonOut write_score(const Score& score) {
  JsonOut json{{"points", score.points}, {"name", score.name}, {"date", score.date}};
  if (score.game_id != 0) json["id"] = std::to_string(score.game_id);
  return json;
}

Score read_score(const Json& json) {
  json.allow_keys({"points", "name", "date", "id"});
  return {json.at("points").number(1, std::numeric_limits<std::int64_t>::max()),
          player_name(json.at("name").text()), json.at("date").plain(max_date_characters),
          json.find("id") ? json.at("id").bits() : 0};
}

Maze read_maze(const Json& json) {
  std::vector<std::string_view> names{""};
  for (const Maze& maze : built_in_mazes()) names.emplace_back(maze.content->name);
  const std::size_t index = json.one_of(names);
  return index == 0 ? Maze{} : built_in_mazes()[index - 1];
}

}  // namespace

std::vector<ScoreTable> scores_from_text(std::string_view text, std::string_view source) {
  return read_rankings(scores_format.read(text, source, {"tables"}), score_words, read_score);
}

Settings settings_from_text(std::string_view text, std::string_view source,
                            const Settings& defaults) {
  const Json root = settings_format.read(text, source,
                                         {"game", "skill", "timed", "speed", "wrap", "placement",
                                          "maze", "level", "name", "players", "rivals", "rounds"});
  const std::vector<std::string_view> placements = playable_placements();
  Settings settings = defaults;
  Options& options = settings.options;
  if (const auto json = root.find("game")) {
    options.game = static_cast<Game>(json->one_of({game_names.begin(), game_names.end()}));
  }
  if (const auto json = root.find("skill")) options.skill = json->integer(1, skill_count);
  if (const auto json = root.find("timed")) options.timed = json->boolean();
  if (const auto json = root.find("speed")) options.speed = json->integer(1, speed_count);
  if (const auto json = root.find("wrap")) options.wrap = json->boolean();
  if (const auto json = root.find("placement"))
    options.placement = snake::Placement::named(placements[json->one_of(placements)]);
  if (const auto json = root.find("maze")) options.maze = read_maze(*json);
  if (const auto json = root.find("level"); json && !json->text().empty())
    options.maze = {.path = json->text()};
  if (const auto json = root.find("name")) settings.name = json->plain(max_name_characters);
  if (const auto json = root.find("players")) options.players = json->integer(1, max_players);
  if (const auto json = root.find("rivals")) options.rivals = json->integer(0, max_rivals);
  if (const auto json = root.find("rounds")) options.rounds = json->integer(1, max_rounds);
  return settings;
}

Unsaved unfinished_from_text(std::string_view text, std::string_view source) {
  const Json root =
      unfinished_format.read(text, source,
                             {"name", "speed", "skill", "seed", "id", "mode", "title", "scores",
                              "replay", "unsaved_scores", "unsaved_replays"});
  const auto record = [&](const Json& json) {
    return record_from_text(json.text(), std::string{source} + ", its replay");
  };
  Unsaved unsaved;
  if (const auto scores = root.find("unsaved_scores")) {
    scores->allow_keys({"tables"});
    unsaved.scores = read_rankings(*scores, score_words, read_score);
    for (const Json& json : root.at("unsaved_replays").items())
      unsaved.replays.push_back(record(json));
    if (!root.find("replay")) return unsaved;
  }
  // Version 1 has no id. It gets one that is the same at each reading.
  Mode mode{root.at("name").plain(),
            root.at("speed").integer(1, speed_count),
            root.at("skill").integer(1, skill_count),
            root.at("seed").bits(),
            false,
            {root.at("mode").plain(), root.at("title").plain()},
            root.find("id") ? root.at("id").bits() : std::hash<std::string_view>{}(text)};
  for (const Json& score : root.at("scores").items()) mode.table.entries = {read_score(score)};
  unsaved.game.emplace(mode, record(root.at("replay")));
  return unsaved;
}

std::string to_text(const Unsaved& unsaved) {
  JsonOut object{{"unsaved_scores", write_rankings(unsaved.scores, score_words, write_score)},
                 {"unsaved_replays", JsonOut::array()}};
  for (const Record& replay : unsaved.replays) object["unsaved_replays"].push_back(to_text(replay));
  if (unsaved.game) {
    const Mode& mode = unsaved.game->mode;
    object.update({{"name", mode.name},
                   {"speed", mode.speed},
                   {"skill", mode.skill},
                   {"seed", std::to_string(mode.seed)},
                   {"id", std::to_string(mode.id)}});
    object.update(write_rankings({mode.table}, score_words, write_score)["tables"][0]);
    object["replay"] = to_text(unsaved.game->record());
  }
  return unfinished_format.write(object);
}

std::string to_text(const std::vector<ScoreTable>& tables) {
  return scores_format.write(write_rankings(tables, score_words, write_score));
}

std::string to_text(const Settings& settings) {
  const Options& options = settings.options;
  const bool built_in = options.maze && options.maze.path.empty();
  return settings_format.write(
      {{"game", std::string{game_names.at(static_cast<std::size_t>(options.game))}},
       {"skill", options.skill},
       {"timed", options.timed},
       {"speed", options.speed},
       {"wrap", options.wrap},
       {"placement", options.placement.name()},
       {"maze", built_in ? options.maze.content->name : ""},
       {"level", options.maze.path},
       {"name", settings.name},
       {"players", options.players},
       {"rivals", options.rivals},
       {"rounds", options.rounds}});
}

}  // namespace common
