#include "snake/batch_arguments.hpp"

#include <map>

#include "snake/script_state.hpp"
#include "souiller/error.hpp"

namespace souiller::python {
namespace {

constexpr std::string_view valid_actions = "0 (up), 1 (right), 2 (down) or 3 (left)";

snake::Rewards to_rewards(const py::object& given) {
  snake::Rewards rewards;
  if (given.is_none()) return rewards;
  if (!py::hasattr(given, "items")) refuse("rewards", given, "a dict such as {'death': -1}");
  const std::map<std::string, double*> fields{{"meal", &rewards.meal},
                                              {"death", &rewards.death},
                                              {"win", &rewards.win},
                                              {"tick", &rewards.tick}};
  for (const auto& [key, value] : py::dict(given)) {
    const auto field = fields.find(to_text(key, "a key of rewards"));
    if (field == fields.end()) refuse("a key of rewards", key, "meal, death, win or tick");
    if (!py::hasattr(value, "__float__")) refuse("the reward " + field->first, value, "a number");
    *field->second = py::float_(py::reinterpret_borrow<py::object>(value));
  }
  return rewards;
}

snake::Autoreset to_autoreset(const py::object& mode) {
  const std::string name = to_text(mode, "autoreset");
  if (name == "next_step") return snake::Autoreset::next_step;
  return name == "same_step" ? snake::Autoreset::same_step : snake::Autoreset::disabled;
}

std::int64_t to_positive(const py::object& value, std::string_view what) {
  const std::int64_t number = to_int64(value, what);
  if (number < 1) refuse(what, value, "1 or more");
  return number;
}

/// Returns whether all were valid.
template <class Unsigned>
bool copy_actions(const py::array& actions, std::span<snake::Input> inputs) {
  const auto* const numbers = static_cast<const Unsigned*>(actions.data());
  Unsigned all_bits = 0;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    all_bits |= numbers[i];
    inputs[i] = static_cast<snake::Input>(numbers[i]);
  }
  return all_bits < 4;
}

}  // namespace

snake::BatchConfig to_batch_config(const py::dict& settings) {
  const auto get = [&](const char* name) { return py::object(settings[name]); };
  const py::object steps = get("max_episode_steps");
  return {
      .rules = get("rules").cast<snake::Rules>(),
      .size = static_cast<std::size_t>(to_positive(get("num_envs"), "num_envs")),
      .observation = snake::observation_named(to_text(get("observation"), "observation")),
      .window = to_int(get("window"), "window"),
      .rewards = to_rewards(get("rewards")),
      .max_episode_steps = steps.is_none() ? 0 : to_positive(steps, "max_episode_steps"),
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
  if (number < 0 || number > 3) refuse("the action", action, valid_actions);
  return static_cast<snake::Input>(number);
}

void to_actions(py::handle actions, std::span<snake::Input> inputs) {
  if (!py::isinstance<py::array>(actions) && length_of(actions).value_or(0) > inputs.size()) {
    refuse("the shape of actions", py::make_tuple(*length_of(actions)),
           '(' + std::to_string(inputs.size()) + ",)");
  }
  const auto array = py::array::ensure(actions);
  if (!array) refuse("actions", actions, "an array of integers");
  if (array.ndim() != 1 || array.shape(0) != std::ssize(inputs)) {
    refuse("the shape of actions", array.attr("shape"), '(' + std::to_string(inputs.size()) + ",)");
  }
  if (array.dtype().kind() != 'i' && array.dtype().kind() != 'u') {
    refuse("the dtype of actions", py::str(array.dtype()), "an integer type");
  }
  constexpr int plain = py::array::c_style | int{py::array::forcecast} | aligned_array_flag;
  const bool valid =
      array.itemsize() == 1 && array.strides(0) == 1
          ? copy_actions<std::uint8_t>(array, inputs)
          : copy_actions<std::uint64_t>(py::array_t<std::int64_t, plain>(array), inputs);
  if (valid) return;
  std::size_t slot = 0;
  for (const py::handle action : array.attr("tolist")()) {
    if (action < py::int_(0) || action > py::int_(3)) {
      refuse("the action for slot " + std::to_string(slot), action, valid_actions);
    }
    ++slot;
  }
  throw Error("the actions changed while they were read");
}

}  // namespace souiller::python
