#include "arena/arguments.hpp"
#include "souiller/arena/formats/level.hpp"
#include "support/fields.hpp"

namespace souiller::python {

template <>
struct Argument<arena::FoodKind> {
  static constexpr std::string_view what = "a kind of food";
  static constexpr std::string_view expected = "an arena.FoodKind";
};

namespace {

py::dict food_kind_fields(const arena::FoodKind& kind) {
  return py::dict(py::arg("growth") = kind.growth, py::arg("points") = kind.points,
                  py::arg("weight") = kind.weight);
}

void bind_food_kind(py::module_& module) {
  using arena::FoodKind;
  auto kind = value_class<FoodKind>(module, "FoodKind");
  kind.def(py::init(
               [](const py::object& growth, const py::object& points, const py::object& weight) {
                 return FoodKind{to_int(growth, "growth"), to_int(points, "points"),
                                 to_int(weight, "weight")};
               }),
           py::arg("growth") = 1, py::arg("points") = 1, py::arg("weight") = 1)
      .def_readonly("growth", &FoodKind::growth)
      .def_readonly("points", &FoodKind::points)
      .def_readonly("weight", &FoodKind::weight);
  bind_fields(kind, &food_kind_fields, FoodKind{});
}

py::tuple portals_of(const arena::Rules& rules) {
  py::list pairs;
  for (const auto& [a, b] : rules.portals) pairs.append(py::make_tuple(a, b));
  return py::tuple{pairs};
}

arena::Portal to_portal(py::handle pair) {
  if (length_of(pair) != 2U) refuse("a portal", pair, "a pair of cells");
  const std::vector<Cell> cells = to_arena_cells(pair, "a portal");
  return {cells.at(0), cells.at(1)};
}

arena::Rules make_arena_rules(const py::object& width, const py::object& height,
                              const py::object& snakes, const py::object& wrap,
                              const py::object& solo, const py::object& constrictor,
                              const py::object& shrink_every, const py::object& first_food,
                              const py::object& minimum_food, const py::object& food_spawn_chance,
                              const py::object& hazard_damage, const py::object& snail_mode,
                              const py::object& walls, const py::object& portals,
                              const py::object& starts, const py::object& food_kinds,
                              const py::object& meals_per_dropping, const py::object& hunger,
                              const py::object& ignore_turning_back) {
  const auto to_kind = [](py::handle kind) { return kind.cast<arena::FoodKind>(); };
  return arena::normalised(
      {.width = to_int(width, "width"),
       .height = to_int(height, "height"),
       .snakes = to_int(snakes, "snakes"),
       .wrap = to_bool(wrap, "wrap"),
       .solo = to_bool(solo, "solo"),
       .constrictor = to_bool(constrictor, "constrictor"),
       .shrink_every = to_int(shrink_every, "shrink_every"),
       .first_food = to_bool(first_food, "first_food"),
       .minimum_food = to_int(minimum_food, "minimum_food"),
       .food_spawn_chance = to_int(food_spawn_chance, "food_spawn_chance"),
       .hazard_damage = to_int(hazard_damage, "hazard_damage"),
       .snail_mode = to_bool(snail_mode, "snail_mode"),
       .walls = to_arena_cells(walls, "walls"),
       .portals = to_vector(portals, "portals", to_portal,
                            {std::size_t{arena::max_side} * arena::max_side / 2}),
       .starts = to_arena_cells(starts, "starts"),
       .food_kinds = to_vector(food_kinds, "food_kinds", to_kind, {arena::max_food_kinds}),
       .meals_per_dropping = to_int(meals_per_dropping, "meals_per_dropping"),
       .hunger = to_bool(hunger, "hunger"),
       .ignore_turning_back = to_bool(ignore_turning_back, "ignore_turning_back")});
}

py::dict arena_rule_fields(const arena::Rules& rules) {
  using py::literals::operator""_a;
  return py::dict(
      "width"_a = rules.width, "height"_a = rules.height, "snakes"_a = rules.snakes,
      "wrap"_a = rules.wrap, "solo"_a = rules.solo, "constrictor"_a = rules.constrictor,
      "shrink_every"_a = rules.shrink_every, "first_food"_a = rules.first_food,
      "minimum_food"_a = rules.minimum_food, "food_spawn_chance"_a = rules.food_spawn_chance,
      "hazard_damage"_a = rules.hazard_damage, "snail_mode"_a = rules.snail_mode,
      "walls"_a = py::tuple(py::cast(rules.walls)), "portals"_a = portals_of(rules),
      "starts"_a = py::tuple(py::cast(rules.starts)),
      "food_kinds"_a = py::tuple(py::cast(rules.food_kinds, py::return_value_policy::copy)),
      "meals_per_dropping"_a = rules.meals_per_dropping, "hunger"_a = rules.hunger,
      "ignore_turning_back"_a = rules.ignore_turning_back);
}

}  // namespace

void bind_arena_rules(py::module_& module) {
  using py::literals::operator""_a;
  bind_food_kind(module);
  const arena::Rules usual;
  auto rules = value_class<arena::Rules>(module, "Rules");
  rules
      .def(py::init(&make_arena_rules), "width"_a = usual.width, "height"_a = usual.height,
           "snakes"_a = usual.snakes, py::kw_only(), "wrap"_a = usual.wrap, "solo"_a = usual.solo,
           "constrictor"_a = usual.constrictor, "shrink_every"_a = usual.shrink_every,
           "first_food"_a = usual.first_food, "minimum_food"_a = usual.minimum_food,
           "food_spawn_chance"_a = usual.food_spawn_chance, "hazard_damage"_a = usual.hazard_damage,
           "snail_mode"_a = usual.snail_mode, "walls"_a = py::tuple(), "portals"_a = py::tuple(),
           "starts"_a = py::tuple(), "food_kinds"_a = py::make_tuple(arena::FoodKind{}),
           "meals_per_dropping"_a = usual.meals_per_dropping, "hunger"_a = usual.hunger,
           "ignore_turning_back"_a = usual.ignore_turning_back)
      .def_readonly("width", &arena::Rules::width)
      .def_readonly("height", &arena::Rules::height)
      .def_readonly("snakes", &arena::Rules::snakes)
      .def_readonly("wrap", &arena::Rules::wrap)
      .def_readonly("solo", &arena::Rules::solo)
      .def_readonly("constrictor", &arena::Rules::constrictor)
      .def_readonly("shrink_every", &arena::Rules::shrink_every)
      .def_readonly("first_food", &arena::Rules::first_food)
      .def_readonly("minimum_food", &arena::Rules::minimum_food)
      .def_readonly("food_spawn_chance", &arena::Rules::food_spawn_chance)
      .def_readonly("hazard_damage", &arena::Rules::hazard_damage)
      .def_readonly("snail_mode", &arena::Rules::snail_mode)
      .def_readonly("walls", &arena::Rules::walls)
      .def_property_readonly("portals",
                             [](const arena::Rules& self) { return py::list(portals_of(self)); })
      .def_readonly("starts", &arena::Rules::starts)
      .def_property_readonly("food_kinds", [](const arena::Rules& self) { return self.food_kinds; })
      .def_readonly("meals_per_dropping", &arena::Rules::meals_per_dropping)
      .def_readonly("hunger", &arena::Rules::hunger)
      .def_readonly("ignore_turning_back", &arena::Rules::ignore_turning_back);
  bind_fields(rules, &arena_rule_fields, arena::Rules{.width = 0, .height = 0, .snakes = 0});

  module.def("ruleset_names", &arena::ruleset_names);
  module.def(
      "battlesnake_rules",
      [](const py::object& ruleset, const py::object& snakes, const py::object& map) {
        const std::string name = to_text(ruleset, "the ruleset");
        const int count = to_int(snakes, "snakes");
        return arena::battlesnake_rules(name, count, to_text(map, "the map"));
      },
      "ruleset"_a = "standard", "snakes"_a = 4, "map"_a = "standard");
  module.def(
      "on_level",
      [](const arena::Rules& given, const py::object& level) {
        return arena::normalised(arena::on_level(given, to_level(level)));
      },
      "rules"_a, "level"_a);
}

}  // namespace souiller::python
