// Kyodai's .lay: a version, a title, and a map of digits.
#include "tiles/formats/cell_map.hpp"

namespace souiller::tiles::detail {
namespace {

constexpr std::string_view kyodai_keyword = "kyodai";
constexpr MapSize kyodai_size{34, 20, 5};

/// A title may be blank, or a number. It is never a whole row of digits.
bool begins_kyodai_map(std::string_view line) { return leading_digits(line) >= kyodai_size.width; }

}  // namespace

bool begins_kyodai(std::string_view line) {
  return is_keyword(line.substr(0, kyodai_keyword.size()), kyodai_keyword);
}

Layout read_kyodai(LayoutReader& reader) {
  const auto version = trimmed(reader.take_rest().substr(kyodai_keyword.size()));
  if (version != "3.0" && version != "6.0") reader.fail_version("Kyodai", version, "3.0", "6.0");
  reader.expect_line("a title and a map");
  std::string title;
  if (begins_kyodai_map(reader.rest())) {
    reader.take_comment('#');
  } else {
    title = plain_text(reader.take_rest());
  }
  CellMap map;
  while (!reader.rest().empty() || reader.next_data_line()) {
    const std::string_view cells = reader.take_rest();
    if (const std::size_t digits = leading_digits(cells); digits < cells.size()) {
      reader.fail("expected the map's digits, not " + in_quotes(cells.substr(digits)));
    }
    map.add_line(cells, reader.line_number());
  }
  map.place_tiles(kyodai_size, reader);
  return reader.layout(title);
}

}  // namespace souiller::tiles::detail
