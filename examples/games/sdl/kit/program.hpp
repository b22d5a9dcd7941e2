#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "common/basic_profile.hpp"
#include "common/sound.hpp"
#include "sdl/kit/event.hpp"
#include "sdl/kit/painter.hpp"

namespace kit {

/// What `run` drives. It needs no window, so a test can drive it too.
class Program {
 public:
  virtual ~Program() = default;

  /// Places are in the painter's units.
  virtual void handle(const Event& event) = 0;

  /// Whether time changes anything. While it doesn't, `run` sleeps until an event comes, and that
  /// time is never passed to `elapse`.
  [[nodiscard]] virtual bool moving() const = 0;
  virtual void elapse(std::chrono::nanoseconds elapsed) = 0;

  /// For a program that is not moving but has a clock: how long it may sleep. That time is passed
  /// to `elapse`, before the event that ends it.
  [[nodiscard]] virtual std::optional<std::chrono::milliseconds> timeout() const { return {}; }

  virtual void draw(Painter& painter) = 0;
  [[nodiscard]] virtual std::string title() const = 0;
  [[nodiscard]] virtual bool finished() const = 0;

  /// While it does, keys that write something give `text` and no other action.
  [[nodiscard]] virtual bool wants_text() const { return false; }

  /// While it doesn't, the mouse's pointer is hidden over the window.
  [[nodiscard]] virtual bool wants_pointer() const { return true; }

  [[nodiscard]] virtual Controls controls() const { return Controls::arcade; }

  /// Each time this turns true, the directions that are being held come as if pressed again.
  [[nodiscard]] virtual bool wants_held_keys() const { return false; }

  [[nodiscard]] virtual std::optional<common::Sound> take_sound() = 0;
  [[nodiscard]] virtual Bitmap icon() const = 0;

  /// The player wants to close the window. A program that has to ask something first says no.
  [[nodiscard]] virtual bool agree_to_close() { return true; }
};

/// Opens a window, and runs the program in it until either is done. The window has the size that
/// the profile remembers, or else this one.
void run(Program& program, common::BasicProfile& profile, const std::string& name, int width,
         int height);

}  // namespace kit
