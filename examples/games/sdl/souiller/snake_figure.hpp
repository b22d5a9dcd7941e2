#pragma once

#include <vector>

#include "sdl/kit/painter.hpp"
#include "sdl/souiller/art.hpp"
#include "sdl/souiller/spine.hpp"

namespace game {

/// A sprite with its place and size in cells.
struct Stamp {
  kit::Sprite sprite;
  kit::Point centre;
  double radius;
  kit::Colour tint = kit::white;
};

/// A snake along `spine`, in the order of drawing: from the tip of the tail to the head.
[[nodiscard]] std::vector<Stamp> snake_figure(int number, const Spine& spine, kit::Point gaze,
                                              art::Face face);

}  // namespace game
