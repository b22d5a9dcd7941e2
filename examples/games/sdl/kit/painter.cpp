#include "sdl/kit/painter.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <map>
#include <numbers>
#include <tuple>
#include <utility>

#include <SDL_ttf.h>
#include <utf8.h>

#include "sdl/kit/sdl.hpp"
#include "sdl/kit/system_text.hpp"
#include "sdl/kit/text.hpp"

namespace kit {

struct Image {
  Owned<SDL_Texture> texture;
  int width;
  int height;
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

/// Whether the font has each character, and none is of a script whose letters join or run
/// leftwards.
bool is_plain_in(TTF_Font* font, const std::string& text) {
  const std::u32string characters = utf8::utf8to32(utf8::replace_invalid(text));
  return std::all_of(characters.begin(), characters.end(), [font](char32_t character) {
    const bool simple = character < 0x590 || (character >= 0x1e00 && character < 0xfb1d);
    return simple && TTF_GlyphIsProvided32(font, character) != 0;
  });
}

constexpr Sprite plain_disc{"disc", [](Canvas& canvas, int) { canvas.fill(disc({}, 1), white); }};

}  // namespace

/// Makes the textures of sprites and text, and keeps them.
class Painter::Textures {
 public:
  explicit Textures(SDL_Renderer* renderer) : renderer_(renderer) {
    require(TTF_Init() == 0, "start SDL_ttf");
  }

  const Image& of(const Sprite& sprite, double radius) {
    constexpr double steps_per_pixel = 4;
    const int steps = std::max(rounded(radius * steps_per_pixel), 1);
    Key key{sprite.name, sprite.variant, steps};
    if (const auto found = sprites_.find(key); found != sprites_.end()) return found->second;

    Canvas canvas{steps / steps_per_pixel};
    sprite.paint(canvas, sprite.variant);
    Image image = upload(canvas.bytes(), canvas.width(), canvas.height());
    return sprites_.emplace(std::move(key), std::move(image)).first->second;
  }

  const Image& of(const Bitmap& bitmap) {
    Key key{bitmap.name, bitmap.width, bitmap.height};
    auto found = bitmaps_.find(key);
    if (found == bitmaps_.end() || found->second.edition != bitmap.edition) {
      Image image = upload(bitmap.paint(), bitmap.width, bitmap.height);
      SDL_SetTextureScaleMode(image.texture.get(), SDL_ScaleModeLinear);
      found =
          bitmaps_.insert_or_assign(std::move(key), KeptBitmap{std::move(image), bitmap.edition})
              .first;
    }
    found->second.in_use = true;
    return found->second.image;
  }

  const Image& of(const std::string& text, bool bold, double size) {
    const int pixels = std::max(rounded(size), 4);
    Key key{text, static_cast<int>(bold), pixels};
    if (const auto found = texts_.find(key); found != texts_.end()) return found->second;

    TTF_Font* const own_font = font(bold, pixels);
    SDL_Surface* line = is_plain_in(own_font, text) ? nullptr : system_text(text, bold, pixels);
    if (line == nullptr)
      line = TTF_RenderUTF8_Blended(own_font, text.c_str(), {255, 255, 255, 255});
    // SDL_ttf refuses a text of no width, and a renderer refuses a texture that is too wide.
    const Owned<SDL_Surface> surface{line, SDL_FreeSurface};
    Image image{{line == nullptr ? nullptr : SDL_CreateTextureFromSurface(renderer_, line),
                 SDL_DestroyTexture},
                line == nullptr ? 0 : line->w,
                line == nullptr ? 0 : line->h};
    return texts_.emplace(std::move(key), std::move(image)).first->second;
  }

  [[nodiscard]] std::size_t size() const {
    return sprites_.size() + bitmaps_.size() + texts_.size();
  }

  /// Keeps only the bitmaps drawn since the last call, which a small resize may leave as they are.
  void thin_out() {
    sprites_.clear();
    texts_.clear();
    fonts_.clear();
    std::erase_if(bitmaps_, [](const auto& entry) { return !entry.second.in_use; });
    for (auto& [key, kept] : bitmaps_) kept.in_use = false;
  }

  void clear() {
    bitmaps_.clear();
    thin_out();
  }

 private:
  using Key = std::tuple<std::string, int, int>;

  struct KeptBitmap {
    Image image;
    int edition;
    bool in_use = true;
  };

  Image upload(std::vector<std::uint8_t> bytes, int width, int height) {
    const Owned<SDL_Surface> surface = surface_over(bytes, width, height);
    return {own(SDL_CreateTextureFromSurface(renderer_, surface.get()), SDL_DestroyTexture,
                "make a texture"),
            width, height};
  }

  TTF_Font* font(bool bold, int pixels) {
    const std::pair key{bold, pixels};
    if (const auto found = fonts_.find(key); found != fonts_.end()) return found->second.get();

    const std::string_view file = bold ? bold_font() : regular_font();
    SDL_RWops* const source = SDL_RWFromConstMem(file.data(), static_cast<int>(file.size()));
    Owned<TTF_Font> opened = own(TTF_OpenFontRW(source, 1, pixels), TTF_CloseFont, "read the font");
    TTF_SetFontHinting(opened.get(), TTF_HINTING_LIGHT);
    return fonts_.emplace(key, std::move(opened)).first->second.get();
  }

  Cleanup quit_{TTF_Quit};
  SDL_Renderer* renderer_;
  std::map<std::pair<bool, int>, Owned<TTF_Font>> fonts_;
  std::map<Key, Image> sprites_;
  std::map<Key, KeptBitmap> bitmaps_;
  std::map<Key, Image> texts_;
};

Painter::Painter(SDL_Renderer* renderer)
    : renderer_(renderer), textures_(std::make_unique<Textures>(renderer)) {}

Painter::~Painter() = default;

void Painter::begin_frame() {
  int width = 0;
  int height = 0;
  SDL_GetRendererOutputSize(renderer_, &width, &height);
  const double scale = std::max(std::min(width / least_page.x, height / least_page.y), 0.01);

  constexpr std::size_t most_textures = 2000;
  const Box page{0, 0, width / scale, height / scale};
  if (scale != scale_ || page != page_) textures_->thin_out();
  if (textures_->size() > most_textures) forget_textures();
  scale_ = scale;
  page_ = page;

  set_colour(renderer_, theme::background);
  SDL_RenderClear(renderer_);
}

void Painter::forget_textures() { textures_->clear(); }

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

  const Image& round = textures_->of(plain_disc, corner);
  for (const int right : {0, 1}) {
    for (const int lower : {0, 1}) {
      copy(renderer_, round, {right * corner, lower * corner, corner, corner},
           {x + right * (width - corner), y + lower * (height - corner)}, colour);
    }
  }
}

void Painter::draw(const Sprite& sprite, Point centre, double radius, Colour tint) {
  const Image& image = textures_->of(sprite, radius * scale_);
  copy(
      renderer_, image,
      {rounded(centre.x * scale_) - image.width / 2, rounded(centre.y * scale_) - image.height / 2},
      tint);
}

void Painter::paste(const Bitmap& bitmap, Point top_left, Colour tint) {
  copy(renderer_, textures_->of(bitmap),
       {rounded(top_left.x * scale_), rounded(top_left.y * scale_)}, tint);
}

void Painter::paste_turned(const Bitmap& bitmap, Box box, double radians, Colour tint) {
  const SDL_Rect target = to_pixels(box.grown(1 / scale_), scale_);
  if (target.w <= 0 || target.h <= 0) return;
  SDL_RenderCopyEx(renderer_, tinted(textures_->of(with_margin(bitmap)), tint), nullptr, &target,
                   radians * 180 / std::numbers::pi, nullptr, SDL_FLIP_NONE);
}

void Painter::write(const std::string& text, Point anchor, const TextStyle& style) {
  if (text.empty()) return;
  const Image& image = textures_->of(text, style.bold, style.size * scale_);
  if (!image.texture) return;
  const int before_anchor = image.width * static_cast<int>(style.align) / 2;
  copy(renderer_, image,
       {rounded(anchor.x * scale_) - before_anchor, rounded(anchor.y * scale_) - image.height / 2},
       style.colour);
}

void Painter::write_within(double width, const std::string& text, Point anchor, TextStyle style) {
  const double natural = width_of(text, style);
  if (natural > width) style.size *= std::max(width / natural, 0.25);
  write(text, anchor, style);
}

double Painter::width_of(const std::string& text, const TextStyle& style) {
  return text.empty() ? 0 : textures_->of(text, style.bold, style.size * scale_).width / scale_;
}

}  // namespace kit
