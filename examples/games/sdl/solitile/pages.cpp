#include "sdl/solitile/pages.hpp"

#include <array>

#include "sdl/kit/widgets.hpp"
#include "sdl/solitile/art/board_view.hpp"
#include "sdl/solitile/art/table.hpp"
#include "sdl/solitile/frame.hpp"

namespace solitile {
namespace {

using kit::Align;
using kit::Box;
using kit::Painter;
namespace theme = kit::theme;

struct ControlRow {
  const char* mouse;
  const char* keys;
  const char* meaning;
};

struct Help {
  std::array<const char*, 2> rules;
  std::array<ControlRow, 4> controls;
};

constexpr Help play_help{
    {"Clear the board, two tiles of one picture at a time.",
     "A tile is free when nothing lies on it, and its left or right side is open."},
    {{{"Left click", "Enter or Home", "Selects a tile, then its match, then removes both"},
      {"Right click", "Space or PgUp", "Finds a match, or shows the moves in turn"},
      {"Both", "Esc", "Lets the selected tiles go"},
      {"Point", "Arrows", "Moves from one free tile to another"}}}};

constexpr Help edit_help{
    {"Build a layout. Each tile shows its level, from 0 on the table.",
     "To be saved or played, it needs the right count of tiles and a way to win."},
    {{{"Left click", "Enter or Home", "Adds a tile on top. Drag to add many"},
      {"Right click", "Space or PgUp", "Deletes the top tile. Drag to delete many"},
      {"Point", "Arrows", "Moves by half a tile"},
      {"Point", "Shift + Arrows", "Moves by a whole tile"}}}};

void draw_controls(Painter& painter, kit::Point top_left, const Help& help) {
  double y = top_left.y;
  for (const ControlRow& row : help.controls) {
    draw_key(painter, {top_left.x, y - 13, 96, 26}, row.mouse, theme::accent);
    draw_key(painter, {top_left.x + 104, y - 13, 132, 26}, row.keys, theme::accent);
    painter.write(row.meaning, {top_left.x + 252, y}, {17, theme::text, false, Align::left});
    y += 35;
  }
}

}  // namespace

void draw_welcome(Painter& painter, int colour, bool editing) {
  const Help& help = editing ? edit_help : play_help;
  const Box stage = Box::around(painter.page().centre(), 740, Painter::least_page.y);
  const double x = stage.centre().x;
  art::draw_table(painter, painter.page(), colour);
  for (int place = -4; place <= 4; ++place) {
    art::draw_tile(painter, {x + place * 92, stage.top + 84 + place * place * 2.2}, 104,
                   (place + 4) * 4);
  }

  const Box panel{stage.left, stage.top + 204, stage.width, 480};
  kit::draw_panel(painter, panel);
  painter.write(editing ? "Editor" : "Solitile", {x, panel.top + 62}, {72, theme::gold, true});
  double y = panel.top + 138;
  for (const char* const line : help.rules) {
    painter.write(line, {x, y}, {18, theme::text});
    y += 28;
  }
  draw_controls(painter, {panel.left + 34, panel.top + 228}, help);
  painter.write("Tab shows more of the menu, Ctrl+Z undoes, and F11 fills the screen.",
                {x, panel.top + 384}, {16, theme::quiet_text});
  painter.write("Press any key, or click", {x, panel.top + 436}, {21, theme::accent, true});
}

void draw_victory(Painter& painter, Box table, const std::string& result) {
  const Box panel = Box::around(table.centre(), 440, 168);
  const double x = panel.centre().x;
  kit::draw_panel(painter, panel);
  painter.write("Board cleared!", {x, panel.top + 46}, {38, theme::gold, true});
  painter.write_within(panel.width - 40, result, {x, panel.top + 96}, {20, theme::text});
  painter.write("F2 deals a new board", {x, panel.top + 136}, {16, theme::quiet_text});
}

}  // namespace solitile
