#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <variant>
#include <vector>

#include "sdl/kit/canvas.hpp"
#include "sdl/kit/colour.hpp"
#include "sdl/kit/geometry.hpp"

struct SDL_Renderer;

namespace kit {

struct Image;

/// A picture that is painted once for each size, and so is sharp at all of them.
struct Sprite {
  void (*paint)(Canvas& canvas, int variant);
  int variant = 0;
};

/// A picture that is made for an exact size in pixels, when it is first drawn.
struct Bitmap {
  std::string name;  ///< With the size, tells this picture from all others.
  int width = 1;
  int height = 1;
  std::function<std::vector<std::uint8_t>()> paint;  ///< Gives bytes as `Canvas::bytes` does.
  int edition = 0;  ///< Of one name and size, only the edition last drawn is kept.
};

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
  double size = 20;
  Colour colour = theme::text;
  bool bold = false;
  Align align = Align::centre;
};

/// Draws on a page whose units grow with the window, so that one layout fits any size and density
/// of screen. Everything lands on whole pixels, and nothing at rest is stretched.
class Painter {
 public:
  /// The page is at least this large, in units, and exactly so in one direction.
  static constexpr Point least_page{960, 720};

  explicit Painter(SDL_Renderer* renderer) : renderer_(renderer) {}

  /// Fits the page to the renderer's size, and clears it.
  void begin_frame();

  /// Makes all textures anew, as is needed after a graphics device is reset.
  void forget_textures() { images_.clear(); }

  [[nodiscard]] Box page() const { return page_; }
  [[nodiscard]] double pixels_per_unit() const { return scale_; }

  /// The longest whole number of pixels within `length`, in units.
  [[nodiscard]] double whole_pixels(double length) const;

  /// Confines drawing to a box, or frees it.
  void clip(std::optional<Box> box);

  void fill(Box box, Colour colour, double corner_radius = 0);

  /// The sprite's canvas reaches `radius` each way. Its colours are multiplied by `tint`.
  void draw(const Sprite& sprite, Point centre, double radius, Colour tint = white);

  /// Pixel for pixel.
  void paste(const Bitmap& bitmap, Point top_left, Colour tint = white);

  /// Stretched over `box`, then turned clockwise about its centre: for things in flight.
  void paste_turned(const Bitmap& bitmap, Box box, double radians, Colour tint = white);

  /// One line of UTF-8. `anchor` is half way up the line, at the side that the style aligns.
  void write(const std::string& text, Point anchor, const TextStyle& style);

  /// The same, in smaller letters if it would be wider than `width`.
  void write_within(double width, const std::string& text, Point anchor, TextStyle style);
  [[nodiscard]] double width_of(const std::string& text, const TextStyle& style);

  /// Where the text's last character ends: from 0 at its left to 1 at its right.
  [[nodiscard]] double caret_of(const std::string& text, const TextStyle& style);

 private:
  /// What an image is made from: a sprite's function, variant and size; a bitmap's size and name;
  /// or a text's size, weight, colour and characters.
  using Key = std::variant<std::tuple<std::uintptr_t, int, int>, std::tuple<int, int, std::string>,
                           std::tuple<int, bool, int, std::string>>;

  /// Each makes its image at the first call, and keeps it.
  const Image& image_of(const Sprite& sprite, double pixel_radius);
  const Image& image_of(const Bitmap& bitmap);
  const Image& image_of(const std::string& text, const TextStyle& style);

  SDL_Renderer* renderer_;
  std::map<Key, std::shared_ptr<Image>> images_;
  Box page_;
  double scale_ = 1;
};

}  // namespace kit
