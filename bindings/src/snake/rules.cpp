#include "souiller/snake/rules/rules.hpp"

#include "snake/state.hpp"
#include "souiller/python/fields.hpp"

namespace souiller::python {
namespace {

using snake::Rules;

std::variant<snake::Start, Cell> to_start(py::handle start) {
  if (py::isinstance<py::str>(start)) return snake::detail::start_named(to_text(start, "start"));
  return to_cell(start, "start");
}

py::object start_of(const std::variant<snake::Start, Cell>& start) {
  if (const auto* cell = std::get_if<Cell>(&start)) return py::cast(*cell);
  return py::cast(to_string(std::get<snake::Start>(start)));
}

std::vector<Cell> to_walls(py::handle walls, const Rules& rules) {
  return to_cells(walls, "walls", rules.width, rules.height);
}

}  // namespace

void bind_snake_rules(py::module_& module) {
  const auto fields = std::to_array<Field<Rules>>({
      {"width", &Rules::width},
      {"height", &Rules::height},
      {"wrap", &Rules::wrap},
      {"walls", &Rules::walls, &to_walls},
      {"start", &Rules::start, &to_start, &start_of},
      {"start_length", &Rules::start_length},
      {"points_per_meal", &Rules::points_per_meal},
      {"meals_per_dropping", &Rules::meals_per_dropping},
      {"time_limit", &Rules::time_limit},
  });
  // A position shares its rules with Python, which then needs to keep no more than them alive.
  auto rules = value_class<Rules, std::shared_ptr<Rules>>(module, "Rules");
  bind_fields<2>(rules, fields, Rules{.width = 0, .height = 0}, &snake::normalised);

  const Rules defaults;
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
