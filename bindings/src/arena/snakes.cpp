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
  auto events = value_class<arena::Events>(module, "Events");
  events
      .def(py::init(make), py::kw_only(), "ate"_a = py::none(), "hurt"_a = false,
           "teleported"_a = false, "dropped"_a = false, "eliminated"_a = false)
      .def_property_readonly("ate",
                             [](const arena::Events& self) { return index_or_none(self.ate); })
      .def_readonly("hurt", &arena::Events::hurt)
      .def_readonly("teleported", &arena::Events::teleported)
      .def_readonly("dropped", &arena::Events::dropped)
      .def_readonly("eliminated", &arena::Events::eliminated);
  bind_fields(events, &arena_event_fields, arena::Events{});
}

void bind_arena_status(py::module_& module) {
  py::native_enum<arena::Status>(module, "Status", enumeration_base)
      .value("ALIVE", arena::Status::alive)
      .value("OUT_OF_HEALTH", arena::Status::out_of_health)
      .value("HAZARD", arena::Status::hazard)
      .value("HIT_WALL", arena::Status::hit_wall)
      .value("HIT_SELF", arena::Status::hit_self)
      .value("HIT_SNAKE", arena::Status::hit_snake)
      .value("HEAD_ON", arena::Status::head_on)
      .value("HIT_DROPPING", arena::Status::hit_dropping)
      .finalize();
}

}  // namespace

void bind_arena_snakes(py::module_& module) {
  using Shown = arena::Snake;
  bind_arena_status(module);
  bind_arena_events(module);

  auto type = value_class<SnakeView>(module, "Snake");
  const auto field = [&](const char* name, auto member) {
    type.def_property_readonly(
        name, [member](const SnakeView& self) { return std::invoke(member, self.shown()); });
  };
  const auto while_alive = [](Cell Shown::*cell) {
    return [cell](const Shown& shown) {
      return shown.alive() ? std::optional{shown.*cell} : std::nullopt;
    };
  };
  field("alive", &Shown::alive);
  field("status", &Shown::status);
  field("health", &Shown::health);
  field("length", &Shown::length);
  field("points", &Shown::points);
  field("head", while_alive(&Shown::head));
  field("tail", while_alive(&Shown::tail));
  field("heading", &Shown::heading);
  field("meals_towards_dropping", &Shown::meals_towards_dropping);
  field("droppings_owed", &Shown::droppings_owed);
  field("eliminated_by", [](const Shown& shown) { return index_or_none(shown.eliminated_by); });
  field("eliminated_on_turn", &Shown::eliminated_on_turn);
  field("events", &Shown::events);
  type.def_property_readonly("body", &SnakeView::body).def("__repr__", [](const SnakeView& self) {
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
