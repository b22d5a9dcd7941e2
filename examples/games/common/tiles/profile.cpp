#include "common/tiles/profile.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "common/strings.hpp"
#include "souiller/tiles/formats/save.hpp"

namespace common {
namespace {

constexpr const char* last_board_file = "last-board.game";

bool is_won(const tiles::Game& game) { return game.state().status() == tiles::Status::won; }

/// Whether `game` leaves no use for an unfinished one: it has won that board, or passed that way.
bool supersedes(const tiles::Game& game, const tiles::Game& old) {
  if (is_won(old) || game.state_after(0) != old.state_after(0)) return false;
  return is_won(game) || (old.turns_played() <= game.turns_played() + game.turns_undone() &&
                          game.state_after(old.turns_played()) == old.state());
}

}  // namespace

TileProfile::TileProfile(const std::string& folder)
    : BasicProfile("solitile", folder),
      settings_(json_file("solitile-settings.json", tile_settings_from_text)),
      times_(json_file("tiles-times.json", times_from_text)),
      helped_(json_file("tiles-helped.json", helped_boards_from_text)),
      last_board_(path_of(last_board_file),
                  {tiles::game_from_text, {}, souiller::max_text_bytes, {}}, errors_) {}

TileSettings TileProfile::load_settings() {
  if (folder_.empty()) errors_.report("There is no home folder, so nothing lasts beyond this run");
  return in_use_ = settings_.read();
}

void TileProfile::save_settings(const TileSettings& settings) {
  const TileSettings before = std::exchange(in_use_, settings);
  if (settings == before) return;
  settings_.change([before, settings](TileSettings& saved) {
    take_change(saved, before, settings, &TileSettings::colour);
    take_change(saved, before, settings, &TileSettings::dim);
    take_change(saved, before, settings, &TileSettings::two_clicks);
  });
}

std::optional<std::size_t> TileProfile::record_win(const tiles::Game& game) {
  if (!is_won(game)) return std::nullopt;
  std::optional<std::size_t> place;
  if (game.number()) {
    const BestTime entry{game.elapsed(), *game.number(), today(), game.plain_shuffle(),
                         game.assisted()};
    const auto enter = [entry,
                        like = empty_table(game.state().layout())](std::vector<TimeTable>& all) {
      return table_like(all, like).add(entry);
    };
    std::vector<TimeTable> tables = best_times();
    place = enter(tables);
    if (place) times_.change(enter);
  }
  put_away(game);
  return place;
}

bool TileProfile::had_help(const tiles::Game& game) {
  if (game.assisted()) mark_helped({board_key(game)});
  return game.assisted() || helped_.read().keys.contains(board_key(game));
}

void TileProfile::mark_helped(std::set<std::string> keys) {
  for (const std::string& known : helped_.read().keys) keys.erase(known);
  if (keys.empty()) return;
  unfinished_.unsaved_help.insert(keys.begin(), keys.end());
  helped_.change([keys](HelpedBoards& all) { all.keys.insert(keys.begin(), keys.end()); });
}

/// A game or a time may be older than the list of helped boards, or come from another machine.
std::set<std::string> TileProfile::helped_boards_in_files() {
  std::set<std::string> keys;
  const auto note = [&](const tiles::Game& game) {
    if (game.assisted()) keys.insert(board_key(game));
  };
  if (const std::optional<tiles::Game> last = last_board_.read()) note(*last);
  for (const SavedBoard& board : all_boards()) note(board.game);
  for (const TimeTable& table : best_times()) {
    for (const BestTime& best : table.entries) {
      if (best.assisted) keys.insert(board_key(table.key, best.board, best.plain_shuffle));
    }
  }
  return keys;
}

std::optional<tiles::Game> TileProfile::unfinished_game() {
  const std::vector<tiles::Game>& games = unfinished_.unsaved_games;
  const auto latest = std::find_if_not(games.rbegin(), games.rend(), is_won);
  const std::optional<tiles::Game> game = latest != games.rend() ? *latest : last_board_.read();
  return game && !is_won(*game) ? game : std::nullopt;
}

std::vector<SavedBoard> TileProfile::all_boards() {
  std::vector<SavedBoard> all = boards_.list();
  if (const auto last = unfinished_game())
    all.insert(all.begin(), {"Last unfinished game", *last, ""});
  for (SavedBoard& board : left_boards_.list()) all.push_back(std::move(board));
  return all;
}

bool TileProfile::delete_board(const SavedBoard& board) {
  if (!board.path.empty()) return boards_.remove(board);
  const tiles::Game& game = board.game;
  std::erase(unfinished_.unsaved_games, game);
  return errors_.reporting([&] {
    if (last_board_.read() != game) return;
    const FileWriter writer{path_of(last_board_file)};
    if (last_board_.read_under(writer) == game) remove_file(writer.path());
  });
}

void TileProfile::put_away(const tiles::Game& game) {
  if (game.assisted()) mark_helped({board_key(game)});
  std::erase_if(unfinished_.unsaved_games, [&](const auto& old) { return supersedes(game, old); });
  unfinished_.unsaved_games.push_back(game);
  save_games();
}

void TileProfile::save_games() {
  if (folder_.empty() || unfinished_.unsaved_games.empty()) return;
  const std::optional<tiles::Game> last = unfinished_game();
  std::erase_if(unfinished_.unsaved_games, [&](const tiles::Game& game) {
    const auto save = [&] {
      is_won(game) || game == last ? save_as_last(game) : save_as_left(game);
    };
    const bool saved = errors_.reporting(save, not_saved);
    return is_won(game) ? times_.is_saved() : saved;
  });
}

/// A won game only takes the place of those that it supersedes.
void TileProfile::save_as_last(const tiles::Game& game) {
  const FileWriter writer{path_of(last_board_file)};
  const std::optional<tiles::Game> old = last_board_.read_under(writer);
  const bool old_is_needed = old && !is_won(*old) && !supersedes(game, *old);
  if (old_is_needed && !is_won(game)) save_as_left(*old);
  if (!is_won(game) || (old && !old_is_needed)) writer.write(tiles::to_text(game));
  for (const SavedBoard& board : left_boards_.list()) {
    if (supersedes(game, board.game)) left_boards_.remove(board);
  }
}

void TileProfile::save_as_left(const tiles::Game& game) {
  for (const SavedBoard& board : left_boards_.list()) {
    if (supersedes(board.game, game)) return;
  }
  auto outcome = SavedBoards::Outcome::name_taken;
  for (int number = 1; outcome == SavedBoards::Outcome::name_taken; ++number)
    outcome = left_boards_.save(fmt::format("Left {} ({})", today(), number), game, false);
  if (outcome == SavedBoards::Outcome::failed) throw souiller::Error("the game that you left");
}

/// Version 1 has only the names of the layouts that it replaced. One that a Solitile has written
/// may be another's later work, so it is not taken for the one that was meant, and stays.
void TileProfile::fill_in_removed(Edits& edits, const tiles::Editor& editor) const {
  for (Edits::Change& change : edits.removed) {
    const std::optional<std::size_t> index = editor.find(change.draft.name);
    if (index && change.draft.positions.empty() && !layouts_.is_ours(change.draft.name))
      change.draft = editor.at(*index);
  }
}

std::optional<tiles::Game> TileProfile::recover(tiles::Editor& editor) {
  const tiles::Editor saved = editor;
  std::set<std::string> helped = helped_boards_in_files();
  std::vector<tiles::Game> others;  // The oldest first.
  autosave_.recover([&](std::string_view text, const std::string& path) {
    Unfinished left = unfinished_tiles_from_text(text, path);
    if (left.edits) fill_in_removed(*left.edits, saved);
    if (left.edits) redo_edits(*left.edits, editor);
    unfinished_.editing = unfinished_.editing || left.editing;
    helped.merge(left.unsaved_help);
    if (!unfinished_.game) std::swap(unfinished_.game, left.game);
    if (left.game && !supersedes(*unfinished_.game, *left.game))
      left.unsaved_games.push_back(*left.game);
    others.insert(others.begin(), left.unsaved_games.begin(), left.unsaved_games.end());
    return true;
  });
  mark_helped(std::move(helped));
  for (const tiles::Game& game : others)
    is_won(game) ? static_cast<void>(record_win(game)) : put_away(game);
  unfinished_.edits = unsaved_edits(editor);
  return unfinished_.game;
}

void TileProfile::keep_unfinished(Unfinished unfinished) {
  unfinished.unsaved_games = unfinished_.unsaved_games;
  unfinished.unsaved_help = unfinished_.unsaved_help;
  unfinished_ = std::move(unfinished);
  if (helped_.is_saved()) unfinished_.unsaved_help.clear();
  if (backlog().autosaved.empty()) return autosave_.clear();
  autosave_.save([kept = unfinished_] { return to_text(kept); });
}

void TileProfile::save_files() {
  settings_.flush();
  times_.flush();
  helped_.flush();
  save_games();
}

TileProfile::Backlog TileProfile::backlog() const {
  const std::vector<tiles::Game>& games = unfinished_.unsaved_games;
  Backlog left{
      games.empty() && helped_.is_saved() && settings_.is_saved(), {}, settings_.failure()};
  if (unfinished_.game) left.autosaved.emplace_back("your game");
  if (unfinished_.edits) left.autosaved.emplace_back("your changes to the layouts");
  if (!std::all_of(games.begin(), games.end(), is_won))
    left.autosaved.emplace_back("a game that you left");
  if (std::any_of(games.begin(), games.end(), is_won)) left.autosaved.emplace_back("a win");
  if (!helped_.is_saved()) left.autosaved.emplace_back("a mark of help");
  return left;
}

}  // namespace common
