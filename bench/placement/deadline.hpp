#pragma once

#include <bit>
#include <chrono>
#include <cstdint>

#include "souiller/random/pcg32.hpp"

namespace souiller::bench {

struct OverTheCap {};

/// Draws as `Pcg32{}` does, and throws OverTheCap once its time is up. That is the only way out of
/// a strategy that retries for hours.
class DeadlineRng : public Pcg32 {
 public:
  explicit DeadlineRng(std::chrono::milliseconds cap)
      : deadline_(std::chrono::steady_clock::now() + cap) {}

  result_type operator()() {
    ++draws_;
    if (std::has_single_bit(draws_) || draws_ % 1024 == 0) check();
    return Pcg32::operator()();
  }

  void check() const {
    if (std::chrono::steady_clock::now() > deadline_) throw OverTheCap{};
  }

 private:
  std::chrono::steady_clock::time_point deadline_;
  std::uint64_t draws_ = 0;
};

}  // namespace souiller::bench
