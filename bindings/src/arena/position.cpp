#include "arena/snakes.hpp"
#include "souiller/arena/formats/save.hpp"
#include "souiller/arena/rules/territory.hpp"
#include "souiller/arena/views/observation.hpp"
#include "souiller/arena/views/picture.hpp"
#include "support/pictures.hpp"

namespace souiller::python {
namespace {

using ArenaClass = py::class_<arena::Position>;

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

void bind_arena_fields(ArenaClass& type) {
  using Board = arena::Position;
  type.def_property_readonly("rules", [](const Board& self) { return arena::Rules{self.rules()}; });
  type.def_property_readonly("turn", &Board::turn);
  type.def_property_readonly("winner",
                             [](const Board& self) { return index_or_none(self.winner()); });
  type.def_property_readonly("snakes", &snakes_of);
  type.def_property_readonly("alive_count", &Board::alive_count);
  type.def_property_readonly("food", &food_cells_of);
  type.def_property_readonly("hazards", &Board::hazards);
}

void bind_arena_queries(ArenaClass& type) {
  using Board = arena::Position;
  bind_cell_queries(type);
  bind_cell_query(type, "snake_at",
                  [](const Board& self, Cell cell) { return index_or_none(self.snake_at(cell)); });
  bind_cell_query(type, "food_kind_at", [](const Board& self, Cell cell) {
    return index_or_none(self.food_kind_at(cell));
  });
  bind_cell_query(type, "hazards_at", &Board::hazards_at);
  type.def(
          "safe_inputs",
          [](const Board& self, const py::object& snake) {
            return inputs_in(self.safe_inputs(to_int(snake, "the snake")));
          },
          py::arg("snake"))
      .def(
          "is_safe",
          [](const Board& self, const py::object& snake, const py::object& input) {
            return self.is_safe(to_int(snake, "the snake"), to_input(input));
          },
          py::arg("snake"), py::arg("input"));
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
  bind_enumeration(module, "Content", arena::Content::portal);
  ArenaClass type = value_class<arena::Position>(module, "Position");
  bind_arena_fields(type);
  bind_arena_queries(type);
  type.def("_repr_svg_", &arena::to_svg).def("__repr__", [](const py::object& self) {
    const auto& position = self.cast<const arena::Position&>();
    return py::str("<{} {}x{}, turn {}, {} of {} alive>")
        .format(py::type::of(self).attr("__name__"), position.rules().width,
                position.rules().height, position.turn(), position.alive_count(),
                position.snake_count());
  });
  bind_state<arena::State>(module, type, &arena::position_from_text);

  bind_paint<arena::Position>(module);
  module.def("observe", &grids_of, py::arg("position"));
  module.def("territory", &territory_of, py::arg("position"));
}

}  // namespace souiller::python
