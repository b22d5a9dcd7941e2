#include "snake/state.hpp"
#include "souiller/snake/formats/save.hpp"
#include "souiller/snake/views/picture.hpp"
#include "support/bind.hpp"

namespace souiller::python {

template <>
struct Argument<snake::Events> {
  static constexpr std::string_view what = "self";
  static constexpr std::string_view expected = "a snake.Events";
};

namespace {

using snake::Events;
using snake::Input;
using snake::Position;

void bind_snake_events(py::module_& module) {
  const auto as_tuple = [](const Events& events) -> py::tuple {
    return py::make_tuple(events.ate, events.dropped, events.ended);
  };
  auto events = value_class<Events>(module, "Events");
  events.def_readonly("ate", &Events::ate)
      .def_readonly("dropped", &Events::dropped)
      .def_readonly("ended", &Events::ended)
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

py::str position_repr(const py::object& self) {
  const auto& position = self.cast<const Position&>();
  return py::str("<{} {}x{} {}, tick {}, score {}, length {}>")
      .format(py::type::of(self).attr("__name__"), position.rules().width, position.rules().height,
              to_string(position.status()), position.tick(), position.score(), position.length());
}

void bind_position_fields(py::class_<Position>& position) {
  position.def_property_readonly("rules", [](const Position& self) {
    return std::const_pointer_cast<snake::Rules>(snake::detail::Access::game(self).rules);
  });
  position.def_property_readonly("status", &Position::status);
  position.def_property_readonly("moves", [](const Position& self) {
    return std::vector<Input>(self.moves().begin(), self.moves().end());
  });
  position.def_property_readonly("events", &Position::events);
  position.def_property_readonly("tick", &Position::tick);
  position.def_property_readonly("score", &Position::score);
  position.def_property_readonly("meals", &Position::meals);
  position.def_property_readonly("time_left", &Position::time_left);
  position.def_property_readonly("growth_owed", &Position::growth_owed);
  position.def_property_readonly("droppings_owed", &Position::droppings_owed);
  position.def_property_readonly("meals_until_dropping", &Position::meals_until_dropping);
  position.def_property_readonly("head", &Position::head);
  position.def_property_readonly("tail", &Position::tail);
  position.def_property_readonly("heading", &Position::heading);
  position.def_property_readonly("length", &Position::length);
  position.def_property_readonly("food", &Position::food);
  position.def_property_readonly("body", [](const Position& self) {
    return std::vector<Cell>(self.body().begin(), self.body().end());
  });
}

}  // namespace

void bind_snake_position(py::module_& module) {
  bind_enumeration(module, "Input", Input::none, "souiller._enums.Choice");
  bind_enumeration(module, "Status", snake::Status::starved);
  bind_enumeration(module, "Content", snake::Content::dropping);
  bind_snake_events(module);

  auto position = value_class<Position>(module, "Position");
  bind_position_fields(position);
  bind_cell_queries(position);
  position.def(
      "is_safe",
      [](const Position& self, const py::object& input) { return self.is_safe(to_input(input)); },
      py::arg("input"));
  position.def("safe_inputs", [](const Position& self) { return inputs_in(self.safe_inputs()); });
  position.def("__repr__", &position_repr);
  bind_state<snake::State>(module, position, &snake::position_from_text);
}

}  // namespace souiller::python
