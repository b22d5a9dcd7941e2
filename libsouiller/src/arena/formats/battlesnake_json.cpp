#include "arena/formats/battlesnake_json.hpp"

#include <algorithm>
#include <array>

#include "arena/rules/arrange.hpp"
#include "arena/rules/pieces.hpp"
#include "basics/text/encoding.hpp"

namespace souiller::arena::detail {
namespace {

/// Battlesnake's maps whose hazards change in ways that the arena has no rule for.
constexpr auto changing_maps = std::to_array<std::string_view>(
    {"healing_pools", "hz_expand_box", "hz_expand_scatter", "hz_grow_box", "hz_hazard_pits",
     "hz_scatter", "hz_spiral", "sinkholes", "solo_maze"});

/// What the official engine plays when a request gives royale's interval as 0.
constexpr int unset_shrink_interval = 20;

template <class Names>
bool is_among(const Names& names, std::string_view name) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

Settings settings_in(const std::optional<JsonNode>& object) {
  const auto number = [](const std::optional<JsonNode>& node, const char* key,
                         int least = INT_MIN) {
    const std::optional<JsonNode> found = node ? node->find(key) : std::nullopt;
    return found ? std::optional{found->integer(least)} : std::nullopt;
  };
  return {number(object, "hazardDamagePerTurn"), number(object, "minimumFood"),
          number(object, "foodSpawnChance"),
          number(object ? object->find("royale") : std::nullopt, "shrinkEveryNTurns", 0)};
}

/// Turns y over. A cell far off the board is brought nearer, but never beside it.
Cell cell_in(const JsonNode& node, const Keys& keys, const Grid& grid) {
  const int x = std::clamp(node[keys.x].integer(), -2, grid.width + 1);
  return {x, grid.height - 1 - std::clamp(node[keys.y].integer(), -2, grid.height + 1)};
}

/// Some engines go on listing a snake that has no health, or has run off the board or into itself.
bool is_eliminated(const SnakeSetup& snake, const Grid& grid) {
  const std::vector<Cell>& body = snake.body;
  if (snake.health <= 0) return true;
  if (body.size() < 2 || body[0] == body[1]) return false;
  if (grid.contains(body[0])) return std::count(body.begin(), body.end(), body[0]) > 1;
  return grid.contains(body[1]) && moves_between(grid, body[0], body[1]) == 1;
}

}  // namespace

std::string text_or(const std::optional<JsonNode>& object, const char* key,
                    const std::string& usual) {
  const std::optional<JsonNode> found = object ? object->find(key) : std::nullopt;
  const std::string text = found ? found->string() : "";
  return text.empty() ? usual : text;
}

Rules official_rules(std::string ruleset, std::string map, const Settings& settings,
                     bool approximate) {
  if (ruleset == "wrapped-constrictor") ruleset = "wrapped_constrictor";
  if (approximate && !is_among(ruleset_names(), ruleset)) ruleset = "standard";
  if (approximate && map == "snail_mode" && ruleset == "royale") map = "standard";
  if (map != "empty" && map != "royale" && map != "snail_mode") map = "standard";

  Rules rules = battlesnake_rules(ruleset, 2, map);
  rules.hazard_damage = settings.hazard_damage.value_or(rules.hazard_damage);
  if (map != "empty") {
    rules.minimum_food = std::max(settings.minimum_food.value_or(rules.minimum_food), 0);
    rules.food_spawn_chance =
        std::max(settings.food_spawn_chance.value_or(rules.food_spawn_chance), 0);
  }
  if (rules.shrink_every > 0 && settings.shrink_every) {
    rules.shrink_every =
        *settings.shrink_every == 0 ? unset_shrink_interval : *settings.shrink_every;
  }
  return rules;
}

Rules rules_in(const JsonNode& request, bool approximate) {
  const std::optional<JsonNode> game = request.find("game");
  const std::optional<JsonNode> ruleset = game ? game->find("ruleset") : std::nullopt;
  const std::string map = text_or(game, "map", "standard");
  if (!approximate && is_among(changing_maps, map)) {
    (*game)["map"].refuse("is " + in_quotes(map) + ", whose hazards change in ways that the " +
                          "arena can't play; with approximate set, they stay as they are");
  }
  const Settings settings = settings_in(ruleset ? ruleset->find("settings") : std::nullopt);
  Rules rules = official_rules(text_or(ruleset, "name", "standard"), map, settings, approximate);
  const JsonNode board = request["board"];
  rules.width = board["width"].integer(min_side, max_side);
  rules.height = board["height"].integer(min_side, max_side);
  return rules;
}

SnakeList snakes_in(const JsonNode& board, const Keys& keys, const Rules& rules) {
  const Grid grid{rules.width, rules.height};
  SnakeList living;
  board[keys.snakes].for_each(max_snakes, [&](const JsonNode& snake) {
    const std::string number = name_of_snake(living.listed++);
    const std::string id = text_or(snake, keys.id, "");
    SnakeSetup read{{}, snake[keys.health].integer()};
    snake[keys.body].for_each(
        max_length, [&](const JsonNode& node) { read.body.push_back(cell_in(node, keys, grid)); });
    if (snake.find("Death") || is_eliminated(read, grid)) {
      if (!read.body.empty()) living.last_heads.emplace_back(id, read.body[0]);
      return;
    }
    const std::optional<JsonNode> name = snake.find(keys.name);
    living.snakes.push_back(std::move(read));
    living.ids.push_back(id);
    living.names.push_back(name && name->is_string() ? name->string() : id);
    living.labels.push_back(id.empty() ? number : number + " (" + in_quotes(id) + ')');
  });
  return living;
}

Position position_in(const JsonNode& board, const Keys& keys, int turn, const Rules& rules,
                     const SnakeList& living, std::shared_ptr<const Map>& map) {
  const Grid grid{rules.width, rules.height};
  const auto cells = static_cast<std::size_t>(grid.cell_count());
  Scene scene{.snakes = living.snakes, .turn = turn};
  // The official engine writes an empty list as null.
  if (!board.has(keys.food) || board.find(keys.food)) {
    board[keys.food].for_each(cells * max_food_stack, [&](const JsonNode& node) {
      const Cell cell = cell_in(node, keys, grid);
      if (!grid.contains(cell)) node.refuse("is off the board");
      scene.food.push_back({cell});
    });
  }
  if (const auto hazards = board.find(keys.hazards)) {
    hazards->for_each(cells * (max_hazard_stack + 1), [&](const JsonNode& node) {
      const Cell cell = cell_in(node, keys, grid);
      if (grid.contains(cell)) scene.hazards.push_back(cell);
    });
  }
  Rules present = with_snakes(rules, living.snakes.size());
  if (!map || map->rules != present) map = std::make_shared<const Map>(std::move(present));
  return arrange_on(map, scene, living.labels);
}

}  // namespace souiller::arena::detail
