#include "support/arrays.hpp"

#include <algorithm>

#include "souiller/error.hpp"

namespace souiller::python {

py::array ArrayPool::take() {
  constexpr std::size_t most_owners = 3;
  constexpr py::ssize_t least_bytes = py::ssize_t{1} << 16;
  for (const py::array& owner : owners_) {
    if (owner.ref_count() == 1) return new_array(dtype_, shape_, &owner);
  }
  py::array fresh = new_array(dtype_, shape_);
  if (fresh.nbytes() < least_bytes) return fresh;
  if (owners_.size() == most_owners) owners_.erase(owners_.begin());
  return new_array(dtype_, shape_, &owners_.emplace_back(std::move(fresh)));
}

py::array ArrayPool::accept(py::handle array, std::string_view what) const {
  if (!py::isinstance<py::array>(array)) refuse(what, array, "a NumPy array");
  auto given = py::reinterpret_borrow<py::array>(array);
  if (!given.dtype().equal(dtype_) ||
      !std::equal(shape_.begin(), shape_.end(), given.shape(), given.shape() + given.ndim())) {
    throw Error(
        py::str("{} has dtype {} and shape {}; it must have {} and {}")
            .format(what, given.dtype(), given.attr("shape"), dtype_, py::tuple(py::cast(shape_)))
            .cast<std::string>());
  }
  const int needed = py::array::c_style | aligned_array_flag;
  if (!given.writeable() || (given.flags() & needed) != needed) {
    throw Error(std::string(what) + " must be writeable, aligned and C-contiguous");
  }
  return given;
}

}  // namespace souiller::python
