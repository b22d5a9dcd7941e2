#include "common/tiles/best_times.hpp"

#include <algorithm>
#include <cstdint>

#include "souiller/tiles/editor.hpp"

namespace common {
namespace {

/// The same wherever the layout lies on the table, and in whatever order its tiles are listed.
std::string shape_of(const tiles::Layout& layout) {
  const std::vector<tiles::TilePosition> positions = tiles::draft_of(layout).positions;
  souiller::Checksum checksum;
  for (const auto [x, y, level] : positions) {
    for (const int number : {x - positions[0].x, y - positions[0].y, level}) checksum.add(number);
  }
  std::string digits;
  for (int shift = 60; shift >= 0; shift -= 4) {
    digits += "0123456789abcdef"[checksum.value() >> shift & 15U];
  }
  return digits;
}

}  // namespace

std::optional<std::size_t> TimeTable::add(const BestTime& entry) {
  const auto same_board = [&](const BestTime& other) {
    return other.board == entry.board && other.plain_shuffle == entry.plain_shuffle;
  };
  const auto slower = std::find_if(times.begin(), times.end(),
                                   [&](const BestTime& other) { return other.time > entry.time; });
  const auto place = slower - times.begin();
  if (std::any_of(times.begin(), slower, same_board)) return std::nullopt;
  if (static_cast<std::size_t>(place) >= times_per_table) return std::nullopt;
  std::erase_if(times, same_board);
  times.insert(times.begin() + place, entry);
  times.resize(std::min(times.size(), times_per_table));
  return static_cast<std::size_t>(place);
}

TimeTable& table_for(std::vector<TimeTable>& tables, const tiles::Layout& layout) {
  const std::string shape = shape_of(layout);
  const auto found = std::find_if(tables.begin(), tables.end(),
                                  [&](const TimeTable& table) { return table.layout == shape; });
  TimeTable& table = found != tables.end() ? *found : tables.emplace_back(TimeTable{shape});
  table.title = layout.name();
  return table;
}

}  // namespace common
