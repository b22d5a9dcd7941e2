#include "souiller/tiles/views/picture.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "souiller/tiles/rules/step.hpp"
#include "support/errors.hpp"

namespace souiller::tiles {
namespace {

using testing::HasSubstr;
using testing::Not;

/// A row of four with a tile across its middle, and one apart.
State bridged_row(std::string_view name = "bridged") {
  return arrange({name, {{2, 0, 0}, {4, 0, 0}, {6, 0, 0}, {8, 0, 0}, {5, 0, 1}, {3, 5, 0}}},
                 {7, 35, 35, 7, 7, 7});
}

std::vector<std::uint8_t> painted(const State& state) {
  const auto [width, height] = picture_size(state.layout());
  std::vector<std::uint8_t> rgb(static_cast<std::size_t>(width * height * 3));
  paint(state, rgb);
  return rgb;
}

TEST(TilePicture, TextShowsEachLevelWithFreeTilesInBracketsAndGoneOnesAsDots) {
  EXPECT_EQ(to_string(step(bridged_row(), {3, 5})),
            "level 0\n"
            "[ 7] 35  35   .\n"
            "\n"
            "    .\n"
            "level 1\n"
            "      [ 7]\n");
}

TEST(TilePicture, TextOfALayoutShowsTheTilesNumbers) {
  EXPECT_EQ(to_string(bridged_row().layout()),
            "level 0\n"
            "   0   1   2   3\n"
            "\n"
            "     5\n"
            "level 1\n"
            "         4\n");
}

TEST(TilePicture, TextWidensForFacesOfThreeDigits) {
  EXPECT_EQ(to_string(arrange({"", {{0, 0, 0}, {2, 0, 0}}}, {127, 127})),
            "level 0\n [127] [127]\n");
}

TEST(TilePicture, AnSvgHasTheFacesOnTheBoardAndNeverTheName) {
  const State state = bridged_row("<script>");
  EXPECT_THAT(to_svg(state), HasSubstr(">35</text>"));
  EXPECT_THAT(to_svg(state), Not(HasSubstr("script")));
  EXPECT_THAT(to_svg(state.layout()), HasSubstr(">5</text>"));
  EXPECT_THAT(to_svg(state.layout()), Not(HasSubstr("script")));
  EXPECT_THAT(to_svg(arrange(state.layout(), state.faces(), {1, 2})), Not(HasSubstr(">35<")));
}

TEST(TilePicture, EveryFaceIsPaintedDifferently) {
  const Layout pair{"", {{0, 0, 0}, {2, 0, 0}}};
  std::set<std::vector<std::uint8_t>> pictures;
  for (int face = 0; face < max_faces; ++face)
    pictures.insert(painted(arrange(pair, {face, face})));
  EXPECT_EQ(std::ssize(pictures), max_faces);
}

TEST(TilePicture, NeighbouringLevelsHaveDifferentTints) {
  const auto at_level = [](int level) {
    return painted(arrange({"", {{0, 0, level}, {2, 0, level}}}, {0, 0}));
  };
  for (int level = 0; level < 7; ++level) EXPECT_NE(at_level(level), at_level(level + 1));
}

TEST(TilePicture, ABlockedTileIsDimmerThanAFreeOne) {
  const Layout row{"", {{0, 0, 0}, {2, 0, 0}, {4, 0, 0}, {6, 0, 0}}};
  const std::vector<std::uint8_t> rgb = painted(arrange(row, {0, 0, 0, 0}));
  const auto red_of = [&](int tile) {
    const int pixel = 16 * picture_size(row).width + 16 + 32 * tile;
    return rgb[static_cast<std::size_t>(pixel) * 3];
  };
  EXPECT_EQ(red_of(0), red_of(3));
  EXPECT_GT(red_of(0), red_of(1) + 50);
}

TEST(TilePicture, NoTowerHidesTheFaceOfAFreeTile) {
  const auto ink_beside = [](int level) {
    const std::vector<std::uint8_t> rgb =
        painted(arrange({"", {{0, 0, 0}, {2, 0, level}}}, {88, 88}));
    return std::count(rgb.begin(), rgb.end(), 0);
  };
  ASSERT_GT(ink_beside(0), 0);
  for (int level = 1; level < 20; ++level) EXPECT_EQ(ink_beside(level), ink_beside(0)) << level;
}

TEST(TilePicture, TheFrameFitsTheTilesWhereverTheyLie) {
  const Layout far{"", {{508, 510, 255}, {510, 510, 255}}};
  EXPECT_EQ(picture_size(far), (PictureSize{88, 64}));
  EXPECT_EQ(painted(arrange(far, {0, 0})), painted(arrange({"", {{0, 0, 3}, {2, 0, 3}}}, {0, 0})));
}

TEST(TilePicture, ABufferOfAnotherSizeIsRefused) {
  std::array<std::uint8_t, 3> pixel{};
  EXPECT_ERROR("the picture has 3 bytes; it must have", paint(bridged_row(), pixel));
}

}  // namespace
}  // namespace souiller::tiles
