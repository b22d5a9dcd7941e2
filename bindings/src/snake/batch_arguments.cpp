#include "snake/batch_arguments.hpp"

#include "snake/state.hpp"

namespace souiller::python {
namespace {

snake::Rewards to_rewards(py::handle given) {
  snake::Rewards rewards;
  auto& [meal, death, win, tick] = rewards;
  read_rewards(given, {{"meal", &meal}, {"death", &death}, {"win", &win}, {"tick", &tick}});
  return rewards;
}

}  // namespace

snake::BatchConfig to_batch_config(const py::dict& settings) {
  const auto get = [&](const char* name) { return py::object(settings[name]); };
  return {
      .rules = get("rules").cast<snake::Rules>(),
      .size = static_cast<std::size_t>(to_positive(get("num_envs"), "num_envs")),
      .observation = snake::detail::observation_named(to_text(get("observation"), "observation")),
      .window = to_int(get("window"), "window"),
      .rewards = to_rewards(get("rewards")),
      .max_episode_steps = to_step_limit(get("max_episode_steps")),
      .autoreset = to_autoreset(get("autoreset")),
      .record = to_bool(get("record"), "record"),
      .threads = to_int(get("threads"), "threads"),
      .memory_limit = static_cast<std::uint64_t>(to_positive(get("memory_limit"), "memory_limit"))};
}

py::dtype observation_dtype(snake::Observation observation) {
  if (observation == snake::Observation::planes) return py::dtype::of<float>();
  return py::dtype::of<std::uint8_t>();
}

snake::Input to_action(py::handle action) {
  const std::int64_t number = to_int64(action, "the action");
  if (number == 4 && py::isinstance<snake::Input>(action)) return snake::Input::none;
  if (number < 0 || number > 3) refuse("the action", action, snake_actions.text);
  return static_cast<snake::Input>(number);
}

}  // namespace souiller::python
