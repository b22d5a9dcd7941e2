// One snake of a position, as Python sees it.
#include "arena/snakes.hpp"

#include <pybind11/native_enum.h>

#include "support/fields.hpp"

namespace souiller::python {

template <>
struct Argument<arena::Events> {
  static constexpr std::string_view what = "self";
  static constexpr std::string_view expected = "an arena.Events";
};

namespace {

py::dict arena_event_fields(const arena::Events& events) {
  using py::literals::operator""_a;
  return py::dict("ate"_a = events.ate, "hurt"_a = events.hurt, "teleported"_a = events.teleported,
                  "dropped"_a = events.dropped, "eliminated"_a = events.eliminated);
}

void bind_arena_events(py::module_& module) {
  using py::literals::operator""_a;
  const auto make = [](const py::object& ate, const py::object& hurt, const py::object& teleported,
                       const py::object& dropped, const py::object& eliminated) {
    return arena::Events{ate.is_none() ? std::nullopt : std::optional{to_int(ate, "ate")},
                         to_bool(hurt, "hurt"), to_bool(teleported, "teleported"),
                         to_bool(dropped, "dropped"), to_bool(eliminated, "eliminated")};
  };
  auto events = value_class<arena::Events>(module, "Events", "What the last turn did to a snake.");
  events
      .def(py::init(make), py::kw_only(), "ate"_a = py::none(), "hurt"_a = false,
           "teleported"_a = false, "dropped"_a = false, "eliminated"_a = false)
      .def_readonly("ate", &arena::Events::ate,
                    "The kind of food that it ate, or None. The first kind is 0.")
      .def_readonly("hurt", &arena::Events::hurt, "A hazard acted on its health.")
      .def_readonly("teleported", &arena::Events::teleported, "Its head went through a portal.")
      .def_readonly("dropped", &arena::Events::dropped, "Its tail left a dropping.")
      .def_readonly("eliminated", &arena::Events::eliminated, "It was eliminated.");
  bind_fields(events, &arena_event_fields, arena::Events{});
}

void bind_arena_status(py::module_& module) {
  py::native_enum<arena::Status>(module, "Status", "enum.IntEnum",
                                 "Whether a snake lives, or what eliminated it.")
      .value("ALIVE", arena::Status::alive)
      .value("OUT_OF_HEALTH", arena::Status::out_of_health)
      .value("HAZARD", arena::Status::hazard)
      .value("HIT_WALL", arena::Status::hit_wall)
      .value("HIT_SELF", arena::Status::hit_self)
      .value("HIT_SNAKE", arena::Status::hit_snake)
      .value("HEAD_ON", arena::Status::head_on)
      .value("HIT_DROPPING", arena::Status::hit_dropping)
      .finalize();
  print_by_name(module.attr("Status"));
}

}  // namespace

void bind_arena_snakes(py::module_& module) {
  using Shown = arena::Snake;
  bind_arena_status(module);
  bind_arena_events(module);

  auto type = value_class<SnakeView>(module, "Snake", "One snake of a position.");
  const auto field = [&](const char* name, auto member, const char* doc) {
    type.def_property_readonly(
        name, [member](const SnakeView& self) { return std::invoke(member, self.shown()); }, doc);
  };
  const auto while_alive = [](Cell Shown::*cell) {
    return [cell](const Shown& shown) {
      return shown.alive() ? std::optional{shown.*cell} : std::nullopt;
    };
  };
  field("alive", &Shown::alive, "Whether it is still in the game.");
  field("status", &Shown::status, "Whether it lives, or what eliminated it.");
  field("health", &Shown::health, "Up to 100. It stays as it was when the snake was eliminated.");
  field("length", &Shown::length, "Cells that the tail repeats count each time.");
  field("points", &Shown::points, "Of all the food that it has eaten.");
  field("head", while_alive(&Shown::head), "The head's cell; None once it is eliminated.");
  field("tail", while_alive(&Shown::tail), "The tail's cell; None once it is eliminated.");
  field("heading", &Shown::heading, "Its last move; up while the head and the neck share a cell.");
  field("meals_towards_dropping", &Shown::meals_towards_dropping,
        "The meals since the last dropping became owed.");
  field("droppings_owed", &Shown::droppings_owed,
        "The tail leaves one in each cell that it next vacates.");
  field("eliminated_by", &Shown::eliminated_by, "The number of the snake that it hit, or None.");
  field("eliminated_on_turn", &Shown::eliminated_on_turn, "None while it lives.");
  field("events", &Shown::events, "What the last turn did to it.");
  type.def_property_readonly(
          "body", &SnakeView::body,
          "Its cells, head first, with the tail's repeats. Empty once it is eliminated.")
      .def("__repr__", [](const SnakeView& self) {
        const Shown shown = self.shown();
        return py::str("<Snake {}, length {}, health {}>")
            .format(to_string(shown.status), shown.length, shown.health);
      });
  compare_by_value(
      type, [](const SnakeView& self) { return py::hash(py::tuple(py::cast(self.body()))); });
  pickle_as(
      type,
      [](const SnakeView& self) -> py::tuple {
        return py::make_tuple(arena::Position{*self.position}, self.number);
      },
      [](const py::tuple& saved) {
        return SnakeView{std::make_shared<arena::Position>(saved[0].cast<arena::Position>()),
                         to_int(py::object(saved[1]), "the snake")};
      });
}

}  // namespace souiller::python
