#include "common/snake/json_files.hpp"

#include <limits>

#include "common/storage/ranking_json.hpp"

namespace common {
namespace {

constexpr std::string_view scores_kind = "souiller snake-scores";
constexpr std::string_view settings_kind = "souiller snake-settings";
constexpr std::string_view unfinished_kind = "souiller snake-unfinished";
constexpr RankingWords score_words{"mode", "scores"};

JsonOut write_score(const Score& score) {
  return {{"points", score.points}, {"name", score.name}, {"date", score.date}};
}

Score read_score(const Json& json) {
  json.allow_keys({"points", "name", "date"});
  return {json.at("points").number(1, std::numeric_limits<std::int64_t>::max()),
          player_name(json.at("name").text()),
          souiller::plain_text(json.at("date").text(), max_date_characters)};
}

std::string read_maze_name(const Json& json) {
  std::vector<std::string_view> names{""};
  for (const Maze& maze : built_in_mazes()) names.emplace_back(maze.content->name);
  return std::string{names[json.one_of(names)]};
}

}  // namespace

std::vector<ScoreTable> scores_from_text(std::string_view text, std::string_view source) {
  return read_rankings(read_json(text, source, scores_kind, 1), score_words, read_score);
}

Settings settings_from_text(std::string_view text, std::string_view source,
                            const Settings& defaults) {
  const Json root = read_json(text, source, settings_kind, 2);
  root.allow_keys({"kind", "version", "game", "skill", "timed", "speed", "wrap", "placement",
                   "maze", "level", "name", "players", "rivals", "rounds"});
  const std::vector<std::string_view> placements = playable_placements();
  Settings settings = defaults;
  for (const Json& json : root.children) {
    if (json.key == "game") {
      settings.game = static_cast<Game>(json.one_of({game_names.begin(), game_names.end()}));
    }
    if (json.key == "skill") settings.skill = json.integer(1, skill_count);
    if (json.key == "timed") settings.timed = json.boolean();
    if (json.key == "speed") settings.speed = json.integer(1, speed_count);
    if (json.key == "wrap") settings.wrap = json.boolean();
    if (json.key == "placement") settings.placement = placements[json.one_of(placements)];
    if (json.key == "maze") settings.maze = read_maze_name(json);
    if (json.key == "level") settings.level = json.text();
    if (json.key == "name") settings.name = souiller::plain_text(json.text(), max_name_characters);
    if (json.key == "players") settings.players = json.integer(1, max_players);
    if (json.key == "rivals") settings.rivals = json.integer(0, max_rivals);
    if (json.key == "rounds") settings.rounds = json.integer(1, max_rounds);
  }
  return settings;
}

Play unfinished_from_text(std::string_view text, std::string_view source) {
  const Json root = read_json(text, source, unfinished_kind, 1);
  root.allow_keys(
      {"kind", "version", "name", "speed", "skill", "seed", "mode", "title", "scores", "replay"});
  const auto plain = [&](const char* key) { return souiller::plain_text(root.at(key).text()); };
  Mode mode{plain("name"),
            root.at("speed").integer(1, speed_count),
            root.at("skill").integer(1, skill_count),
            root.at("seed").bits(),
            false,
            {plain("mode"), plain("title")}};
  for (const Json& score : root.at("scores").items()) mode.table.entries = {read_score(score)};
  return {mode, record_from_text(root.at("replay").text(), std::string{source} + ", its replay")};
}

std::string to_text(const Play& unfinished) {
  const Mode& mode = unfinished.mode;
  JsonOut object{{"name", mode.name},
                 {"speed", mode.speed},
                 {"skill", mode.skill},
                 {"seed", std::to_string(mode.seed)}};
  object.update(write_rankings({mode.table}, score_words, write_score)["tables"][0]);
  object["replay"] = record_text(unfinished.record());
  return write_json(unfinished_kind, 1, object);
}

std::string to_text(const std::vector<ScoreTable>& tables) {
  return write_json(scores_kind, 1, write_rankings(tables, score_words, write_score));
}

std::string to_text(const Settings& settings) {
  JsonOut object{{"game", std::string{game_names.at(static_cast<std::size_t>(settings.game))}},
                 {"skill", settings.skill},
                 {"timed", settings.timed},
                 {"speed", settings.speed},
                 {"wrap", settings.wrap},
                 {"placement", settings.placement},
                 {"maze", settings.maze},
                 {"level", settings.level},
                 {"name", settings.name}};
  const auto match_of = [](const Settings& of) {
    return JsonOut{{"players", of.players}, {"rivals", of.rivals}, {"rounds", of.rounds}};
  };
  // Version 1 serves until the arena is set up, so that an older release can still read the file.
  if (match_of(settings) == match_of({})) return write_json(settings_kind, 1, object);
  object.update(match_of(settings));
  return write_json(settings_kind, 2, object);
}

}  // namespace common
