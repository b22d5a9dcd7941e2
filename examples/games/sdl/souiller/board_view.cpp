#include "sdl/souiller/board_view.hpp"

#include <algorithm>
#include <cmath>

namespace game {
namespace {

using kit::Box;
using kit::Point;

constexpr kit::Colour dark_lawn = kit::rgb(0x1b382b);
constexpr kit::Colour light_lawn = kit::rgb(0x1f3f30);

double cell_size(const kit::Painter& painter, const common::Scene& scene, Box room) {
  const double largest = std::min(room.width / scene.width, room.height / scene.height);
  const double whole = painter.whole_pixels(largest);
  return whole > 0 ? whole : largest;
}

/// The first of the places `period` apart at which something of this radius reaches the board.
double first_copy(double place, double radius, int period) {
  return place - period * std::floor((place + radius + 0.5) / period);
}

}  // namespace

BoardView::BoardView(kit::Painter& painter, const common::Scene& scene, Box room)
    : painter_(painter),
      scene_(scene),
      cell_(cell_size(painter, scene, room)),
      box_(Box::around(room.centre(), cell_ * scene.width, cell_ * scene.height)) {
  // A quarter of a pixel in, so that no edge or centre of a cell is a tie when it is rounded.
  const double nudge = 0.25 / painter.pixels_per_unit();
  box_.left = painter.whole_pixels(box_.left) + nudge;
  box_.top = painter.whole_pixels(box_.top) + nudge;
}

Point BoardView::to_page(Point cells) const {
  return Point{box_.left, box_.top} + (cells + Point{0.5, 0.5}) * cell_;
}

void BoardView::draw_ground() const {
  draw_frame();
  painter_.fill(box_, dark_lawn);
  // On a huge level the chequers would be too small to see, and too many to draw.
  const int chequered_rows = cell_ * painter_.pixels_per_unit() < 3 ? 0 : scene_.height;
  for (int y = 0; y < chequered_rows; ++y) {
    for (int x = y % 2; x < scene_.width; x += 2)
      painter_.fill(box_of(centre_of({x, y})), light_lawn);
  }
  for (const souiller::Cell wall : scene_.walls) draw({art::wall(), centre_of(wall), 0.5});
}

/// Solid where the edges kill, and dotted where they wrap.
void BoardView::draw_frame() const {
  const Box outer = box_.grown(frame_width);
  if (!scene_.wrap) {
    const kit::Colour colour = mix(art::stone, kit::theme::background, 0.35);
    // Four bars, since filling the whole box would paint every pixel of the lawn once more.
    for (const Box bar : outer.sides(2 * frame_width)) painter_.fill(bar, colour, frame_width);
    return;
  }
  const auto dot = [&](double x, double y) { painter_.draw(art::bead(), {x, y}, 2, art::stone); };
  for (int x = 0; x < scene_.width; ++x) {
    for (const double y : {outer.top + 2, outer.bottom() - 2}) dot(to_page(centre_of({x, 0})).x, y);
  }
  for (int y = 0; y < scene_.height; ++y) {
    for (const double x : {outer.left + 2, outer.right() - 2}) dot(x, to_page(centre_of({0, y})).y);
  }
}

void BoardView::draw(const Stamp& stamp) const {
  const auto draw_at = [&](Point centre) {
    painter_.draw(stamp.sprite, to_page(centre), stamp.radius * cell_, stamp.tint);
  };
  if (!scene_.wrap) {
    draw_at(stamp.centre);
    return;
  }
  const Point first{first_copy(stamp.centre.x, stamp.radius, scene_.width),
                    first_copy(stamp.centre.y, stamp.radius, scene_.height)};
  for (const int down : {0, scene_.height}) {
    for (const int across : {0, scene_.width}) {
      const Point centre = first + centre_of({across, down});
      const double reach = stamp.radius - 0.5;
      if (centre.x - reach < scene_.width && centre.y - reach < scene_.height) draw_at(centre);
    }
  }
}

}  // namespace game
