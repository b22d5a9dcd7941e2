// KMahjongg's .layout, versions 1.0 and 1.1. It is also the format that we write.
#include <algorithm>
#include <array>

#include "souiller/tiles/formats/layout_text.hpp"
#include "tiles/formats/cell_map.hpp"
#include "tiles/rules/shape.hpp"

namespace souiller::tiles {
namespace detail {
namespace {

constexpr MapSize size_of_version_1_0{32, 16, 5};

/// A line of version 1.1 such as `w32`.
struct SizeLine {
  std::string_view letter;
  std::string_view what;
  std::size_t MapSize::*field;
  std::size_t limit;
};

constexpr std::array<SizeLine, 3> size_lines{{
    {"w", "the width", &MapSize::width, max_coordinate + 2},
    {"h", "the height", &MapSize::height, max_coordinate + 2},
    {"d", "the depth", &MapSize::depth, max_level + 1},
}};

/// What follows "kmahjongg-layout-", if the line begins so. Mah has left out the k.
std::optional<std::string_view> kmahjongg_version(std::string_view line) {
  for (const std::string_view kind : {"kmahjongg-layout-", "mahjongg-layout-"}) {
    if (is_keyword(line.substr(0, kind.size()), kind)) return line.substr(kind.size());
  }
  return std::nullopt;
}

/// Takes the line if it gives a size.
bool take_size_line(LayoutReader& reader, MapSize& size) {
  for (const auto& [letter, what, field, limit] : size_lines) {
    if (!is_keyword(reader.rest().substr(0, 1), letter)) continue;
    const std::string_view number = trimmed(reader.take_rest().substr(1));
    const auto length = reader.to_number<std::size_t>(number, what, 1, limit);
    if (size.*field != 0 && size.*field != length) {
      reader.fail(std::string(what) + " is already " + std::to_string(size.*field) +
                  ", by the version or an earlier line");
    }
    size.*field = length;
    return true;
  }
  return false;
}

/// KMahjongg counts any character as a cell, but one past ASCII would be several bytes here.
std::string_view take_kmahjongg_cells(LayoutReader& reader) {
  const std::string_view cells = reader.take_rest();
  for (std::size_t place = 0; place < cells.size(); ++place) {
    if (cells[place] < ' ' || cells[place] > '~') {
      reader.fail("expected dots and the digits 1 to 4, not " + in_quotes(cells.substr(place)));
    }
  }
  return cells;
}

}  // namespace

bool begins_kmahjongg(std::string_view line) { return kmahjongg_version(line).has_value(); }

Layout read_kmahjongg(LayoutReader& reader) {
  const std::string_view version = kmahjongg_version(reader.take_rest()).value_or("");
  if (!is_keyword(version, "v1.0") && !is_keyword(version, "v1.1")) {
    reader.fail_version("KMahjongg", version, "v1.0", "v1.1");
  }
  MapSize size = is_keyword(version, "v1.0") ? size_of_version_1_0 : MapSize{};
  // KMahjongg takes a space as an empty cell, but most spaces at a line's ends are strays. The two
  // readings differ in their count of cells, so the size tells which one is meant.
  CellMap trimmed;
  CellMap with_spaces;
  while (reader.next_line_or_blank()) {
    const std::string_view line = reader.whole_line();
    reader.drop_comment();
    if (take_size_line(reader, size)) continue;
    trimmed.add_line(take_kmahjongg_cells(reader), reader.line_number());
    with_spaces.add_line(line.substr(0, line.find('#')), reader.line_number());
  }
  for (const SizeLine& line : size_lines) {
    if (size.*line.field != 0) continue;
    reader.fail(
        std::string(line.what) + " is missing: version 1.1 needs a line such as " +
        in_quotes(std::string(line.letter) + std::to_string(size_of_version_1_0.*line.field)));
  }
  (with_spaces.fills(size) ? with_spaces : trimmed).place_tiles(size, reader);
  return reader.layout(reader.commented_name());
}

}  // namespace detail

std::string to_text(const Layout& layout) {
  using detail::at;
  detail::MapSize size;
  for (const auto& [x, y, level] : layout.positions()) {
    size = {std::max(size.width, at(x) + 2), std::max(size.height, at(y) + 2),
            std::max(size.depth, at(level) + 1)};
  }
  std::string text = "kmahjongg-layout-v1.1\n";
  if (!layout.name().empty()) text += "# name: " + layout.name() + '\n';
  for (const detail::SizeLine& line : detail::size_lines) {
    text += std::string(line.letter) + std::to_string(size.*line.field) + '\n';
  }
  const std::string empty_row = std::string(size.width, '.') + '\n';
  std::vector<std::size_t> level_starts;
  for (std::size_t level = 0; level < size.depth; ++level) {
    text += "# level " + std::to_string(level) + '\n';
    level_starts.push_back(text.size());
    for (std::size_t y = 0; y < size.height; ++y) text += empty_row;
  }
  for (const auto& [x, y, level] : layout.positions()) {
    const std::size_t corner = level_starts[at(level)] + at(y) * empty_row.size() + at(x);
    text.replace(corner, 2, "12");
    text.replace(corner + empty_row.size(), 2, "43");
  }
  return text;
}

}  // namespace souiller::tiles
