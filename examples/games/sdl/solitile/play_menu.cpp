#include "sdl/solitile/play_screen.hpp"

#include "sdl/solitile/art/celebration.hpp"
#include "sdl/solitile/messages.hpp"
#include "sdl/solitile/pages.hpp"
#include "sdl/solitile/questions.hpp"

namespace solitile {

std::vector<Command> PlayScreen::commands() {
  const tiles::Game& game = session_.game();
  const bool unfinished = game.state().tiles_left() > 0;
  const auto asking = [this](void (*ask)(Desk&)) { return [this, ask] { ask(desk_); }; };
  const auto switching = [](bool& setting) { return [&setting] { setting = !setting; }; };
  const auto try_again = [this] {
    desk_.message = "The same board, from the start.";
    desk_.leave_game();
    session_.restart();
  };
  const auto new_layout = [this] {
    choose_layout(desk_, "New Layout", [this](std::size_t index) { desk_.play_layout(index); });
  };
  const auto winning_move = [this, unfinished] {
    if (unfinished) adviser_.ask(session_.game());
    desk_.message = unfinished ? "Looking for a way to win…" : "You have won already.";
  };
  const auto undo = [this] {
    if (!session_.undo()) desk_.message = "There is no move to take back.";
  };
  const auto redo = [this] {
    if (!session_.redo()) desk_.message = "There is no move to play again.";
  };
  common::TileSettings& settings = desk_.settings;
  return {
      {"F1", "Try Again", "Start this board again.", try_again},
      {"F2", "New Board", "Deal a board of your choice, or a random one.",
       asking(ask_board_number)},
      {"F3", "New Layout", "Play on another layout.", new_layout},
      colour_command(desk_),
      {"F5", "Save Board", "Keep this game under a name.", asking(ask_board_name)},
      {"F6", "Load Board", "Go on with a saved game, or delete one.", asking(choose_saved_board)},
      {"F7", "Winning Move",
       "Find a move that is proven to win, or where the game was lost. It counts as help.",
       winning_move, unfinished},
      {"F8", "Undo", "Take back the last move.", undo, game.turns_played() > 0, true},
      {"F9", "Edit Layout", "Change this layout, or make your own.",
       [this] { desk_.begin_edit(); }},
      {"F10", "Exit", "Leave Solitile.", [this] { desk_.exit(); }},
      {"R", "Redo", "Play again what was taken back.", redo, game.turns_undone() > 0, true},
      {"S", "Reshuffle",
       "Deal the tiles that are left so that they can be cleared. It counts as help.",
       [this] { reshuffle(); }, unfinished},
      {"D", "Dim Blocked", "Darken the tiles that are not free.", switching(settings.dim), true,
       false, settings.dim},
      {"C", "Two Clicks", "Remove a pair at the second click, not the third.",
       switching(settings.two_clicks), true, false, settings.two_clicks},
      {"M", "Sound", "A few short effects.", [this] { desk_.profile.switch_sound(); }, true, false,
       desk_.profile.window().sound},
      {"T", "Best Times", "The ten quickest wins on each layout.",
       [this] { show_best_times(desk_); }},
      restore_command(desk_),
      {"H", "Help and Pause", "The rules and the buttons. It stops the clock.",
       [this] { desk_.shows_help = true; }}};
}

void PlayScreen::reshuffle() {
  session_.reshuffle();
  session_.mark_assisted();
  desk_.message = "Reshuffled, and this board can be won.";
}

void PlayScreen::catch_up() {
  session_.set_two_clicks(desk_.settings.two_clicks);
  note_help();
  note_win();
  const tiles::State& state = session_.state();
  const bool stuck = state.status() == tiles::Status::stuck;
  can_reshuffle_ = !stuck || !tiles::check_reshuffle(state);
  if (!stuck) desk_.board.dismissed_at.reset();
  if (stuck && !desk_.editing && desk_.dialogs.top() == nullptr &&
      desk_.board.dismissed_at != state)
    offer_ways_out();
}

void PlayScreen::offer_ways_out() {
  std::vector<Choice> choices;
  if (session_.game().turns_played() > 0)
    choices.push_back({"Undo", [this](auto&) { session_.undo(); }, "U"});
  if (can_reshuffle_) choices.push_back({"Reshuffle", [this](auto&) { reshuffle(); }});
  choices.push_back({"New Board", [this](auto&) { ask_board_number(desk_); }, "N"});
  choices.push_back({"Close"});
  desk_.dialogs.push({.heading = "No Moves Left", .role = DialogRole::notice, .choices = choices});
  desk_.sound = common::Sound::loss;
}

/// The mark is the board's, so no other game of it is without: not an earlier save, nor a new try.
void PlayScreen::note_help() {
  const bool was_won = desk_.board.victory && session_.state().tiles_left() == 0;
  if (!was_won && desk_.profile.had_help(session_.game())) session_.mark_assisted();
}

void PlayScreen::note_win() {
  std::optional<Board::Victory>& victory = desk_.board.victory;
  const tiles::Game& game = session_.game();
  if (game.state().tiles_left() > 0) return victory.reset();
  if (victory) return;
  desk_.sound = common::Sound::victory;
  victory = {"Won in " + clock_text(game.elapsed()) + (game.assisted() ? " with help" : "")};
  if (const std::optional<std::size_t> place = desk_.profile.record_win(game)) {
    victory->result += *place == 0 && !game.assisted()
                           ? ", the best time on this layout"
                           : ", number " + std::to_string(*place + 1) + " on this layout";
  }
}

bool PlayScreen::moving() const {
  return in_view() && desk_.board.victory && desk_.board.victory->age < celebration_time;
}

std::optional<std::chrono::milliseconds> PlayScreen::patience() const {
  using namespace std::chrono_literals;
  if (!in_view() || desk_.board.victory) return std::nullopt;
  if (adviser_.thinking()) return 5ms;
  if (away_) return std::nullopt;
  return 1s - session_.game().elapsed() % 1s;
}

void PlayScreen::elapse(std::chrono::nanoseconds elapsed) {
  if (!in_view()) return;
  if (clock_runs()) session_.elapse(elapsed);
  if (desk_.board.victory) desk_.board.victory->age += elapsed;
  if (const std::optional<tiles::Advice> advice = adviser_.take()) {
    if (advice->solvable != tiles::Solvable::unknown) session_.mark_assisted();
    note_help();
    if (advice->move) session_.select(*advice->move);
    desk_.message = message_of(*advice, session_.state());
  }
  if (unsaved_time_ += elapsed; unsaved_time_ >= common::Autosave::interval) {
    unsaved_time_ = {};
    desk_.autosave();
  }
}

Message PlayScreen::hint() const {
  const bool stuck = session_.state().status() == tiles::Status::stuck;
  return {stuck ? stuck_message(session_.game(), can_reshuffle_) : "", gold};
}

std::string PlayScreen::title() const {
  const std::size_t selected = session_.selection().size();
  return game_name(session_.game()) + " - " +
         (desk_.board.victory ? "Won" : counted(session_.state().tiles_left(), "tile")) +
         (selected > 0 ? ", " + std::to_string(selected) + " selected" : "");
}

void PlayScreen::draw(kit::Painter& painter, const Frame& frame, bool /*right_is_down*/) const {
  const tiles::Game& game = session_.game();
  const tiles::State& state = game.state();
  const std::optional<Board::Victory>& victory = desk_.board.victory;
  if (!victory) table_.draw(painter, desk_.settings.dim, /*show_faces=*/clock_runs());
  if (moving()) {
    art::draw_celebration(painter, frame.table(),
                          std::chrono::duration<double>{victory->age}.count(),
                          game.number().value_or(0));
  }
  if (victory && in_view()) draw_victory(painter, frame.table(), victory->result);
  std::string note = game.number() ? board_name(*game.number(), game.plain_shuffle()) : "";
  if (game.assisted()) note += note.empty() ? "With help" : " · with help";
  frame.draw_heading(
      painter, state.layout().name(), note,
      {{"Tiles left", std::to_string(state.tiles_left())},
       {"Moves left", std::to_string(state.moves().size()), state.status() == tiles::Status::stuck},
       {"Time", clock_text(game.elapsed())}});
}

}  // namespace solitile
