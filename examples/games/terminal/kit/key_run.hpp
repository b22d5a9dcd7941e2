#pragma once

#include <chrono>

#include "terminal/kit/terminal.hpp"

namespace term {

/// A terminal reports no releases, so a held key shows only in its timing: a press, a longer gap,
/// and then quick repeats.
class KeyRun {
 public:
  void elapse(std::chrono::nanoseconds elapsed) { gap_ += elapsed; }

  void press(Event event) {
    const std::chrono::milliseconds longest_gap{length_ == 1 ? 700 : 150};
    length_ = event == key_ && gap_ < longest_gap ? length_ + 1 : 1;
    key_ = event;
    gap_ = {};
  }

  /// How many times the last key has come as if it were held, from 1.
  [[nodiscard]] int length() const { return length_; }

 private:
  Event key_;
  std::chrono::nanoseconds gap_{};
  int length_ = 0;
};

}  // namespace term
