#include "sdl/kit/text.hpp"

#include <algorithm>
#include <string_view>

#include <SDL_ttf.h>
#include <fmt/ranges.h>
#include <utf8.h>

#include "embedded_fonts.hpp"

namespace kit {
namespace {

Owned<TTF_Font> open_font(Font font) {
  static const std::string regular = fmt::to_string(fmt::join(regular_font_pieces, ""));
  static const std::string bold = fmt::to_string(fmt::join(bold_font_pieces, ""));
  const std::string& file = font.bold ? bold : regular;
  SDL_RWops* const source = SDL_RWFromConstMem(file.data(), static_cast<int>(file.size()));
  return own(TTF_OpenFontRW(source, 1, font.pixels), TTF_CloseFont, "read the font");
}

/// Whether the font has each character, and none is an emoji or of a script whose letters join or
/// run leftwards.
[[maybe_unused]] bool is_plain_in(TTF_Font* font, const std::string& text) {
  const std::u32string characters = utf8::utf8to32(text);
  return std::all_of(characters.begin(), characters.end(), [font](char32_t character) {
    const bool simple = character < 0x590 || (character >= 0x1e00 && character < 0x2300);
    return simple && TTF_GlyphIsProvided32(font, character) != 0;
  });
}

}  // namespace

TextImage render_text(const std::string& text, Font font) {
  require(TTF_Init() == 0, "start SDL_ttf");
  const Cleanup quit{TTF_Quit};
  const Owned<TTF_Font> built_in = open_font(font);
#ifdef SOUILLER_HAS_PANGO
  const std::string valid = utf8::replace_invalid(text);
  if (!is_plain_in(built_in.get(), valid)) return system_text(valid, font);
#endif
  TTF_SetFontHinting(built_in.get(), TTF_HINTING_LIGHT);
  const SDL_Color ink{to_byte(font.colour.red), to_byte(font.colour.green),
                      to_byte(font.colour.blue), 255};
  return {{TTF_RenderUTF8_Blended(built_in.get(), text.c_str(), ink), SDL_FreeSurface}};
}

}  // namespace kit
