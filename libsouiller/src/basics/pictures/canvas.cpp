#include "basics/pictures/canvas.hpp"

#include <algorithm>
#include <string>
#include <string_view>

#include "souiller/error.hpp"

namespace souiller::detail {
namespace {

constexpr int digit_width = 4;
constexpr int digit_pitch = digit_width + 1;
constexpr std::array<std::string_view, 7> digit_rows{
    ".##. ..#. .##. ###. #..# #### .##. #### .##. .##.",
    "#..# .##. #..# ...# #..# #... #... ...# #..# #..#",
    "#..# ..#. ...# ...# #..# ###. #... ...# #..# #..#",
    "#..# ..#. ..#. .##. #### ...# ###. ..#. .##. .###",
    "#..# ..#. .#.. ...# ...# ...# #..# ..#. #..# ...#",
    "#..# ..#. #... ...# ...# #..# #..# .#.. #..# ...#",
    ".##. .### #### ###. ...# .##. .##. .#.. .##. .##."};

/// Doubles what it has written until `bytes` is full.
void repeat_colour(Colour colour, std::span<std::uint8_t> bytes) {
  std::memcpy(bytes.data(), colour.data(), colour.size());
  for (std::size_t done = colour.size(); done < bytes.size(); done *= 2) {
    std::memcpy(&bytes[done], bytes.data(), std::min(done, bytes.size() - done));
  }
}

}  // namespace

Canvas::Canvas(std::span<std::uint8_t> rgb, int width, int height)
    : rgb_(rgb), width_(static_cast<std::size_t>(width)) {
  if (const std::int64_t bytes = std::int64_t{width} * height * 3; std::ssize(rgb) != bytes) {
    fail("the picture has " + std::to_string(rgb.size()) + " bytes; it must have " +
         std::to_string(bytes));
  }
}

void Canvas::clear(Colour colour) { repeat_colour(colour, rgb_); }

void Canvas::fill(Box box, Colour colour) {
  const std::span<std::uint8_t> first = row_of(box, 0);
  repeat_colour(colour, first);
  for (int y = 1; y < box.height; ++y)
    std::copy(first.begin(), first.end(), row_of(box, y).begin());
}

void Canvas::darken(Box box, int percent) {
  for (int y = 0; y < box.height; ++y) {
    for (std::uint8_t& byte : row_of(box, y)) {
      byte = static_cast<std::uint8_t>(byte * (100 - percent) / 100);
    }
  }
}

void Canvas::write(int number, Box box, Colour colour) {
  constexpr int dot = 2;
  constexpr int height = static_cast<int>(digit_rows.size()) * dot;
  const std::string digits = std::to_string(number);
  int left = box.x + (box.width - (static_cast<int>(digits.size()) * digit_pitch - 1) * dot) / 2;
  for (const char digit : digits) {
    const auto is_ink = [digit](int x, int y) {
      const int column = (digit - '0') * digit_pitch + x / dot;
      return digit_rows[static_cast<std::size_t>(y / dot)][static_cast<std::size_t>(column)] == '#';
    };
    fill_where({left, box.y + (box.height - height) / 2, digit_width * dot, height}, colour,
               is_ink);
    left += digit_pitch * dot;
  }
}

}  // namespace souiller::detail
