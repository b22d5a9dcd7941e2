#include "sdl/kit/text.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <pango/pangocairo.h>
#include <utf8.h>

namespace kit {
namespace {

/// Cairo multiplies a colour by its alpha, and SDL does not.
void unpremultiply(SDL_Surface& surface) {
  std::for_each_n(static_cast<Uint32*>(surface.pixels), surface.w * surface.h, [](Uint32& pixel) {
    const Uint32 alpha = pixel >> 24;
    const auto part = [&](int shift) { return (pixel >> shift & 255) * 255 / alpha << shift; };
    if (alpha != 0) pixel = alpha << 24 | part(16) | part(8) | part(0);
  });
}

void set_text(PangoLayout* layout, const std::string& text, Font font) {
  const std::string name =
      fmt::format("DejaVu Sans, sans-serif {}{}px", font.bold ? "Bold " : "", font.pixels);
  const Owned<PangoFontDescription> description{pango_font_description_from_string(name.c_str()),
                                                pango_font_description_free};
  pango_layout_set_font_description(layout, description.get());
  // A Hebrew name is laid out from the right, but not an English sentence that begins with one.
  const bool english =
      std::any_of(text.begin(), text.end(), [](char c) { return g_ascii_isalpha(c); });
  pango_layout_set_auto_dir(layout, english ? FALSE : TRUE);
  PangoContext* const context = pango_layout_get_context(layout);
  pango_context_set_base_dir(context, PANGO_DIRECTION_LTR);
  // The desktop may ask for subpixels, which would leave coloured fringes on a clear ground.
  const Owned<cairo_font_options_t> options{cairo_font_options_create(),
                                            cairo_font_options_destroy};
  cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options(context, options.get());
  pango_context_set_round_glyph_positions(context, FALSE);
  pango_layout_set_text(layout, text.c_str(), -1);
}

}  // namespace

TextImage render_text(std::string text, Font font) {
  text = utf8::replace_invalid(text);
  // Pango would draw a dotted circle under a mark that stands alone.
  const std::u32string characters = utf8::utf8to32(text);
  if (std::all_of(characters.begin(), characters.end(), g_unichar_iszerowidth))
    return {{nullptr, SDL_FreeSurface}};

  const Owned<void> context{pango_font_map_create_context(pango_cairo_font_map_get_default()),
                            g_object_unref};
  PangoLayout* const layout = pango_layout_new(static_cast<PangoContext*>(context.get()));
  const Owned<void> layout_owner{layout, g_object_unref};
  set_text(layout, text, font);
  int width = 0;
  int height = 0;
  pango_layout_get_pixel_size(layout, &width, &height);
  Owned<SDL_Surface> surface{
      SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888),
      SDL_FreeSurface};
  if (!surface || width == 0) return {{nullptr, SDL_FreeSurface}};

  const Owned<cairo_surface_t> target{
      cairo_image_surface_create_for_data(static_cast<unsigned char*>(surface->pixels),
                                          CAIRO_FORMAT_ARGB32, width, height, surface->pitch),
      cairo_surface_destroy};
  const Owned<cairo_t> pen{cairo_create(target.get()), cairo_destroy};
  cairo_set_source_rgb(pen.get(), font.colour.red, font.colour.green, font.colour.blue);
  pango_cairo_show_layout(pen.get(), layout);
  cairo_surface_flush(target.get());
  unpremultiply(*surface);

  const auto last = g_utf8_prev_char(text.data() + text.size()) - text.data();
  int caret = 0;
  pango_layout_index_to_line_x(layout, static_cast<int>(last), /*trailing=*/TRUE, nullptr, &caret);
  return {std::move(surface), pango_units_to_double(caret) / width};
}

}  // namespace kit
