#include "sdl/solitile/art/face.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include "sdl/solitile/art/pictures/pictures.hpp"

namespace solitile::art {
namespace {

/// A tile's top in the pictures' coordinates.
constexpr kit::Point top_in_picture{118, 152};

pictures::Picture picture_of(int face) {
  const std::array themes{pictures::emblems(), pictures::nature(), pictures::creatures(),
                          pictures::things()};
  const auto number = static_cast<std::size_t>(face % picture_count);
  return themes.at(number % themes.size()).at(number / themes.size());
}

void paint_band(kit::Canvas& canvas, double y, int series) {
  constexpr std::array colours{pictures::navy, pictures::wine, pictures::pine};
  canvas.fill(kit::rounded_box(kit::Box::around({0, y}, 92, 20), 8),
              colours.at(static_cast<std::size_t>(series - 1)));
  for (int pip = 0; pip < series; ++pip) {
    canvas.fill(kit::disc({24 * pip - 12.0 * (series - 1), y}, 7), kit::white);
  }
}

}  // namespace

void paint_face(kit::Canvas& canvas, kit::Box box, int face) {
  const double unit = std::min(box.width / top_in_picture.x, box.height / top_in_picture.y);
  const int series = face / picture_count;
  const int at_foot = series % 2;
  const int at_head = series / 2;
  canvas.set_view(box.centre(), unit);
  if (at_foot != 0) paint_band(canvas, 56, series);
  if (at_head != 0) paint_band(canvas, -56, series);

  canvas.set_view(box.centre() + kit::Point{0, 11 * unit * (at_head - at_foot)},
                  unit * (1 - 0.15 * (at_head + at_foot)));
  pictures::Pen pen{canvas};
  picture_of(face)(pen);
  canvas.set_view({}, 1);
}

}  // namespace solitile::art
