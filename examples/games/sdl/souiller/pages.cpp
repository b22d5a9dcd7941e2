#include "sdl/souiller/pages.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "common/strings.hpp"
#include "sdl/kit/widgets.hpp"
#include "sdl/souiller/snake_figure.hpp"

namespace game {
namespace {

using kit::Box;
using kit::Painter;
using kit::Point;
namespace theme = kit::theme;

/// The middle of the page, as large as every page is sure to be.
Box stage_of(const Painter& painter) {
  return Box::around(painter.page().centre(), Painter::least_page.x, Painter::least_page.y);
}

/// A chequered lawn that fades towards the middle, where the text is.
void draw_backdrop(Painter& painter) {
  constexpr double side = 48;
  const Box page = painter.page();
  const int columns = static_cast<int>(page.width / side / 2) + 1;
  const int rows = static_cast<int>(page.height / side / 2) + 1;
  for (int y = -rows; y <= rows; ++y) {
    for (int x = -columns; x <= columns; ++x) {
      if ((x + y) % 2 != 0) continue;
      const double out = kit::length({1.0 * x / columns, 0.7 * y / rows});
      painter.fill(Box::around(page.centre() + Point{x * side, y * side}, side, side),
                   mix(theme::background, theme::button, std::clamp(out - 0.4, 0.0, 1.0) * 0.55));
    }
  }
}

/// The game in one line: droppings, the snake, and its next meal.
void draw_mascot(Painter& painter, Point centre) {
  constexpr double cell = 44;
  std::vector<Point> joints{{4.6, -0.1}};
  for (int joint = 0; joint < 10; ++joint) {
    const double angle = 0.85 * std::sin(joint * 1.15 - 0.2);
    joints.push_back(joints.back() + Point{-std::cos(angle), std::sin(angle)});
  }
  const Spine spine{std::move(joints)};
  std::vector<Stamp> stamps = snake_figure(0, spine, {1, 0}, art::Face::tongue_out);
  stamps.push_back({art::apple(), {6.4, -0.15}, 0.62});
  stamps.push_back({art::dropping(), {-4.9, 0.3}, 0.56});
  stamps.push_back({art::dropping(), {-6.4, 0.3}, 0.56});
  for (const Stamp& stamp : stamps) {
    painter.draw(stamp.sprite, centre + stamp.centre * cell, stamp.radius * cell, stamp.tint);
  }
}

/// The menu from `top` down, the help of its selected item, and the keys at the foot of the page.
void draw_menu(Painter& painter, kit::MenuView& menu, double top, double width,
               const std::string& keys) {
  const Box stage = stage_of(painter);
  const double x = stage.centre().x;
  const double height = std::min(menu.natural_height(), stage.bottom() - 98 - top);
  menu.box = {x - width / 2, top, width, height};
  menu.draw(painter);
  painter.write_within(stage.width - 40, menu.menu.items.at(menu.menu.selected).help,
                       {x, top + height + 32}, {19, theme::text});
  painter.write(keys, {x, painter.page().bottom() - 28}, {16, theme::quiet_text});
}

/// A line of the columns' names, and one for each snake.
void draw_standings(Painter& painter, Box row, const common::Report& report) {
  using kit::Align;
  const auto write = [&](const std::string& text, double x, const kit::TextStyle& style) {
    painter.write(text, {row.left + x, row.centre().y}, style);
  };
  write(report.columns[0], 210, {16, theme::quiet_text});
  write(report.columns[1], 290, {16, theme::quiet_text});
  for (const common::Standing& each : report.ranked()) {
    row.top += row.height;
    painter.draw(art::portrait(each.number, each.alive), {row.left + 16, row.centre().y}, 26);
    const kit::Colour skin = art::looks.at(static_cast<std::size_t>(each.number)).skin;
    write(each.name, 44, {20, skin, true, Align::left});
    write(std::to_string(each.counts[0]), 210, {20, theme::text, true});
    write(std::to_string(each.counts[1]), 290, {20, theme::text});
    write(each.fate, 346, {18, theme::text, false, Align::left});
  }
}

}  // namespace

void draw_title_page(Painter& painter, const std::string& question, kit::MenuView& menu,
                     const std::string& keys) {
  const Box stage = stage_of(painter);
  const double x = stage.centre().x;
  draw_backdrop(painter);
  painter.write("Souiller", {x, stage.top + 88}, {104, theme::button, true});
  painter.write("Souiller", {x, stage.top + 82}, {104, theme::text, true});
  draw_mascot(painter, {x, stage.top + 182});
  painter.write_within(stage.width - 40, question, {x, stage.top + 282}, {22, theme::quiet_text});
  draw_menu(painter, menu, stage.top + 316, 380, keys);
}

void draw_list_page(Painter& painter, const std::string& heading, kit::MenuView& menu,
                    const std::string& keys) {
  const Box stage = stage_of(painter);
  draw_backdrop(painter);
  const double top = stage.top + std::max(370 - menu.natural_height() / 2, 124.0);
  painter.write(heading, {stage.centre().x, top - 66}, {52, theme::text, true});
  draw_menu(painter, menu, top, 600, keys);
}

void draw_scores_page(Painter& painter, const common::ScoreTable& table, kit::MenuView& menu,
                      const std::string& keys) {
  constexpr double width = 600;
  constexpr double row_height = 34;
  const Box stage = stage_of(painter);
  const double x = stage.centre().x;
  draw_backdrop(painter);
  painter.write("Scores", {x, stage.top + 58}, {52, theme::text, true});
  painter.write_within(stage.width - 40, table.title, {x, stage.top + 116},
                       {21, theme::quiet_text});
  const Box panel{x - width / 2, stage.top + 146, width,
                  common::entries_per_table * row_height + 20};
  painter.fill(panel, theme::panel, 16);
  std::vector<kit::RankingRow> rows;
  for (const common::Score& score : table.entries)
    rows.push_back({score.name, std::to_string(score.points), score.date});
  if (rows.empty()) {
    painter.write("No scores in this mode yet.", panel.centre(), {22, theme::quiet_text});
  } else {
    kit::draw_ranking(painter, panel.grown(-10), rows);
  }
  draw_menu(painter, menu, panel.bottom() + 16, width, keys);
}

void draw_messages(Painter& painter, std::span<const std::string> messages) {
  constexpr double width = 920;
  constexpr double line_height = 22;
  const double x = painter.page().centre().x;
  double top = 12;
  for (const std::string& message : messages) {
    const std::vector<std::string> lines = common::wrapped(message, 100);
    const Box banner{x - width / 2, top, width,
                     line_height * static_cast<double>(lines.size()) + 20};
    painter.fill(banner.grown(2), theme::gold, 14);
    painter.fill(banner, theme::panel, 12);
    double y = top + 10 + line_height / 2;
    for (const std::string& line : lines) {
      painter.write_within(width - 32, line, {x, y}, {16, theme::text});
      y += line_height;
    }
    top = banner.bottom() + 10;
  }
}

void draw_dialog(Painter& painter, const Dialog& dialog, kit::MenuView& menu, Point keep_clear) {
  constexpr double row_height = 32;
  constexpr double clearance = 48;
  const auto rows = static_cast<double>(dialog.report.standings.size());
  const double width = rows > 0 ? 560 : 420;
  const double table_top = dialog.text.empty() ? 82 : 122;
  const double field_top = table_top + (rows > 0 ? (rows + 1) * row_height : 0) + 10;
  const double menu_top = field_top + (dialog.name != nullptr ? 70 : 0);
  const double foot = dialog.note.empty() ? 24 : 58;
  const double menu_height = std::clamp(menu.natural_height(), 0.0, 640 - menu_top - foot);
  const Box page = painter.page();
  Box panel = Box::around(page.centre(), width, menu_top + menu_height + foot);
  if (panel.grown(clearance).contains(keep_clear)) {
    panel.left = keep_clear.x < page.centre().x ? keep_clear.x + clearance
                                                : keep_clear.x - clearance - width;
    panel.left = std::clamp(panel.left, 8.0, page.width - width - 8);
  }

  painter.fill(page, theme::background.faded(0.35));
  kit::draw_panel(painter, panel);

  const double x = panel.centre().x;
  painter.write_within(width - 40, dialog.heading, {x, panel.top + 50}, {31, theme::text, true});
  painter.write(dialog.text, {x, panel.top + 95}, {24, theme::gold, true});
  if (rows > 0)
    draw_standings(painter, {panel.left + 36, panel.top + table_top, 0, row_height}, dialog.report);
  if (dialog.name != nullptr)
    kit::draw_text_field(painter, {panel.left + 38, panel.top + field_top, width - 76, 52},
                         *dialog.name, "Your name");
  menu.box = {panel.left + 36, panel.top + menu_top, width - 72, menu_height};
  menu.draw(painter);
  painter.write(dialog.note, {x, panel.bottom() - foot / 2}, {16, theme::quiet_text});
}

}  // namespace game
