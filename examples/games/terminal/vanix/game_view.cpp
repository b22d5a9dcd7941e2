#include "terminal/vanix/game_view.hpp"

#include <algorithm>
#include <string_view>

#include "terminal/vanix/pages.hpp"

namespace vanix {
namespace {

namespace snake = souiller::snake;
using souiller::Cell;
using term::Colour;

/// With its border.
term::Size board_size(const snake::Rules& rules) { return {2 * rules.width + 2, rules.height + 2}; }

/// Where the top left corner of the border is.
Cell board_corner(const term::Frame& frame, const snake::Rules& rules) {
  const term::Size board = board_size(rules);
  return {(frame.size().width - board.width) / 2, (frame.size().height - board.height) / 2};
}

struct Look {
  std::string_view text;
  term::Style style;
};

Look look_of(const Art& art, const snake::Position& position, Cell cell) {
  switch (position.at(cell)) {
    case snake::Content::head:
      if (position.status() == snake::Status::playing || position.status() == snake::Status::won) {
        return {art.head, {.colour = Colour::green, .bold = true}};
      }
      return {art.crash, {.colour = Colour::red, .bold = true}};
    case snake::Content::body:
      return {art.body, {.colour = Colour::green}};
    case snake::Content::food:
      return {art.food, {.colour = Colour::red, .bold = true}};
    case snake::Content::dropping:
      return {art.dropping, {.colour = Colour::yellow}};
    case snake::Content::wall:
      return {art.wall, {.colour = Colour::cyan}};
    case snake::Content::empty:
      break;
  }
  return {};
}

/// On the bottom border: full after a meal, and shrinking leftwards.
void draw_meter(term::Frame& frame, const Art& art, const snake::Position& position, Cell corner) {
  const snake::Rules& rules = position.rules();
  if (rules.time_limit == 0) return;
  const std::int64_t left = std::min(position.time_left(), rules.time_limit);
  const std::int64_t length = (2 * left * rules.width + rules.time_limit - 1) / rules.time_limit;
  const Colour colour = 4 * left <= rules.time_limit ? Colour::red : Colour::yellow;
  for (int x = 1; x <= length; ++x) {
    frame.write(corner.x + x, corner.y + rules.height + 1, art.meter, {.colour = colour});
  }
}

void draw_heading(term::Frame& frame, int y, int board_width, const Captions& captions) {
  const int left_columns = frame.columns(captions.left) + 2;
  const int wanted = left_columns + frame.columns(captions.right);
  const int width = std::min(std::max(board_width, wanted), frame.size().width);
  const int x = (frame.size().width - width) / 2;
  frame.write(x, y, captions.left, {.bold = true});
  frame.write(x + left_columns + std::max(width - wanted, 0), y, captions.right, hint_style);
}

}  // namespace

term::Size size_for_game(const snake::Rules& rules) {
  const term::Size board = board_size(rules);
  return {std::max(board.width, smallest_screen.width),
          std::max(board.height + 2, smallest_screen.height)};
}

void draw_game(term::Frame& frame, const Art& art, const snake::Position& position,
               const Captions& captions) {
  const snake::Rules& rules = position.rules();
  const term::Size board = board_size(rules);
  const Cell corner = board_corner(frame, rules);
  draw_heading(frame, corner.y - 1, board.width, captions);
  draw_box(frame, corner.x, corner.y, board, rules.wrap ? art.open : art.solid,
           {.colour = Colour::cyan});
  for (int y = 0; y < rules.height; ++y) {
    for (int x = 0; x < rules.width; ++x) {
      const Look look = look_of(art, position, {x, y});
      if (look.text.empty()) continue;
      frame.write(corner.x + 1 + 2 * x, corner.y + 1 + y, look.text, look.style);
    }
  }
  draw_meter(frame, art, position, corner);
  frame.write_centred(corner.y + board.height, captions.keys, hint_style);
}

void draw_dialog(term::Frame& frame, const Art& art, const snake::Position& position,
                 const std::vector<std::string>& lines, const term::Menu& menu) {
  const int menu_rows = menu.items.empty() ? 0 : static_cast<int>(menu.items.size()) + 1;
  const term::Size box{smallest_screen.width - 4, static_cast<int>(lines.size()) + menu_rows + 2};
  const int head = board_corner(frame, position.rules()).y + 1 + position.head().y;
  int y = (frame.size().height - box.height) / 2;
  if (head >= y - 1 && head <= y + box.height) {
    y = 2 * head < frame.size().height ? head + 2 : head - 1 - box.height;
    y = std::clamp(y, 1, frame.size().height - box.height - 1);
  }
  draw_box(frame, (frame.size().width - box.width) / 2, y, box, art.solid, {});
  for (const std::string& line : lines) {
    frame.write_centred(++y, line, &line == lines.data() ? heading_style : term::Style{});
  }
  draw_menu_items(frame, y + 2, menu);
}

}  // namespace vanix
