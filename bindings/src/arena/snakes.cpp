// One snake of a position, as Python sees it.
#include "arena/snakes.hpp"

#include "souiller/python/fields.hpp"

namespace souiller::python {

template <>
struct Argument<arena::Events> {
  static constexpr std::string_view what = "self";
  static constexpr std::string_view expected = "an arena.Events";
};

namespace {

void bind_arena_events(py::module_& module) {
  using arena::Events;
  const auto to_meal = [](py::handle ate) {
    return ate.is_none() ? std::nullopt : std::optional{to_int(ate, "ate")};
  };
  const auto fields = std::to_array<Field<Events>>({
      {"ate", &Events::ate, to_meal, &index_or_none},
      {"hurt", &Events::hurt},
      {"teleported", &Events::teleported},
      {"dropped", &Events::dropped},
      {"eliminated", &Events::eliminated},
  });
  auto events = value_class<Events>(module, "Events");
  bind_fields<0>(events, fields, Events{});
}

}  // namespace

void bind_arena_snakes(py::module_& module) {
  using Shown = arena::Snake;
  bind_enumeration(module, "Status", arena::Status::hit_dropping);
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
