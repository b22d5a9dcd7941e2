#include <set>

#include "souiller/arena/views/observation.hpp"
#include "support/arena_boards.hpp"

namespace souiller::arena {
namespace {

State one_of_everything() {
  const Rules rules{.width = 5,
                    .height = 3,
                    .walls = {{0, 2}},
                    .portals = {{{1, 2}, {2, 2}}},
                    .food_kinds = {{}, {}}};
  return staged({{{{{0, 0}, {1, 0}, {2, 0}}}, {{{4, 0}, {3, 0}}}},
                 {{{0, 1}}, {{1, 1}, 1}},
                 {{2, 1}, {4, 0}},
                 {{3, 2}}},
                rules);
}

TEST(ArenaViews, TextHasALetterForEachSnake) {
  EXPECT_EQ(to_string(one_of_everything()), "AaabB\n*1~..\n#@@x.\n");
}

TEST(ArenaViews, EachSnakeSeesItselfAndHowDangerousTheOthersAre) {
  std::vector<std::uint8_t> grids(30);
  const Observer observer{one_of_everything().rules(), Observation::grid};
  const std::span bytes = std::as_writable_bytes(std::span{grids});
  observer.observe(one_of_everything(), bytes);
  EXPECT_THAT(grids, testing::ElementsAreArray({3, 2, 2, 7, 24, 4, 36, 16, 0, 0, 1, 6, 6, 5, 0,
                                                9, 7, 7, 2, 19, 4, 36, 16, 0, 0, 1, 6, 6, 5, 0}));
  EXPECT_ERROR("and 30 bytes; it got", observer.observe(one_of_everything(), bytes.first(15)));
}

TEST(ArenaViews, ThePictureTellsEveryKindOfCellApart) {
  constexpr int scale = 8;
  std::vector<std::uint8_t> rgb(std::size_t{15} * scale * scale * 3);
  paint(one_of_everything(), scale, rgb);
  std::set<std::vector<std::uint8_t>> looks;
  for (std::ptrdiff_t cell = 0; cell < 15; ++cell) {
    std::vector<std::uint8_t> look;
    for (std::ptrdiff_t row = 0; row < scale; ++row) {
      const auto from = rgb.begin() + ((cell / 5 * scale + row) * 5 + cell % 5) * scale * 3;
      look.insert(look.end(), from, from + std::ptrdiff_t{scale} * 3);
    }
    looks.insert(look);
  }
  EXPECT_EQ(looks.size(), 12U) << "only the empty cells and the portal's ends are alike";
  EXPECT_ERROR("scale is 0", paint(one_of_everything(), 0, rgb));
  EXPECT_THAT(to_svg(one_of_everything()), testing::StartsWith("<svg"));
  EXPECT_NE(to_svg(one_of_everything()), to_svg(after(one_of_everything(), "vv")));
}

}  // namespace
}  // namespace souiller::arena
