#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace souiller::detail {

/// Threads that share out a loop. They start on first use, and again in a forked child.
class ThreadPool {
 public:
  using Work = std::function<void(std::size_t begin, std::size_t end)>;

  /// `threads` includes the caller's.
  explicit ThreadPool(int threads);
  ThreadPool(const ThreadPool& other);  ///< A copy has threads of its own.
  ThreadPool& operator=(const ThreadPool& other);
  ~ThreadPool();

  /// Calls `work` on pieces of at most `grain` that cover 0 to `count`, and waits for them all.
  /// An exception from a piece is raised again here.
  void run(std::size_t count, std::size_t grain, const Work& work);

 private:
  class Threads;
  void stop_threads();

  int threads_;
  std::unique_ptr<Threads> running_;
};

}  // namespace souiller::detail
