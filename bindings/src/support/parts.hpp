// The parts of the compiled module, in the order in which they are bound.
#pragma once

#include "souiller/python/def.hpp"

namespace souiller::python {

void bind_random(py::module_& module);
void bind_snake(py::module_ module);
void bind_arena(py::module_ module);
void bind_tiles(py::module_ module);

}  // namespace souiller::python
