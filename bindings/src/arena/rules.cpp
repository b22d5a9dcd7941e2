#include "arena/binding.hpp"
#include "souiller/arena/formats/level.hpp"

namespace souiller::python {

template <>
struct Argument<arena::Portal> {
  static constexpr auto hint =
      const_name("collections.abc.Sequence[") + Argument<Cell>::hint + const_name("]");
  static arena::Portal from(py::handle given, std::string_view what) {
    if (length_of(given) != 2U) refuse(what, given, "a pair of cells");
    const std::vector<Cell> cells = from_python<std::vector<Cell>>(given, "a portal");
    return {cells.at(0), cells.at(1)};
  }
};

template <>
struct Returned<arena::Portal> {
  static std::tuple<Cell, Cell> of(arena::Portal portal) { return {portal.a, portal.b}; }
};

template <>
inline constexpr ItemLimit most_items<arena::Portal>{std::size_t{arena::max_side} *
                                                     arena::max_side / 2};
template <>
inline constexpr ItemLimit most_items<arena::FoodKind>{arena::max_food_kinds};

namespace {

void bind_arena_rules_class(py::module_& module) {
  using arena::FoodKind;
  using arena::Rules;
  Class<FoodKind> kind{module, "FoodKind",
                       "An item of `Rules.food_kinds`. Food of every kind restores all health."};
  bind_settings<3>(
      kind, FoodKind{}, std::identity{},
      field("growth", &FoodKind::growth,
            "A negative one takes from the tail, down to a length of 2."),
      field("points", &FoodKind::points, "What it adds to the snake's points."),
      field("weight", &FoodKind::weight, "Its share of the draw; with 0 it never spawns."));

  Class<Rules> type{
      module, "Rules",
      R"(Everything that stays the same through a game. Each keyword is also a property.

The defaults are Battlesnake's standard game.)"};
  bind_settings<3>(
      type, Rules{.width = 0, .height = 0, .snakes = 0}, &arena::normalised,
      field("width", &Rules::width, "From 3 to 128."),
      field("height", &Rules::height, "From 3 to 128."),
      field("snakes", &Rules::snakes, "How many start, from 1 to 16."),
      field("wrap", &Rules::wrap, "Whether each edge leads to the opposite one."),
      field("solo", &Rules::solo, "The game goes on until no snake is left."),
      field("constrictor", &Rules::constrictor,
            "Every turn, all food goes, and all snakes grow and heal."),
      field("shrink_every", &Rules::shrink_every,
            "Royale: hazards take another line after so many turns. 0: never."),
      field("first_food", &Rules::first_food, "Whether the game starts with food."),
      field("minimum_food", &Rules::minimum_food, "Food is topped up to this after each turn."),
      field("food_spawn_chance", &Rules::food_spawn_chance,
            "As in Battlesnake, 15 means 14% a turn, and 101 or more always."),
      field("hazard_damage", &Rules::hazard_damage,
            "For each hazard on a head's cell. A negative one heals."),
      field("snail_mode", &Rules::snail_mode, "Whether tails leave trails of hazards that fade."),
      field("walls", &Rules::walls, "The walls' cells, in reading order."),
      field("portals", &Rules::portals,
            "Pairs of cells. A head that enters one goes on from the other."),
      field("starts", &Rules::starts,
            "A cell for each snake. If there are none, the seed chooses."),
      field("headings", &Rules::headings,
            "Where each snake heads until it has a neck. If there are none, up."),
      field("food_kinds", &Rules::food_kinds, "From 1 to 8. A kind's number is its place here."),
      field("meals_per_dropping", &Rules::meals_per_dropping,
            "After so many meals, up to 255, a tail leaves a dropping. 0: never."),
      field("hunger", &Rules::hunger, "Whether each turn costs one health."),
      field("ignore_turning_back", &Rules::ignore_turning_back,
            "If so, a move towards the neck goes straight on."),
      field("fill_to_win", &Rules::fill_to_win,
            "If so, a full board ends the game, and food may spawn beside a head."));
}

}  // namespace

void bind_arena_rules(py::module_& module) {
  using Ruleset = Typed<std::string,
                        "typing.Literal['standard', 'solo', 'royale', 'constrictor', 'wrapped', "
                        "'wrapped_constrictor']">;
  using Map = Typed<std::string, "typing.Literal['standard', 'empty', 'royale', 'snail_mode']">;
  bind_arena_rules_class(module);
  const auto official = [](const Ruleset& ruleset, int snakes, const Map& map) {
    return arena::battlesnake_rules(ruleset.value, snakes, map.value);
  };
  const auto arcade = [](int width, int height, int snakes) {
    return arena::normalised(arena::arcade_rules(width, height, snakes));
  };
  const auto on_level = [](const arena::Rules& rules, const LevelOrName& level) {
    return arena::normalised(arena::on_level(rules, level));
  };
  def_names<Ruleset>(module, "ruleset_names", arena::ruleset_names(),
                     "The six names of Battlesnake's rulesets.");
  def(module, "battlesnake_rules", official,
      "An official ruleset on 11 x 11, with the defaults of Battlesnake's command line.\n\n"
      "As there, a game of one snake is solo.",
      "ruleset"_a = "standard", "snakes"_a = 4, "map"_a = "standard");
  def(module, "arcade_rules", arcade,
      "An arcade game: no hunger, a food for each snake, no turning back, a win on a full board,\n"
      "and safe starts and headings.",
      "width"_a = 20, "height"_a = 20, "snakes"_a = 1);
  def(module, "on_level", on_level,
      R"(These rules on a `snake.Level`, or the built-in maze of that name, with safe starts.

Snake 0 has the level's start. Starts that come without headings stay.)",
      "rules"_a, "level"_a);
}

}  // namespace souiller::python
