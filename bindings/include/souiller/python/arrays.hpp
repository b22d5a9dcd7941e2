// NumPy arrays that C++ fills.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <pybind11/numpy.h>

#include "support/convert.hpp"

namespace souiller::python {

using Shape = std::vector<py::ssize_t>;

template <class Item>
std::span<Item> items_of(py::array& array) {
  return {static_cast<Item*>(array.mutable_data()),
          static_cast<std::size_t>(array.nbytes()) / sizeof(Item)};
}

/// An array that starts on a multiple of 64 bytes, so that DLPack's users take it without a copy.
py::array new_aligned_array(const py::dtype& dtype, std::span<const py::ssize_t> shape);

/// Hands out aligned arrays of one shape. Fresh megabytes cost more in page faults than a step
/// does, so it takes back the memory of arrays that nobody refers to any more.
class ArrayPool {
 public:
  ArrayPool(py::dtype dtype, Shape shape) : dtype_(std::move(dtype)), shape_(std::move(shape)) {}

  py::array take();

  /// The caller's own array, if C++ can write it like one of ours.
  [[nodiscard]] py::array accept(py::handle array, std::string_view what) const;

 private:
  py::dtype dtype_;
  Shape shape_;
  std::vector<py::array> owners_;  ///< Never handed out; each view holds a reference to its own.
};

}  // namespace souiller::python
