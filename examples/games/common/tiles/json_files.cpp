#include "common/tiles/json_files.hpp"

#include <limits>
#include <set>

#include "common/storage/json.hpp"
#include "common/strings.hpp"
#include "souiller/text.hpp"
#include "souiller/tiles/deal.hpp"

namespace common {
namespace {

constexpr std::string_view tile_settings_kind = "souiller tiles-settings";
constexpr std::string_view layouts_kind = "souiller tiles-layouts";
constexpr std::string_view times_kind = "souiller tiles-times";
constexpr int tile_json_version = 1;
constexpr int version_with_hidden_files = 2;

std::vector<std::string> read_names(const Json* list) {
  std::vector<std::string> names;
  if (list == nullptr) return names;
  for (const Json& name : list->items()) names.push_back(souiller::plain_text(name.text()));
  return names;
}

std::vector<HiddenFile> read_hidden_files(const Json* list) {
  std::vector<HiddenFile> files;
  if (list == nullptr) return files;
  for (const Json& json : list->items()) {
    json.allow_keys({"file", "checksum"});
    files.push_back({souiller::plain_text(json.at("file").text()),
                     lower_case(souiller::plain_text(json.at("checksum").text()))});
  }
  return files;
}

BestTime read_time(const Json& json) {
  json.allow_keys({"milliseconds", "board", "date", "plain_shuffle"});
  const Json* const plain_shuffle = json.find("plain_shuffle");
  return {std::chrono::milliseconds{
              json.at("milliseconds").number(0, std::numeric_limits<std::int64_t>::max())},
          static_cast<int>(json.at("board").number(0, tiles::max_board_number)),
          souiller::plain_text(json.at("date").text(), max_date_characters),
          plain_shuffle != nullptr && plain_shuffle->boolean()};
}

/// A list with an item on each line. `indent` is that of the line that it begins on.
template <class Item, class Write>
std::string json_list(const std::vector<Item>& items, const std::string& indent, Write write) {
  std::string text;
  for (const Item& item : items) {
    text.append(text.empty() ? "\n  " : ",\n  ").append(indent).append(write(item));
  }
  return items.empty() ? "[]" : '[' + text + '\n' + indent + ']';
}

std::string json_boolean(bool value) { return value ? "true" : "false"; }

std::string time_text(const BestTime& best) {
  return "{\"milliseconds\": " + std::to_string(best.time.count()) +
         ", \"board\": " + std::to_string(best.board) + ", \"date\": " + json_string(best.date) +
         (best.plain_shuffle ? ", \"plain_shuffle\": true}" : "}");
}

std::string hidden_file_text(const HiddenFile& file) {
  return "{\"file\": " + json_string(file.name) + ", \"checksum\": " + json_string(file.checksum) +
         '}';
}

std::string table_text(const TimeTable& table) {
  return "{\n      \"layout\": " + json_string(table.layout) +
         ",\n      \"title\": " + json_string(table.title) +
         ",\n      \"times\": " + json_list(table.times, "      ", time_text) + "\n    }";
}

}  // namespace

TileSettings tile_settings_from_text(std::string_view text, std::string_view source) {
  const Json root = read_json(text, source, tile_settings_kind, tile_json_version);
  root.allow_keys({"kind", "version", "colour", "dim", "two_clicks"});
  TileSettings settings;
  for (const Json& json : root.children) {
    if (json.key == "colour") {
      settings.colour = static_cast<int>(json.number(0, back_colour_count - 1));
    }
    if (json.key == "dim") settings.dim = json.boolean();
    if (json.key == "two_clicks") settings.two_clicks = json.boolean();
  }
  return settings;
}

LayoutList layout_list_from_text(std::string_view text, std::string_view source) {
  const Json root = read_json(text, source, layouts_kind, version_with_hidden_files);
  root.allow_keys({"kind", "version", "default", "order", "deleted", "hidden"});
  const Json* const default_name = root.find("default");
  return {default_name != nullptr ? souiller::plain_text(default_name->text()) : "",
          read_names(root.find("order")), read_names(root.find("deleted")),
          read_hidden_files(root.find("hidden"))};
}

std::vector<TimeTable> times_from_text(std::string_view text, std::string_view source) {
  const Json root = read_json(text, source, times_kind, tile_json_version);
  root.allow_keys({"kind", "version", "tables"});
  std::vector<TimeTable> tables;
  std::set<std::string> layouts;
  for (const Json& json : root.at("tables").items()) {
    json.allow_keys({"layout", "title", "times"});
    TimeTable table{lower_case(souiller::plain_text(json.at("layout").text())),
                    souiller::plain_text(json.at("title").text())};
    if (!layouts.insert(table.layout).second) {
      json.at("layout").fail("this layout has a table already");
    }
    const std::vector<Json>& times = json.at("times").items();
    if (times.size() > times_per_table) {
      times[times_per_table].fail("a table has at most " + std::to_string(times_per_table) +
                                  " times");
    }
    for (const Json& time : times) table.add(read_time(time));
    tables.push_back(std::move(table));
  }
  return tables;
}

std::string to_text(const TileSettings& settings) {
  return json_opening(tile_settings_kind, tile_json_version) +
         "  \"colour\": " + std::to_string(settings.colour) +
         ",\n  \"dim\": " + json_boolean(settings.dim) +
         ",\n  \"two_clicks\": " + json_boolean(settings.two_clicks) + "\n}\n";
}

std::string to_text(const LayoutList& list) {
  const bool hides = !list.hidden.empty();
  return json_opening(layouts_kind, hides ? version_with_hidden_files : tile_json_version) +
         "  \"default\": " + json_string(list.default_name) +
         ",\n  \"order\": " + json_list(list.order, "  ", json_string) +
         ",\n  \"deleted\": " + json_list(list.deleted, "  ", json_string) +
         (hides ? ",\n  \"hidden\": " + json_list(list.hidden, "  ", hidden_file_text) : "") +
         "\n}\n";
}

std::string to_text(const std::vector<TimeTable>& tables) {
  return json_opening(times_kind, tile_json_version) +
         "  \"tables\": " + json_list(tables, "  ", table_text) + "\n}\n";
}

}  // namespace common
