#include "souiller/snake/rules/rules.hpp"

#include "snake/state.hpp"
#include "support/fields.hpp"

namespace souiller::python {
namespace {

using snake::Rules;

std::variant<snake::Start, Cell> to_start(py::handle start) {
  if (py::isinstance<py::str>(start)) return snake::start_named(to_text(start, "start"));
  return to_cell(start, "start");
}

py::object start_of(const Rules& rules) {
  if (const auto* cell = std::get_if<Cell>(&rules.start)) return py::cast(*cell);
  return py::cast(to_string(std::get<snake::Start>(rules.start)));
}

Rules make_rules(const py::object& width, const py::object& height, const py::object& wrap,
                 const py::object& walls, const py::object& start, const py::object& start_length,
                 const py::object& points_per_meal, const py::object& meals_per_dropping,
                 const py::object& time_limit) {
  const int columns = to_int(width, "width");
  const int rows = to_int(height, "height");
  return snake::normalised({.width = columns,
                            .height = rows,
                            .wrap = to_bool(wrap, "wrap"),
                            .walls = to_cells(walls, "walls", columns, rows),
                            .start = to_start(start),
                            .start_length = to_int(start_length, "start_length"),
                            .points_per_meal = to_int(points_per_meal, "points_per_meal"),
                            .meals_per_dropping = to_int(meals_per_dropping, "meals_per_dropping"),
                            .time_limit = to_int(time_limit, "time_limit")});
}

/// The keywords that make these rules again.
py::dict fields_of(const Rules& rules) {
  using py::literals::operator""_a;
  return py::dict(
      "width"_a = rules.width, "height"_a = rules.height, "wrap"_a = rules.wrap,
      "walls"_a = py::tuple(py::cast(rules.walls)), "start"_a = start_of(rules),
      "start_length"_a = rules.start_length, "points_per_meal"_a = rules.points_per_meal,
      "meals_per_dropping"_a = rules.meals_per_dropping, "time_limit"_a = rules.time_limit);
}

}  // namespace

void bind_snake_rules(py::module_& module) {
  const Rules defaults;
  // A position shares its rules with Python, which then needs to keep no more than them alive.
  auto rules = value_class<Rules, std::shared_ptr<Rules>>(module, "Rules");
  rules
      .def(py::init(&make_rules), py::arg("width") = defaults.width,
           py::arg("height") = defaults.height, py::kw_only(), py::arg("wrap") = defaults.wrap,
           py::arg("walls") = py::tuple(), py::arg("start") = start_of(defaults),
           py::arg("start_length") = defaults.start_length,
           py::arg("points_per_meal") = defaults.points_per_meal,
           py::arg("meals_per_dropping") = defaults.meals_per_dropping,
           py::arg("time_limit") = defaults.time_limit)
      .def_readonly("width", &Rules::width)
      .def_readonly("height", &Rules::height)
      .def_readonly("wrap", &Rules::wrap)
      .def_readonly("walls", &Rules::walls)
      .def_property_readonly("start", &start_of)
      .def_readonly("start_length", &Rules::start_length)
      .def_readonly("points_per_meal", &Rules::points_per_meal)
      .def_readonly("meals_per_dropping", &Rules::meals_per_dropping)
      .def_readonly("time_limit", &Rules::time_limit);
  bind_fields(rules, &fields_of, Rules{.width = 0, .height = 0});

  module.def(
      "souiller_rules",
      [](const py::object& skill, const py::object& timed) {
        return snake::souiller_rules(to_int(skill, "skill"), to_bool(timed, "timed"));
      },
      py::arg("skill") = 1, py::arg("timed") = true);
  module.def(
      "classic_rules",
      [](const py::object& width, const py::object& height) {
        return snake::classic_rules(to_int(width, "width"), to_int(height, "height"));
      },
      py::arg("width") = defaults.width, py::arg("height") = defaults.height);
}

}  // namespace souiller::python
