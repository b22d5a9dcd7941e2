#include "sdl/kit/painter.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <utility>

#include "sdl/kit/sdl.hpp"
#include "sdl/kit/text.hpp"

namespace kit {

struct Image {
  Owned<SDL_Texture> texture;  ///< Null for a text that can't be drawn.
  int width = 0;
  int height = 0;
  int edition = 0;
  double caret = 1;
  bool in_use = true;  ///< Whether it was drawn since the last resize.
};

namespace {

int rounded(double value) { return static_cast<int>(std::lround(value)); }

/// Rounds each edge by itself, so that boxes that touch still touch.
SDL_Rect to_pixels(Box box, double scale) {
  const int left = rounded(box.left * scale);
  const int top = rounded(box.top * scale);
  return {left, top, rounded(box.right() * scale) - left, rounded(box.bottom() * scale) - top};
}

void set_colour(SDL_Renderer* renderer, Colour colour) {
  SDL_SetRenderDrawBlendMode(renderer, colour.alpha < 1 ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
  SDL_SetRenderDrawColor(renderer, to_byte(colour.red), to_byte(colour.green), to_byte(colour.blue),
                         to_byte(colour.alpha));
}

SDL_Texture* tinted(const Image& image, Colour tint) {
  SDL_Texture* const texture = image.texture.get();
  SDL_SetTextureColorMod(texture, to_byte(tint.red), to_byte(tint.green), to_byte(tint.blue));
  SDL_SetTextureAlphaMod(texture, to_byte(tint.alpha));
  return texture;
}

void copy(SDL_Renderer* renderer, const Image& image, SDL_Rect part, SDL_Point to, Colour tint) {
  const SDL_Rect target{to.x, to.y, part.w, part.h};
  SDL_RenderCopy(renderer, tinted(image, tint), &part, &target);
}

void copy(SDL_Renderer* renderer, const Image& image, SDL_Point to, Colour tint) {
  copy(renderer, image, {0, 0, image.width, image.height}, to, tint);
}

/// With a clear pixel all round, without which a turned texture has jagged edges.
Bitmap with_margin(const Bitmap& bitmap) {
  const auto paint = [bitmap] {
    const std::vector<std::uint8_t> inner = bitmap.paint();
    const std::ptrdiff_t row = std::ptrdiff_t{4} * bitmap.width;
    std::vector<std::uint8_t> outer(static_cast<std::size_t>((row + 8) * (bitmap.height + 2)));
    for (int y = 0; y < bitmap.height; ++y) {
      std::copy_n(inner.begin() + y * row, row, outer.begin() + (y + 1) * (row + 8) + 4);
    }
    return outer;
  };
  return {bitmap.name + " with margin", bitmap.width + 2, bitmap.height + 2, paint, bitmap.edition};
}

std::shared_ptr<Image> image_from(SDL_Renderer* renderer, std::vector<std::uint8_t> bytes,
                                  int width, int height) {
  const Owned<SDL_Surface> surface = surface_over(bytes, width, height);
  Owned<SDL_Texture> texture = own(SDL_CreateTextureFromSurface(renderer, surface.get()),
                                   SDL_DestroyTexture, "make a texture");
  SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeLinear);
  return std::make_shared<Image>(Image{std::move(texture), width, height});
}

constexpr Sprite plain_disc{[](Canvas& canvas, int) { canvas.fill(disc({}, 1), white); }};

}  // namespace

const Image& Painter::image_of(const Sprite& sprite, double pixel_radius) {
  constexpr double steps_per_pixel = 4;
  const int steps = std::max(rounded(pixel_radius * steps_per_pixel), 1);
  auto& image =
      images_[std::tuple{reinterpret_cast<std::uintptr_t>(sprite.paint), sprite.variant, steps}];
  if (!image) {
    Canvas canvas{steps / steps_per_pixel};
    sprite.paint(canvas, sprite.variant);
    const int side = Canvas::side_for(steps / steps_per_pixel);
    image = image_from(renderer_, canvas.bytes(), side, side);
  }
  image->in_use = true;
  return *image;
}

const Image& Painter::image_of(const Bitmap& bitmap) {
  auto& image = images_[std::tuple{bitmap.width, bitmap.height, bitmap.name}];
  if (!image || image->edition != bitmap.edition) {
    image = image_from(renderer_, bitmap.paint(), bitmap.width, bitmap.height);
    image->edition = bitmap.edition;
  }
  image->in_use = true;
  return *image;
}

// The colour is part of the image, since a tint would change an emoji too.
const Image& Painter::image_of(const std::string& text, const TextStyle& style) {
  const Font font{std::max(rounded(style.size * scale_), 4), style.bold, style.colour};
  auto& image = images_[std::tuple{font.pixels, font.bold, hex_of(font.colour), text}];
  if (!image) {
    const auto [line, caret] = render_text(text, font);
    // A renderer refuses a texture that is too wide.
    SDL_Texture* const texture =
        line ? SDL_CreateTextureFromSurface(renderer_, line.get()) : nullptr;
    image = std::make_shared<Image>(
        Image{{texture, SDL_DestroyTexture}, line ? line->w : 0, line ? line->h : 0, 0, caret});
  }
  image->in_use = true;
  return *image;
}

void Painter::begin_frame() {
  int width = 0;
  int height = 0;
  SDL_GetRendererOutputSize(renderer_, &width, &height);
  const double scale = std::max(std::min(width / least_page.x, height / least_page.y), 0.01);

  constexpr std::size_t most_textures = 2000;
  const Box page{0, 0, width / scale, height / scale};
  if (scale != scale_ || page != page_) {
    // A small resize may leave the images in use as they are.
    std::erase_if(images_, [](const auto& entry) {
      return !entry.second || !std::exchange(entry.second->in_use, false);
    });
  }
  if (images_.size() > most_textures) forget_textures();
  scale_ = scale;
  page_ = page;

  set_colour(renderer_, theme::background);
  SDL_RenderClear(renderer_);
}

double Painter::whole_pixels(double length) const { return std::floor(length * scale_) / scale_; }

void Painter::clip(std::optional<Box> box) {
  const SDL_Rect area = to_pixels(box.value_or(page_), scale_);
  SDL_RenderSetClipRect(renderer_, box ? &area : nullptr);
}

void Painter::fill(Box box, Colour colour, double corner_radius) {
  const auto [x, y, width, height] = to_pixels(box, scale_);
  const int corner = std::min({rounded(corner_radius * scale_), width / 2, height / 2});
  set_colour(renderer_, colour);
  for (const SDL_Rect band : {SDL_Rect{x + corner, y, width - 2 * corner, corner},
                              {x, y + corner, width, height - 2 * corner},
                              {x + corner, y + height - corner, width - 2 * corner, corner}}) {
    if (band.w > 0 && band.h > 0) SDL_RenderFillRect(renderer_, &band);
  }
  if (corner <= 0) return;

  const Image& round = image_of(plain_disc, corner);
  for (const int right : {0, 1}) {
    for (const int lower : {0, 1}) {
      copy(renderer_, round, {right * corner, lower * corner, corner, corner},
           {x + right * (width - corner), y + lower * (height - corner)}, colour);
    }
  }
}

void Painter::draw(const Sprite& sprite, Point centre, double radius, Colour tint) {
  const Image& image = image_of(sprite, radius * scale_);
  copy(
      renderer_, image,
      {rounded(centre.x * scale_) - image.width / 2, rounded(centre.y * scale_) - image.height / 2},
      tint);
}

void Painter::paste(const Bitmap& bitmap, Point top_left, Colour tint) {
  copy(renderer_, image_of(bitmap), {rounded(top_left.x * scale_), rounded(top_left.y * scale_)},
       tint);
}

void Painter::paste_turned(const Bitmap& bitmap, Box box, double radians, Colour tint) {
  const SDL_Rect target = to_pixels(box.grown(1 / scale_), scale_);
  if (target.w <= 0 || target.h <= 0) return;
  SDL_RenderCopyEx(renderer_, tinted(image_of(with_margin(bitmap)), tint), nullptr, &target,
                   radians * 180 / std::numbers::pi, nullptr, SDL_FLIP_NONE);
}

void Painter::write(const std::string& text, Point anchor, const TextStyle& style) {
  const Image& image = image_of(text, style);
  if (!image.texture) return;
  const int before_anchor = image.width * static_cast<int>(style.align) / 2;
  copy(renderer_, image,
       {rounded(anchor.x * scale_) - before_anchor, rounded(anchor.y * scale_) - image.height / 2},
       white.faded(style.colour.alpha));
}

void Painter::write_within(double width, const std::string& text, Point anchor, TextStyle style) {
  const double natural = width_of(text, style);
  if (natural > width) style.size = whole_pixels(style.size * std::max(width / natural, 0.25));
  write(text, anchor, style);
}

double Painter::width_of(const std::string& text, const TextStyle& style) {
  return image_of(text, style).width / scale_;
}

double Painter::caret_of(const std::string& text, const TextStyle& style) {
  return image_of(text, style).caret;
}

}  // namespace kit
