// The layouts that hold a menu. Each places the menu, and so tells it where the mouse finds it.
#pragma once

#include <span>
#include <string>

#include "common/snake/report.hpp"
#include "common/snake/scores.hpp"
#include "common/typed_line.hpp"
#include "sdl/kit/menu.hpp"
#include "sdl/kit/painter.hpp"

namespace game {

/// The game's name and its snake, over a question and a short menu.
void draw_title_page(kit::Painter& painter, const std::string& question, kit::MenuView& menu,
                     const std::string& keys);

/// A heading over a long, wide menu.
void draw_list_page(kit::Painter& painter, const std::string& heading, kit::MenuView& menu,
                    const std::string& keys);

/// One mode's scores over a short menu.
void draw_scores_page(kit::Painter& painter, const common::ScoreTable& table, kit::MenuView& menu,
                      const std::string& keys);

/// Banners over the top of whatever is on the page.
void draw_messages(kit::Painter& painter, std::span<const std::string> messages);

struct Dialog {
  std::string heading;
  std::string text;
  std::string note;                         ///< In small print, under the menu.
  common::Report report{};                  ///< Its standings are shown, if it has any.
  const common::TypedLine* name = nullptr;  ///< Shown in a field over the menu.
};

/// A panel over the game. It moves aside if it would hide the point `keep_clear`.
void draw_dialog(kit::Painter& painter, const Dialog& dialog, kit::MenuView& menu,
                 kit::Point keep_clear);

}  // namespace game
