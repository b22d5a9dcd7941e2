#include "common/tiles/profile.hpp"

#include <utility>

#include "common/strings.hpp"
#include "souiller/tiles/save.hpp"

namespace common {

TileProfile::TileProfile(const std::string& folder)
    : BasicProfile("solitile", folder),
      settings_(json_file("solitile-settings.json", tile_settings_from_text)),
      times_(json_file("tiles-times.json", times_from_text)),
      last_board_(path_of("last-board.game"),
                  {tiles::game_from_text,
                   [](const auto& game) { return tiles::to_text(game.value()); },
                   souiller::max_text_bytes,
                   {}},
                  errors_.reporter()) {}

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
  if (game.state().status() != tiles::Status::won) return std::nullopt;
  const std::optional<tiles::Game> left = unfinished_game();
  if (left && left->state_after(0) == game.state_after(0)) last_board_.replace(game);
  if (!game.number()) return std::nullopt;
  const BestTime entry{game.elapsed(), *game.number(), today(), game.plain_shuffle(),
                       game.assisted()};
  const auto enter = [entry, like = empty_table(game.state().layout())](
                         std::vector<TimeTable>& all) { return table_like(all, like).add(entry); };
  std::vector<TimeTable> tables = best_times();
  const std::optional<std::size_t> place = enter(tables);
  if (place) times_.change(enter);
  return place;
}

std::optional<tiles::Game> TileProfile::unfinished_game() {
  std::optional<tiles::Game> game = last_board_.read();
  if (game && game->state().status() == tiles::Status::won) game.reset();
  return game;
}

std::optional<tiles::Game> TileProfile::recover(tiles::Editor& editor) {
  std::optional<tiles::Game> game;
  autosave_.recover([&](std::string_view text, const std::string& path) {
    const Unfinished unfinished = unfinished_tiles_from_text(text, path);
    if (unfinished.edits) redo_edits(*unfinished.edits, editor);
    game = unfinished.game;
  });
  return game;
}

void TileProfile::keep_in_hand(Unfinished unfinished) {
  if (!unfinished.game && !unfinished.edits) return autosave_.clear();
  autosave_.save([kept = std::move(unfinished)] { return to_text(kept); });
}

void TileProfile::flush() {
  BasicProfile::flush();
  last_board_.flush();
  settings_.flush();
  times_.flush();
}

}  // namespace common
