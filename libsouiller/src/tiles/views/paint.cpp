#include <algorithm>
#include <string>

#include "souiller/tiles/picture.hpp"
#include "tiles/rules/shape.hpp"
#include "tiles/views/scene.hpp"

namespace souiller::tiles {
namespace {

using detail::at;
using detail::Box;
using detail::Colour;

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

class RgbCanvas {
 public:
  RgbCanvas(std::span<std::uint8_t> rgb, int width) : rgb_(rgb), width_(at(width)) {}

  void fill(Box box, Colour colour) {
    const std::span<std::uint8_t> first = row_of(box, 0);
    for (std::size_t byte = 0; byte < first.size(); ++byte) first[byte] = colour[byte % 3];
    for (int y = 1; y < box.height; ++y) {
      std::copy(first.begin(), first.end(), row_of(box, y).begin());
    }
  }

  void shade(Box box) {
    for (int y = 0; y < box.height; ++y) {
      for (std::uint8_t& byte : row_of(box, y)) {
        byte = static_cast<std::uint8_t>(byte * (100 - detail::shadow_percent) / 100);
      }
    }
  }

  void write(int number, Box box, Colour colour) {
    constexpr int dot = 2;
    const std::string digits = std::to_string(number);
    int left = box.x + (box.width - (static_cast<int>(digits.size()) * digit_pitch - 1) * dot) / 2;
    const int top = box.y + (box.height - static_cast<int>(digit_rows.size()) * dot) / 2;
    for (const char digit : digits) {
      for (int y = 0; at(y) < digit_rows.size(); ++y) {
        for (int x = 0; x < digit_width; ++x) {
          if (digit_rows[at(y)][at((digit - '0') * digit_pitch + x)] != '#') continue;
          fill({left + x * dot, top + y * dot, dot, dot}, colour);
        }
      }
      left += digit_pitch * dot;
    }
  }

 private:
  std::span<std::uint8_t> row_of(Box box, int y) {
    return rgb_.subspan((at(box.y + y) * width_ + at(box.x)) * 3, at(box.width) * 3);
  }

  std::span<std::uint8_t> rgb_;
  std::size_t width_;
};

}  // namespace

void paint(const State& state, std::span<std::uint8_t> rgb) {
  const auto [width, height] = picture_size(state.layout());
  if (const std::size_t bytes = at(width) * at(height) * 3; rgb.size() != bytes) {
    throw Error("the picture has " + std::to_string(rgb.size()) + " bytes; it must have " +
                std::to_string(bytes));
  }
  RgbCanvas canvas{rgb, width};
  for (const detail::Mark& mark : detail::scene_of(state)) {
    switch (mark.kind) {
      case detail::Mark::Kind::fill:
        canvas.fill(mark.box, mark.colour);
        break;
      case detail::Mark::Kind::shadow:
        canvas.shade(mark.box);
        break;
      case detail::Mark::Kind::number:
        canvas.write(mark.number, mark.box, mark.colour);
        break;
    }
  }
}

}  // namespace souiller::tiles
