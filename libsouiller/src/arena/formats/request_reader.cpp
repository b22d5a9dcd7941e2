// Battlesnake's requests, and its exports, which are a request for each turn.
#include <algorithm>
#include <memory>

#include "arena/formats/json_node.hpp"
#include "arena/rules/arrange.hpp"
#include "basics/text/line_reader.hpp"
#include "souiller/arena/battlesnake.hpp"

namespace souiller::arena::detail {
namespace {

using souiller::detail::in_quotes;
using souiller::detail::LineReader;
using souiller::detail::result_of;

/// An export's turns may hold so many cells in all: half a million turns on 11 x 11.
constexpr std::int64_t max_export_cells = std::int64_t{1} << 26;

std::string text_or(const std::optional<JsonNode>& object, const char* key, const char* usual) {
  const std::optional<JsonNode> found = object ? object->find(key) : std::nullopt;
  return found ? found->string() : usual;
}

void read_settings(const JsonNode& settings, bool spawns_food, Rules& rules) {
  const auto read = [](const JsonNode& object, const char* key, int& value, int lowest,
                       int highest) {
    if (const auto found = object.find(key)) value = found->integer(lowest, highest);
  };
  read(settings, "hazardDamagePerTurn", rules.hazard_damage, INT_MIN, INT_MAX);
  if (spawns_food) {
    read(settings, "minimumFood", rules.minimum_food, 0, INT_MAX);
    read(settings, "foodSpawnChance", rules.food_spawn_chance, 0, 100);
  }
  if (const auto royale = rules.shrink_every > 0 ? settings.find("royale") : std::nullopt) {
    read(*royale, "shrinkEveryNTurns", rules.shrink_every, 1, INT_MAX);
  }
}

/// All but the number of snakes.
Rules rules_in(const JsonNode& request) {
  const std::optional<JsonNode> game = request.find("game");
  const std::optional<JsonNode> ruleset = game ? game->find("ruleset") : std::nullopt;
  std::string map = text_or(game, "map", "standard");
  if (map != "empty" && map != "royale") map = "standard";
  Rules rules = battlesnake_rules(text_or(ruleset, "name", "standard"), 2, map);
  if (const auto settings = ruleset ? ruleset->find("settings") : std::nullopt) {
    read_settings(*settings, map != "empty", rules);
  }
  const JsonNode board = request["board"];
  rules.width = board["width"].integer(min_side, max_side);
  rules.height = board["height"].integer(min_side, max_side);
  return rules;
}

/// Turns y over. Nothing if the cell is off the board.
std::optional<Cell> cell_in(const JsonNode& node, const Grid& grid) {
  const int x = node["x"].integer();
  const Cell cell{x, node["y"].integer()};
  if (!grid.contains(cell)) return std::nullopt;
  return Cell{cell.x, grid.height - 1 - cell.y};
}

std::string id_of(const JsonNode& snake) { return text_or(snake, "id", ""); }

/// Such as: snake 1 ("its id")
std::string name_in_errors(const JsonNode& snake, std::size_t number) {
  const std::string id = id_of(snake);
  return "snake " + std::to_string(number) + (id.empty() ? "" : " (" + in_quotes(id) + ')');
}

Scene scene_in(const JsonNode& request, const Rules& rules) {
  const Grid grid{rules.width, rules.height};
  const auto cells = static_cast<std::size_t>(grid.cell_count());
  const JsonNode board = request["board"];
  Scene scene;
  if (const auto turn = request.find("turn")) scene.turn = turn->integer(0);

  board["snakes"].for_each(max_snakes, [&](const JsonNode& snake) {
    SnakeSetup read{{}, snake["health"].integer()};
    snake["body"].for_each(max_length, [&](const JsonNode& node) {
      read.body.push_back(cell_in(node, grid).value_or(Cell{-1, -1}));  // `arrange` refuses it.
    });
    scene.snakes.push_back(std::move(read));
  });
  // The official engine writes an empty list as null.
  if (!board.has("food") || board.find("food")) {
    board["food"].for_each(cells * max_food_stack, [&](const JsonNode& node) {
      const std::optional<Cell> cell = cell_in(node, grid);
      if (!cell) node.refuse("is off the board");
      scene.food.push_back({*cell});
    });
  }
  if (const auto hazards = board.find("hazards")) {
    hazards->for_each(cells * (max_hazard_stack + 1), [&](const JsonNode& node) {
      if (const std::optional<Cell> cell = cell_in(node, grid)) scene.hazards.push_back(*cell);
    });
  }
  return scene;
}

/// `map` is used again if it has the right rules, and is otherwise replaced.
Position position_in(const JsonNode& request, bool is_solo, std::shared_ptr<const Map>& map) {
  Rules rules = rules_in(request);
  rules.solo = rules.solo || is_solo;
  const Scene scene = scene_in(request, rules);
  rules = with_snakes(std::move(rules), scene.snakes.size());
  if (!map || map->rules != rules) map = std::make_shared<const Map>(std::move(rules));

  std::vector<std::string> names;
  const JsonNode board = request["board"];
  board["snakes"].for_each(max_snakes, [&](const JsonNode& snake) {
    names.push_back(name_in_errors(snake, names.size()));
  });
  return arrange_on(map, scene, names);
}

std::vector<std::string> ids_in(const JsonNode& request) {
  std::vector<std::string> ids;
  const JsonNode board = request["board"];
  board["snakes"].for_each(max_snakes, [&](const JsonNode& snake) { ids.push_back(id_of(snake)); });
  return ids;
}

void add_turn(Export& game, const JsonNode& request, std::shared_ptr<const Map>& map) {
  const std::shared_ptr<const Map> earlier = map;
  game.ids.push_back(ids_in(request));
  // As on the command line, a game that starts with one snake is solo under any ruleset.
  Position position = position_in(request, game.ids.front().size() == 1, map);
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

Result<Position> read_request(JsonView request) {
  std::shared_ptr<const Map> map;
  return result_of([&] { return position_in(JsonNode{request}, false, map); });
}

Result<int> find_you(JsonView request) {
  return result_of([&] {
    const JsonNode root{request};
    const JsonNode you = root["you"];
    const std::string id = you["id"].string();
    const std::vector<std::string> ids = ids_in(root);
    const auto found = std::find(ids.begin(), ids.end(), id);
    if (found == ids.end()) you["id"].refuse("is " + in_quotes(id) + ", which is not on the board");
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
      if (!game.turns.empty() && line.has("isDraw")) break;
      reader.blaming_line([&] { add_turn(game, line, map); });
    }
    reader.expect_end();
    return game;
  });
}

}  // namespace souiller::arena::detail
