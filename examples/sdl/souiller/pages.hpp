// The layouts that hold a menu. Each places the menu, and so tells it where the mouse finds it.
#pragma once

#include <string>

#include "sdl/kit/menu.hpp"
#include "sdl/kit/painter.hpp"

namespace game {

/// The game's name and its snake, over a question and a short menu.
void draw_title_page(kit::Painter& painter, const std::string& question, kit::Menu& menu,
                     const std::string& keys);

/// A heading over a long, wide menu.
void draw_list_page(kit::Painter& painter, const std::string& heading, kit::Menu& menu,
                    const std::string& keys);

struct Dialog {
  std::string heading;
  std::string text;
  std::string note;  ///< In small print, under the menu.
};

/// A panel over the game. It moves aside if it would hide the point `keep_clear`.
void draw_dialog(kit::Painter& painter, const Dialog& dialog, kit::Menu& menu,
                 kit::Point keep_clear);

}  // namespace game
