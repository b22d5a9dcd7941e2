// xmahjongg's layouts: a tile a line, as row, column and level.
#include "tiles/formats/layout_reader.hpp"

namespace souiller::tiles::detail {

/// There is no header, so a number and a blank must do. A negative row gets its own error.
bool begins_xmahjongg(std::string_view line) {
  if (line.starts_with('-')) line.remove_prefix(1);
  const std::size_t digits = souiller::detail::leading_digits(line);
  return digits > 0 && line.find_first_of(" \t") == digits;
}

Layout read_xmahjongg(LayoutReader& reader) {
  do {
    const int y = reader.take_number("the row", 0, max_coordinate);
    const int x = reader.take_number("the column", 0, max_coordinate);
    const int level = reader.take_number("the level", 0, max_level);
    reader.add_tile({x, y, level}, reader.line_number());
  } while (reader.next_data_line());
  return reader.layout("");
}

}  // namespace souiller::tiles::detail
