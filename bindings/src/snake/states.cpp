#include "souiller/python/states.hpp"

#include "snake/batch_arguments.hpp"
#include "snake/state.hpp"
#include "souiller/snake/rules/start.hpp"
#include "souiller/snake/views/detail/observe_all.hpp"

namespace souiller::python {
namespace {

using SnakeStates = States<snake::State>;

SnakeStates step_all_snakes(const SnakeStates& states, const py::object& inputs) {
  std::vector<snake::Input> chosen(states.size());
  to_actions(inputs, {std::ssize(states)}, any_input, std::span{chosen});
  return states.changed(
      [&](snake::State& state, std::size_t place) { advance(state, chosen[place]); });
}

py::array observe_all_snakes(const SnakeStates& states, const py::object& kind,
                             const py::object& window) {
  const snake::Observation observation =
      snake::detail::observation_named(to_text(kind, "observation"));
  const snake::Observer observer{
      states.sample() == nullptr ? snake::Rules{} : states.sample()->rules(), observation,
      to_int(window, "window")};
  const std::vector<std::size_t> lengths = observer.shape();
  return states.array_by_runs<std::byte>(
      observation_dtype(observation), Shape(lengths.begin(), lengths.end()),
      [&](snake::detail::Positions positions, std::span<std::byte> out) {
        snake::detail::ObserverAccess::observe_all(observer, positions, out);
      });
}

py::array action_masks_of(const SnakeStates& states) {
  return states.array_by_runs<std::array<std::int8_t, 4>>(py::dtype::of<bool>(), {4},
                                                          snake::detail::write_action_masks);
}

}  // namespace

void bind_snake_states(py::module_& module) {
  auto type = bind_states<snake::State>(
      module,
      [](snake::State & state) -> auto& { return snake::detail::Access::game(state).rules; });
  type.def_property_readonly("status", [](const SnakeStates& self) {
    return as_members(py::cast(snake::Status{}),
                      self.column<std::int64_t>(std::mem_fn(&snake::Position::status)));
  });
  bind_column(type, "score", &snake::Position::score);
  bind_column(type, "length", &snake::Position::length);
  bind_column(type, "tick", &snake::Position::tick);
  type.def_property_readonly("action_mask", &action_masks_of)
      .def("observe", &observe_all_snakes, py::arg("observation") = "planes",
           py::arg("window") = 11);
  module.def("step_all", &step_all_snakes, py::arg("states"), py::arg("inputs"));
}

}  // namespace souiller::python
