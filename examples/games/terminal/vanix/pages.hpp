// The screens without a board.
#pragma once

#include <string_view>

#include "common/menu.hpp"
#include "common/snake/scores.hpp"
#include "terminal/kit/frame.hpp"
#include "terminal/vanix/art.hpp"

namespace vanix {

/// Every page fits this, and so do the lines and dialogs around a small board.
inline constexpr term::Size smallest_screen{42, 18};

inline constexpr term::Style heading_style{.colour = term::Colour::green, .bold = true};
inline constexpr term::Style hint_style{.colour = term::Colour::cyan};

/// Draws the items, centred, one a row from `top` down.
void draw_menu_items(term::Frame& frame, int top, const common::Menu& menu);

void draw_title_page(term::Frame& frame, const Art& art, std::string_view motto,
                     const common::Menu& menu, std::string_view keys);
void draw_list_page(term::Frame& frame, std::string_view heading, const common::Menu& menu);
void draw_scores_page(term::Frame& frame, const common::ScoreTable& table,
                      const common::Menu& menu);
void draw_message_page(term::Frame& frame, std::string_view message);
void draw_question_page(term::Frame& frame, std::string_view heading, std::string_view text,
                        const common::Menu& menu);
void draw_too_small_page(term::Frame& frame, term::Size needed);

}  // namespace vanix
