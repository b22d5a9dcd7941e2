#include "common/tiles/best_times.hpp"

#include <fmt/format.h>

#include "souiller/checksum.hpp"
#include "souiller/tiles/play/editor.hpp"

namespace common {

TimeTable empty_table(const tiles::Layout& layout) {
  // The same wherever the layout lies on the table, and in whatever order its tiles are listed.
  const std::vector<tiles::TilePosition> positions = tiles::draft_of(layout).positions;
  souiller::Checksum shape;
  for (const auto [x, y, level] : positions) {
    for (const int number : {x - positions[0].x, y - positions[0].y, level}) shape.add(number);
  }
  return {fmt::format("{:016x}", shape.value()), layout.name()};
}

std::string board_key(const tiles::Game& game) {
  souiller::Checksum start;
  game.state_after(0).add_to(start);
  if (!game.number()) return fmt::format("{:016x}", start.value());
  return board_key(empty_table(game.state().layout()).key, *game.number(), game.plain_shuffle());
}

std::string board_key(const std::string& table_key, int number, bool plain_shuffle) {
  return fmt::format("{}/{}{}", table_key, number, plain_shuffle ? "/plain" : "");
}

}  // namespace common
