// POSIX signals, held back while the program works and noted while it waits.
#pragma once

#include <array>
#include <chrono>
#include <csignal>
#include <optional>

namespace term {

/// One at a time. A signal that the program's parent has set to be ignored stays ignored.
class Signals {
 public:
  Signals();
  Signals(const Signals&) = delete;
  Signals& operator=(const Signals&) = delete;
  ~Signals();

  /// Sleeps until there is input, a signal comes or `timeout` runs out. True for input.
  [[nodiscard]] bool wait_for_input(std::optional<std::chrono::milliseconds> timeout) const;

  /// Stops the program as Ctrl-Z does, and returns when it is continued.
  void stop() const;

  /// Whether SIGINT, SIGTERM, SIGHUP or SIGQUIT has come.
  [[nodiscard]] static bool told_to_end();

  /// Whether SIGTSTP, SIGCONT or SIGWINCH has come since this was last asked of it.
  [[nodiscard]] static bool take(int signal);

 private:
  static constexpr std::array caught{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH};

  std::array<struct sigaction, caught.size()> old_actions_{};
  sigset_t old_mask_{};
};

}  // namespace term
