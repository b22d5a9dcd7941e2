#pragma once

#include <cmath>
#include <cstddef>
#include <map>

#include <gtest/gtest.h>

namespace souiller::test {

/// Whether there are so many outcomes, about equally frequent. Fair draws fail once in 1,000 times.
template <class Outcome>
testing::AssertionResult are_equally_likely(const std::map<Outcome, int>& counts,
                                            std::size_t outcomes) {
  if (counts.size() != outcomes) return testing::AssertionFailure() << counts.size() << " outcomes";
  double total = 0;
  for (const auto& entry : counts) total += entry.second;
  const double each = total / static_cast<double>(outcomes);
  double statistic = 0;
  for (const auto& entry : counts) statistic += std::pow(entry.second - each, 2) / each;
  // Wilson and Hilferty's approximation of the chi-square distribution.
  const double freedom = static_cast<double>(outcomes) - 1;
  const double spread = 2 / (9 * freedom);
  if (statistic < freedom * std::pow(1 - spread + 3.09 * std::sqrt(spread), 3)) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << "chi-square is " << statistic << " among " << outcomes;
}

}  // namespace souiller::test
