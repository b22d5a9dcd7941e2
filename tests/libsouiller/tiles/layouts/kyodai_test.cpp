#include "samples.hpp"

namespace souiller::tiles {
namespace {

/// The sample's 3,400 digits, in lines of at most `width`.
std::string gate_digits(std::size_t width = 3400) {
  const std::string text = test::sample("kyodai.lay");
  const std::string digits = text.substr(text.size() - 3401, 3400);
  std::string lines;
  for (std::size_t start = 0; start < digits.size(); start += width) {
    lines += digits.substr(start, width) + '\n';
  }
  return lines;
}

Layout kyodai_of(const std::string& rest) {
  return layout_from_text("Kyodai 3.0\n" + rest, "my.lay");
}

TEST(Kyodai, ReadsAsPeopleSaveIt) {
  const std::string text = test::sample("kyodai.lay");
  EXPECT_EQ(layout_from_text(text), gate_named("Little gate"));
  for (const std::string& variant : test::as_people_save_it(text)) {
    EXPECT_EQ(layout_from_text(variant), gate_named("Little gate"));
  }
  EXPECT_EQ(layout_from_text(test::in_capitals(text)), gate_named("LITTLE GATE"));
}

TEST(Kyodai, TheDigitsMayBeWrappedAndTheTitleBlank) {
  for (const std::size_t width : {34U, 72U, 1024U, 3400U}) {
    EXPECT_EQ(kyodai_of("Gate\n" + gate_digits(width)), gate_named("Gate"));
    EXPECT_EQ(kyodai_of("\n" + gate_digits(width)), gate_named("my"));
  }
}

TEST(Kyodai, ATitleIsAnyPlainText) {
  for (const std::string title : {"1001", "#1", "No. #1", "0 0 0", "Kyodai 6.0"}) {
    EXPECT_EQ(kyodai_of(title + '\n' + gate_digits()), gate_named(title));
  }
  EXPECT_EQ(kyodai_of("n\xb0 5\x1b\n" + gate_digits()).name(), "n° 5");
}

TEST(Kyodai, CommentsMayFollowTheDigits) {
  const std::string map = test::replaced(gate_digits(680), "\n", " # 1\n") + "# 1\n";
  EXPECT_EQ(kyodai_of("Gate\n" + map), gate_named("Gate"));
  EXPECT_EQ(kyodai_of("\n" + map), gate_named("my"));
}

TEST(Kyodai, AnErrorNamesTheLineAndTheCause) {
  EXPECT_ERROR("my.lay, line 1: the file is cut short; expected a title and a map", kyodai_of(""));
  EXPECT_ERROR("line 2: the map has 0 cells", kyodai_of("Gate\n"));
  EXPECT_ERROR("line 3: the map has 3399 cells, not 34 x 20 x 5 = 3400",
               kyodai_of("Gate\n" + gate_digits().substr(1)));
  EXPECT_ERROR("line 103: the map has 3434 cells",
               kyodai_of("\n" + std::string(34, '0') + '\n' + gate_digits(34)));
  EXPECT_ERROR("line 3: expected the map's digits, not \"O10\"", kyodai_of("Gate\n00O10\n"));
  EXPECT_ERROR("line 3: tile 1 at (2, 0) on level 0 overlaps tile 0 at (1, 0) on level 0",
               kyodai_of("Gate\n01" + gate_digits().substr(2)));
  EXPECT_ERROR("line 1: this is version \"7.0\" of Kyodai's format",
               layout_from_text("Kyodai 7.0\n"));
}

}  // namespace
}  // namespace souiller::tiles
