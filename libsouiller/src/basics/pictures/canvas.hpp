#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

#include "basics/pictures/colour.hpp"

namespace souiller::detail {

/// Draws into the caller's rows of RGB bytes. Every box must lie inside the picture.
class Canvas {
 public:
  /// Raises an Error unless `rgb` has exactly three bytes for each pixel.
  Canvas(std::span<std::uint8_t> rgb, int width, int height);

  void clear(Colour colour);
  void fill(Box box, Colour colour);

  /// Fills the pixels for which `covers(x, y)` holds. They are counted from the box's corner.
  template <class Covers>
  void fill_where(Box box, Colour colour, Covers covers) {
    for (int y = 0; y < box.height; ++y) {
      std::uint8_t* pixel = row_of(box, y).data();
      for (int x = 0; x < box.width; ++x, pixel += colour.size()) {
        if (covers(x, y)) std::memcpy(pixel, colour.data(), colour.size());
      }
    }
  }

  void darken(Box box, int percent);

  /// Writes a number that is not negative in the middle of the box. A digit has 8 x 14 pixels.
  void write(int number, Box box, Colour colour);

 private:
  [[nodiscard]] std::span<std::uint8_t> row_of(Box box, int y) const {
    const std::size_t row = static_cast<std::size_t>(box.y) + static_cast<std::size_t>(y);
    return rgb_.subspan((row * width_ + static_cast<std::size_t>(box.x)) * 3,
                        static_cast<std::size_t>(box.width) * 3);
  }

  std::span<std::uint8_t> rgb_;
  std::size_t width_;
};

}  // namespace souiller::detail
