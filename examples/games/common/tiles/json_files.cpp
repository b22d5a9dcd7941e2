#include "common/tiles/json_files.hpp"

#include <limits>

#include "common/storage/ranking_json.hpp"
#include "souiller/tiles/rules/deal.hpp"

namespace common {
namespace {

constexpr JsonFormat tile_settings_format{"souiller tiles-settings", 1};
constexpr JsonFormat layouts_format{"souiller tiles-layouts", 2};
constexpr JsonFormat times_format{"souiller tiles-times", 2};
constexpr JsonFormat helped_format{"souiller tiles-helped", 1};
constexpr RankingWords time_words{"layout", "times"};

std::vector<std::string> read_names(const Json& root, const std::string& key) {
  std::vector<std::string> names;
  for (const Json& name : root.items_of(key)) names.push_back(name.plain());
  return names;
}

std::vector<HiddenFile> read_hidden_files(const Json& root) {
  std::vector<HiddenFile> files;
  for (const Json& json : root.items_of("hidden")) {
    json.allow_keys({"file", "checksum"});
    files.push_back({json.at("file").plain(), lower_case(json.at("checksum").plain())});
  }
  return files;
}

BestTime read_time(const Json& json) {
  json.allow_keys({"milliseconds", "board", "date", "plain_shuffle", "assisted"});
  const auto is_set = [&](const char* key) { return json.find(key) && json.at(key).boolean(); };
  return {std::chrono::milliseconds{
              json.at("milliseconds").number(0, std::numeric_limits<std::int64_t>::max())},
          json.at("board").integer(0, tiles::max_board_number),
          json.at("date").plain(max_date_characters), is_set("plain_shuffle"), is_set("assisted")};
}

JsonOut write_time(const BestTime& best) {
  JsonOut json{{"milliseconds", best.time.count()}, {"board", best.board}, {"date", best.date}};
  if (best.plain_shuffle) json["plain_shuffle"] = true;
  if (best.assisted) json["assisted"] = true;
  return json;
}

}  // namespace

HelpedBoards helped_boards_from_text(std::string_view text, std::string_view source) {
  const Json root = helped_format.read(text, source, {"boards"});
  const std::vector<std::string> keys = read_names(root, "boards");
  return {{keys.begin(), keys.end()}};
}

TileSettings tile_settings_from_text(std::string_view text, std::string_view source) {
  const Json root = tile_settings_format.read(text, source, {"colour", "dim", "two_clicks"});
  TileSettings settings;
  if (const auto json = root.find("colour"))
    settings.colour = json->integer(0, back_colour_count - 1);
  if (const auto json = root.find("dim")) settings.dim = json->boolean();
  if (const auto json = root.find("two_clicks")) settings.two_clicks = json->boolean();
  return settings;
}

LayoutList layout_list_from_text(std::string_view text, std::string_view source) {
  const Json root = layouts_format.read(text, source, {"default", "order", "deleted", "hidden"});
  const std::optional<Json> default_name = root.find("default");
  return {default_name ? default_name->plain() : "", read_names(root, "order"),
          read_names(root, "deleted"), read_hidden_files(root)};
}

std::vector<TimeTable> times_from_text(std::string_view text, std::string_view source) {
  return read_rankings(times_format.read(text, source, {"tables"}), time_words, read_time);
}

std::string to_text(const HelpedBoards& boards) {
  return helped_format.write({{"boards", boards.keys}});
}

std::string to_text(const TileSettings& settings) {
  return tile_settings_format.write(
      {{"colour", settings.colour}, {"dim", settings.dim}, {"two_clicks", settings.two_clicks}});
}

std::string to_text(const LayoutList& list) {
  JsonOut object{{"default", list.default_name}, {"order", list.order}, {"deleted", list.deleted}};
  for (const HiddenFile& file : list.hidden)
    object["hidden"].push_back({{"file", file.name}, {"checksum", file.checksum}});
  return layouts_format.write(object);
}

std::string to_text(const std::vector<TimeTable>& tables) {
  return times_format.write(write_rankings(tables, time_words, write_time));
}

}  // namespace common
