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
  explicit ThreadPool(int threads) : threads_(threads) {}
  /// A copy has threads of its own.
  ThreadPool(const ThreadPool& other) : threads_(other.threads_) {}
  ThreadPool& operator=(const ThreadPool& other);
  ~ThreadPool() = default;

  /// Calls `work` on pieces of at most `grain` that cover 0 to `count`, and waits for them all.
  /// An exception from a piece is raised again here.
  void run(std::size_t count, std::size_t grain, const Work& work);

 private:
  class Threads;
  struct Deleter {
    void operator()(Threads* threads) const;
  };

  int threads_;
  std::unique_ptr<Threads, Deleter> running_;
};

}  // namespace souiller::detail
