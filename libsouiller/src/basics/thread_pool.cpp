#include "souiller/detail/thread_pool.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

#if __has_include(<unistd.h>)
#include <unistd.h>
#endif

namespace souiller::detail {
namespace {

int process_id() {
#if __has_include(<unistd.h>)
  return getpid();
#else
  return 0;
#endif
}

}  // namespace

class ThreadPool::Threads {
 public:
  explicit Threads(int threads) : shares_(static_cast<std::size_t>(threads)) {
    helpers_.reserve(shares_.size());
    try {
      for (std::size_t own = 1; own < shares_.size(); ++own) {
        helpers_.emplace_back([this, own] { serve(own); });
      }
    } catch (const std::system_error&) {
      // Those that did start take over the shares of those that didn't.
    }
  }

  Threads(const Threads&) = delete;
  Threads& operator=(const Threads&) = delete;

  ~Threads() {
    announce(stopping);
    for (std::thread& helper : helpers_) helper.join();
  }

  /// A forked child has this object, but none of its threads.
  [[nodiscard]] bool is_ours() const { return process_ == process_id(); }

  void run(std::size_t count, std::size_t grain, const Work& work) {
    work_ = &work;
    grain_ = grain;
    for (std::size_t own = 0; own < shares_.size(); ++own) {
      shares_[own].next = count * own / shares_.size();
      shares_[own].end = count * (own + 1) / shares_.size();
    }
    announce(++last_job_);
    take_pieces(0);
    // Every piece is taken now. A helper that is still asleep is not waited for.
    job_ = no_job;
    while (at_work_ > 0) std::this_thread::yield();
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
  }

 private:
  static constexpr std::int64_t no_job = 0;
  static constexpr std::int64_t stopping = -1;

  /// Each thread starts on the same items every time, which are in its cache.
  struct alignas(64) Share {
    std::atomic<std::size_t> next;
    std::size_t end = 0;
  };

  void announce(std::int64_t job) {
    {
      const std::lock_guard lock{mutex_};
      job_ = job;
    }
    job_changed_.notify_all();
  }

  void take_pieces(std::size_t own) {
    for (std::size_t turn = 0; turn < shares_.size(); ++turn) {
      Share& share = shares_[(own + turn) % shares_.size()];
      for (std::size_t begin = 0; (begin = share.next.fetch_add(grain_)) < share.end;) {
        try {
          (*work_)(begin, std::min(begin + grain_, share.end));
        } catch (...) {
          const std::lock_guard lock{mutex_};
          failure_ = std::current_exception();
        }
      }
    }
  }

  /// Stays awake for a moment first: waking takes longer than a small job.
  std::int64_t await_job_after(std::int64_t done) {
    std::int64_t job = no_job;
    const auto has_come = [&] {
      job = job_;
      return job != no_job && job != done;
    };
    const auto spin_deadline = std::chrono::steady_clock::now() + std::chrono::microseconds{200};
    while (std::chrono::steady_clock::now() < spin_deadline) {
      if (has_come()) return job;
      std::this_thread::yield();
    }
    std::unique_lock lock{mutex_};
    job_changed_.wait(lock, has_come);
    return job;
  }

  void serve(std::size_t own) {
    for (std::int64_t job = no_job; (job = await_job_after(job)) != stopping;) {
      ++at_work_;
      if (job_ == job) take_pieces(own);
      --at_work_;
    }
  }

  int process_ = process_id();
  std::vector<Share> shares_;
  const Work* work_ = nullptr;
  std::size_t grain_ = 1;
  std::int64_t last_job_ = no_job;
  std::atomic<std::int64_t> job_ = no_job;
  std::atomic<int> at_work_ = 0;
  std::exception_ptr failure_;
  std::mutex mutex_;
  std::condition_variable job_changed_;
  std::vector<std::thread> helpers_;
};

ThreadPool& ThreadPool::operator=(const ThreadPool& other) {
  if (this != &other) running_.reset();
  threads_ = other.threads_;
  return *this;
}

void ThreadPool::Deleter::operator()(Threads* threads) const {
  // To join a parent's threads would hang, so a child leaves those threads as they are.
  if (threads->is_ours()) delete threads;
}

void ThreadPool::run(std::size_t count, std::size_t grain, const Work& work) {
  // A few pieces are done sooner than they are handed out.
  if (threads_ == 1 || count < 8 * grain) return work(0, count);
  if (!running_ || !running_->is_ours()) running_.reset(new Threads(threads_));
  running_->run(count, grain, work);
}

}  // namespace souiller::detail
