#include "sdl/souiller/countdown_view.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace game {

using kit::Box;
using kit::Point;

Box free_box_near(Box wanted, Box page, const std::vector<Box>& taken) {
  const auto moved = [&](Point offset) {
    return Box{std::max(std::min(wanted.left + offset.x, page.right() - wanted.width), page.left),
               std::max(std::min(wanted.top + offset.y, page.bottom() - wanted.height), page.top),
               wanted.width, wanted.height};
  };
  for (int distance = 0; distance < 400; distance += 8) {
    for (int eighths = 0; eighths < 8; ++eighths) {
      const double angle = eighths * std::numbers::pi / 4;
      const Box box = moved(Point{std::sin(angle), -std::cos(angle)} * distance);
      const auto is_covered = [&](Box other) {
        return box.left < other.right() && other.left < box.right() && box.top < other.bottom() &&
               other.top < box.bottom();
      };
      if (std::none_of(taken.begin(), taken.end(), is_covered)) return box;
    }
  }
  return moved({});
}

void draw_countdown(kit::Painter& painter, const BoardView& board, const common::Scene& scene,
                    const common::Play& play) {
  std::vector<Box> taken{{0, 0, painter.page().width, board.box().top}};  // The header.
  for (const common::Scene::Snake& shown : scene.snakes) {
    for (const snake::Segment& segment : shown.body)
      taken.push_back(board.box_of(centre_of(segment.cell)));
    // Room for an arrow at any side, so that no label jumps when a player turns it.
    const Point head = centre_of(shown.body.front().cell);
    if (shown.aim == snake::Input::none) continue;
    taken.push_back(board.box_of(head).grown(board.box_of(head).width));
    board.draw({art::arrow(shown.aim), head + offset_of(shown.aim) * 1.05, 0.5});
  }
  const auto draw_label = [&](const std::string& text, Point centre, const kit::TextStyle& style) {
    const Box wanted =
        Box::around(centre, painter.width_of(text, style) + style.size, style.size * 1.6);
    const Box plate = taken.emplace_back(free_box_near(wanted, painter.page(), taken));
    painter.fill(plate, kit::theme::background.faded(0.7), style.size / 3);
    painter.write(text, plate.centre(), style);
  };
  const std::vector<common::Standing>& standings = play.report().standings;
  for (const common::Scene::Snake& shown : scene.snakes) {
    if (standings.size() < 2) break;
    const auto number = static_cast<std::size_t>(shown.number);
    std::string name = standings[number].name;
    if (scene.players == 2 && number < 2) name += number == 0 ? ": WASD" : ": arrows";
    draw_label(name, board.to_page(centre_of(shown.body.front().cell)),
               {17, art::looks.at(number).skin, true});
  }
  draw_label(play.banner(), {board.box().centre().x, board.box().top + 64},
             {44, kit::theme::text, true});
}

}  // namespace game
