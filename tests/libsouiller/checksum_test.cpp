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

}  // namespace
}  // namespace souiller
