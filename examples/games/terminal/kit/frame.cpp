#include "terminal/kit/frame.hpp"

#include <algorithm>
#include <cstddef>
#include <span>

#include <utf8.h>

namespace term {
namespace {

/// Joiners, variation selectors and skin tones. Terminals disagree on the width of what they make.
bool alters_width(char32_t character) {
  return character == 0x200D || (character >= 0xFE00 && character <= 0xFE0F) ||
         (character >= 0x1F3FB && character <= 0x1F3FF);
}

std::size_t index_in(Size size, int x, int y) {
  return static_cast<std::size_t>(y) * static_cast<std::size_t>(size.width) +
         static_cast<std::size_t>(x);
}

std::string text_of(std::span<const Glyph> glyphs) {
  std::u32string characters;
  for (const Glyph& glyph : glyphs) {
    if (glyph.character != 0) characters += glyph.character;
    if (glyph.mark != 0) characters += glyph.mark;
  }
  return utf8::utf32to8(characters);
}

/// How many of the glyphs fit `width` columns without halving a wide character.
std::size_t fitting(std::span<const Glyph> glyphs, int width) {
  const auto room = static_cast<std::size_t>(std::max(width, 0));
  if (glyphs.size() <= room) return glyphs.size();
  return glyphs[room].character == 0 ? room - 1 : room;
}

}  // namespace

int measure_ascii(char32_t character) { return character >= U' ' && character <= U'~' ? 1 : -1; }

Frame::Frame(Size size, Measure measure)
    : size_(size), measure_(measure), glyphs_(index_in(size, 0, size.height)) {}

const Glyph& Frame::at(int x, int y) const { return glyphs_[index_in(size_, x, y)]; }

std::vector<Glyph> Frame::shape(std::string_view text) const {
  std::vector<Glyph> glyphs;
  std::size_t base = 0;
  for (const char32_t character : utf8::utf8to32(utf8::replace_invalid(std::string{text}))) {
    if (alters_width(character)) continue;
    const int width = measure_(character);
    if (width == 0) {
      if (!glyphs.empty() && glyphs[base].mark == 0) glyphs[base].mark = character;
      continue;
    }
    base = glyphs.size();
    glyphs.push_back({.character = width < 0 ? U'?' : character});
    if (width == 2) glyphs.push_back({.character = 0});
  }
  return glyphs;
}

int Frame::columns(std::string_view text) const { return static_cast<int>(shape(text).size()); }

std::string Frame::fitted(std::string_view text, int width) const {
  std::vector<Glyph> glyphs = shape(text);
  glyphs.resize(fitting(glyphs, width));
  glyphs.resize(static_cast<std::size_t>(std::max(width, 0)));
  return text_of(glyphs);
}

std::vector<std::string> Frame::wrapped(std::string_view text, int width) const {
  const std::vector<Glyph> glyphs = shape(text);
  std::vector<std::string> lines;
  for (std::span<const Glyph> rest{glyphs}; !rest.empty();) {
    std::size_t end = fitting(rest, std::max(width, 2));
    if (end < rest.size()) {
      std::size_t space = end;
      while (space > 0 && rest[space].character != U' ') --space;
      if (space > 0) end = space;
    }
    lines.push_back(text_of(rest.first(end)));
    while (end < rest.size() && rest[end].character == U' ') ++end;
    rest = rest.subspan(end);
  }
  return lines;
}

void Frame::put(int x, int y, Glyph glyph) {
  // Half of a wide character can't stay.
  const std::size_t index = index_in(size_, x, y);
  if (glyphs_[index].character == 0) glyphs_[index - 1] = {};
  if (x + 1 < size_.width && glyphs_[index + 1].character == 0) glyphs_[index + 1] = {};
  glyphs_[index] = glyph;
}

void Frame::write(int x, int y, std::string_view text, Style style) {
  if (x < 0 || y < 0 || y >= size_.height) return;
  std::vector<Glyph> glyphs = shape(text);
  glyphs.resize(fitting(glyphs, size_.width - x));
  for (const Glyph& glyph : glyphs) put(x++, y, {glyph.character, glyph.mark, style});
}

void Frame::write_centred(int y, std::string_view text, Style style) {
  write(std::max((size_.width - columns(text)) / 2, 0), y, text, style);
}

}  // namespace term
