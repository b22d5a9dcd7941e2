#include <random>

#include "sdl/solitile/app.hpp"
#include "sdl/solitile/messages.hpp"

namespace solitile {

std::vector<Command> App::play_commands() {
  const tiles::Game& game = session_.game();
  const bool unfinished = game.state().tiles_left() > 0;
  const auto try_again = [this] {
    message_ = "The same board, from the start.";
    leave_game();
    session_.restart();
  };
  const auto new_layout = [this] {
    choose_layout("New Layout", [this](std::size_t index) { play_layout(index); });
  };
  const auto winning_move = [this, unfinished] {
    if (unfinished) adviser_.ask(session_.game());
    message_ = unfinished ? "Looking for a way to win…" : "You have won already.";
  };
  const auto undo = [this] {
    if (!session_.undo()) message_ = "There is no move to take back.";
  };
  const auto redo = [this] {
    if (!session_.redo()) message_ = "There is no move to play again.";
  };
  const auto reshuffle = [this] {
    session_.reshuffle();
    message_ = "Reshuffled, and this board can be won.";
  };
  const auto switching = [](bool& setting) { return [&setting] { setting = !setting; }; };
  const auto best_times = [this] { show_best_times(0, 1); };
  return {{"F1", "Try Again", "Start this board again.", try_again},
          {"F2", "New Board", "Deal a board of your choice, or a random one.",
           [this] { ask_board_number(); }},
          {"F3", "New Layout", "Play on another layout.", new_layout},
          colour_command(),
          {"F5", "Save Board", "Keep this game under a name.", [this] { ask_board_name(); }},
          {"F6", "Load Board", "Go on with a saved game.", [this] { choose_saved_board(); }},
          {"F7", "Winning Move", "Find a move that is proven to win, or where the game was lost.",
           winning_move, unfinished},
          {"F8", "Undo", "Take back the last move.", undo, game.turns_played() > 0, true},
          {"F9", "Edit Layout", "Change this layout, or make your own.", [this] { begin_edit(); }},
          {"F10", "Exit", "Leave Solitile.", [this] { exit(); }},
          {"R", "Redo", "Play again what was taken back.", redo, game.turns_undone() > 0, true},
          {"S", "Reshuffle", "Deal the tiles that are left so that they can be cleared.", reshuffle,
           unfinished},
          {"D", "Dim Blocked", "Darken the tiles that are not free.", switching(settings_.dim),
           true, false, settings_.dim},
          {"C", "Two Clicks", "Remove a pair at the second click, not the third.",
           switching(settings_.two_clicks), true, false, settings_.two_clicks},
          {"T", "Best Times", "The ten quickest wins on each layout.", best_times},
          restore_command(),
          help_command()};
}

Command App::colour_command() {
  return {"F4", "Back Color", "Choose the table's colour.", [this] { choose_colour(); }};
}

Command App::help_command() {
  return {"H", editing_ ? "Help" : "Help and Pause",
          editing_ ? "The editor's buttons." : "The rules and the buttons. It stops the clock.",
          [this] { welcoming_ = true; }};
}

tiles::Game App::deal(const tiles::Layout& layout, std::optional<int> number) const {
  if (!number) number = static_cast<int>(std::random_device{}() % (tiles::max_board_number + 1U));
  return {layout, *number, solvable_};
}

void App::start(const tiles::Game& game) {
  leave_game();
  session_ = tiles::Session{game};
  editing_ = false;
  board_name_.clear();
  on_file_.reset();
  victory_.reset();
  // One that was won before it was saved has had its time entered.
  if (game.state().tiles_left() == 0) victory_ = {"Won in " + clock_text(game.elapsed())};
}

void App::leave_game() {
  const tiles::Game& game = session_.game();
  if (game.turns_played() == 0 || game.state().tiles_left() == 0 || on_file_ == game.state())
    return;
  profile_.keep_unfinished_game(game);
  message_ += message_.empty() ? "" : " ";
  message_ += "F6 has the game that you left.";
}

void App::play_layout(std::size_t index) {
  const tiles::Draft& draft = editor_.at(index);
  if (const auto error = tiles::check_draft(draft)) throw souiller::Error(*error);
  start(deal({draft.name, draft.positions}));
  editor_.select(index);
  from_elsewhere_ = false;
}

void App::note_win() {
  if (session_.state().tiles_left() > 0) return victory_.reset();
  if (victory_) return;
  victory_ = {"Won in " + clock_text(session_.game().elapsed())};
  if (const std::optional<std::size_t> place = profile_.record_win(session_.game())) {
    victory_->result += *place == 0 ? ", the best time on this layout"
                                    : ", number " + std::to_string(*place + 1) + " on this layout";
  }
}

}  // namespace solitile
