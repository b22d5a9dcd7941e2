#pragma once

#include <atomic>
#include <future>
#include <optional>

#include "souiller/tiles/solver/advice.hpp"

namespace solitile {

namespace tiles = souiller::tiles;

/// Runs the solver on a thread of its own.
class Adviser {
 public:
  ~Adviser() { cancel(); }

  /// In place of any earlier question.
  void ask(const tiles::Game& game);

  /// The answer will never come. The solver stops within about a millisecond.
  void cancel();

  [[nodiscard]] bool thinking() const { return answer_.valid(); }

  /// The answer, once, if it is there. It never waits.
  [[nodiscard]] std::optional<tiles::Advice> take();

 private:
  std::atomic<bool> cancelled_ = false;
  std::future<tiles::Advice> answer_;
};

}  // namespace solitile
