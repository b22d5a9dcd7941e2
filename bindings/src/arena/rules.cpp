#include "arena/arguments.hpp"
#include "souiller/arena/formats/level.hpp"
#include "souiller/python/fields.hpp"

namespace souiller::python {

template <>
struct Argument<arena::FoodKind> {
  static constexpr std::string_view what = "a kind of food";
  static constexpr std::string_view expected = "an arena.FoodKind";
};

template <>
struct AsTuple<arena::Portal> {
  static std::tuple<Cell, Cell> of(arena::Portal portal) { return {portal.a, portal.b}; }
};

namespace {

using arena::FoodKind;

arena::Portal to_portal(py::handle pair) {
  if (length_of(pair) != 2U) refuse("a portal", pair, "a pair of cells");
  const std::vector<Cell> cells = to_arena_cells(pair, "a portal");
  return {cells.at(0), cells.at(1)};
}

std::vector<arena::Portal> to_portals(py::handle portals) {
  return to_vector(portals, "portals", to_portal,
                   {std::size_t{arena::max_side} * arena::max_side / 2});
}

std::vector<FoodKind> to_food_kinds(py::handle kinds) {
  const auto to_kind = [](py::handle kind) { return kind.cast<FoodKind>(); };
  return to_vector(kinds, "food_kinds", to_kind, {arena::max_food_kinds});
}

}  // namespace

void bind_arena_rules(py::module_& module) {
  using arena::Rules;
  using py::literals::operator""_a;
  auto kind = value_class<FoodKind>(module, "FoodKind");
  bind_fields<3>(kind,
                 std::to_array<Field<FoodKind>>({{"growth", &FoodKind::growth},
                                                 {"points", &FoodKind::points},
                                                 {"weight", &FoodKind::weight}}),
                 FoodKind{});

  const auto fields = std::to_array<Field<Rules>>({
      {"width", &Rules::width},
      {"height", &Rules::height},
      {"snakes", &Rules::snakes},
      {"wrap", &Rules::wrap},
      {"solo", &Rules::solo},
      {"constrictor", &Rules::constrictor},
      {"shrink_every", &Rules::shrink_every},
      {"first_food", &Rules::first_food},
      {"minimum_food", &Rules::minimum_food},
      {"food_spawn_chance", &Rules::food_spawn_chance},
      {"hazard_damage", &Rules::hazard_damage},
      {"snail_mode", &Rules::snail_mode},
      {"walls", &Rules::walls, [](py::handle cells) { return to_arena_cells(cells, "walls"); }},
      {"portals", &Rules::portals, &to_portals},
      {"starts", &Rules::starts, [](py::handle cells) { return to_arena_cells(cells, "starts"); }},
      {"food_kinds", &Rules::food_kinds, &to_food_kinds},
      {"meals_per_dropping", &Rules::meals_per_dropping},
      {"hunger", &Rules::hunger},
      {"ignore_turning_back", &Rules::ignore_turning_back},
  });
  auto rules = value_class<Rules>(module, "Rules");
  bind_fields<3>(rules, fields, Rules{.width = 0, .height = 0, .snakes = 0}, &arena::normalised);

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
