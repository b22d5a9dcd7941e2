#include "terminal/vanix/game_view.hpp"

#include <algorithm>
#include <string_view>

#include "terminal/vanix/pages.hpp"

namespace vanix {
namespace {

using common::Scene;
using souiller::Cell;
using term::Colour;

/// With its border.
term::Size board_size(const Scene& scene) { return {2 * scene.width + 2, scene.height + 2}; }

/// Where the top left corner of the border is.
Cell board_corner(const term::Frame& frame, const Scene& scene) {
  const term::Size board = board_size(scene);
  return {(frame.size().width - board.width) / 2, (frame.size().height - board.height) / 2};
}

/// On the bottom border: full after a meal, and shrinking leftwards.
void draw_meters(term::Frame& frame, const Art& art, const Scene& scene, Cell corner) {
  int x = corner.x + 1;
  for (const Scene::Meter& meter : scene.meters) {
    const int room = scene.meters.size() == 1 ? 2 * scene.width : scene.width - 1;
    const Colour colour = meter.low() ? Colour::red : Colour::yellow;
    for (int step = 0; step < meter.after * room; ++step) {
      frame.write(x + step, corner.y + scene.height + 1, art.meter, {.colour = colour});
    }
    x += room + 2;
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

term::Size size_for_game(const Scene& scene) {
  const term::Size board = board_size(scene);
  return {std::max(board.width, smallest_screen.width),
          std::max(board.height + 2, smallest_screen.height)};
}

void draw_game(term::Frame& frame, const Art& art, const Scene& scene, const Captions& captions) {
  constexpr std::array colours{Colour::green, Colour::blue, Colour::yellow, Colour::magenta,
                               Colour::usual};
  const term::Size board = board_size(scene);
  const Cell corner = board_corner(frame, scene);
  const auto put = [&](Cell cell, std::string_view text, Colour colour, bool bold = false) {
    frame.write(corner.x + 1 + 2 * cell.x, corner.y + 1 + cell.y, text, {colour, bold});
  };
  draw_heading(frame, corner.y - 1, board.width, captions);
  draw_box(frame, corner.x, corner.y, board, scene.wrap ? art.open : art.solid,
           {.colour = Colour::cyan});
  for (const Cell wall : scene.walls) put(wall, art.wall, Colour::cyan);
  for (const Scene::Item& item : scene.droppings) put(item.cell, art.dropping, Colour::yellow);
  for (const Scene::Item& item : scene.food) put(item.cell, art.food, Colour::red, true);
  if (const auto& gold = scene.gold) {
    // It blinks when its time is nearly up.
    if (gold->turns_left > 16 || gold->turns_left % 4 != 0)
      put(gold->cell, art.gold, Colour::yellow, true);
  }
  for (const souiller::arena::Portal portal : scene.portals) {
    for (const Cell end : {portal.a, portal.b}) put(end, art.portal, Colour::magenta, true);
  }
  for (const Scene::Snake& snake : scene.snakes) {
    const auto number = static_cast<std::size_t>(snake.number);
    const bool alive = snake.fate == Scene::Fate::alive;
    for (const auto& segment : snake.body)
      put(segment.cell, art.bodies.at(number), colours.at(number));
    put(snake.body.front().cell, alive ? art.heads.at(number) : art.crash,
        alive ? colours.at(number) : Colour::red, true);
  }
  draw_meters(frame, art, scene, corner);
  if (!captions.banner.empty())
    frame.write_centred(corner.y, "  " + captions.banner + "  ", {.bold = true, .reversed = true});
  for (const Scene::Snake& snake : scene.snakes) {
    if (snake.aim == souiller::snake::Input::none) continue;
    put(common::cell_beside(snake.body.front().cell, snake.aim),
        art.arrows.at(static_cast<std::size_t>(snake.aim)), Colour::usual, true);
  }
  frame.write_centred(corner.y + board.height, captions.keys, hint_style);
}

void draw_dialog(term::Frame& frame, const Art& art, const Scene& scene,
                 const std::vector<std::string>& lines, const common::Menu& menu) {
  const int menu_rows = menu.items.empty() ? 0 : static_cast<int>(menu.items.size()) + 1;
  const term::Size box{smallest_screen.width, static_cast<int>(lines.size()) + menu_rows + 2};
  const int head =
      scene.snakes.empty() ? -2 : board_corner(frame, scene).y + 1 + scene.snakes[0].body[0].cell.y;
  int y = (frame.size().height - box.height) / 2;
  if (head >= y - 1 && head <= y + box.height) {
    y = 2 * head < frame.size().height ? head + 2 : head - 1 - box.height;
    y = std::max(std::min(y, frame.size().height - box.height - 2), 1);
  }
  draw_box(frame, (frame.size().width - box.width) / 2, y, box, art.solid, {});
  for (const std::string& line : lines) {
    frame.write_centred(++y, line, &line == lines.data() ? heading_style : term::Style{});
  }
  draw_menu_items(frame, y + 2, menu);
}

}  // namespace vanix
