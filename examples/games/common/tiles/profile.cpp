#include "common/tiles/profile.hpp"

#include <utility>

#include "common/storage/json.hpp"
#include "common/strings.hpp"
#include "souiller/tiles/save.hpp"

namespace common {
namespace {

template <class Value>
KeptFile<Value> json_file(const std::string& folder, const std::string& name,
                          Value (*read)(std::string_view, std::string_view), ErrorLog& errors) {
  return {folder.empty() ? "" : folder + '/' + name,
          {read, [](const Value& value) { return to_text(value); }, max_json_bytes},
          errors.reporter()};
}

KeptFile<std::optional<tiles::Game>> last_board_file(const std::string& folder, ErrorLog& errors) {
  const auto write = [](const std::optional<tiles::Game>& game) {
    return tiles::to_text(game.value());
  };
  return {folder.empty() ? "" : folder + "/last-board.game",
          {tiles::game_from_text, write},
          errors.reporter()};
}

}  // namespace

TileProfile::TileProfile(const std::string& folder)
    : has_no_folder_(folder.empty()),
      layouts_(folder, errors_),
      boards_(folder, errors_),
      settings_(json_file(folder, "solitile-settings.json", tile_settings_from_text, errors_)),
      times_(json_file(folder, "tiles-times.json", times_from_text, errors_)),
      last_board_(last_board_file(folder, errors_)) {}

TileSettings TileProfile::load_settings() {
  if (has_no_folder_) errors_.report("There is no home folder, so nothing lasts beyond this run");
  return in_use_ = settings_.read();
}

void TileProfile::save_settings(const TileSettings& settings) {
  const TileSettings before = std::exchange(in_use_, settings);
  if (settings == before) return;
  settings_.change([before, settings](TileSettings& saved) {
    if (settings.colour != before.colour) saved.colour = settings.colour;
    if (settings.dim != before.dim) saved.dim = settings.dim;
    if (settings.two_clicks != before.two_clicks) saved.two_clicks = settings.two_clicks;
  });
}

std::optional<std::size_t> TileProfile::record_win(const tiles::Game& game) {
  if (game.state().status() != tiles::Status::won) return std::nullopt;
  const std::optional<tiles::Game> left = unfinished_game();
  if (left && left->state_after(0) == game.state_after(0)) last_board_.replace(game);
  if (!game.number()) return std::nullopt;
  const auto enter = [layout = game.state().layout(),
                      entry = BestTime{game.elapsed(), *game.number(), today(),
                                       game.plain_shuffle()}](std::vector<TimeTable>& tables) {
    return table_for(tables, layout).add(entry);
  };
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

void TileProfile::flush() {
  last_board_.flush();
  settings_.flush();
  times_.flush();
}

}  // namespace common
