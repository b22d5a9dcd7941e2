// The picture's colours as people with each kind of colour blindness see them.
#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "support/arena_boards.hpp"

namespace souiller::arena {
namespace {

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

Triple times(const Matrix& matrix, const Triple& vector) {
  Triple result{};
  for (std::size_t row = 0; row < 3; ++row)
    result[row] = std::inner_product(vector.begin(), vector.end(), matrix[row].begin(), 0.0);
  return result;
}

struct Vision {
  const char* name;
  Matrix matrix;  ///< On linear RGB.
};

/// From Machado, Oliveira and Fernandes (2009), at full severity.
constexpr std::array visions{Vision{"normal", {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}},
                             Vision{"protanopia",
                                    {{{0.152286, 1.052583, -0.204868},
                                      {0.114503, 0.786281, 0.099216},
                                      {-0.003882, -0.048116, 1.051998}}}},
                             Vision{"deuteranopia",
                                    {{{0.367322, 0.860646, -0.227968},
                                      {0.280085, 0.672501, 0.047413},
                                      {-0.011820, 0.042940, 0.968881}}}},
                             Vision{"tritanopia",
                                    {{{1.255528, -0.076749, -0.178779},
                                      {-0.078411, 0.930809, 0.147602},
                                      {0.004733, 0.691367, 0.303900}}}}};

/// From sRGB to Oklab, in which black is 1 from white, and distances match what the eye sees.
Triple seen_with(const Vision& vision, Triple colour) {
  constexpr Matrix to_cones{{{0.4122214708, 0.5363325363, 0.0514459929},
                             {0.2119034982, 0.6806995451, 0.1073969566},
                             {0.0883024619, 0.2817188376, 0.6299787005}}};
  constexpr Matrix to_oklab{{{0.2104542553, 0.7936177850, -0.0040720468},
                             {1.9779984951, -2.4285922050, 0.4505937099},
                             {0.0259040371, 0.7827717662, -0.8086757660}}};
  for (double& part : colour)
    part = part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
  colour = times(vision.matrix, colour);
  for (double& part : colour) part = std::clamp(part, 0.0, 1.0);
  colour = times(to_cones, colour);
  for (double& part : colour) part = std::cbrt(part);
  return times(to_oklab, colour);
}

/// Row 0 has the heads, and row 1 the bodies. Row 2 has each kind of food, and then a hazard, a
/// dropping, a wall and bare ground.
class ArenaColours : public testing::Test {
 protected:
  ArenaColours() {
    Rules rules{.width = max_snakes, .height = 3, .walls = {{max_food_kinds + 2, 2}}};
    rules.food_kinds.resize(max_food_kinds);
    Scene scene{.hazards = {{max_food_kinds, 2}}, .droppings = {{max_food_kinds + 1, 2}}};
    for (int x = 0; x < max_snakes; ++x) scene.snakes.push_back({{{x, 0}, {x, 1}}});
    for (int x = 0; x < max_food_kinds; ++x) scene.food.push_back({{x, 2}, x});
    paint(arrange(rules, scene), 1, rgb_);
  }

  static Cells first_of_row(int y, int count, Cells cells = {}) {
    for (int x = 0; x < count; ++x) cells.push_back({x, y});
    return cells;
  }

  void expect_apart(const Cells& cells, double distance) const {
    for (const Vision& vision : visions) {
      for (std::size_t one = 0; one < cells.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
          const Triple a = seen_with(vision, colour_at(cells[one]));
          const Triple b = seen_with(vision, colour_at(cells[other]));
          EXPECT_GE(std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]), distance)
              << vision.name << ": colours " << other << " and " << one;
        }
      }
    }
  }

 private:
  [[nodiscard]] Triple colour_at(Cell cell) const {
    const auto pixel = rgb_.begin() + std::ptrdiff_t{3} * (cell.y * max_snakes + cell.x);
    return {pixel[0] / 255.0, pixel[1] / 255.0, pixel[2] / 255.0};
  }

  std::vector<std::uint8_t> rgb_ = std::vector<std::uint8_t>(std::size_t{max_snakes} * 3 * 3);
};

TEST_F(ArenaColours, EverySnakeFoodAndHazardStandsApart) {
  expect_apart(first_of_row(2, max_food_kinds + 4, first_of_row(1, max_snakes)), 0.065);
}

TEST_F(ArenaColours, FourSnakesAndTheUsualFoodStandTwiceAsFarApart) {
  expect_apart(first_of_row(1, 4, {{0, 2}}), 0.13);
}

TEST_F(ArenaColours, TheHeadsDifferThoughTheyArePaler) {
  expect_apart(first_of_row(0, max_snakes), 0.035);
  expect_apart(first_of_row(0, 4), 0.09);
}

}  // namespace
}  // namespace souiller::arena
