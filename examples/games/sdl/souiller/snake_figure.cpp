#include "sdl/souiller/snake_figure.hpp"

#include <algorithm>
#include <cmath>

namespace game {
namespace {

constexpr int beads_per_cell = 5;

/// The body narrows over its last cells.
double girth(double to_tail, double length) {
  const double taper = std::clamp(length * 0.8, 0.5, 3.0);
  const double thinness = 1 - std::min(to_tail / taper, 1.0);
  return 0.41 - 0.25 * thinness * thinness;
}

/// It changes away from the head. Bands travel with the body.
kit::Colour colour_of(int number, int bead) {
  const art::Look& look = art::looks.at(static_cast<std::size_t>(number));
  constexpr int band_period = 2 * beads_per_cell;
  if (number == 0 && bead % band_period >= band_period - 2) return look.marks;
  return mix(look.tail, look.skin, std::exp(-bead / 90.0));
}

}  // namespace

std::vector<Stamp> snake_figure(int number, const Spine& spine, kit::Point gaze, art::Face face) {
  std::vector<Stamp> stamps;
  const double length = spine.length();
  for (int bead = static_cast<int>(std::ceil(length * beads_per_cell - 0.01)); bead > 0; --bead) {
    const double distance = std::min(static_cast<double>(bead) / beads_per_cell, length);
    stamps.push_back({art::bead(), spine.at(distance), girth(length - distance, length),
                      colour_of(number, bead)});
  }
  for (int cell = 1; number > 0 && cell < length + 0.25; ++cell) {
    const double distance = cell - 0.25;
    stamps.push_back({art::mark(number), spine.at(distance),
                      0.66 * girth(length - distance, length),
                      art::looks.at(static_cast<std::size_t>(number)).marks});
  }
  stamps.push_back({art::head(number, gaze, face), spine.at(0), 1});
  return stamps;
}

}  // namespace game
