#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <stdexcept>
#include <vector>

#include <gtest/gtest.h>

#include "sdl/kit/path.hpp"
#include "sdl/kit/sdl.hpp"
#include "sdl/solitile/art/board_view.hpp"
#include "sdl/solitile/art/celebration.hpp"
#include "sdl/solitile/art/table.hpp"
#include "souiller/tiles/rules/state.hpp"

namespace solitile::art {
namespace {

using Positions = std::vector<TilePosition>;
using Frame = std::vector<std::uint32_t>;

/// A small window in memory.
class TileScreen : public testing::Test {
 protected:
  static constexpr int width = 160;
  static constexpr int height = 120;
  static constexpr double scale = width / kit::Painter::least_page.x;

  template <class Draw>
  Frame frame(Draw draw) {
    painter.begin_frame();
    draw();
    Frame pixels(std::size_t{width} * height);
    SDL_RenderReadPixels(renderer.get(), nullptr, SDL_PIXELFORMAT_ARGB8888, pixels.data(),
                         4 * width);
    return pixels;
  }

  /// As a pointer reports it.
  static kit::Point place_of(std::size_t pixel) {
    const std::size_t row = pixel / width;
    return kit::Point{static_cast<double>(pixel % width), static_cast<double>(row)} * (1 / scale);
  }

  kit::Owned<SDL_Surface> surface =
      kit::own(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888),
               SDL_FreeSurface, "make a surface");
  kit::Owned<SDL_Renderer> renderer =
      kit::own(SDL_CreateSoftwareRenderer(surface.get()), SDL_DestroyRenderer, "make a renderer");
  kit::Painter painter{renderer.get()};
};

TEST_F(TileScreen, ThePointerFindsTheTileThatIsDrawnThere) {
  // Askew by half tiles, stacked and floating, and not listed in the order of drawing.
  const Positions positions{{1, 1, 1}, {2, 0, 0}, {0, 1, 0}, {4, 3, 3}, {1, 3, 0}, {3, 2, 0}};
  const BoardGeometry geometry{BoardExtent::of(positions), {-200, -200, 1300, 1100}, scale};
  const auto with_dimmed = [&](std::size_t dimmed) {
    std::vector<ShownTile> tiles;
    for (const TilePosition position : positions) {
      tiles.push_back({position, blank_face, tiles.size() == dimmed ? Look::dimmed : Look::normal});
    }
    return frame([&] { draw_board(painter, geometry, tiles); });
  };
  const Frame plain = with_dimmed(positions.size());
  std::vector<std::optional<std::size_t>> found;
  for (std::size_t pixel = 0; pixel < plain.size(); ++pixel) {
    found.push_back(geometry.tile_at(positions, place_of(pixel)));
  }

  for (std::size_t tile = 0; tile < positions.size(); ++tile) {
    const Frame dimmed = with_dimmed(tile);
    const auto beside_it = [&](std::size_t pixel) {
      return found.at(pixel - 1) == tile || found.at(pixel + 1) == tile ||
             found.at(pixel - width) == tile || found.at(pixel + width) == tile;
    };
    int found_unseen = 0;
    int seen_unfound = 0;
    for (std::size_t pixel = 0; pixel < plain.size(); ++pixel) {
      const bool seen = dimmed[pixel] != plain[pixel];
      if (found[pixel] == tile && !seen) ++found_unseen;
      // A smooth edge tinges the pixels beside it.
      if (seen && found[pixel] != tile && !beside_it(pixel)) ++seen_unfound;
    }
    EXPECT_GT(std::count(found.begin(), found.end(), tile), 100) << tile;
    EXPECT_EQ(found_unseen, 0) << tile;
    EXPECT_EQ(seen_unfound, 0) << tile;
  }
}

TEST_F(TileScreen, TheCelebrationFollowsFromTimeAndBoardAndKeepsToItsArea) {
  const kit::Box area{0, 0, 720, 720};
  const auto at = [&](double seconds, int board) {
    return frame([&] { draw_celebration(painter, area, seconds, board); });
  };
  const Frame first = at(3, 7);
  EXPECT_NE(at(3.1, 7), first);
  EXPECT_NE(at(3, 8), first);
  EXPECT_EQ(at(3, 7), first);

  const Frame empty = frame([] {});
  for (std::size_t pixel = 0; pixel < first.size(); ++pixel) {
    ASSERT_EQ(first[pixel] != empty[pixel], pixel % width < 120) << pixel;
  }
}

TEST_F(TileScreen, EachBackColourGivesATableOfItsOwn) {
  std::set<Frame> tables;
  for (int colour = 0; colour < ega_colour_count; ++colour) {
    tables.insert(frame([&] { draw_table(painter, {0, 0, 60, 60}, colour); }));
  }
  EXPECT_EQ(tables.size(), 64U);
}

TEST_F(TileScreen, ABitmapIsPaintedOnceAndAgainWhenTexturesAreLost) {
  int paintings = 0;
  const kit::Bitmap dot{"dot", 1, 1, [&] {
                          ++paintings;
                          return std::vector<std::uint8_t>(4, 255);
                        }};
  const auto draw = [&] { painter.paste(dot, {}); };
  frame(draw);
  frame(draw);
  EXPECT_EQ(paintings, 1);
  painter.forget_textures();
  EXPECT_EQ(frame(draw).front(), 0xffffffff);
  EXPECT_EQ(paintings, 2);
}

TEST(EgaColour, HasTheBitsRgbRGB) {
  const auto hex = [](int number) { return hex_of(ega_colour(number)); };
  EXPECT_EQ(hex(1), 0x0000aa);
  EXPECT_EQ(hex(20), 0xaa5500);
  EXPECT_EQ(hex(56), 0x555555);
  EXPECT_EQ(hex(62), 0xffff55);
}

constexpr kit::Box play_area{10, 20, 740, 660};

/// The board fits, and a pixel of each of the first `count` tiles picks it.
void expect_playable(const Positions& positions, std::size_t count, double scale) {
  const BoardGeometry geometry{BoardExtent::of(positions), play_area, scale};
  const double depth = geometry.tile_size().depth / scale;
  for (const TilePosition position : positions) {
    const kit::Box face = geometry.face(position);
    EXPECT_TRUE(play_area.contains({face.left, face.top}));
    EXPECT_TRUE(play_area.contains({face.right() + depth, face.bottom() + depth}));
  }
  for (std::size_t tile = 0; tile < count; ++tile) {
    const kit::Box face = geometry.face(positions[tile]);
    EXPECT_EQ(geometry.tile_at(positions, {face.left + face.width / 4, face.top + face.height / 4}),
              tile);
  }
}

TEST(BoardGeometry, TheLongestRowAndColumnFitAndCanBePicked) {
  Positions row;
  Positions column;
  for (int step = 0; step <= souiller::tiles::max_coordinate; step += 2) {
    row.push_back({step, 0, 0});
    column.push_back({510, step, 255});
  }
  for (const double scale : {1.0, 1.7}) {
    expect_playable(row, row.size(), scale);
    expect_playable(column, column.size(), scale);
  }
}

TEST(BoardGeometry, NoStackHidesAFreeTileBehindIt) {
  for (const int levels : {2, 6, 12, 253}) {
    Positions positions{{0, 0, 0}, {2, 0, 0}, {0, 2, 0}};
    for (int level = 0; level < levels; ++level) positions.push_back({2, 2, level});
    for (const double scale : {0.5, 1.0, 2.3}) expect_playable(positions, 3, scale);
  }
}

TEST(BoardGeometry, TheCellAtAFacesCentreIsItsOwnAndNoneIsOffTheGrid) {
  const BoardGeometry geometry{{0, 0, 32, 18, 6}, play_area, 1.5};
  for (const TilePosition position : {TilePosition{0, 0, 0}, {7, 3, 2}, {30, 16, 5}}) {
    EXPECT_EQ(geometry.cell_at(geometry.face(position).centre(), position.level), position);
  }
  EXPECT_EQ(geometry.cell_at({-1e6, 1e6}, 1), (TilePosition{0, 16, 1}));
}

/// A tile's brightness at each pixel, at about half the size of play.
std::vector<int> in_grey(int face, Look look = Look::normal) {
  const std::vector<std::uint8_t> bytes = tile_bitmap({24, 31, 1}, face, look).paint();
  std::vector<int> greys;
  for (std::size_t pixel = 0; pixel < bytes.size(); pixel += 4) {
    greys.push_back((30 * bytes[pixel] + 59 * bytes[pixel + 1] + 11 * bytes[pixel + 2]) / 100);
  }
  return greys;
}

/// Every two differ by a fifth of the way from black to white, in this percentage of their pixels.
void expect_distinct(const std::vector<std::vector<int>>& tiles, std::size_t percentage) {
  for (std::size_t a = 0; a < tiles.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      const int* other = tiles[b].data();
      std::size_t unlike = 0;
      for (const int grey : tiles[a]) unlike += std::abs(grey - *other++) > 51 ? 1U : 0U;
      EXPECT_GE(100 * unlike / tiles[a].size(), percentage) << a << " and " << b;
    }
  }
}

TEST(TileArt, EveryTwoFacesDifferWithoutColour) {
  std::vector<std::vector<int>> faces;
  faces.reserve(souiller::tiles::max_faces);
  for (int face = 0; face < souiller::tiles::max_faces; ++face) faces.push_back(in_grey(face));
  expect_distinct({faces.begin(), faces.begin() + 36}, 15);
  expect_distinct(faces, 12);
}

TEST(TileArt, AnyQuarterOfAFaceTellsItsSeries) {
  for (int quarter = 0; quarter < 4; ++quarter) {
    std::vector<std::vector<int>> parts;
    for (int series = 0; series < 4; ++series) {
      const std::vector<int> greys = in_grey(36 * series);
      const auto size = std::ssize(greys) / 4;
      parts.emplace_back(greys.begin() + quarter * size, greys.begin() + (quarter + 1) * size);
    }
    expect_distinct(parts, 8);
  }
}

TEST(TileArt, TheLooksOfPlayDifferWithoutColour) {
  expect_distinct({in_grey(0), in_grey(0, Look::dimmed), in_grey(0, Look::hovered),
                   in_grey(0, Look::selected), in_grey(0, Look::hinted)},
                  12);
}

TEST(Path, GivesTheDistanceToItsEdge) {
  const kit::Shape framed = kit::area("M-9 -9 L9 -9 9 9 -9 9 M-2 -2 L2 -2 2 2 -2 2");
  EXPECT_DOUBLE_EQ(framed({12, 13}), 5);
  EXPECT_DOUBLE_EQ(framed({8, 0}), -1);
  EXPECT_DOUBLE_EQ(framed({0, 0}), 2);
  EXPECT_DOUBLE_EQ(kit::symmetric("M0 0 L4 0 L4 9 L0 9")({-1, 4}), -3);
  EXPECT_DOUBLE_EQ(kit::line("M0 0 Q10 20 20 0", 2)({10, 15}), 4);
}

TEST(Path, RefusesWhatItCannotRead) {
  for (const char* path : {"", "L1 1", "M0 0 Q1 1", "M0 0 A1 1", "M0.5 0"}) {
    EXPECT_THROW((void)kit::area(path), std::invalid_argument) << path;
  }
}

}  // namespace
}  // namespace solitile::art
