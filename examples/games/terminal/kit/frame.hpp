// A screenful of characters, drawn in memory and then handed to a terminal.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace term {

/// In columns and rows.
struct Size {
  int width = 0;
  int height = 0;

  friend bool operator==(Size, Size) = default;
};

/// The values are ANSI's: bit 0 is red, bit 1 green and bit 2 blue. `usual` is the terminal's own.
enum class Colour : std::uint8_t { usual, red, green, yellow, blue, magenta, cyan };

struct Style {
  Colour colour = Colour::usual;
  bool bold = false;
  bool reversed = false;

  friend bool operator==(Style, Style) = default;
};

/// What one column holds.
struct Glyph {
  char32_t character = U' ';  ///< 0 in the right half of a wide character.
  char32_t mark = 0;          ///< An accent that combines with it, if any.
  Style style{};

  friend bool operator==(Glyph, Glyph) = default;
};

/// The columns that a terminal gives a character: 0 if it combines, and -1 if it can't be shown.
using Measure = int (*)(char32_t character);

/// Shows printable ASCII and nothing else.
[[nodiscard]] int measure_ascii(char32_t character);

/// Text is UTF-8. What can't be shown becomes '?', and what lies outside the frame is left out.
class Frame {
 public:
  Frame(Size size, Measure measure);

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] const Glyph& at(int x, int y) const;

  /// The columns that `text` takes.
  [[nodiscard]] int columns(std::string_view text) const;

  /// `text` cut, or padded with spaces, to exactly `width` columns.
  [[nodiscard]] std::string fitted(std::string_view text, int width) const;

  /// `text` as lines of at most `width` columns, broken between words where it can be.
  [[nodiscard]] std::vector<std::string> wrapped(std::string_view text, int width) const;

  void write(int x, int y, std::string_view text, Style style = {});
  void write_centred(int y, std::string_view text, Style style = {});

 private:
  [[nodiscard]] std::vector<Glyph> shape(std::string_view text) const;
  void put(int x, int y, Glyph glyph);

  Size size_;
  Measure measure_;
  std::vector<Glyph> glyphs_;
};

}  // namespace term
