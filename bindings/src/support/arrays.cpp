#include "souiller/python/arrays.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>

#include "souiller/error.hpp"

namespace souiller::python {
namespace {

constexpr std::size_t array_alignment = 64;

/// Enough memory for such an array, wherever that starts.
py::array new_owner(const py::dtype& dtype, std::span<const py::ssize_t> shape) {
  const py::ssize_t items =
      std::reduce(shape.begin(), shape.end(), py::ssize_t{1}, std::multiplies{});
  return new_array(dtype, std::array{items + py::ssize_t{array_alignment} / dtype.itemsize()});
}

py::array aligned_view(const py::array& owner, std::span<const py::ssize_t> shape) {
  const auto address = reinterpret_cast<std::uintptr_t>(owner.data());
  return new_array(owner.dtype(), shape, &owner, (0 - address) % array_alignment);
}

}  // namespace

py::array new_aligned_array(const py::dtype& dtype, std::span<const py::ssize_t> shape) {
  return aligned_view(new_owner(dtype, shape), shape);
}

py::array ArrayPool::take() {
  constexpr std::size_t most_owners = 3;
  for (const py::array& owner : owners_) {
    if (owner.ref_count() == 1) return aligned_view(owner, shape_);
  }
  if (owners_.size() == most_owners) owners_.erase(owners_.begin());
  return aligned_view(owners_.emplace_back(new_owner(dtype_, shape_)), shape_);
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
