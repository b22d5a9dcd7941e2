#pragma once

#include <chrono>
#include <thread>

#include <pybind11/pybind11.h>

namespace souiller::python {

/// Releases the GIL for a scope. pybind11's own guard aborts the process when a daemon thread comes
/// back while the interpreter exits.
class WithoutGil {
 public:
  WithoutGil() = default;
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;
  ~WithoutGil() { take_back(); }

  /// Does `work` with the GIL.
  template <class Work>
  void meanwhile(Work work) {
    take_back();
    work();  // If it throws, the GIL stays taken.
    thread_ = PyEval_SaveThread();
  }

 private:
  void take_back() noexcept {
    if (thread_ == nullptr) return;
    try {
      PyEval_RestoreThread(thread_);
      thread_ = nullptr;
    } catch (...) {
      // Before 3.14, CPython ends such a thread by unwinding it. Wait for the exit, as 3.14 does.
      while (true) std::this_thread::sleep_for(std::chrono::hours{1});
    }
  }

  PyThreadState* thread_ = PyEval_SaveThread();
};

}  // namespace souiller::python
