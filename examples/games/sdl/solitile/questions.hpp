// The dialogs that the menus open, and the two commands that both screens have.
#pragma once

#include <functional>
#include <string>

#include "sdl/solitile/desk.hpp"
#include "sdl/solitile/frame.hpp"

namespace solitile {

void ask_board_number(Desk& desk);
void ask_board_name(Desk& desk);
void choose_saved_board(Desk& desk);
void choose_layout(Desk& desk, const std::string& heading,
                   const std::function<void(std::size_t)>& chosen);

/// `choice` is the button that has the focus.
void show_best_times(Desk& desk, std::size_t table = 0, std::size_t choice = 1);

[[nodiscard]] Command colour_command(Desk& desk);
[[nodiscard]] Command restore_command(Desk& desk);

}  // namespace solitile
