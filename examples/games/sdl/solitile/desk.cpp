#include "sdl/solitile/desk.hpp"

#include <random>

#include "sdl/solitile/messages.hpp"

namespace solitile {
namespace {

bool is_under_way(const tiles::Game& game) {
  return game.turns_played() > 0 && game.state().tiles_left() > 0;
}

}  // namespace

Desk::Desk(const common::TileOptions& options, common::TileProfile& kept_in)
    : profile(kept_in),
      solvable(options.solvable),
      editor(options.layouts),
      board{tiles::Session{
          deal({editor.current().name, editor.current().positions}, options.board)}} {
  if (options.file) open_file(*options.file, options.board);
  const std::optional<tiles::Game> cut_off = profile.recover(editor);
  if (cut_off && options.chooses_game) profile.keep_unfinished_game(*cut_off);
  if (profile.unfinished_game()) message = "F6 has your last unfinished game.";
  if (cut_off && !options.chooses_game) {
    const bool is_listed = options.layouts.find(cut_off->state().layout().name()).has_value();
    board = {.session = tiles::Session{*cut_off}, .from_elsewhere = !is_listed};
    message = "Your game is as you left it.";
  }
  if (editor.has_unsaved_changes()) {
    editing = true;
    message = "Your unsaved edits are back. F7 saves them, and F9 leaves the editor.";
  }
}

tiles::Game Desk::deal(const tiles::Layout& layout, std::optional<int> number) const {
  if (!number) number = static_cast<int>(std::random_device{}() % (tiles::max_board_number + 1U));
  return {layout, *number, solvable};
}

void Desk::start(const tiles::Game& game) {
  // Or to save, take a hint and load would shed the mark and keep the clock.
  const tiles::Game& old = board.session.game();
  const bool had_help =
      old.assisted() && game.turns_played() > 0 && old.state_after(0) == game.state_after(0);
  leave_game();
  board = {.session = tiles::Session{game}, .from_elsewhere = board.from_elsewhere};
  if (had_help) board.session.mark_assisted();
  editing = false;
  // One that was won before it was saved has had its time entered.
  if (game.state().tiles_left() == 0) board.victory = {"Won in " + clock_text(game.elapsed())};
}

void Desk::play_layout(std::size_t index) {
  const tiles::Draft& draft = editor.at(index);
  if (const auto error = tiles::check_draft(draft)) throw souiller::Error(*error);
  start(deal({draft.name, draft.positions}));
  editor.select(index);
  board.from_elsewhere = false;
}

void Desk::open_file(const common::TileFile& file, std::optional<int> number) {
  const auto* const layout = std::get_if<tiles::Layout>(&file);
  if (layout != nullptr && editing) return editor.import_layout(*layout);
  start(layout != nullptr ? deal(*layout, number) : std::get<tiles::Game>(file));
  board.from_elsewhere = true;
  board.on_file = board.session.state();
}

void Desk::leave_game() {
  const tiles::Game& game = board.session.game();
  if (!is_under_way(game) || board.on_file == game.state()) return;
  profile.keep_unfinished_game(game);
  message += message.empty() ? "" : " ";
  message += "F6 has the game that you left.";
}

void Desk::begin_edit() {
  if (std::exchange(board.from_elsewhere, false))
    editor.import_layout(board.session.state().layout());
  editing = true;
}

bool Desk::save_changes() {
  if (profile.layouts().save(editor)) {
    message = "Saved. The default layout is \"" + editor.default_name() + "\".";
    return true;
  }
  if (const std::optional<std::size_t> unfinished = editor.first_unfinished()) {
    editor.select(*unfinished);
    editing = true;
  }
  return false;
}

void Desk::exit() {
  finished = !editor.has_unsaved_changes();
  if (finished) return;
  shows_help = false;
  dialogs.push({.heading = "Save Changes Before Leaving?",
                .role = DialogRole::leaving,
                .text = "The layouts have changes that are not saved.",
                .choices = {{"Save", [this](auto&) { finished = save_changes(); }, "SY"},
                            {"Don't Save", [this](auto&) { finished = true; }, "DN"},
                            {"Cancel", {}, "C"}}});
}

void Desk::autosave() const {
  const tiles::Game& game = board.session.game();
  profile.keep_in_hand({is_under_way(game) ? std::optional{game} : std::nullopt,
                        finished ? std::nullopt : common::unsaved_edits(editor)});
}

void Desk::close() {
  if (finished) leave_game();
  if (finished && profile.unfinished_game_is_saved()) return profile.keep_in_hand({});
  autosave();
}

}  // namespace solitile
