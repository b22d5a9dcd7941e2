// The arguments of the environments.
#pragma once

#include "souiller/snake/batch/batch_config.hpp"
#include "support/batch_arguments.hpp"

namespace souiller::python {

inline constexpr ActionRange snake_actions{4, "0 (up), 1 (right), 2 (down) or 3 (left)"};

/// `settings` has an item for each field of BatchConfig; `rewards` is a mapping or None.
snake::BatchConfig to_batch_config(const py::dict& settings);

py::dtype observation_dtype(snake::Observation observation);

/// An integer from 0 to 3, also as a NumPy scalar or an array without dimensions; or Input.NONE.
snake::Input to_action(py::handle action);

}  // namespace souiller::python
