// What a Gymnasium vector environment returns, for any game.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "souiller/python/arrays.hpp"

namespace souiller::python {

struct InfoKey {
  explicit InfoKey(const std::string& key) : name(key), presence('_' + key) {}

  py::str name;
  py::str presence;  ///< Of the array that says which slots have a value.
};

/// Makes arrays with an item for each slot.
class Columns {
 public:
  explicit Columns(std::size_t slots) : slots_(static_cast<py::ssize_t>(slots)) {}

  [[nodiscard]] py::array of(const py::dtype& dtype) const {
    return new_array(dtype, std::array{slots_});
  }

  [[nodiscard]] py::array rows_of(const py::dtype& dtype, py::ssize_t length) const {
    return new_array(dtype, std::array{slots_, length});
  }

  /// Gymnasium makes int64 of an enumeration's numbers.
  template <class Enumeration>
  [[nodiscard]] py::array numbers_of(const std::vector<Enumeration>& values) const {
    py::array numbers = of(int64);
    std::transform(values.begin(), values.end(), items_of<std::int64_t>(numbers).begin(),
                   [](Enumeration value) { return static_cast<std::int64_t>(value); });
    return numbers;
  }

  /// Adds a key to an info, with a value for every slot.
  void add(py::dict& info, const InfoKey& key, const py::array& values) const {
    py::array everyone = of(flag);
    std::fill_n(items_of<bool>(everyone).begin(), slots_, true);
    info[key.name] = values;
    info[key.presence] = everyone;
  }

  // Made once: to look these up would cost as much as a step.
  py::dtype flag = py::dtype::of<bool>();
  py::dtype int8 = py::dtype::of<std::int8_t>();
  py::dtype int64 = py::dtype::of<std::int64_t>();
  py::dtype float64 = py::dtype::of<double>();

 private:
  py::ssize_t slots_;
};

/// The rewards and the ends of a step.
struct StepArrays {
  explicit StepArrays(const Columns& columns)
      : rewards(columns.of(columns.float64)),
        terminated(columns.of(columns.flag)),
        truncated(columns.of(columns.flag)) {}

  /// A game's Outputs, which write into these arrays.
  template <class Outputs, class Buffers>
  Outputs outputs(const Buffers& now, const Buffers& final) {
    return {now, final, items_of<double>(rewards), items_of<std::uint8_t>(terminated),
            items_of<std::uint8_t>(truncated)};
  }

  /// The five of `VectorEnv.step`. Any `final`, a pair of observations and info, goes into the
  /// info.
  [[nodiscard]] py::tuple results(const py::array& observations, const py::dict& info,
                                  const py::object& final) const {
    if (!final.is_none()) info["final"] = final;
    return py::make_tuple(observations, rewards, terminated, truncated, info);
  }

  py::array rewards;
  py::array terminated;
  py::array truncated;
};

}  // namespace souiller::python
