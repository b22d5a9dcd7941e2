#include "common/typed_line.hpp"

#include <gtest/gtest.h>

namespace common {
namespace {

TEST(TypedLine, OnlyTheFirstKeyReplacesTheSuggestion) {
  TypedLine line{"Ann", 3};
  EXPECT_TRUE(line.suggested());
  for (const char* typed : {"Z", "o", "ë", "y"}) line.type(typed);
  EXPECT_EQ(line.text(), "Zoë");
  EXPECT_FALSE(line.suggested());
}

TEST(TypedLine, ErasingEditsTheSuggestion) {
  TypedLine line{"Zoë", 8};
  for (const char* typed : {"\b", "e"}) line.type(typed);
  EXPECT_EQ(line.text(), "Zoe");
}

TEST(TypedLine, SpellingAddsToASuggestion) {
  TypedLine line{"Ann", 8};
  line.add_letter();
  line.turn_last_letter(true);
  EXPECT_EQ(line.text(), "AnnB");
}

}  // namespace
}  // namespace common
