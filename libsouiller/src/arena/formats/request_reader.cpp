// Battlesnake's requests, and its exports, which are a request for each turn.
#include <algorithm>
#include <array>
#include <memory>

#include "arena/formats/json_node.hpp"
#include "arena/rules/arrange.hpp"
#include "arena/rules/pieces.hpp"
#include "basics/text/line_reader.hpp"
#include "souiller/arena/formats/battlesnake.hpp"

namespace souiller::arena::detail {
namespace {

using souiller::detail::in_quotes;
using souiller::detail::LineReader;
using souiller::detail::result_of;

/// An export's turns may hold so many cells in all: half a million turns on 11 x 11.
constexpr std::int64_t max_export_cells = std::int64_t{1} << 26;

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

std::string text_or(const std::optional<JsonNode>& object, const char* key, const char* usual) {
  const std::optional<JsonNode> found = object ? object->find(key) : std::nullopt;
  const std::string text = found ? found->string() : "";
  return text.empty() ? usual : text;
}

void read_settings(const JsonNode& settings, bool spawns_food, Rules& rules) {
  if (const auto damage = settings.find("hazardDamagePerTurn")) {
    rules.hazard_damage = damage->integer();
  }
  const auto read_amount = [&](const char* key, int& value) {
    if (const auto found = settings.find(key)) value = std::max(found->integer(), 0);
  };
  if (spawns_food) {
    read_amount("minimumFood", rules.minimum_food);
    read_amount("foodSpawnChance", rules.food_spawn_chance);
  }
  const auto royale = rules.shrink_every > 0 ? settings.find("royale") : std::nullopt;
  if (const auto interval = royale ? royale->find("shrinkEveryNTurns") : std::nullopt) {
    const int turns = interval->integer(0);
    rules.shrink_every = turns == 0 ? unset_shrink_interval : turns;
  }
}

/// All that does not depend on the snakes.
Rules rules_in(const JsonNode& request, bool approximate) {
  const std::optional<JsonNode> game = request.find("game");
  const std::optional<JsonNode> ruleset = game ? game->find("ruleset") : std::nullopt;
  std::string name = text_or(ruleset, "name", "standard");
  if (name == "wrapped-constrictor") name = "wrapped_constrictor";
  if (approximate && !is_among(ruleset_names(), name)) name = "standard";

  std::string map = text_or(game, "map", "standard");
  if (!approximate && is_among(changing_maps, map)) {
    (*game)["map"].refuse("is " + in_quotes(map) + ", whose hazards change in ways that the " +
                          "arena can't play; with approximate set, they stay as they are");
  }
  if (approximate && map == "snail_mode" && name == "royale") map = "standard";
  if (map != "empty" && map != "royale" && map != "snail_mode") map = "standard";

  Rules rules = battlesnake_rules(name, 2, map);
  if (const auto settings = ruleset ? ruleset->find("settings") : std::nullopt) {
    read_settings(*settings, map != "empty", rules);
  }
  return rules;
}

Grid grid_in(const JsonNode& board) {
  const int width = board["width"].integer(min_side, max_side);
  return {width, board["height"].integer(min_side, max_side)};
}

/// Turns y over. A cell far off the board is brought nearer, but never beside it.
Cell cell_in(const JsonNode& node, const Grid& grid) {
  const int x = std::clamp(node["x"].integer(), -2, grid.width + 1);
  return {x, grid.height - 1 - std::clamp(node["y"].integer(), -2, grid.height + 1)};
}

/// Some engines go on listing a snake that has no health, or has run off the board or into itself.
bool is_eliminated(const SnakeSetup& snake, const Grid& grid) {
  const std::vector<Cell>& body = snake.body;
  if (snake.health <= 0) return true;
  if (body.size() < 2 || body[0] == body[1]) return false;
  if (grid.contains(body[0])) return std::count(body.begin(), body.end(), body[0]) > 1;
  return grid.contains(body[1]) && moves_between(grid, body[0], body[1]) == 1;
}

/// The living snakes of a request, in its order.
struct LineUp {
  std::vector<SnakeSetup> snakes;
  std::vector<std::string> ids;
  std::vector<std::string> names;  ///< For errors, such as: snake 1 ("its id")
  std::size_t listed = 0;          ///< The eliminated count too.
};

LineUp line_up_in(const JsonNode& request) {
  const JsonNode board = request["board"];
  const Grid grid = grid_in(board);
  LineUp living;
  board["snakes"].for_each(max_snakes, [&](const JsonNode& snake) {
    const std::string name = name_of_snake(living.listed++);
    SnakeSetup read{{}, snake["health"].integer()};
    snake["body"].for_each(max_length,
                           [&](const JsonNode& node) { read.body.push_back(cell_in(node, grid)); });
    if (is_eliminated(read, grid)) return;
    const std::string id = text_or(snake, "id", "");
    living.snakes.push_back(std::move(read));
    living.ids.push_back(id);
    living.names.push_back(id.empty() ? name : name + " (" + in_quotes(id) + ')');
  });
  return living;
}

/// The engines play a game of one snake as solo, whatever ruleset they name. A `you` that is not
/// the one on the board has lost to it.
bool shows_solo(const JsonNode& request, const LineUp& living) {
  if (living.listed != 1) return false;
  const std::string you = text_or(request.find("you"), "id", "");
  return you.empty() || living.ids.empty() || you == living.ids[0];
}

Scene scene_in(const JsonNode& request, const Grid& grid, const LineUp& living) {
  const auto cells = static_cast<std::size_t>(grid.cell_count());
  const JsonNode board = request["board"];
  Scene scene{living.snakes};
  if (const auto turn = request.find("turn")) scene.turn = turn->integer(0);
  // The official engine writes an empty list as null.
  if (!board.has("food") || board.find("food")) {
    board["food"].for_each(cells * max_food_stack, [&](const JsonNode& node) {
      const Cell cell = cell_in(node, grid);
      if (!grid.contains(cell)) node.refuse("is off the board");
      scene.food.push_back({cell});
    });
  }
  if (const auto hazards = board.find("hazards")) {
    hazards->for_each(cells * (max_hazard_stack + 1), [&](const JsonNode& node) {
      if (const Cell cell = cell_in(node, grid); grid.contains(cell)) scene.hazards.push_back(cell);
    });
  }
  return scene;
}

/// `map` is used again if it has the right rules, and is otherwise replaced.
Position position_in(const JsonNode& request, Rules rules, const LineUp& living,
                     std::shared_ptr<const Map>& map) {
  const Grid grid = grid_in(request["board"]);
  rules.width = grid.width;
  rules.height = grid.height;
  rules = with_snakes(std::move(rules), living.snakes.size());
  if (!map || map->rules != rules) map = std::make_shared<const Map>(std::move(rules));
  return arrange_on(map, scene_in(request, grid, living), living.names);
}

void add_turn(Export& game, const JsonNode& request, std::shared_ptr<const Map>& map) {
  const std::shared_ptr<const Map> earlier = map;
  Rules rules = rules_in(request, /*approximate=*/true);
  const LineUp living = line_up_in(request);
  game.ids.push_back(living.ids);
  rules.solo = rules.solo || game.ids.front().size() == 1;
  Position position = position_in(request, std::move(rules), living, map);
  if (position.turn() != std::ssize(game.turns)) {
    souiller::detail::fail("the turn is " + std::to_string(position.turn()) + "; it must be " +
                           std::to_string(game.turns.size()));
  }
  // Each change of rules takes a new map, and a real game has one only when a snake is lost.
  if (earlier && earlier != map &&
      (map->rules.snakes > earlier->rules.snakes ||
       map->rules != with_snakes(earlier->rules, game.ids.back().size()))) {
    souiller::detail::fail("the rules or the board's size differ from those of the turn before");
  }
  if (position.turn() * std::max(map->grid.cell_count(), 128) >= max_export_cells) {
    souiller::detail::fail("the game is too long: the limit is 2^26 cells in all its turns");
  }
  game.turns.push_back(resume(std::move(position), 0, Manual{}));
}

}  // namespace

Result<State> read_request(JsonView request, const Generator& rng, const Placement& placement,
                           bool approximate) {
  return result_of([&] {
    const JsonNode root{request};
    Rules rules = rules_in(root, approximate);
    const LineUp living = line_up_in(root);
    rules.solo = rules.solo || shows_solo(root, living);
    std::shared_ptr<const Map> map;
    return resume(position_in(root, std::move(rules), living, map), rng, placement);
  });
}

Result<int> find_you(JsonView request) {
  return result_of([&] {
    const JsonNode root{request};
    const JsonNode you = root["you"];
    const std::string id = you["id"].string();
    const std::vector<std::string> ids = line_up_in(root).ids;
    const auto found = std::find(ids.begin(), ids.end(), id);
    if (found == ids.end()) {
      you["id"].refuse("is " + in_quotes(id) + ", which is not on the board, or is eliminated");
    }
    return static_cast<int>(found - ids.begin());
  });
}

Result<Export> read_export(std::string_view text, std::string_view source, const ParseLine& parse) {
  return result_of([&] {
    LineReader reader{text, source};
    const auto next_object = [&](std::string_view expected) {
      reader.expect_line(expected);
      const std::optional<JsonView> view = parse(reader.take_rest());
      if (!view || view->access->kind(view->value) != JsonAccess::Kind::object) {
        reader.fail("expected " + std::string(expected) + ", as one JSON object");
      }
      return JsonNode{*view};
    };
    if (!next_object("the game's settings").has("ruleset")) {
      reader.fail("expected the game's settings, with a ruleset, as Battlesnake exports them");
    }
    Export game;
    std::shared_ptr<const Map> map;
    while (true) {
      const JsonNode line = next_object("a turn or the game's result");
      if (!game.turns.empty() && line.has("isDraw")) {
        const std::string id = reader.blaming_line([&] { return text_or(line, "winnerId", ""); });
        if (!id.empty()) game.winner = id;
        break;
      }
      reader.blaming_line([&] { add_turn(game, line, map); });
    }
    reader.expect_end();
    return game;
  });
}

}  // namespace souiller::arena::detail
