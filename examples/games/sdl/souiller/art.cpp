#include "sdl/souiller/art.hpp"

#include <cmath>
#include <numbers>

namespace game::art {
namespace {

using kit::black;
using kit::Box;
using kit::Canvas;
using kit::disc;
using kit::ellipse;
using kit::Point;
using kit::rgb;
using kit::Shape;
using kit::stroke;
using kit::white;

constexpr kit::Colour ink = rgb(0x14240f);

/// A head is painted for this many directions.
constexpr int angle_count = 32;
constexpr int face_count = 3;
constexpr double angle_step = 2 * std::numbers::pi / angle_count;

void paint_apple(Canvas& canvas, int golden) {
  canvas.fill(ellipse({0, 0.76}, 0.62, 0.18), black.faded(0.35), 0.12);
  canvas.fill(stroke({0, -0.35}, {-0.1, -0.8}, 0.07), rgb(0xb98550));
  const Shape fruit =
      kit::merged(ellipse({-0.22, 0.14}, 0.52, 0.66), ellipse({0.22, 0.14}, 0.52, 0.66), 0.06);
  canvas.fill(fruit, rgb(golden != 0 ? 0xd9a514 : 0xc92f35));
  canvas.fill(ellipse({-0.08, 0.06}, 0.58, 0.5), rgb(golden != 0 ? 0xffe75e : 0xff5348), 0.22);
  canvas.fill(stroke({-0.46, 0.02}, {-0.34, -0.2}, 0.085), white.faded(0.75));
  canvas.set_rotation(-0.5);
  canvas.fill(ellipse({0.62, -0.46}, 0.3, 0.15), rgb(0x7fd65a));
}

void paint_dropping(Canvas& canvas, int /*variant*/) {
  canvas.fill(ellipse({0, 0.72}, 0.92, 0.22), black.faded(0.35), 0.12);
  const auto coil = [&](Point from, Point to, double radius) {
    const Shape shape = stroke(from, to, radius);
    const Point lift{0, -radius * 0.45};
    canvas.fill(kit::grown(shape, 0.06), rgb(0x4a2a14));
    canvas.fill(shape, rgb(0xa86b37));
    canvas.fill(stroke(from + lift, mix(from, to, 0.6) + lift, radius * 0.24), rgb(0xd9a266), 0.08);
  };
  coil({-0.55, 0.5}, {0.55, 0.5}, 0.29);
  coil({-0.34, 0.08}, {0.34, 0.06}, 0.26);
  coil({-0.12, -0.3}, {0.12, -0.33}, 0.22);
  canvas.fill(
      kit::merged(disc({0.02, -0.46}, 0.15), stroke({0.04, -0.58}, {0.17, -0.76}, 0.05), 0.2),
      rgb(0xb97c43));
}

void paint_wall(Canvas& canvas, int /*variant*/) {
  canvas.fill(kit::rounded_box(Box::around({}, 1.94, 1.94), 0.24), mix(stone, black, 0.42));
  canvas.fill(kit::rounded_box(Box::around({0, -0.13}, 1.94, 1.68), 0.24), stone);
  canvas.fill(stroke({-0.62, -0.7}, {0.62, -0.7}, 0.07), white.faded(0.25));
}

void paint_portal(Canvas& canvas, int /*variant*/) {
  canvas.fill(disc({}, 0.9), rgb(0x1a0f38));
  for (const double radius : {0.86, 0.56, 0.26})
    canvas.fill(kit::outline(disc({}, radius), 0.16), mix(rgb(0x7a4cf0), rgb(0x8ef0ff), radius));
}

void paint_arrow(Canvas& canvas, int quarter_turns) {
  canvas.set_rotation(quarter_turns * std::numbers::pi / 2);
  const Shape shape = kit::merged(stroke({0, 0.7}, {0, -0.7}, 0.14),
                                  kit::mirrored(stroke({0.6, -0.1}, {0, -0.7}, 0.14)), 0.01);
  canvas.fill(kit::grown(shape, 0.12), ink);
  canvas.fill(shape, white);
}

void paint_bead(Canvas& canvas, int /*variant*/) {
  canvas.fill(disc({}, 1), mix(white, black, 0.3));
  canvas.fill(disc({}, 0.78), white, 0.42);
}

void paint_mark(Canvas& canvas, int snake) {
  const std::array shapes{
      disc({}, 0.62), kit::mirrored(stroke({-0.65, -0.65}, {0.65, 0.65}, 0.24)),
      kit::outline(disc({}, 0.75), 0.36),
      kit::turned(kit::rounded_box(Box::around({}, 1.4, 1.4), 0.1), std::numbers::pi / 4)};
  canvas.fill(shapes.at(static_cast<std::size_t>(snake - 1)), white);
}

void paint_tongue(Canvas& canvas) {
  const Point fork{0.8, 0};
  for (const Point end : {Point{0.4, 0}, {0.94, -0.1}, {0.94, 0.1}}) {
    canvas.fill(stroke(fork, end, 0.04), alarm);
  }
}

void paint_eye(Canvas& canvas, Point centre, Face face, kit::Colour hide) {
  canvas.fill(disc(centre, 0.225), mix(hide, black, 0.4));
  canvas.fill(disc(centre, 0.19), white);
  if (face == Face::dead) {
    for (const Point arm : {Point{0.09, 0.09}, {0.09, -0.09}}) {
      canvas.fill(stroke(centre - arm, centre + arm, 0.037), ink);
    }
    return;
  }
  canvas.fill(disc(centre + Point{0.055, 0}, 0.11), ink);
  canvas.fill(disc(centre + Point{0.08, -0.04}, 0.032), white);
}

void paint_head(Canvas& canvas, int variant) {
  const auto face = static_cast<Face>(variant / angle_count % face_count);
  const kit::Colour hide =
      looks.at(static_cast<std::size_t>(variant / angle_count / face_count)).skin;
  canvas.set_rotation(variant % angle_count * angle_step);
  if (face == Face::tongue_out) paint_tongue(canvas);
  const Shape skull = kit::merged(disc({-0.08, 0}, 0.48), disc({0.26, 0}, 0.3), 0.16);
  canvas.fill(skull, mix(hide, black, 0.25));
  canvas.fill(kit::grown(skull, -0.08), mix(hide, white, 0.08), 0.14);
  for (const double side : {-1.0, 1.0}) {
    paint_eye(canvas, {-0.02, 0.26 * side}, face, hide);
    canvas.fill(disc({0.42, 0.09 * side}, 0.032), ink.faded(0.7));
  }
}

}  // namespace

kit::Sprite apple(bool golden) { return {paint_apple, golden ? 1 : 0}; }
kit::Sprite portal() { return {paint_portal}; }
kit::Sprite dropping() { return {paint_dropping}; }
kit::Sprite wall() { return {paint_wall}; }
kit::Sprite bead() { return {paint_bead}; }

kit::Sprite arrow(souiller::snake::Input way) { return {paint_arrow, static_cast<int>(way)}; }

kit::Sprite ring() {
  return {[](Canvas& canvas, int) { canvas.fill(kit::outline(disc({}, 0.9), 0.12), white); }};
}

kit::Sprite glow() {
  return {[](Canvas& canvas, int) {
    canvas.fill([](Point point) { return std::sqrt(length(point)) - 0.5; }, white, 1);
  }};
}

kit::Sprite mark(int snake) { return {paint_mark, snake}; }

kit::Sprite head(int snake, Point direction, Face face) {
  const auto steps =
      static_cast<int>(std::lround(std::atan2(direction.y, direction.x) / angle_step));
  return {paint_head, (snake * face_count + static_cast<int>(face)) * angle_count +
                          (steps + angle_count) % angle_count};
}

}  // namespace game::art
