// The arguments of the environments.
#pragma once

#include <span>

#include "souiller/snake/batch_config.hpp"
#include "support/arrays.hpp"

namespace souiller::python {

/// `settings` has an item for each field of BatchConfig; `rewards` is a mapping or None.
snake::BatchConfig to_batch_config(const py::dict& settings);

py::dtype observation_dtype(snake::Observation observation);

/// An integer from 0 to 3, also as a NumPy scalar or an array without dimensions.
snake::Input to_action(py::handle action);

/// Fills `inputs` from an array or a list of as many actions.
void to_actions(py::handle actions, std::span<snake::Input> inputs);

}  // namespace souiller::python
