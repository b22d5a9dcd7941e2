#pragma once

#include <cstdint>
#include <optional>

#include "souiller/random/draw.hpp"
#include "souiller/snake/position.hpp"
#include "support/convert.hpp"

namespace souiller::python {

/// A placement that is a C function. Asking it needs no GIL, and nor does destroying it.
class NativePlacement {
 public:
  /// Returns a cell's index, or -1 for "not yet".
  using Function = std::int32_t (*)(const std::uint64_t* free_bits, std::int32_t width,
                                    std::int32_t height, std::int32_t head_x, std::int32_t head_y,
                                    std::uint64_t random);

  /// From a ctypes function or a Numba cfunc, which is kept alive.
  explicit NativePlacement(py::object function);
  NativePlacement(const NativePlacement&) = delete;
  NativePlacement& operator=(const NativePlacement&) = delete;
  ~NativePlacement();  // NOLINT(bugprone-exception-escape): see the definition.

  [[nodiscard]] Function function() const { return function_; }
  [[nodiscard]] const py::object& owner() const { return owner_; }

  friend bool operator==(const NativePlacement& a, const NativePlacement& b) {
    return a.function_ == b.function_;
  }

  template <RandomEngine Rng>
  std::optional<Cell> operator()(const snake::Position& position, Rng& rng) const {
    const std::uint64_t high = detail::draw_32_bits(rng);
    const std::uint64_t random = high << 32 | detail::draw_32_bits(rng);
    const detail::Grid& grid = snake::detail::Access::game(position).board.grid();
    const int index = function_(position.free_bits().data(), grid.width, grid.height,
                                position.head().x, position.head().y, random);
    if (index == -1) return std::nullopt;
    if (index < 0 || index >= grid.cell_count()) fail_bad_index(index, grid.cell_count());
    return grid.cell(index);
  }

 private:
  [[noreturn]] static void fail_bad_index(int index, int cell_count);

  py::object owner_;
  Function function_;
};

template <>
struct Argument<NativePlacement> {
  static constexpr std::string_view what = "self";
  static constexpr std::string_view expected = "a snake.NativePlacement";
};

}  // namespace souiller::python
