#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "tiles/formats/layout_reader.hpp"

namespace souiller::tiles::detail {

/// In half tiles and levels.
struct MapSize {
  std::size_t width = 0;
  std::size_t height = 0;
  std::size_t depth = 0;
};

/// A map as KMahjongg and Kyodai draw it: a character for each cell, x fastest, then y, then level,
/// with `1` at a tile's top left. Its lines may break anywhere, and its size may come last. It
/// keeps only the tiles, so its memory is small whatever the file claims.
class CellMap {
 public:
  void add_line(std::string_view cells, std::size_t line);

  [[nodiscard]] bool fills(MapSize size) const {
    return cell_count_ == size.width * size.height * size.depth;
  }

  /// Gives the reader the tiles. Refuses too few cells or too many.
  void place_tiles(MapSize size, LayoutReader& reader) const;

 private:
  struct Corner {
    std::size_t cell;
    std::size_t line;
  };
  struct Row {
    std::size_t length;
    std::size_t line;
  };

  /// The first line of the wrong length, in a map that has a row to a line.
  [[nodiscard]] std::optional<Row> faulty_row(std::size_t width) const;

  std::size_t cell_count_ = 0;
  std::vector<Corner> corners_;  ///< At most one more than `max_tiles`.
  std::optional<Row> first_row_;
  std::optional<Row> unlike_row_;  ///< The first that is longer or shorter than `first_row_`.
};

}  // namespace souiller::tiles::detail
