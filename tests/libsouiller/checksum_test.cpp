#include "souiller/checksum.hpp"

#include <gtest/gtest.h>

namespace souiller {
namespace {

TEST(Checksum, TakesACharAsUnsignedOnEveryPlatform) {
  Checksum of_char;
  Checksum of_number;
  of_char.add('\xe9');
  of_number.add(0xe9);
  EXPECT_EQ(of_char.value(), of_number.value());
}

TEST(Checksum, TellsCellsAndOptionalsApart) {
  const auto sum_of = [](std::optional<Cell> cell) {
    Checksum checksum;
    checksum.add(cell);
    return checksum.value();
  };
  EXPECT_NE(sum_of(Cell{1, 2}), sum_of(Cell{2, 1}));
  EXPECT_NE(sum_of(Cell{0, 0}), sum_of(std::nullopt));
}

}  // namespace
}  // namespace souiller
