#pragma once

#include <chrono>
#include <string>

#include "sdl/kit/painter.hpp"
#include "sdl/kit/sdl.hpp"

namespace kit {

/// Starts SDL and opens a resizable window. A program has one. Raises an error without a display.
class Window {
 public:
  /// The window is smaller than asked if the screen is.
  Window(const std::string& title, int width, int height, const Bitmap& icon);

  [[nodiscard]] SDL_Renderer* renderer() const { return renderer_.get(); }

  void set_title(const std::string& title);
  void toggle_full_screen();

  /// The width and the height, unless it fills the screen.
  [[nodiscard]] std::optional<std::pair<int, int>> free_size() const;

  /// The pixel at a place that the mouse reports. They differ on a high-DPI screen.
  [[nodiscard]] Point to_pixels(Point place) const;

  /// The time between two frames of the screen that shows the window.
  [[nodiscard]] std::chrono::nanoseconds frame_period() const;

 private:
  Cleanup quit_{SDL_Quit};
  Owned<SDL_Window> window_;
  Owned<SDL_Renderer> renderer_;
};

}  // namespace kit
