#pragma once

#include <optional>
#include <string>

#include "sdl/kit/painter.hpp"
#include "sdl/solitile/art/board_geometry.hpp"
#include "sdl/solitile/desk.hpp"
#include "sdl/solitile/frame.hpp"
#include "souiller/tiles/play/buttons.hpp"
#include "souiller/tiles/play/cursor.hpp"

namespace solitile {

/// What the pointer, the arrows and the two buttons work on: a game, or a layout being edited.
/// They aim with whichever of the pointer and the keyboard's cursor was used last.
class Table {
 public:
  virtual ~Table() = default;

  void fit(kit::Box area, double pixels_per_unit) {
    area_ = area;
    pixels_per_unit_ = pixels_per_unit;
  }

  [[nodiscard]] art::BoardGeometry geometry() const {
    return {extent(), area_.grown(-16), pixels_per_unit_};
  }

  virtual void point_at(kit::Point place) { pointer_ = place; }

  /// Brings the cursor out, where the pointer was.
  virtual void use_keys() { pointer_.reset(); }
  virtual void move_cursor(tiles::Arrow arrow, bool far) = 0;

  /// Returns what there is to say of it.
  virtual std::string click(tiles::Click click) = 0;
  [[nodiscard]] virtual Meanings meanings() const = 0;
  [[nodiscard]] virtual std::string title() const = 0;

  /// The tiles and the heading.
  virtual void draw(kit::Painter& painter, const Frame& frame, bool right_is_down) const = 0;

  /// None while the keys are in use.
  [[nodiscard]] const std::optional<kit::Point>& pointer() const { return pointer_; }

 protected:
  [[nodiscard]] virtual art::BoardExtent extent() const = 0;

 private:
  kit::Box area_{0, 0, kit::Painter::least_page.x, kit::Painter::least_page.y};
  double pixels_per_unit_ = 1;
  std::optional<kit::Point> pointer_ = kit::Point{-1, -1};
};

/// The keyboard's cursor round a tile's face, which shows on any colour.
inline void draw_cursor(kit::Painter& painter, kit::Box face) {
  for (const double margin : {1.5, 0.0}) {
    constexpr double thickness = 3.5;
    for (const kit::Box side : face.grown(thickness).sides(thickness))
      painter.fill(side.grown(margin), margin > 0 ? kit::black : kit::rgb(0x4fe3ff), 2);
  }
}

}  // namespace solitile
