// The two menus, and the dialogs that their entries open.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "sdl/solitile/desk.hpp"
#include "sdl/solitile/frame.hpp"

namespace solitile {

[[nodiscard]] std::vector<Command> play_menu(Desk& desk);
[[nodiscard]] std::vector<Command> edit_menu(Desk& desk);

/// The entries that both menus have.
[[nodiscard]] Command colour_command(Desk& desk);
[[nodiscard]] Command restore_command(Desk& desk);

void ask_board_number(Desk& desk);
void ask_board_name(Desk& desk);
void choose_saved_board(Desk& desk);
void choose_layout(Desk& desk, const std::string& heading,
                   const std::function<void(std::size_t)>& chosen);

/// `choice` is the button that has the focus.
void show_best_times(Desk& desk, std::size_t table = 0, std::size_t choice = 1);

/// Opens a dialog if the game has just come to have no move left.
void notice_no_moves(Desk& desk);

/// Ends the program, after an offer to save any edits or keep them as a draft.
void offer_to_exit(Desk& desk);

/// Ends the program, and keeps any edits as a draft. If something can't be saved, it asks first.
void finish(Desk& desk);

}  // namespace solitile
