#include "terminal/vanix/art.hpp"

#include <string>

namespace vanix {
namespace {

constexpr Art emoji_art{.heads = {"🐸", "🐳", "🦊", "🐙", "🐼"},
                        .bodies = {"🟢", "🔷", "🟧", "💜", "⭐"},
                        .crash = "💥",
                        .food = "🍎",
                        .gold = "🍋",
                        .dropping = "💩",
                        .wall = "🧱",
                        .portal = "🌀",
                        .solid = {"─", "│", "┌", "┐", "└", "┘"},
                        .open = {"·", "·", "·", "·", "·", "·"},
                        .meter = "█"};

constexpr Art ascii_art{.heads = {"@@", "&&", "AA", "BB", "CC"},
                        .bodies = {"[]", "()", "aa", "bb", "cc"},
                        .crash = "XX",
                        .food = "<>",
                        .gold = "$$",
                        .dropping = "%%",
                        .wall = "##",
                        .portal = "{}",
                        .solid = {"-", "|", "+", "+", "+", "+"},
                        .open = {".", ":", ".", ".", ":", ":"},
                        .meter = "="};

}  // namespace

const Art& art_for(term::Measure measure) {
  // The green circle is as new as any of them.
  return measure(U'🐸') == 2 && measure(U'🟢') == 2 ? emoji_art : ascii_art;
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
