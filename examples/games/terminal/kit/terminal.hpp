// The screen and the keyboard: ncursesw, or on Windows the console API.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>

#include "terminal/kit/frame.hpp"

namespace term {

enum class Key : std::uint8_t {
  none,  ///< The time is up, the size has changed, or the key means nothing here.
  up,
  right,
  down,
  left,
  enter,
  escape,
  backspace,
  character,
  unfocused,  ///< Another window has taken the keyboard.
  resumed,    ///< The program was stopped, and goes on.
  closed,     ///< The program is told to end, or the terminal is gone.
};

struct Event {
  Key key = Key::none;
  char32_t character = 0;

  friend bool operator==(Event, Event) = default;
};

/// What typing `character` means.
[[nodiscard]] constexpr Event typed(char32_t character) {
  if (character == U'\r' || character == U'\n') return {Key::enter};
  if (character == U'\b' || character == 0x7F) return {Key::backspace};
  if (character == 0x1B) return {Key::escape};
  return character < U' ' ? Event{} : Event{Key::character, character};
}

/// Destroying it restores the terminal.
class Terminal {
 public:
  Terminal() = default;
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  virtual ~Terminal() = default;

  [[nodiscard]] virtual Size size() const = 0;
  [[nodiscard]] virtual Measure measure() const = 0;

  /// Writes what differs from the frame before.
  virtual void show(const Frame& frame) = 0;

  /// Sleeps until something happens, or `timeout` runs out.
  [[nodiscard]] virtual Event wait(std::optional<std::chrono::milliseconds> timeout) = 0;
};

/// Takes over the terminal, or raises an error that says why it can't. One at a time.
[[nodiscard]] std::unique_ptr<Terminal> open_terminal(bool colour);

/// If a signal closed the terminal, lets it end the program now, so that the parent sees it.
void pass_on_signal();

inline constexpr const char* no_terminal =
    "standard input and output must be a terminal (--headless needs none)";

}  // namespace term
