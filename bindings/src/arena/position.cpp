#include <pybind11/native_enum.h>

#include "arena/snakes.hpp"
#include "souiller/arena/observation.hpp"
#include "souiller/arena/picture.hpp"
#include "souiller/arena/save.hpp"
#include "souiller/arena/territory.hpp"
#include "support/pictures.hpp"

namespace souiller::python {
namespace {

using ArenaClass = py::class_<arena::Position>;

void bind_arena_content(py::module_& module) {
  py::native_enum<arena::Content>(module, "Content", "enum.IntEnum",
                                  "What a cell holds. A hazard may lie under any of these.")
      .value("EMPTY", arena::Content::empty)
      .value("WALL", arena::Content::wall)
      .value("BODY", arena::Content::body)
      .value("HEAD", arena::Content::head)
      .value("FOOD", arena::Content::food)
      .value("DROPPING", arena::Content::dropping)
      .value("PORTAL", arena::Content::portal)
      .finalize();
  print_by_name(module.attr("Content"));
}

std::vector<SnakeView> snakes_of(const arena::Position& position) {
  const auto shared = std::make_shared<const arena::Position>(position);
  std::vector<SnakeView> snakes;
  snakes.reserve(arena::max_snakes);
  for (int number = 0; number < position.snake_count(); ++number)
    snakes.push_back({shared, number});
  return snakes;
}

std::vector<Cell> food_cells_of(const arena::Position& position) {
  std::vector<Cell> cells;
  for (const arena::Food food : position.food()) cells.push_back(food.cell);
  return cells;
}

std::vector<arena::Input> safe_inputs_of(const arena::Position& position, const py::object& snake) {
  const unsigned safe = position.safe_inputs(to_int(snake, "the snake"));
  std::vector<arena::Input> inputs;
  for (const arena::Input way : arena::directions) {
    if ((safe >> static_cast<unsigned>(way) & 1U) != 0) inputs.push_back(way);
  }
  return inputs;
}

void bind_arena_fields(ArenaClass& type) {
  using Board = arena::Position;
  const auto field = [&](const char* name, auto member, const char* doc) {
    type.def_property_readonly(name, member, doc);
  };
  field(
      "rules", [](const Board& self) { return arena::Rules{self.rules()}; }, "The game's Rules.");
  field("turn", &Board::turn, "The turns played.");
  field("over", &Board::over, "Whether at most one snake is alive, or none in a solo game.");
  field("winner", &Board::winner, "The last snake's number; None in play, after a draw or solo.");
  field("snakes", &snakes_of, "Every Snake, dead or alive. A snake's number is its place here.");
  field("alive_count", &Board::alive_count, "The living snakes, counted.");
  field("food", &food_cells_of, "The food's cells, in reading order. A stacked one is repeated.");
  field("hazards", &Board::hazards, "The hazards' cells, in the same way.");
  field("droppings", &Board::droppings, "The droppings' cells, in reading order.");
  field("free_count", &Board::free_count, "The cells where food may spawn, counted.");
  field("key", &Board::key,
        "A quick hash, equal for positions that play on alike. It may change between releases.");
}

void bind_arena_queries(ArenaClass& type) {
  using Board = arena::Position;
  const auto of_cell = [&](const char* name, auto member, const char* doc) {
    const auto ask = [member](const Board& self, const py::object& cell) {
      return (self.*member)(to_cell(cell, "the cell"));
    };
    type.def(name, ask, py::arg("cell"), doc);
  };
  of_cell("at", &Board::at, "What a cell holds. Off the board is a wall.");
  of_cell("snake_at", &Board::snake_at, "The number of the snake on a cell, or None.");
  of_cell("food_kind_at", &Board::food_kind_at, "The kind of the food on a cell, or None.");
  of_cell("hazards_at", &Board::hazards_at, "How many hazards lie on a cell.");
  of_cell("is_free", &Board::is_free, "Whether food may spawn there: empty, and beside no head.");
  type.def(
          "nth_free",
          [](const Board& self, const py::object& n) { return self.nth_free(to_int64(n, "n")); },
          py::arg("n"), "The n-th free cell in reading order, counted from 0.")
      .def(
          "neighbour",
          [](const Board& self, const py::object& cell, const py::object& direction) {
            const Cell from = to_cell(cell, "the cell");
            return self.neighbour(from, to_input(direction, "the direction"));
          },
          py::arg("cell"), py::arg("direction"),
          "Where a move leads, across a wrapping edge and through portals; None off the board.")
      .def("safe_inputs", &safe_inputs_of, py::arg("snake"),
           "The directions that meet no edge, wall, dropping or body that will still be there.");
}

ArenaState read_arena_state(const ReaderArguments<ArenaPlacement>& given) {
  return arena::state_from_text_with(given.text, given.rng, given.placement, given.source);
}

py::array grids_of(const arena::Position& position) {
  const arena::Rules& rules = position.rules();
  py::array grids = new_aligned_array(py::dtype::of<std::uint8_t>(),
                                      Shape{position.snake_count(), rules.height, rules.width});
  arena::observe(position, items_of<std::uint8_t>(grids));
  return grids;
}

py::array_t<int> territory_of(const arena::Position& position) {
  return py::array_t<int>(Shape{position.rules().height, position.rules().width},
                          arena::territory(position).owners.data());
}

}  // namespace

void bind_arena_position(py::module_& module) {
  bind_arena_content(module);
  ArenaClass type = value_class<arena::Position>(
      module, "Position", "All that the players can see of a game. It never changes.");
  bind_arena_fields(type);
  bind_arena_queries(type);
  type.def("_repr_svg_", &arena::to_svg).def("__repr__", [](const py::object& self) {
    const auto& position = self.cast<const arena::Position&>();
    return py::str("<{} {}x{}, turn {}, {} of {} alive>")
        .format(py::type::of(self).attr("__name__"), position.rules().width,
                position.rules().height, position.turn(), position.alive_count(),
                position.snake_count());
  });
  bind_state(module, type, &arena::position_from_text, &read_arena_state);

  bind_paint<arena::Position>(module);
  module.def("observe", &grids_of, py::arg("position"),
             "The board from each snake's side, as bytes (snakes, height, width).");
  module.def("territory", &territory_of, py::arg("position"),
             "For each cell, the snake that would get there first, or -1: (height, width).");
}

}  // namespace souiller::python
