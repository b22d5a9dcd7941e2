#include "sdl/kit/window.hpp"

#include <algorithm>
#include <string_view>

namespace kit {
namespace {

void start_video() {
  SDL_SetMainReady();
  SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
  require(SDL_Init(SDL_INIT_VIDEO) == 0, "open a display");

  // With no display SDL falls back, silently, on a driver that shows nothing.
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  const char* const asked_for = SDL_getenv("SDL_VIDEODRIVER");
  const bool invisible = driver == "offscreen" || driver == "dummy" || driver == "evdev";
  if (invisible && (asked_for == nullptr || *asked_for == '\0')) {
    throw std::runtime_error(
        "cannot open a display: run this on a desktop, or check DISPLAY or WAYLAND_DISPLAY");
  }
  SDL_StopTextInput();  // Or an input method could take the letter keys.
}

Owned<SDL_Window> open_window(const std::string& title, int width, int height) {
  start_video();
  if (SDL_Rect screen{}; SDL_GetDisplayUsableBounds(0, &screen) == 0) {
    constexpr int title_bar = 40;
    width = std::min(width, screen.w);
    height = std::min(height, screen.h - title_bar);
  }
  // Hidden until it has its renderer, for which SDL may have to make the window again.
  return own(
      SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                       SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN),
      SDL_DestroyWindow, "open a window");
}

}  // namespace

Window::Window(const std::string& title, int width, int height)
    : window_(open_window(title, width, height)),
      renderer_(own(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC),
                    SDL_DestroyRenderer, "draw in the window")) {
  SDL_SetWindowMinimumSize(window_.get(), 480, 360);
  SDL_ShowWindow(window_.get());
}

void Window::set_title(const std::string& title) {
  if (title != SDL_GetWindowTitle(window_.get())) SDL_SetWindowTitle(window_.get(), title.c_str());
}

void Window::toggle_full_screen() {
  const bool full = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
  SDL_SetWindowFullscreen(window_.get(), full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

Point Window::to_pixels(Point place) const {
  int width = 0;
  int pixels = 0;
  int unused = 0;
  SDL_GetWindowSize(window_.get(), &width, &unused);
  SDL_GetRendererOutputSize(renderer(), &pixels, &unused);
  return place * (static_cast<double>(pixels) / std::max(width, 1));
}

std::chrono::nanoseconds Window::frame_period() const {
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
  const int rate = mode.refresh_rate > 0 ? mode.refresh_rate : 60;
  // The rate is rounded down, and a period that is too long would miss frames.
  return std::chrono::nanoseconds{std::chrono::seconds{1}} / (rate + 1);
}

}  // namespace kit
