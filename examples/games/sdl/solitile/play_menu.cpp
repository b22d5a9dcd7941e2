#include "sdl/solitile/menus.hpp"
#include "sdl/solitile/messages.hpp"

namespace solitile {
namespace {

void try_again(Desk& desk) {
  desk.message = "The same board, from the start.";
  desk.leave_game();
  desk.board.session.restart();
}

void reshuffle(Desk& desk) {
  desk.board.session.reshuffle();
  desk.board.session.mark_assisted();
  desk.message = "Reshuffled, and this board can be won.";
}

void find_winning_move(Desk& desk) {
  tiles::Session& session = desk.board.session;
  desk.message = desk.board.victory ? "You have won already." : "Looking for a way to win…";
  if (desk.board.victory) return;
  desk.adviser.ask(session.game(), [&desk, &session](const tiles::Advice& advice) {
    if (advice.solvable != tiles::Solvable::unknown) session.mark_assisted();
    desk.note_result();
    if (advice.move) session.select(*advice.move);
    desk.message = message_of(advice, session.state());
  });
}

}  // namespace

std::vector<Command> play_menu(Desk& desk) {
  const tiles::Game& game = desk.board.session.game();
  const bool unfinished = game.state().tiles_left() > 0;
  const auto with_desk = [&desk](void (*run)(Desk&)) { return [&desk, run] { run(desk); }; };
  const auto switching = [](bool& setting) { return [&setting] { setting = !setting; }; };
  const auto new_layout = [&desk] {
    choose_layout(desk, "New Layout", [&desk](std::size_t index) { desk.play_layout(index); });
  };
  const auto undo = [&desk] {
    if (!desk.board.session.undo()) desk.message = "There is no move to take back.";
  };
  const auto redo = [&desk] {
    if (!desk.board.session.redo()) desk.message = "There is no move to play again.";
  };
  common::TileSettings& settings = desk.settings;
  return {{"F1", "Try Again", "Start this board again.", with_desk(try_again)},
          {"F2", "New Board", "Deal a board of your choice, or a random one.",
           with_desk(ask_board_number)},
          {"F3", "New Layout", "Play on another layout.", new_layout},
          colour_command(desk),
          {"F5", "Save Board", "Keep this game under a name.", with_desk(ask_board_name)},
          {"F6", "Load Board", "Go on with a saved game, or delete one.",
           with_desk(choose_saved_board)},
          {"F7", "Winning Move",
           "Find a move that is proven to win, or where the game was lost. It counts as help.",
           with_desk(find_winning_move), unfinished},
          {"F8", "Undo", "Take back the last move.", undo, game.turns_played() > 0, true},
          {"F9", "Edit Layout", "Change this layout, or make your own.",
           [&desk] { desk.begin_edit(); }},
          {"F10", "Exit", "Leave Solitile.", with_desk(offer_to_exit)},
          {"R", "Redo", "Play again what was taken back.", redo, game.turns_undone() > 0, true},
          {"S", "Reshuffle",
           "Deal the tiles that are left so that they can be cleared. It counts as help.",
           with_desk(reshuffle), unfinished},
          {"D", "Dim Blocked", "Darken the tiles that are not free.", switching(settings.dim), true,
           false, settings.dim},
          {"C", "Two Clicks", "Remove a pair at the second click, not the third.",
           switching(settings.two_clicks), true, false, settings.two_clicks},
          {"M", "Sound", "A few short effects.", [&desk] { desk.profile.switch_sound(); }, true,
           false, desk.profile.window().sound},
          {"T", "Best Times", "The ten quickest wins on each layout.",
           [&desk] { show_best_times(desk); }},
          restore_command(desk),
          {"H", "Help and Pause", "The rules and the buttons. It stops the clock.",
           [&desk] { desk.shows_help = true; }}};
}

void notice_no_moves(Desk& desk) {
  Board& board = desk.board;
  const tiles::State& state = board.session.state();
  if (state.status() != tiles::Status::stuck) return board.dismissed_at.reset();
  board.can_reshuffle = !tiles::check_reshuffle(state);
  if (desk.editing || desk.dialogs.top() != nullptr || board.dismissed_at == state) return;
  std::vector<Choice> choices;
  if (board.session.game().turns_played() > 0)
    choices.push_back({"Undo", [&board](auto&) { board.session.undo(); }, "U"});
  if (board.can_reshuffle) choices.push_back({"Reshuffle", [&desk](auto&) { reshuffle(desk); }});
  choices.push_back({"New Board", [&desk](auto&) { ask_board_number(desk); }, "N"});
  choices.push_back({"Close"});
  desk.dialogs.push({.heading = "No Moves Left", .role = DialogRole::notice, .choices = choices});
  desk.sound = common::Sound::loss;
}

}  // namespace solitile
