#include "sdl/solitile/desk.hpp"

#include <random>

#include "sdl/solitile/messages.hpp"

namespace solitile {
namespace {

bool is_under_way(const tiles::Game& game) {
  return game.turns_played() + game.turns_undone() > 0 && game.state().tiles_left() > 0;
}

}  // namespace

std::vector<tiles::TilePosition> positions_left(const tiles::State& state) {
  std::vector<tiles::TilePosition> left;
  int tile = 0;
  for (const tiles::TilePosition position : state.layout().positions()) {
    if (!state.is_gone(tile++)) left.push_back(position);
  }
  return left;
}

Desk::Desk(const common::TileOptions& options, common::TileProfile& kept_in)
    : profile(kept_in),
      solvable(options.solvable),
      editor(options.layouts),
      board{tiles::Session{
          deal({editor.current().name, editor.current().positions}, options.board)}} {
  if (options.file) open_file(*options.file, options.board);
  const std::optional<tiles::Game> kept = profile.recover(editor);
  if (kept && options.chooses_game) profile.put_away(*kept);
  if (profile.unfinished_game()) message = "F6 has your last unfinished game.";
  if (kept && !options.chooses_game) {
    const std::optional<std::size_t> index = options.layouts.find(kept->state().layout().name());
    if (index && !editor.has_unsaved_changes()) editor.select(*index);
    board = {.session = tiles::Session{*kept}, .from_elsewhere = !index};
    message = "Your game is as you left it.";
  }
  if (editor.has_unsaved_changes()) {
    kept_draft = common::unsaved_edits(editor);
    editing = profile.was_editing() && !options.chooses_game;
    message = editing ? "Your unsaved edits are back. F7 saves them, and F9 leaves the editor."
                      : "F9 has your unsaved edits. " + message;
  }
}

tiles::Game Desk::deal(const tiles::Layout& layout, std::optional<int> number) const {
  if (!number) number = static_cast<int>(std::random_device{}() % (tiles::max_board_number + 1U));
  return {layout, *number, solvable};
}

void Desk::start(const tiles::Game& game) {
  leave_game();
  board = {.session = tiles::Session{game}, .from_elsewhere = board.from_elsewhere};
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
  profile.put_away(game);
  message += message.empty() ? "" : " ";
  message += "F6 has the game that you left.";
}

void Desk::begin_edit() {
  if (std::exchange(board.from_elsewhere, false))
    editor.import_layout(board.session.state().layout());
  editing = true;
}

bool Desk::save_changes() {
  const std::optional<std::size_t> unfinished = editor.first_unfinished();
  tiles::Editor fit = editor;
  if (unfinished) common::set_drafts_aside(fit);
  if (!profile.layouts().save(fit)) return false;
  editor.mark_saved(fit);
  kept_draft = common::unsaved_edits(editor);
  message = "Saved. The default layout is \"" + editor.default_name() + "\".";
  if (unfinished)
    message +=
        " Still a draft: " + std::string{tiles::check_draft(editor.at(*unfinished))->what()} + '.';
  return true;
}

void Desk::note_result() {
  const tiles::Game& game = board.session.game();
  const bool won = game.state().tiles_left() == 0;
  if (won && board.victory) return;
  board.victory.reset();
  // The mark is the board's, so no other game of it is without: not an earlier save, nor a new try.
  if (profile.had_help(game)) board.session.mark_assisted();
  if (!won) return;
  sound = common::Sound::victory;
  board.victory = {"Won in " + clock_text(game.elapsed()) + (game.assisted() ? " with help" : "")};
  if (const std::optional<std::size_t> place = profile.record_win(game)) {
    board.victory->result += *place == 0 && !game.assisted()
                                 ? ", the best time on this layout"
                                 : ", number " + std::to_string(*place + 1) + " on this layout";
  }
}

void Desk::autosave() const {
  const tiles::Game& game = board.session.game();
  profile.keep_unfinished({is_under_way(game) ? std::optional{game} : std::nullopt,
                           common::unsaved_edits(editor), editing});
}

}  // namespace solitile
