// What Battlesnake's requests and its frames have in common: rules, snakes, food and hazards.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "arena/formats/json_node.hpp"
#include "souiller/arena/rules/start.hpp"

namespace souiller::arena::detail {

/// The two formats spell the same keys differently.
struct Keys {
  const char *snakes, *id, *name, *health, *body, *x, *y, *food, *hazards;
};
inline constexpr Keys request_keys{"snakes", "id", "name", "health", "body",
                                   "x",      "y",  "food", "hazards"};
inline constexpr Keys frame_keys{"Snakes", "ID", "Name", "Health", "Body",
                                 "X",      "Y",  "Food", "Hazards"};

/// The string under a key, or the usual one if that or the object is missing or empty.
std::string text_or(const std::optional<JsonNode>& object, const char* key,
                    const std::string& usual);

/// The numbers that a game's settings give.
struct Settings {
  std::optional<int> hazard_damage, minimum_food, food_spawn_chance, shrink_every;
};

/// The rules that the official engines play for these names and settings. The standard map stands
/// in for any that the arena lacks, and so does the standard ruleset, if `approximate`.
Rules official_rules(std::string ruleset, std::string map, const Settings& settings,
                     bool approximate);

/// A request's rules and the size of its board. Its snakes and `solo` are left to the caller.
Rules rules_in(const JsonNode& request, bool approximate);

/// The snakes of a board, in its order.
struct SnakeList {
  std::vector<SnakeSetup> snakes;  ///< The living, as are the next three.
  std::vector<std::string> ids;
  std::vector<std::string> names;
  std::vector<std::string> labels;  ///< For errors, such as: snake 1 ("its id")
  std::size_t listed = 0;           ///< The eliminated count too.
  std::vector<std::pair<std::string, Cell>> last_heads;  ///< Of the eliminated, by their ids.
};

SnakeList snakes_in(const JsonNode& board, const Keys& keys, const Rules& rules);

/// `map` is used again if it has the right rules, and is otherwise replaced.
Position position_in(const JsonNode& board, const Keys& keys, int turn, const Rules& rules,
                     const SnakeList& living, std::shared_ptr<const Map>& map);

}  // namespace souiller::arena::detail
