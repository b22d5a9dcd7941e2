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

/// A colour and a pattern over all of the face, so that any part that shows tells the series.
void paint_ground(kit::Canvas& canvas, int series) {
  constexpr std::array inks{kit::rgb(0x4f8fe0), kit::rgb(0xe8608c), kit::rgb(0x4fae4a)};
  const kit::Colour ink = inks.at(static_cast<std::size_t>(series - 1));
  const auto from_line = [](double place) { return std::abs(std::remainder(place, 24)); };
  const auto stripes = [=](kit::Point at) { return from_line(at.y) - 5; };
  const auto spots = [=](kit::Point at) {
    return std::hypot(from_line(at.x), from_line(at.y + 12)) - 8;
  };
  const auto diagonals = [=](kit::Point at) { return from_line((at.x + at.y) * 0.7) - 5; };
  const std::array<kit::Shape, 3> patterns{stripes, spots, diagonals};
  const kit::Shape ground =
      kit::rounded_box(kit::Box::around({}, top_in_picture.x - 8, top_in_picture.y - 8), 10);
  canvas.fill(ground, mix(ink, kit::white, 0.7));
  canvas.fill(kit::clipped(ground, patterns.at(static_cast<std::size_t>(series - 1))),
              mix(ink, kit::black, 0.3));
  canvas.fill(kit::ellipse({}, 44, 56), mix(ink, kit::white, 0.9), 6);
}

}  // namespace

void paint_face(kit::Canvas& canvas, kit::Box box, int face) {
  const double unit = std::min(box.width / top_in_picture.x, box.height / top_in_picture.y);
  const int series = face / picture_count;
  canvas.set_view(box.centre(), unit);
  if (series > 0) paint_ground(canvas, series);
  canvas.set_view(box.centre(), unit * (series > 0 ? 0.92 : 1));
  pictures::Pen pen{canvas};
  picture_of(face)(pen);
  canvas.set_view({}, 1);
}

}  // namespace solitile::art
