#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <utility>

#include "souiller/tiles/solver/advice.hpp"

namespace solitile {

namespace tiles = souiller::tiles;

/// Runs the solver on a thread of its own.
class Adviser {
 public:
  ~Adviser() { cancel(); }

  /// In place of any earlier question. `poll` will give the answer to `follow`.
  void ask(const tiles::Game& game, std::function<void(const tiles::Advice&)> follow) {
    cancel();
    cancelled_ = false;
    follow_ = std::move(follow);
    answer_ = std::async(std::launch::async, [this, game] {
      return tiles::advise(game, tiles::default_budget, [this] { return cancelled_.load(); });
    });
  }

  /// The answer will never come. The solver stops within about a millisecond.
  void cancel() {
    cancelled_ = true;
    answer_ = {};  // Joins the thread.
  }

  [[nodiscard]] bool thinking() const { return answer_.valid(); }

  /// Passes the answer on, once, if it is there. It never waits. Returns whether it did.
  bool poll() {
    const bool ready =
        thinking() && answer_.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
    if (ready) follow_(answer_.get());
    return ready;
  }

 private:
  std::atomic<bool> cancelled_ = false;
  std::future<tiles::Advice> answer_;
  std::function<void(const tiles::Advice&)> follow_;
};

}  // namespace solitile
