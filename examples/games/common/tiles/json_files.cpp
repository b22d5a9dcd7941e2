#include "common/tiles/json_files.hpp"

#include <limits>

#include "common/storage/ranking_json.hpp"
#include "souiller/tiles/rules/deal.hpp"

namespace common {
namespace {

constexpr std::string_view tile_settings_kind = "souiller tiles-settings";
constexpr std::string_view layouts_kind = "souiller tiles-layouts";
constexpr std::string_view times_kind = "souiller tiles-times";
constexpr std::string_view helped_kind = "souiller tiles-helped";
constexpr RankingWords time_words{"layout", "times"};

std::vector<std::string> read_names(const std::optional<Json>& list) {
  std::vector<std::string> names;
  if (!list) return names;
  for (const Json& name : list->items()) names.push_back(souiller::plain_text(name.text()));
  return names;
}

std::vector<HiddenFile> read_hidden_files(const std::optional<Json>& list) {
  std::vector<HiddenFile> files;
  if (!list) return files;
  for (const Json& json : list->items()) {
    json.allow_keys({"file", "checksum"});
    files.push_back({souiller::plain_text(json.at("file").text()),
                     lower_case(souiller::plain_text(json.at("checksum").text()))});
  }
  return files;
}

BestTime read_time(const Json& json) {
  json.allow_keys({"milliseconds", "board", "date", "plain_shuffle", "assisted"});
  const auto is_set = [&](const char* key) { return json.find(key) && json.at(key).boolean(); };
  return {std::chrono::milliseconds{
              json.at("milliseconds").number(0, std::numeric_limits<std::int64_t>::max())},
          json.at("board").integer(0, tiles::max_board_number),
          souiller::plain_text(json.at("date").text(), max_date_characters),
          is_set("plain_shuffle"), is_set("assisted")};
}

JsonOut write_time(const BestTime& best) {
  JsonOut json{{"milliseconds", best.time.count()}, {"board", best.board}, {"date", best.date}};
  if (best.plain_shuffle) json["plain_shuffle"] = true;
  if (best.assisted) json["assisted"] = true;
  return json;
}

}  // namespace

HelpedBoards helped_boards_from_text(std::string_view text, std::string_view source) {
  const Json root = read_json(text, source, helped_kind, 1);
  root.allow_keys({"kind", "version", "boards"});
  const std::vector<std::string> keys = read_names(root.find("boards"));
  return {{keys.begin(), keys.end()}};
}

TileSettings tile_settings_from_text(std::string_view text, std::string_view source) {
  const Json root = read_json(text, source, tile_settings_kind, 1);
  root.allow_keys({"kind", "version", "colour", "dim", "two_clicks"});
  TileSettings settings;
  if (const auto json = root.find("colour"))
    settings.colour = json->integer(0, back_colour_count - 1);
  if (const auto json = root.find("dim")) settings.dim = json->boolean();
  if (const auto json = root.find("two_clicks")) settings.two_clicks = json->boolean();
  return settings;
}

LayoutList layout_list_from_text(std::string_view text, std::string_view source) {
  const Json root = read_json(text, source, layouts_kind, 2);
  root.allow_keys({"kind", "version", "default", "order", "deleted", "hidden"});
  const std::optional<Json> default_name = root.find("default");
  return {default_name ? souiller::plain_text(default_name->text()) : "",
          read_names(root.find("order")), read_names(root.find("deleted")),
          read_hidden_files(root.find("hidden"))};
}

std::vector<TimeTable> times_from_text(std::string_view text, std::string_view source) {
  return read_rankings(read_json(text, source, times_kind, 2), time_words, read_time);
}

std::string to_text(const HelpedBoards& boards) {
  return write_json(helped_kind, 1, {{"boards", boards.keys}});
}

std::string to_text(const TileSettings& settings) {
  return write_json(
      tile_settings_kind, 1,
      {{"colour", settings.colour}, {"dim", settings.dim}, {"two_clicks", settings.two_clicks}});
}

std::string to_text(const LayoutList& list) {
  JsonOut object{{"default", list.default_name}, {"order", list.order}, {"deleted", list.deleted}};
  for (const HiddenFile& file : list.hidden)
    object["hidden"].push_back({{"file", file.name}, {"checksum", file.checksum}});
  return write_json(layouts_kind, 2, object);
}

std::string to_text(const std::vector<TimeTable>& tables) {
  return write_json(times_kind, 2, write_rankings(tables, time_words, write_time));
}

}  // namespace common
