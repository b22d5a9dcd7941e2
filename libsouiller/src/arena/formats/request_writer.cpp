// It writes only numbers and fixed words, so nothing needs escaping.
#include <string>

#include "arena/rules/pieces.hpp"
#include "basics/text/line_reader.hpp"
#include "souiller/arena/formats/battlesnake.hpp"

namespace souiller::arena::detail {
namespace {

using Members = std::initializer_list<std::pair<std::string_view, std::string>>;

std::string json_text(std::string_view text) { return '"' + std::string(text) + '"'; }

std::string json_object(Members members) {
  std::string text;
  for (const auto& [key, value] : members) text += ',' + json_text(key) + ':' + value;
  return '{' + text.substr(1) + '}';
}

template <class Item, class Write>
std::string json_array(const std::vector<Item>& items, Write write) {
  std::string text;
  for (const Item& item : items) text.append(text.empty() ? "" : ",").append(write(item));
  return '[' + text + ']';
}

void require_official(const Position& position) {
  const Rules& rules = position.rules();
  const std::initializer_list<std::pair<bool, const char*>> extras{
      {!rules.walls.empty(), "walls"},
      {!rules.portals.empty(), "portals"},
      {rules.food_kinds.size() > 1 || rules.food_kinds[0].growth != 1, "kinds of food"},
      {rules.meals_per_dropping > 0 || !position.droppings().empty(), "droppings"},
      {rules.solo && rules.snakes > 1 && (rules.wrap || rules.constrictor),
       "solo under this ruleset"},
      {!rules.hunger, "a game without hunger"},
      {rules.ignore_turning_back, "that turning back is ignored"},
      {rules.fill_to_win, "a win on a full board"}};
  for (const auto& [is_on, name] : extras) {
    if (is_on) fail(std::string("Battlesnake's requests have no way to show ") + name);
  }
}

std::string game_object(const Rules& rules) {
  const bool shrinks = rules.shrink_every > 0;
  std::string name = rules.solo ? "solo" : "standard";
  if (shrinks && !rules.solo) name = "royale";
  if (rules.constrictor) name = "constrictor";
  if (rules.wrap) name = rules.constrictor ? "wrapped_constrictor" : "wrapped";
  const bool is_empty =
      !rules.first_food && rules.minimum_food == 0 && rules.food_spawn_chance == 0;
  std::string map = is_empty ? "empty" : "standard";
  if (shrinks && name != "royale") map = "royale";
  if (rules.snail_mode) map = "snail_mode";

  const std::string squad = json_object({{"allowBodyCollisions", "false"},
                                         {"sharedElimination", "false"},
                                         {"sharedHealth", "false"},
                                         {"sharedLength", "false"}});
  const std::string interval = std::to_string(shrinks ? rules.shrink_every : 25);
  const std::string settings =
      json_object({{"foodSpawnChance", std::to_string(rules.food_spawn_chance)},
                   {"minimumFood", std::to_string(rules.minimum_food)},
                   {"hazardDamagePerTurn", std::to_string(rules.hazard_damage)},
                   {"hazardMap", json_text("")},
                   {"hazardMapAuthor", json_text("")},
                   {"royale", json_object({{"shrinkEveryNTurns", interval}})},
                   {"squad", squad}});
  const std::string ruleset = json_object(
      {{"name", json_text(name)}, {"version", json_text("souiller")}, {"settings", settings}});
  return json_object({{"id", json_text("souiller")},
                      {"ruleset", ruleset},
                      {"map", json_text(map)},
                      {"timeout", "500"},
                      {"source", json_text("custom")}});
}

std::string write_request(const Position& position, int you) {
  if (!position.snake(you).alive())
    fail(name_of_snake(you) + " is eliminated, and gets no request");
  require_official(position);
  const Rules& rules = position.rules();
  const auto point = [&](Cell cell) {
    return json_object(
        {{"x", std::to_string(cell.x)}, {"y", std::to_string(rules.height - 1 - cell.y)}});
  };
  const auto snake_object = [&](int number) {
    const Snake shown = position.snake(number);
    const std::string looks = json_object({{"color", json_text("#888888")},
                                           {"head", json_text("default")},
                                           {"tail", json_text("default")}});
    return json_object({{"id", json_text(std::to_string(number))},
                        {"name", json_text(name_of_snake(number))},
                        {"latency", json_text("0")},
                        {"health", std::to_string(shown.health)},
                        {"body", json_array(position.body(number), point)},
                        {"head", point(shown.head)},
                        {"length", std::to_string(shown.length)},
                        {"shout", json_text("")},
                        {"squad", json_text("")},
                        {"customizations", looks}});
  };
  std::vector<int> living;
  for (const unsigned number : Access::game(position).living()) {
    living.push_back(static_cast<int>(number));
  }
  const std::string board = json_object(
      {{"height", std::to_string(rules.height)},
       {"width", std::to_string(rules.width)},
       {"snakes", json_array(living, snake_object)},
       {"food", json_array(position.food(), [&](const Food& food) { return point(food.cell); })},
       {"hazards", json_array(position.hazards(), point)}});
  return json_object({{"game", game_object(rules)},
                      {"turn", std::to_string(position.turn())},
                      {"board", board},
                      {"you", snake_object(you)}});
}

}  // namespace

Result<std::string> request_text(const Position& position, int you) {
  return detail::result_of([&] { return write_request(position, you); });
}

}  // namespace souiller::arena::detail
