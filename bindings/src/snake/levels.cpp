#include "snake/state.hpp"
#include "souiller/snake/formats/level.hpp"
#include "support/bind.hpp"

namespace souiller::python {
namespace {

using snake::Level;

py::tuple level_fields(const Level& level) {
  return py::make_tuple(level.name, level.author, level.date, level.comment, level.width,
                        level.height, py::tuple(py::cast(level.walls)), level.start);
}

Level level_from_fields(const py::tuple& saved) {
  const auto field = [&](std::size_t place) { return py::object(saved[place]); };
  return {to_text(field(0), "name"),
          to_text(field(1), "author"),
          to_text(field(2), "date"),
          to_text(field(3), "comment"),
          to_int(field(4), "width"),
          to_int(field(5), "height"),
          to_cells(field(6), "walls", snake::max_side, snake::max_side),
          to_cell(field(7), "start")};
}

}  // namespace

void bind_snake_levels(py::module_& module) {
  auto level = value_class<Level>(module, "Level");
  level.def_readonly("name", &Level::name)
      .def_readonly("author", &Level::author)
      .def_readonly("date", &Level::date)
      .def_readonly("comment", &Level::comment)
      .def_readonly("width", &Level::width)
      .def_readonly("height", &Level::height)
      .def_readonly("walls", &Level::walls)
      .def_readonly("start", &Level::start)
      .def("__repr__", [](const Level& self) {
        return py::str("<Level {!r} {}x{}>").format(self.name, self.width, self.height);
      });
  pickle_as(level, &level_fields, &level_from_fields);
  read_from_text(level, &snake::level_from_text);
  compare_by_value(level, [](const Level& self) { return py::hash(level_fields(self)); });

  module.def("mazes", &snake::mazes);
  module.def(
      "maze", [](const py::object& name) { return snake::maze(to_text(name, "the maze")); },
      py::arg("name"));
  module.def(
      "on_level",
      [](const snake::Rules& rules, const py::object& maze) {
        return snake::normalised(snake::on_level(rules, to_level(maze)));
      },
      py::arg("rules"), py::arg("level"));
}

}  // namespace souiller::python
