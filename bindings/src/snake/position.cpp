#include <pybind11/native_enum.h>

#include "snake/script_state.hpp"
#include "souiller/snake/picture.hpp"
#include "souiller/snake/save.hpp"
#include "support/bind.hpp"

namespace souiller::python {

template <>
struct Argument<snake::Events> {
  static constexpr std::string_view what = "self";
  static constexpr std::string_view expected = "a snake.Events";
};

namespace {

using snake::Content;
using snake::Events;
using snake::Input;
using snake::Position;
using snake::Status;

void bind_snake_enums(py::module_& module) {
  py::native_enum<Input>(module, "Input", "enum.IntEnum",
                         "What a player does in one tick. The first four are also headings.")
      .value("UP", Input::up)
      .value("RIGHT", Input::right)
      .value("DOWN", Input::down)
      .value("LEFT", Input::left)
      .value("NONE", Input::none)
      .finalize();
  py::native_enum<Status>(module, "Status", "enum.IntEnum",
                          "Whether a game goes on, or why it ended.")
      .value("PLAYING", Status::playing)
      .value("WON", Status::won)
      .value("HIT_WALL", Status::hit_wall)
      .value("HIT_SELF", Status::hit_self)
      .value("HIT_DROPPING", Status::hit_dropping)
      .value("STARVED", Status::starved)
      .finalize();
  py::native_enum<Content>(module, "Content", "enum.IntEnum", "What a cell holds.")
      .value("EMPTY", Content::empty)
      .value("WALL", Content::wall)
      .value("BODY", Content::body)
      .value("HEAD", Content::head)
      .value("FOOD", Content::food)
      .value("DROPPING", Content::dropping)
      .finalize();
  for (const char* name : {"Input", "Status", "Content"}) print_by_name(module.attr(name));
}

void bind_snake_events(py::module_& module) {
  const auto as_tuple = [](const Events& events) -> py::tuple {
    return py::make_tuple(events.ate, events.dropped, events.ended);
  };
  auto events = value_class<Events>(
      module, "Events", "What the last tick did. A finished game keeps those of its last tick.");
  events.def_readonly("ate", &Events::ate, "The snake had a meal.")
      .def_readonly("dropped", &Events::dropped, "The tail left a dropping.")
      .def_readonly("ended", &Events::ended, "The game ended.")
      .def("__repr__", [=](const Events& self) {
        return py::str("Events(ate={}, dropped={}, ended={})").format(*as_tuple(self));
      });
  pickle_as(events, as_tuple, [](const py::tuple& saved) {
    const auto flag = [&](std::size_t place) {
      return to_bool(py::object(saved[place]), "an event");
    };
    return Events{flag(0), flag(1), flag(2)};
  });
  compare_by_value(events, [=](const Events& self) { return py::hash(as_tuple(self)); });
}

ScriptState read_state(const ReaderArguments<ScriptPlacement>& given) {
  return snake::state_from_text_with(given.text, given.rng, given.placement, given.source);
}

py::str position_repr(const py::object& self) {
  const auto& position = self.cast<const Position&>();
  return py::str("<{} {}x{} {}, tick {}, score {}, length {}>")
      .format(py::type::of(self).attr("__name__"), position.rules().width, position.rules().height,
              to_string(position.status()), position.tick(), position.score(), position.length());
}

py::object free_bits_of(const Position& position) {
  const std::span<const std::uint64_t> words = position.free_bits();
  const py::bytes bytes{reinterpret_cast<const char*>(words.data()), words.size_bytes()};
  return py::type::of(py::int_()).attr("from_bytes")(bytes, "little");
}

void bind_position_fields(py::class_<Position>& position) {
  const auto field = [&](const char* name, auto member, const char* doc) {
    position.def_property_readonly(name, member, doc);
  };
  position.def_property_readonly(
      "rules",
      [](const Position& self) {
        return std::const_pointer_cast<snake::Rules>(snake::detail::Access::game(self).rules);
      },
      "The game's Rules.");
  field("status", &Position::status, "Whether the game goes on, or why it ended.");
  field("over", &Position::over, "Whether the game has ended.");
  field("key", &Position::key,
        "A quick hash, equal for positions that play on alike. It may change between releases.");
  position.def_property_readonly(
      "moves",
      [](const Position& self) {
        return std::vector<Input>(self.moves().begin(), self.moves().end());
      },
      "The three inputs that differ, safe or not; none once the game is over.");
  position.def_property_readonly(
      "free_bits", &free_bits_of,
      "The free cells as an integer, in which bit y * width + x is the cell (x, y).");
  field("events", &Position::events, "What the last tick did.");
  field("tick", &Position::tick, "The ticks played.");
  field("score", &Position::score, "The points so far.");
  field("meals", &Position::meals, "The meals so far.");
  field("time_left", &Position::time_left, "The ticks left for the next meal; 0 without a limit.");
  field("growth_owed", &Position::growth_owed,
        "The ticks without a meal for which the tail will still stay.");
  field("droppings_owed", &Position::droppings_owed,
        "The droppings that the tail will leave as soon as it moves.");
  field("meals_until_dropping", &Position::meals_until_dropping,
        "The meals until one more dropping is owed; 0 if the rules have no droppings.");
  field("head", &Position::head, "The head's cell.");
  field("tail", &Position::tail, "The tail's cell.");
  field("heading", &Position::heading, "Where the snake goes if it is left alone.");
  field("length", &Position::length, "The snake's cells, counted.");
  field("droppings", &Position::droppings, "The droppings' cells, in reading order.");
  field("food", &Position::food, "The food's cell, or None.");
  field("free_count", &Position::free_count, "The free cells, counted. The food's cell is free.");
  position.def_property_readonly(
      "body",
      [](const Position& self) {
        return std::vector<Cell>(self.body().begin(), self.body().end());
      },
      "The snake's cells, head first.");
}

void bind_position_queries(py::class_<Position>& position) {
  position
      .def(
          "at",
          [](const Position& self, const py::object& cell) {
            return self.at(to_cell(cell, "the cell"));
          },
          py::arg("cell"), "What a cell holds. Off the board is a wall.")
      .def(
          "is_free",
          [](const Position& self, const py::object& cell) {
            return self.is_free(to_cell(cell, "the cell"));
          },
          py::arg("cell"), "Whether a cell is on the board and holds no wall, body or dropping.")
      .def(
          "nth_free",
          [](const Position& self, const py::object& n) { return self.nth_free(to_int64(n, "n")); },
          py::arg("n"), "The n-th free cell in reading order, counted from 0, in bounded time.")
      .def(
          "neighbour",
          [](const Position& self, const py::object& cell, const py::object& direction) {
            const Cell from = to_cell(cell, "the cell");
            return self.neighbour(from, to_input(direction, "the direction"));
          },
          py::arg("cell"), py::arg("direction"),
          "The next cell that way, wrapping if the rules do; None off the board.")
      .def(
          "is_safe",
          [](const Position& self, const py::object& input) {
            return self.is_safe(to_input(input));
          },
          py::arg("input"),
          "Whether the snake hits nothing on this input. Turning back is going straight on.");
}

}  // namespace

void bind_snake_position(py::module_& module) {
  bind_snake_enums(module);
  bind_snake_events(module);

  auto position = value_class<Position>(module, "Position",
                                        "All that a player can see of a game. It never changes.");
  bind_position_fields(position);
  bind_position_queries(position);
  position.def("__repr__", &position_repr);
  bind_state(module, position, &snake::position_from_text, &read_state);
}

}  // namespace souiller::python
