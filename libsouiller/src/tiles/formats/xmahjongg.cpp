// xmahjongg's layouts: a tile a line, as row, column and level. Like xmahjongg, we pass over words
// after a tile, and lines of other text. Unlike it, we refuse a tile that is mistyped.
#include "tiles/formats/layout_reader.hpp"

namespace souiller::tiles::detail {
namespace {

bool begins_with_number(std::string_view text) {
  if (text.starts_with('-')) text.remove_prefix(1);
  return leading_digits(text) > 0;
}

/// A title such as "3 Pyramids" has one number at its start, and a tile at least two.
bool is_tile_line(std::string_view line) {
  const std::size_t blank = line.find_first_of(" \t");
  return begins_with_number(line) && blank != std::string_view::npos &&
         begins_with_number(trimmed(line.substr(blank)));
}

void read_tile_line(LayoutReader& reader) {
  const int y = reader.take_number("the row", 0, max_coordinate);
  const int x = reader.take_number("the column", 0, max_coordinate);
  const int level = reader.take_number("the level", 0, max_level);
  // A fourth number may be another tile, so it is left for the reader to refuse.
  if (!begins_with_number(reader.rest())) reader.take_rest();
  reader.add_tile({x, y, level}, reader.line_number());
}

}  // namespace

std::optional<Layout> read_xmahjongg(LayoutReader& reader) {
  bool has_tiles = false;
  do {
    if (!is_tile_line(reader.rest())) {
      reader.take_rest();
      continue;
    }
    read_tile_line(reader);
    has_tiles = true;
  } while (reader.next_data_line());
  if (!has_tiles) return std::nullopt;
  return reader.layout("");
}

}  // namespace souiller::tiles::detail
