#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "souiller/python/arrays.hpp"

namespace souiller::python {

/// Hands out arrays of one shape. A new array costs as much as several slots' steps, and fresh
/// megabytes far more in page faults. So it takes back those that nobody refers to any more.
class ArrayPool {
 public:
  /// An array that `is_aligned` is as `new_aligned_array` makes it.
  ArrayPool(py::dtype dtype, Shape shape, bool is_aligned = false)
      : dtype_(std::move(dtype)), shape_(std::move(shape)), is_aligned_(is_aligned) {}

  py::array take() {
    for (latest_ = 0; latest_ < kept_.size(); ++latest_) {
      if (is_unshared(kept_[latest_].array) && fits(kept_[latest_].array))
        return kept_[latest_].array;
    }
    constexpr std::size_t most_kept = 3;
    if (kept_.size() == most_kept) kept_.erase(kept_.begin());
    py::array array = is_aligned_ ? new_aligned_array(dtype_, shape_) : py::array(dtype_, shape_);
    latest_ = kept_.size();
    return kept_.emplace_back(Kept{std::move(array)}).array;
  }

  /// The same, all zero.
  py::array take_zeros() {
    py::array array = take();
    const std::span<std::byte> bytes = span_of<std::byte>(array);
    const std::size_t row_bytes = bytes.size() / static_cast<std::size_t>(shape_.front());
    Kept& kept = kept_[latest_];
    if (std::exchange(kept.knows_written, false)) {
      for (const std::size_t row : kept.written) std::memset(&bytes[row * row_bytes], 0, row_bytes);
    } else {
      std::memset(bytes.data(), 0, bytes.size());
    }
    return array;
  }

  /// If `array` is the last that was taken, only these rows of it need clearing for its next use.
  void note_written(const py::array& array, const std::vector<std::size_t>& rows) {
    const bool has_long_rows = array.nbytes() > 32 * shape_.front();
    if (!has_long_rows || kept_.empty() || !kept_[latest_].array.is(array)) return;
    kept_[latest_].written = rows;
    kept_[latest_].knows_written = true;
  }

  /// The caller's own array, if C++ can write it like one of ours.
  [[nodiscard]] py::array accept(py::handle given, const std::string& what) const {
    if (!py::isinstance<py::array>(given)) refuse(what, given, "a NumPy array");
    auto array = py::reinterpret_borrow<py::array>(given);
    if (fits(array)) return array;
    if (has_shape(array)) throw Error(what + " must be writeable, aligned and C-contiguous");
    throw Error(
        py::str("{} has dtype {} and shape {}; it must have {} and {}")
            .format(what, array.dtype(), array.attr("shape"), dtype_, py::tuple(py::cast(shape_)))
            .cast<std::string>());
  }

 private:
  struct Kept {
    py::array array;
    std::vector<std::size_t> written{};
    bool knows_written = false;
  };

  /// A view refers to the array or to one of its bases.
  static bool is_unshared(py::handle array) {
    while (array && array.ref_count() == 1) {
      array = py::reinterpret_borrow<py::array>(array).base().ptr();
    }
    return !array;
  }

  [[nodiscard]] bool has_shape(const py::array& array) const {
    return (array.dtype().is(dtype_) || array.dtype().equal(dtype_)) &&
           std::equal(shape_.begin(), shape_.end(), array.shape(), array.shape() + array.ndim());
  }

  /// Whoever had one of ours may have changed any of this.
  [[nodiscard]] bool fits(const py::array& array) const {
    const auto address = reinterpret_cast<std::uintptr_t>(array.data());
    return has_shape(array) && array.writeable() && (array.flags() & py::array::c_style) != 0 &&
           (address & static_cast<std::uintptr_t>(dtype_.itemsize() - 1)) == 0;
  }

  py::dtype dtype_;
  Shape shape_;
  bool is_aligned_;
  std::vector<Kept> kept_;
  std::size_t latest_ = 0;
};

}  // namespace souiller::python
