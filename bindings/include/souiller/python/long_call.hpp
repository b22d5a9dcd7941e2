#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

#include "souiller/engine/fields.hpp"
#include "souiller/python/def.hpp"
#include "souiller/python/without_gil.hpp"

namespace souiller::python {

/// The argument `stop=` of a long call.
struct Stop {
  py::handle event;  ///< It may be null.
};

template <>
struct Argument<Stop> {
  static constexpr auto hint = const_name("threading.Event | None");
  static Stop from(py::handle given, std::string_view what) {
    if (given.is_none()) return {};
    if (!py::hasattr(given, "is_set")) refuse(what, given, "a threading.Event");
    return {given};
  }
};

/// Lets other Python threads run during a long call, and lets Ctrl-C end it.
class LongCall {
 public:
  /// Keeps the GIL if the work `calls_python`. The clock is read once in `polls_per_clock_read`
  /// polls. Signals reach only the main thread, so `stop` may be a threading.Event that ends the
  /// call too.
  LongCall(bool calls_python, int polls_per_clock_read, Stop stop = {})
      : stop_(stop.event), polls_per_clock_read_(polls_per_clock_read) {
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

/// For many moves from this state. A move can take time in line with the board, so the clock is
/// read more often on a large one.
template <class State>
LongCall long_call_for(const State& state, bool has_python_pilot = false, Stop stop = {}) {
  const std::size_t size = std::max<std::size_t>(engine::detail::memory_size(state), 64);
  return {has_python_pilot || python::calls_python(state), static_cast<int>(1 + 65'536 / size),
          stop};
}

}  // namespace souiller::python
