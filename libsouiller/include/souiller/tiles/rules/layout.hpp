#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "souiller/checksum.hpp"
#include "souiller/detail/print.hpp"
#include "souiller/error.hpp"

namespace souiller::tiles {

inline constexpr int max_tiles = 256;       ///< In one layout.
inline constexpr int max_coordinate = 510;  ///< Of x and y: room for all the tiles in one row.
inline constexpr int max_level = 255;       ///< The highest level that a tile may lie on.

/// A tile's top left corner. x and y count half tiles, so a tile covers 2 x 2. Level 0 is the
/// table.
struct TilePosition {
  int x = 0;      ///< In half tiles, from the left.
  int y = 0;      ///< In half tiles, from the top.
  int level = 0;  ///< From 0 on the table.

  friend constexpr bool operator==(TilePosition, TilePosition) = default;
};

/// Such as "(4, 2) on level 1".
[[nodiscard]] std::string to_string(TilePosition position);
SOUILLER_DETAIL_PRINT_AS(TilePosition, to_string(value));

/// Whether two tiles share any ground, seen from above and whatever their levels.
[[nodiscard]] constexpr bool overlap(TilePosition a, TilePosition b) {
  return a.x < b.x + 2 && b.x < a.x + 2 && a.y < b.y + 2 && b.y < a.y + 2;
}

/// Why these are no layout, if they are not: a count that is odd, zero or past `max_tiles`, a
/// coordinate out of range, or two tiles that overlap on one level. Tiles may float.
[[nodiscard]] std::optional<Error> check_positions(const std::vector<TilePosition>& positions);

namespace detail {
using namespace souiller::detail;
struct Access;
struct Shape;
}  // namespace detail

/// A name and where the tiles lie. It never changes, and copies share their data.
class Layout {
 public:
  /// A tile's number is its place in `positions`. The name is made `plain_text`.
  /// Raises what `check_positions` finds.
  Layout(std::string_view name, std::vector<TilePosition> positions);

  // Without moves, so that no layout or state is ever left empty.
  Layout(const Layout&) = default;             ///< The copy shares the data.
  Layout& operator=(const Layout&) = default;  ///< The copy shares the data.

  /// The name, which is safe to show.
  [[nodiscard]] const std::string& name() const&;
  /// Where each tile lies, by its number.
  [[nodiscard]] const std::vector<TilePosition>& positions() const&;
  /// An even number, up to `max_tiles`.
  [[nodiscard]] int tile_count() const;

  // A temporary layout gives copies, since references into it would dangle.
  [[nodiscard]] std::string name() const&& { return name(); }  ///< A copy.
  /// A copy.
  [[nodiscard]] std::vector<TilePosition> positions() const&& { return positions(); }

  /// Adds the layout to a checksum.
  void add_to(Checksum& checksum) const;

  friend bool operator==(const Layout& a, const Layout& b) {
    return a.shape_ == b.shape_ || (a.name() == b.name() && a.positions() == b.positions());
  }

 private:
  friend detail::Access;

  std::shared_ptr<const detail::Shape> shape_;
};

}  // namespace souiller::tiles
