#include "sdl/solitile/menus.hpp"
#include "sdl/solitile/messages.hpp"

namespace solitile {
namespace {

/// Offers the entries of the menu that have these keys, as far as they would work.
void offer_ways_out(Desk& desk, const std::string& heading, const std::vector<std::string>& keys) {
  const std::vector<Command> menu = play_menu(desk);
  const bool can_reshuffle = !tiles::check_reshuffle(desk.board.session.state());
  std::vector<Choice> choices;
  for (const std::string& key : keys) {
    for (const Command& entry : menu) {
      if (entry.key != key || !entry.useful || (key == "S" && !can_reshuffle)) continue;
      choices.push_back({entry.label, [run = entry.run](auto&) { run(); }, {key}});
      if (!entry.shortcut.empty()) choices.back().keys.push_back(entry.shortcut);
    }
  }
  choices.push_back({"Close"});
  desk.dialogs.push({.heading = heading, .role = DialogRole::ways_out, .choices = choices});
}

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
          {"F8", "Undo", "Take back the last move, as Ctrl+Z does.", undo, game.turns_played() > 0,
           "Ctrl+Z"},
          {"F9", "Edit Layout", "Change this layout, or make your own.",
           [&desk] { desk.begin_edit(); }},
          {"F10", "Exit", "Leave Solitile.", with_desk(offer_to_exit)},
          {"R", "Redo", "Play again what was taken back, as Ctrl+Y does.", redo,
           game.turns_undone() > 0, "Ctrl+Y"},
          {"S", "Reshuffle",
           "Deal the tiles that are left so that they can be cleared. It counts as help.",
           with_desk(reshuffle), unfinished},
          {"D", "Dim Blocked", "Darken the tiles that are not free.", switching(settings.dim), true,
           "", settings.dim},
          {"C", "Two Clicks", "Remove a pair at the second click, not the third.",
           switching(settings.two_clicks), true, "", settings.two_clicks},
          {"M", "Sound", "A few short effects.", [&desk] { desk.profile.switch_sound(); }, true, "",
           desk.profile.window().sound},
          {"T", "Best Times", "The ten quickest wins on each layout.",
           [&desk] { show_best_times(desk); }},
          restore_command(desk),
          {"H", "Help and Pause", "The rules and the buttons. It stops the clock.",
           [&desk] { desk.shows_help = true; }}};
}

void notice_no_moves(Desk& desk) {
  Board& board = desk.board;
  const tiles::State& state = board.session.state();
  if (state.status() != tiles::Status::stuck) return board.stuck_at.reset();
  if (desk.editing || desk.dialogs.top() != nullptr || board.stuck_at == state) return;
  board.stuck_at = state;
  board.can_reshuffle = !tiles::check_reshuffle(state);
  offer_ways_out(desk, "No Moves Left", {"F8", "S", "F1", "F2"});
  desk.sound = common::Sound::loss;
}

}  // namespace solitile
