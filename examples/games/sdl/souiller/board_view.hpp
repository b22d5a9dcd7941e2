#pragma once

#include "sdl/kit/painter.hpp"
#include "sdl/souiller/snake_figure.hpp"

namespace game {

/// A board on the page: the largest that fits, with square cells of whole pixels. For one frame.
class BoardView {
 public:
  /// How far the frame reaches beyond the cells.
  static constexpr double frame_width = 8;

  BoardView(kit::Painter& painter, const common::Scene& scene, kit::Box room);

  [[nodiscard]] kit::Box box() const { return box_; }
  [[nodiscard]] kit::Point to_page(kit::Point cells) const;
  [[nodiscard]] kit::Box box_of(kit::Point cell) const {
    return kit::Box::around(to_page(cell), cell_, cell_);
  }

  /// The frame, the lawn and the walls.
  void draw_ground() const;

  /// If the board wraps, what lies over one edge also shows at the opposite one.
  void draw(const Stamp& stamp) const;

 private:
  void draw_frame() const;

  kit::Painter& painter_;
  const common::Scene& scene_;
  double cell_;
  kit::Box box_;
};

}  // namespace game
