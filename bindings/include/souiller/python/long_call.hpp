#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

#include "souiller/python/without_gil.hpp"
#include "support/convert.hpp"

namespace souiller::python {

/// Lets other Python threads run during a long call, and lets Ctrl-C end it.
class LongCall {
 public:
  /// Keeps the GIL if the work `calls_python`. The clock is read once in `polls_per_clock_read`
  /// polls. Signals reach only the main thread, so `stop` may be a threading.Event that ends the
  /// call too.
  LongCall(bool calls_python, int polls_per_clock_read, py::handle stop = {})
      : stop_(stop.is_none() ? py::handle{} : stop), polls_per_clock_read_(polls_per_clock_read) {
    if (stop_ && !py::hasattr(stop_, "is_set")) refuse("stop", stop_, "a threading.Event");
    if (!calls_python) released_.emplace();
  }

  /// Call it often. Raises KeyboardInterrupt soon after Ctrl-C.
  void poll() {
    if (++polls_ < polls_per_clock_read_) return;
    polls_ = 0;
    const auto now = std::chrono::steady_clock::now();
    if (now - last_check_ < std::chrono::milliseconds{50}) return;
    last_check_ = now;
    const auto check = [this] { raise_if_interrupted(); };
    released_ ? released_->meanwhile(check) : check();
  }

  /// Calls `work(begin, end)` on the pool's threads for all of 0 to `count`, and polls in between.
  template <class Pool, class Work>
  void share_out(Pool& pool, std::size_t count, Work work) {
    constexpr std::size_t piece = 16;
    constexpr std::size_t between_polls = 64 * piece;
    for (std::size_t first = 0; first < count; first += between_polls) {
      pool.run(std::min(between_polls, count - first), piece,
               [&](std::size_t begin, std::size_t end) { work(first + begin, first + end); });
      poll();
    }
  }

 private:
  void raise_if_interrupted() const {
    check_signals();
    if (stop_ && stop_.attr("is_set")().cast<bool>()) {
      py::set_error(PyExc_InterruptedError, "the call was told to stop");
      throw py::error_already_set();
    }
  }

  py::handle stop_;
  std::optional<WithoutGil> released_;
  std::chrono::steady_clock::time_point last_check_ = std::chrono::steady_clock::now();
  int polls_per_clock_read_;
  int polls_ = 0;
};

}  // namespace souiller::python
