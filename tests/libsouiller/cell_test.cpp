#include "souiller/cell.hpp"

#include <unordered_set>

#include <gtest/gtest.h>

namespace souiller {
namespace {

TEST(Cell, CanBeTheKeyOfAHashTable) {
  EXPECT_EQ((std::unordered_set<Cell>{{1, 2}, {2, 1}, {-1, 0}, {1, 2}}).size(), 3U);
}

}  // namespace
}  // namespace souiller
