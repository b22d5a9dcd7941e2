#pragma once

#include <chrono>
#include <optional>

#include "common/snake/flow.hpp"
#include "terminal/kit/key_run.hpp"

namespace vanix {

/// Turns the terminal's keys into the flow's commands. It reads no device and no clock.
class App {
 public:
  explicit App(common::Flow& flow) : flow_(flow) {}

  /// A game that does not fit is paused.
  void resize(term::Size size);
  void handle(term::Event event);
  void elapse(std::chrono::nanoseconds elapsed);

  /// How long nothing will change without a key. Nothing: for ever.
  [[nodiscard]] std::optional<std::chrono::milliseconds> timeout() const;

  /// Whether the player has quit, or the terminal is gone.
  [[nodiscard]] bool finished() const { return closed_ || flow_.finished(); }

 private:
  void handle_q();
  void handle_key(term::Event event);

  common::Flow& flow_;
  term::KeyRun key_run_;
  bool fits_ = true;
  bool closed_ = false;
  bool left_over_ = false;  ///< The last key came as a game ended, or has been held since.
};

}  // namespace vanix
