#include <gtest/gtest.h>

#include "sdl/solitile/art/board_geometry.hpp"

namespace solitile::art {
namespace {

TEST(BoardGeometry, TheCellAtAFacesCentreIsItsOwn) {
  const BoardGeometry geometry{{0, 0, 32, 18, 6}, {10, 20, 700, 600}, 1.5};
  for (const TilePosition position : {TilePosition{0, 0, 0}, {7, 3, 2}, {30, 16, 5}}) {
    EXPECT_EQ(geometry.cell_at(geometry.face(position).centre(), position.level), position);
  }
}

}  // namespace
}  // namespace solitile::art
