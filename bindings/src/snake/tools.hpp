#pragma once

#include <vector>

#include "snake/script_state.hpp"

namespace souiller::python {

/// What the pilot does in `play`, which has the same arguments.
std::vector<snake::Input> inputs_of_pilot(const ScriptState& state, const py::object& pilot,
                                          const py::object& max_ticks,
                                          const py::object& pilot_seed);

}  // namespace souiller::python
