#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "souiller/python/errors.hpp"
#include "souiller/random/generator.hpp"

namespace souiller::python {

/// A placement that is a C function, for either snake game. Only making it needs the GIL.
class NativePlacement {
 public:
  /// Returns a cell's index, or -1 for "not yet".
  using Function = std::int32_t (*)(const std::uint64_t* free_bits, std::int32_t width,
                                    std::int32_t height, std::int32_t head_x, std::int32_t head_y,
                                    std::uint64_t random);

  /// From a ctypes function or a Numba cfunc, which is kept alive.
  explicit NativePlacement(const py::object& function);

  [[nodiscard]] Function function() const { return function_; }
  [[nodiscard]] const py::object& owner() const { return *owner_; }

  friend bool operator==(const NativePlacement& a, const NativePlacement& b) {
    return a.function_ == b.function_;
  }

  template <class Position>
  std::optional<Cell> operator()(const Position& position, Generator& rng) const {
    const std::uint64_t high = rng();
    const std::uint64_t random = high << 32 | rng();
    const int width = position.rules().width;
    const int height = position.rules().height;
    const Cell head = first_head(position);
    const int index = function_(position.free_bits().data(), width, height, head.x, head.y, random);
    if (index == -1) return std::nullopt;
    if (index < 0 || index >= width * height) fail_bad_index(index, width * height);
    return Cell{index % width, index / width};
  }

 private:
  /// That of the first living snake, or (-1, -1).
  template <class Position>
  static Cell first_head(const Position& position) {
    if constexpr (requires { position.head(); }) {
      return position.head();
    } else {
      for (int number = 0; number < position.snake_count(); ++number) {
        if (position.snake(number).alive()) return position.snake(number).head;
      }
      return {-1, -1};
    }
  }

  [[noreturn]] static void fail_bad_index(int index, int cell_count);

  std::shared_ptr<const py::object> owner_;
  Function function_;
};

void bind_native_placement(py::module_& module);

}  // namespace souiller::python
