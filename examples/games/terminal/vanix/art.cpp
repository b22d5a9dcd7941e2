#include "terminal/vanix/art.hpp"

#include <string>

#include "terminal/kit/utf8.hpp"

namespace vanix {
namespace {

constexpr Art emoji_art{.head = "🐸",
                        .crash = "💥",
                        .body = "🟢",
                        .food = "🍎",
                        .dropping = "💩",
                        .wall = "🧱",
                        .solid = {"─", "│", "┌", "┐", "└", "┘"},
                        .open = {"·", "·", "·", "·", "·", "·"},
                        .meter = "█"};

constexpr Art ascii_art{.head = "@@",
                        .crash = "XX",
                        .body = "[]",
                        .food = "<>",
                        .dropping = "%%",
                        .wall = "##",
                        .solid = {"-", "|", "+", "+", "+", "+"},
                        .open = {".", ":", ".", ".", ":", ":"},
                        .meter = "="};

}  // namespace

const Art& art_for(term::Measure measure) {
  const Art& art = emoji_art;
  for (const auto cell : {art.head, art.crash, art.body, art.food, art.dropping, art.wall}) {
    if (measure(term::from_utf8(cell).front()) != 2) return ascii_art;
  }
  return art;
}

void draw_box(term::Frame& frame, int left, int top, term::Size size, const Lines& lines,
              term::Style style) {
  const auto draw_row = [&](int y, std::string_view first, std::string_view middle,
                            std::string_view last) {
    std::string row{first};
    for (int x = 2; x < size.width; ++x) row += middle;
    frame.write(left, y, row.append(last), middle == " " ? term::Style{} : style);
    frame.write(left, y, first, style);
    frame.write(left + size.width - 1, y, last, style);
  };
  const int bottom = top + size.height - 1;
  draw_row(top, lines.top_left, lines.across, lines.top_right);
  for (int y = top + 1; y < bottom; ++y) draw_row(y, lines.down, " ", lines.down);
  draw_row(bottom, lines.bottom_left, lines.across, lines.bottom_right);
}

}  // namespace vanix
