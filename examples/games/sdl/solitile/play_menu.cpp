#include "sdl/solitile/menus.hpp"
#include "sdl/solitile/messages.hpp"

namespace solitile {
namespace {

/// Offers those entries of the menu that would lead out of a lost game.
void offer_ways_out(Desk& desk, const std::string& heading, bool can_go_back) {
  std::vector<std::string> keys{"F8", "G", "S", "F1", "F2"};
  if (!can_go_back) std::erase(keys, "G");
  if (tiles::check_reshuffle(desk.board.session.state())) std::erase(keys, "S");
  const std::vector<Command> menu = play_menu(desk);
  std::vector<Choice> choices;
  for (const std::string& key : keys) {
    for (const Command& entry : menu) {
      if (entry.key != key || !entry.useful) continue;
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

/// Selects a winning pair, or says where the game was lost. With `going_back` it goes there
/// instead.
void follow(Desk& desk, const tiles::Advice& advice, bool going_back) {
  tiles::Session& session = desk.board.session;
  if (advice.solvable != tiles::Solvable::unknown) session.mark_assisted();
  desk.message = message_of(advice, going_back);
  if (going_back && advice.turns_back) {
    for (int turn = 0; turn < *advice.turns_back; ++turn) session.undo();
  } else if (advice.solvable == tiles::Solvable::no) {
    offer_ways_out(desk, "Game Lost", advice.turns_back.has_value());
  } else if (advice.move && !going_back) {
    session.select(*advice.move);
  }
}

void ask_solver(Desk& desk, bool going_back) {
  desk.message = desk.board.victory ? "You have won already." : "Looking for a way to win…";
  if (desk.board.victory) return;
  desk.adviser.ask(desk.board.session.game(), [&desk, going_back](const tiles::Advice& advice) {
    follow(desk, advice, going_back);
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
    // No dialog opens, since one R too many would choose its Reshuffle.
    desk.board.stuck_at = desk.board.session.state();
  };
  common::TileSettings& settings = desk.settings;
  return {
      {"F1", "Try Again", "Start this board again.", with_desk(try_again)},
      {"F2", "New Board", "Deal a board of your choice, or a random one.",
       with_desk(ask_board_number)},
      {"F3", "New Layout", "Play on another layout.", new_layout},
      colour_command(desk),
      {"F5", "Save Board", "Keep this game under a name.", with_desk(ask_board_name)},
      {"F6", "Load Board", "Go on with a saved game, or delete one.",
       with_desk(choose_saved_board)},
      {"F7", "Winning Move",
       "Find a move that is proven to win, or where the game was lost. It counts as help.",
       [&desk] { ask_solver(desk, /*going_back=*/false); }, unfinished},
      {"F8", "Undo", "Take back the last move, as Ctrl+Z does.", undo, game.turns_played() > 0,
       "Ctrl+Z"},
      {"F9", "Edit Layout", "Change this layout, or make your own.",
       [&desk] { desk.begin_edit(); }},
      {"F10", "Exit", "Leave Solitile.", with_desk(offer_to_exit)},
      {"R", "Redo", "Play again what was taken back, as Ctrl+Y does.", redo,
       game.turns_undone() > 0, "Ctrl+Y"},
      {"G", "Go Back to Winnable",
       "Take back moves until the game can be won again. It counts as help.",
       [&desk] { ask_solver(desk, /*going_back=*/true); }, unfinished && game.turns_played() > 0},
      {"S", "Reshuffle",
       "Deal the tiles that are left so that they can be cleared. It counts as help.",
       with_desk(reshuffle), unfinished},
      {"D", "Dim Blocked", "Darken the tiles that are not free.", switching(settings.dim), true, "",
       settings.dim},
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
  offer_ways_out(desk, "No Moves Left", /*can_go_back=*/true);
  desk.sound = common::Sound::loss;
}

}  // namespace solitile
