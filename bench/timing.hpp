// A machine's speed drifts, so rivals take turns over short rounds, and each round gives a ratio.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <vector>

namespace souiller::bench {

/// Makes the compiler compute a value, at no further cost.
template <class Scalar>
void keep(Scalar value) {
  asm volatile("" : : "r"(value));
}

template <class Work>
double nanoseconds_of(Work&& work) {
  const auto begin = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - begin).count();
}

/// The sample that this `fraction` of them lie below. There must be one.
inline double quantile(std::vector<double> samples, double fraction) {
  const auto place =
      static_cast<std::ptrdiff_t>(fraction * static_cast<double>(samples.size() - 1));
  std::nth_element(samples.begin(), samples.begin() + place, samples.end());
  return samples[static_cast<std::size_t>(place)];
}

inline double median(const std::vector<double>& samples) { return quantile(samples, 0.5); }

}  // namespace souiller::bench
