#include "souiller/text.hpp"

#include <gtest/gtest.h>

namespace souiller {
namespace {

TEST(PlainText, KeepsLettersOfAnyScript) { EXPECT_EQ(plain_text("Zoë 蛇 🐍"), "Zoë 蛇 🐍"); }

TEST(PlainText, TakesOtherBytesAsLatin1) {
  EXPECT_EQ(plain_text("Zo\xeb \xc0\xaf"), "Zoë À¯");  // The pair would be an overlong slash.
  EXPECT_EQ(plain_text("Bob\x92s \x80"), "Bob’s €");
}

TEST(PlainText, DropsWhatCouldSteerATerminal) {
  const std::string right_to_left{'\xe2', '\x80', '\xae'};
  EXPECT_EQ(plain_text(" a\x1b[2J\xc2\x9b\x9d\r\a" + right_to_left + "\tb \n"), "a[2J b");
}

TEST(PlainText, HasPlainSpacesAsTheReadersGive) {
  EXPECT_EQ(plain_text("\u00a0x\u00a0y\u00a0"), "x y");
}

TEST(PlainText, CutsBetweenCharacters) { EXPECT_EQ(plain_text("ééé", 2), "éé"); }

TEST(Utf8Text, AStrayByteChangesNoOtherLetter) {
  EXPECT_EQ(utf8_text("caf\xe9\r\nZoë 蛇"), "café\nZoë 蛇");
}

TEST(Unescaped, TakesEitherCaseAndLeavesAStrayPercentSign) {
  EXPECT_EQ(unescaped("a%2Fb%2f%252F 5% %g1 %2"), "a/b/%2F 5% %g1 %2");
}

}  // namespace
}  // namespace souiller
