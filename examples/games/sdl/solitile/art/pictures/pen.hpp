// The one style of all the pictures. A picture keeps within x = -50 to 50 and y = -62 to 62.
#pragma once

#include <string_view>

#include "sdl/kit/canvas.hpp"
#include "sdl/kit/path.hpp"

namespace solitile::art::pictures {

using kit::area;
using kit::clipped;
using kit::disc;
using kit::grown;
using kit::line;
using kit::merged;
using kit::mirrored;
using kit::moved;
using kit::outline;
using kit::Point;
using kit::rounded_box;
using kit::scaled;
using kit::Shape;
using kit::symmetric;
using kit::turned;
using kit::white;
using kit::without;

inline constexpr kit::Colour ink = kit::rgb(0x1c1922);
inline constexpr kit::Colour coal = kit::rgb(0x34323f);
inline constexpr kit::Colour silver = kit::rgb(0xb4bfcb);
inline constexpr kit::Colour red = kit::rgb(0xdf252b);
inline constexpr kit::Colour wine = kit::rgb(0xa80f35);
inline constexpr kit::Colour pink = kit::rgb(0xf778ab);
inline constexpr kit::Colour orange = kit::rgb(0xf7861b);
inline constexpr kit::Colour gold = kit::rgb(0xf6b91e);
inline constexpr kit::Colour yellow = kit::rgb(0xffdf45);
inline constexpr kit::Colour cream = kit::rgb(0xf9e6bb);
inline constexpr kit::Colour brown = kit::rgb(0x8d5527);
inline constexpr kit::Colour lime = kit::rgb(0x9bd434);
inline constexpr kit::Colour green = kit::rgb(0x27a344);
inline constexpr kit::Colour pine = kit::rgb(0x14703f);
inline constexpr kit::Colour teal = kit::rgb(0x14a9a6);
inline constexpr kit::Colour ice = kit::rgb(0xa5e1fb);
inline constexpr kit::Colour blue = kit::rgb(0x2680e0);
inline constexpr kit::Colour navy = kit::rgb(0x21408f);
inline constexpr kit::Colour violet = kit::rgb(0x8a43cc);

/// Unlike `kit::ellipse`, it takes an outline of even thickness.
[[nodiscard]] Shape oval(Point centre, double radius_x, double radius_y);

/// `count` copies, evenly spread round the origin.
[[nodiscard]] Shape rosette(const Shape& shape, int count);

class Pen {
 public:
  explicit Pen(kit::Canvas& canvas) : canvas_(&canvas) {}

  /// With a dark outline, and shaded as if it were rounded.
  void solid(const Shape& shape, kit::Colour colour);

  void flat(const Shape& shape, kit::Colour colour = ink);

  /// A dark line, and a gleam of light.
  void trace(std::string_view path, double thickness = 3);
  void gleam(std::string_view path, double thickness = 5);

 private:
  kit::Canvas* canvas_;
};

}  // namespace solitile::art::pictures
