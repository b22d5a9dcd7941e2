#include "tiles/formats/cell_map.hpp"

#include <string>

namespace souiller::tiles::detail {

void CellMap::add_line(std::string_view cells, std::size_t line) {
  if (cells.empty()) return;
  for (std::size_t place = cells.find('1');
       place != std::string_view::npos && corners_.size() <= max_tiles;
       place = cells.find('1', place + 1)) {
    corners_.push_back({cell_count_ + place, line});
  }
  cell_count_ += cells.size();
  if (!first_row_) {
    first_row_ = Row{cells.size(), line};
  } else if (!unlike_row_ && cells.size() != first_row_->length) {
    unlike_row_ = Row{cells.size(), line};
  }
}

std::optional<CellMap::Row> CellMap::faulty_row(std::size_t width) const {
  if (!first_row_ || !unlike_row_) return std::nullopt;
  if (first_row_->length == width) return unlike_row_;
  return unlike_row_->length == width ? first_row_ : std::nullopt;
}

void CellMap::place_tiles(MapSize size, LayoutReader& reader) const {
  const auto [width, height, depth] = size;
  if (!fills(size)) {
    const std::string cause = "the map has " + std::to_string(cell_count_) + " cells, not " +
                              std::to_string(width) + " x " + std::to_string(height) + " x " +
                              std::to_string(depth) + " = " +
                              std::to_string(width * height * depth);
    if (const auto row = faulty_row(width)) {
      reader.fail_at(row->line, cause + "; this row has " + std::to_string(row->length));
    }
    reader.fail(cause);
  }
  for (const auto& [cell, line] : corners_) {
    reader.add_tile({static_cast<int>(cell % width), static_cast<int>(cell / width % height),
                     static_cast<int>(cell / width / height)},
                    line);
  }
}

}  // namespace souiller::tiles::detail
