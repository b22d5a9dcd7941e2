#include "terminal/kit/signals.hpp"

#include <cerrno>
#include <cstddef>
#include <ctime>

#include <sys/select.h>
#include <unistd.h>

#include "terminal/kit/terminal.hpp"

namespace term {
namespace {

volatile std::sig_atomic_t ending_signal = 0;
std::array<volatile std::sig_atomic_t, NSIG> noted{};

void note(int signal) {
  if (signal == SIGTSTP || signal == SIGCONT || signal == SIGWINCH) {
    noted[static_cast<std::size_t>(signal)] = 1;
  } else {
    ending_signal = signal;
  }
}

}  // namespace

Signals::Signals() {
  struct sigaction action {};
  action.sa_handler = note;
  sigemptyset(&action.sa_mask);
  for (const int signal : caught) sigaddset(&action.sa_mask, signal);
  sigprocmask(SIG_BLOCK, &action.sa_mask, &old_mask_);
  for (std::size_t index = 0; index < caught.size(); ++index) {
    sigaction(caught[index], nullptr, &old_actions_[index]);
    if (old_actions_[index].sa_handler != SIG_IGN) sigaction(caught[index], &action, nullptr);
  }
}

Signals::~Signals() {
  for (std::size_t index = 0; index < caught.size(); ++index) {
    sigaction(caught[index], &old_actions_[index], nullptr);
  }
  sigprocmask(SIG_SETMASK, &old_mask_, nullptr);
}

void pass_on_signal() {
  if (Signals::told_to_end()) std::raise(ending_signal);
}

bool Signals::wait_for_input(std::optional<std::chrono::milliseconds> timeout) const {
  fd_set input;
  FD_ZERO(&input);  // NOLINT(readability-isolate-declaration): glibc's macro
  FD_SET(STDIN_FILENO, &input);
  timespec limit{};
  if (timeout) {
    limit.tv_sec = timeout->count() / 1000;
    limit.tv_nsec = timeout->count() % 1000 * 1'000'000;
  }
  const int ready =
      pselect(STDIN_FILENO + 1, &input, nullptr, nullptr, timeout ? &limit : nullptr, &old_mask_);
  return ready > 0 || (ready < 0 && errno != EINTR);  // A read will find the error too.
}

void Signals::stop() const {
  // With the others let through, a `kill` of the stopped job is known as soon as it goes on.
  sigset_t held;
  std::signal(SIGTSTP, SIG_DFL);
  sigprocmask(SIG_SETMASK, &old_mask_, &held);
  std::raise(SIGTSTP);
  sigprocmask(SIG_SETMASK, &held, nullptr);
  struct sigaction action {};
  action.sa_handler = note;
  sigaction(SIGTSTP, &action, nullptr);
}

bool Signals::told_to_end() { return ending_signal != 0; }

bool Signals::take(int signal) {
  volatile std::sig_atomic_t& flag = noted.at(static_cast<std::size_t>(signal));
  const bool came = flag != 0;
  flag = 0;
  return came;
}

}  // namespace term
