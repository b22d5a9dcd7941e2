#include "support/batch_arguments.hpp"

#include <numeric>

namespace souiller::python {

void read_rewards(py::handle given, std::initializer_list<std::pair<const char*, double*>> fields) {
  if (given.is_none()) return;
  if (!py::hasattr(given, "items")) refuse("rewards", given, "a dict such as {'death': -1}");
  std::string names;
  for (const auto& field : fields) {
    names.append(names.empty() ? "" : &field + 1 == fields.end() ? " or " : ", ") += field.first;
  }
  for (const auto& [key, value] : py::dict(py::reinterpret_borrow<py::object>(given))) {
    const std::string name = to_text(key, "a key of rewards");
    const auto* const field = std::find_if(fields.begin(), fields.end(),
                                           [&](const auto& each) { return name == each.first; });
    if (field == fields.end()) refuse("a key of rewards", key, names);
    if (!py::hasattr(value, "__float__")) refuse("the reward " + name, value, "a number");
    *field->second = py::float_(py::reinterpret_borrow<py::object>(value));
  }
}

engine::Autoreset to_autoreset(py::handle name) {
  const std::string text = to_text(name, "autoreset");
  if (text == "next_step") return engine::Autoreset::next_step;
  if (text == "same_step") return engine::Autoreset::same_step;
  if (text != "disabled") refuse("autoreset", name, "next_step, same_step or disabled");
  return engine::Autoreset::disabled;
}

std::int64_t to_positive(py::handle value, std::string_view what) {
  const std::int64_t number = to_int64(value, what);
  if (number < 1) refuse(what, value, "1 or more");
  return number;
}

std::size_t to_slot(py::handle index, std::size_t size) {
  const auto slot = static_cast<std::uint64_t>(to_int64(index, "the slot"));
  if (slot >= size) refuse("the slot", index, "from 0 to " + std::to_string(size - 1));
  return static_cast<std::size_t>(slot);
}

std::vector<std::size_t> to_slots(py::handle indices, std::size_t size) {
  if (py::isinstance<py::array_t<bool>>(indices)) {
    detail::check_items("the mask of slots",
                        static_cast<std::size_t>(py::array::ensure(indices).size()), size);
    return py::module_::import("numpy")
        .attr("flatnonzero")(indices)
        .cast<std::vector<std::size_t>>();
  }
  if (!indices.is_none()) {
    return to_vector(indices, "slots", [&](py::handle one) { return to_slot(one, size); }, {size});
  }
  std::vector<std::size_t> all(size);
  std::iota(all.begin(), all.end(), 0);
  return all;
}

std::vector<std::optional<std::uint64_t>> to_seeds(py::handle seeds, std::size_t count) {
  const auto to_optional_seed = [](py::handle seed) {
    return seed.is_none() ? std::nullopt : std::optional{to_seed(seed)};
  };
  return to_vector(seeds, "seeds", to_optional_seed, {count});
}

std::int64_t to_step_limit(py::handle steps) {
  if (steps.is_none()) return 0;
  return to_int64(steps, "max_episode_steps") == -1 ? -1 : to_positive(steps, "max_episode_steps");
}

std::int64_t to_step_count(py::handle steps) {
  const std::int64_t count = to_int64(steps, "steps");
  if (count < 0 || count > INT64_MAX / 2) refuse("steps", steps, "a count of steps");
  return count;
}

std::uint64_t memory_limit() {
  return py::module_::import("souiller._memory").attr("memory_limit")().cast<std::uint64_t>();
}

py::array to_integer_array(py::handle values, const Shape& shape, std::string_view what) {
  const auto refuse_shape = [&](py::handle given) {
    refuse("the shape of " + std::string(what), given,
           py::str(py::tuple(py::cast(shape))).cast<std::string>());
  };
  if (!py::isinstance<py::array>(values)) {
    const auto length = static_cast<py::ssize_t>(length_of(values).value_or(0));
    if (length > shape.front()) refuse_shape(py::make_tuple(length));
  }
  auto array = py::array::ensure(values);
  if (!array) refuse(what, values, "an array of integers");
  if (!std::equal(shape.begin(), shape.end(), array.shape(), array.shape() + array.ndim())) {
    refuse_shape(py::object(array.attr("shape")));
  }
  if (array.dtype().kind() != 'i' && array.dtype().kind() != 'u' && array.size() > 0) {
    refuse("the dtype of " + std::string(what), py::str(array.dtype()), "an integer type");
  }
  return array;
}

void refuse_actions(py::handle actions, ActionRange valid) {
  const auto array = py::array::ensure(actions);
  const py::ssize_t in_a_slot = array.size() / array.shape(0);
  py::ssize_t place = 0;
  for (const py::handle action : array.attr("ravel")().attr("tolist")()) {
    if (action < py::int_(0) || action >= py::int_(valid.count)) {
      refuse("the action for slot " + std::to_string(place / in_a_slot), action, valid.text);
    }
    ++place;
  }
  throw Error("the actions changed while they were read");
}

}  // namespace souiller::python
