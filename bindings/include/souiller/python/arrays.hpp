// NumPy arrays that C++ fills or reads.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <functional>
#include <limits>
#include <numeric>
#include <span>
#include <vector>

#include <pybind11/numpy.h>

#include "souiller/engine/outputs.hpp"
#include "souiller/python/arguments.hpp"

namespace souiller::python {

using Shape = std::vector<py::ssize_t>;
using AnyArray = Typed<py::object, "numpy.typing.NDArray[typing.Any]">;
using ArrayLike = Typed<py::object, "numpy.typing.ArrayLike">;

template <class Item>
std::span<Item> span_of(py::array& array) {
  return {static_cast<Item*>(array.mutable_data()),
          static_cast<std::size_t>(array.nbytes()) / sizeof(Item)};
}

inline py::dtype dtype_of(engine::ItemType type) {
  return py::dtype(type.kind + std::to_string(type.bytes));
}

/// The axes of `leading`, and then those of `rest`.
inline Shape join_axes(Shape leading, const auto& rest) {
  for (const auto length : rest) leading.push_back(static_cast<py::ssize_t>(length));
  return leading;
}

/// The bytes that this process may use.
inline std::uint64_t memory_limit() {
  return from_package("souiller._memory", "memory_limit")().cast<std::uint64_t>();
}

/// It takes a while to look the limit up, so anything smaller is taken to fit.
inline constexpr std::uint64_t unchecked_bytes = 64 << 20;

/// An array that starts on a multiple of 64 bytes, so that DLPack's users take it without a copy.
inline py::array new_aligned_array(const py::dtype& dtype, const Shape& shape) {
  constexpr std::size_t alignment = 64;
  const auto count = std::reduce(shape.begin(), shape.end(), py::ssize_t{1}, std::multiplies{});
  const auto bytes = static_cast<std::size_t>(count * dtype.itemsize());
  if (bytes > unchecked_bytes) {
    const auto rows = static_cast<std::size_t>(shape.front());
    engine::detail::check_memory("an array", rows, bytes / rows, memory_limit());
  }
  py::array_t<std::uint8_t> owner(static_cast<py::ssize_t>(bytes + alignment));
  const auto address = reinterpret_cast<std::uintptr_t>(owner.data());
  return {dtype, shape, owner.mutable_data() + (0 - address) % alignment, owner};
}

/// An aligned copy of these items.
template <class Item>
py::array_t<Item> array_of(std::span<const Item> items, const Shape& shape) {
  py::array array = new_aligned_array(py::dtype::of<Item>(), shape);
  std::copy(items.begin(), items.end(), span_of<Item>(array).begin());
  return array;
}

/// An array of integers of this shape, from an array or from lists.
inline py::array to_integer_array(py::handle values, const Shape& shape, std::string_view what) {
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

/// Any array of integers, as 64 bits each.
class Integers {
 public:
  explicit Integers(const py::array& array)
      : array_(array), first_(static_cast<const std::byte*>(array_.py::array::data())) {}

  [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(array_.size()); }

  /// The caller's array may not be aligned.
  std::uint64_t operator[](std::size_t place) const {
    std::uint64_t number = 0;
    std::memcpy(&number, first_ + place * sizeof number, sizeof number);
    return number;
  }

 private:
  py::array_t<std::int64_t, py::array::c_style | py::array::forcecast> array_;
  const std::byte* first_;
};

/// Fills `numbers` from an array or from lists of this shape, whose items are below `bound`.
template <class Number>
void to_numbers(py::handle given, const Shape& shape, int bound, std::string_view what,
                std::span<Number> numbers) {
  const py::array array = to_integer_array(given, shape, what);
  // Two loops, since either alone compiles to vectors.
  const auto copy = [numbers, bound](const auto& items) {
    std::uint64_t bits = 0;
    for (std::size_t at = 0; at < numbers.size(); ++at) {
      bits |= items[at];
      numbers[at] = static_cast<Number>(items[at]);
    }
    using Unsigned = std::make_unsigned_t<Number>;
    Unsigned highest = 0;
    for (const Number number : numbers) highest = std::max(highest, static_cast<Unsigned>(number));
    return bits <= std::numeric_limits<Unsigned>::max() && std::cmp_less(highest, bound);
  };
  const bool is_bytes = array.itemsize() == 1 && (array.flags() & py::array::c_style) != 0;
  if (is_bytes && bound <= 128 ? copy(static_cast<const std::uint8_t*>(array.data()))
                               : copy(Integers{array})) {
    return;
  }
  for (py::ssize_t place = 0; const py::handle item : array.attr("ravel")().attr("tolist")()) {
    const std::string row = std::to_string(place++ / (array.size() / shape.front()));
    if (item >= py::int_(0) && item < py::int_(bound)) continue;
    refuse(std::string(what) + '[' + row + ']', item, "from 0 to " + std::to_string(bound - 1));
  }
  throw Error(std::string(what) + " changed while they were read");
}

}  // namespace souiller::python
