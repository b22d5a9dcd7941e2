#include "souiller/tiles/play/buttons.hpp"

#include <string>

#include <gtest/gtest.h>

namespace souiller::tiles {
namespace {

/// Capitals go down, and small letters come up. Gives what each step clicks, or a dot.
std::string clicks_of(const std::string& steps) {
  Buttons buttons;
  std::string clicks;
  for (const char step : steps) {
    const Button button = step == 'L' || step == 'l' ? Button::left : Button::right;
    std::optional<Click> click;
    if (step == 'L' || step == 'R') {
      buttons.press(button);
    } else {
      click = buttons.release(button);
    }
    clicks += click ? "LRB"[static_cast<int>(*click)] : '.';
  }
  return clicks;
}

TEST(Buttons, ActOnRelease) { EXPECT_EQ(clicks_of("LlRrLl"), ".L.R.L"); }

TEST(Buttons, BothTogetherAreOneClickInAnyOrder) {
  for (const char* const steps : {"LRlr", "LRrl", "RLlr", "RLrl"}) {
    EXPECT_EQ(clicks_of(std::string{steps} + "Ll"), "...B.L") << steps;
  }
  EXPECT_EQ(clicks_of("LRrRrl"), ".....B");
}

TEST(Buttons, AReleaseWithoutItsPressIsNothing) { EXPECT_EQ(clicks_of("lrLrll"), "....L."); }

}  // namespace
}  // namespace souiller::tiles
