#include "sdl/kit/system_text.hpp"

#ifdef SOUILLER_HAS_PANGO

#include <algorithm>

#include <pango/pangocairo.h>
#include <utf8.h>

namespace kit {

SDL_Surface* system_text(const std::string& text, bool bold, int pixels) {
  const Owned<void> context{pango_font_map_create_context(pango_cairo_font_map_get_default()),
                            g_object_unref};
  PangoLayout* const layout = pango_layout_new(static_cast<PangoContext*>(context.get()));
  const Owned<void> layout_owner{layout, g_object_unref};
  const std::string name = std::string{"DejaVu Sans, sans-serif "} + (bold ? "Bold " : "") +
                           std::to_string(pixels) + "px";
  const Owned<PangoFontDescription> font{pango_font_description_from_string(name.c_str()),
                                         pango_font_description_free};
  pango_layout_set_font_description(layout, font.get());
  // Or an English sentence that begins with a Hebrew name would be laid out from the right.
  pango_layout_set_auto_dir(layout, FALSE);
  pango_context_set_base_dir(pango_layout_get_context(layout), PANGO_DIRECTION_LTR);
  // Pango would draw a dotted circle under a mark that stands alone.
  const std::u32string characters = utf8::utf8to32(utf8::replace_invalid(text));
  const bool is_blank = std::all_of(characters.begin(), characters.end(), g_unichar_iszerowidth);
  pango_layout_set_text(layout, is_blank ? "" : text.c_str(), -1);

  int width = 0;
  int height = 0;
  pango_layout_get_pixel_size(layout, &width, &height);
  SDL_Surface* const surface = SDL_CreateRGBSurfaceWithFormat(
      0, std::max(width, 1), std::max(height, 1), 32, SDL_PIXELFORMAT_ARGB8888);
  if (surface == nullptr) return nullptr;
  const Owned<cairo_surface_t> target{
      cairo_image_surface_create_for_data(static_cast<unsigned char*>(surface->pixels),
                                          CAIRO_FORMAT_ARGB32, surface->w, surface->h,
                                          surface->pitch),
      cairo_surface_destroy};
  const Owned<cairo_t> pen{cairo_create(target.get()), cairo_destroy};
  pango_cairo_show_layout(pen.get(), layout);
  cairo_surface_flush(target.get());
  // Only the coverage counts: the painter gives the colour.
  auto* const first = static_cast<Uint32*>(surface->pixels);
  std::for_each_n(first, surface->w * surface->h, [](Uint32& pixel) { pixel |= 0xffffff; });
  return surface;
}

}  // namespace kit

#else

SDL_Surface* kit::system_text(const std::string& /*text*/, bool /*bold*/, int /*pixels*/) {
  return nullptr;
}

#endif
