#include "common/snake/json_files.hpp"

#include <limits>
#include <set>

#include <fmt/format.h>

#include "common/strings.hpp"

namespace common {
namespace {

constexpr std::string_view scores_kind = "souiller snake-scores";
constexpr std::string_view settings_kind = "souiller snake-settings";
constexpr int json_version = 1;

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
  const Json root = read_json(text, source, scores_kind, json_version);
  root.allow_keys({"kind", "version", "tables"});
  std::vector<ScoreTable> tables;
  std::set<std::string> modes;
  for (const Json& json : root.at("tables").items()) {
    json.allow_keys({"mode", "title", "scores"});
    ScoreTable table{souiller::plain_text(json.at("mode").text()),
                     souiller::plain_text(json.at("title").text())};
    if (!modes.insert(table.mode).second) json.at("mode").fail("this mode has a table already");
    const std::vector<Json>& scores = json.at("scores").items();
    if (scores.size() > scores_per_table) {
      scores[scores_per_table].fail(fmt::format("a table has at most {} scores", scores_per_table));
    }
    for (const Json& score : scores) table.add(read_score(score));
    tables.push_back(std::move(table));
  }
  return tables;
}

Settings settings_from_text(std::string_view text, std::string_view source,
                            const Settings& defaults) {
  const Json root = read_json(text, source, settings_kind, json_version);
  root.allow_keys({"kind", "version", "game", "skill", "timed", "speed", "wrap", "placement",
                   "maze", "level", "name"});
  const std::vector<std::string_view> placements = playable_placements();
  Settings settings = defaults;
  for (const Json& json : root.children) {
    if (json.key == "game") {
      settings.game = static_cast<Game>(json.one_of({game_names.begin(), game_names.end()}));
    }
    if (json.key == "skill") settings.skill = static_cast<int>(json.number(1, skill_count));
    if (json.key == "timed") settings.timed = json.boolean();
    if (json.key == "speed") settings.speed = static_cast<int>(json.number(1, speed_count));
    if (json.key == "wrap") settings.wrap = json.boolean();
    if (json.key == "placement") settings.placement = placements[json.one_of(placements)];
    if (json.key == "maze") settings.maze = read_maze_name(json);
    if (json.key == "level") settings.level = json.text();
    if (json.key == "name") settings.name = souiller::plain_text(json.text(), max_name_characters);
  }
  return settings;
}

// The writers lay the text out themselves, to give each score one line.
std::string to_text(const std::vector<ScoreTable>& tables) {
  std::string text = json_opening(scores_kind, json_version) + "  \"tables\": [";
  for (const ScoreTable& table : tables) {
    text += fmt::format(
        "{}\n    {{\n      \"mode\": {},\n      \"title\": {},\n      \"scores\": [",
        &table == tables.data() ? "" : ",", json_string(table.mode), json_string(table.title));
    for (const Score& score : table.scores) {
      text += fmt::format("{}\n        {{\"points\": {}, \"name\": {}, \"date\": {}}}",
                          &score == table.scores.data() ? "" : ",", score.points,
                          json_string(score.name), json_string(score.date));
    }
    text += "\n      ]\n    }";
  }
  return text + "\n  ]\n}\n";
}

std::string to_text(const Settings& settings) {
  return json_opening(settings_kind, json_version) +
         fmt::format(R"(  "game": "{}",
  "skill": {},
  "timed": {},
  "speed": {},
  "wrap": {},
  "placement": {},
  "maze": {},
  "level": {},
  "name": {}
}}
)",
                     game_names.at(static_cast<std::size_t>(settings.game)), settings.skill,
                     settings.timed, settings.speed, settings.wrap, json_string(settings.placement),
                     json_string(settings.maze), json_string(settings.level),
                     json_string(settings.name));
}

}  // namespace common
