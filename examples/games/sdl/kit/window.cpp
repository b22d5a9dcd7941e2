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
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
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

/// Whether it uses an OpenGL that has no graphics card behind it, as in a virtual machine.
bool is_emulated(SDL_Renderer* renderer) {
  SDL_RendererInfo info{};
  SDL_GetRendererInfo(renderer, &info);
  if (info.name == nullptr || !std::string_view{info.name}.starts_with("opengl")) return false;
  constexpr unsigned gl_renderer = 0x1f01;
  const auto get_string =
      reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
  const char* const name = get_string != nullptr ? get_string(gl_renderer) : nullptr;
  return name != nullptr && std::string_view{name}.starts_with("llvmpipe");
}

Owned<SDL_Renderer> open_renderer(SDL_Window* window) {
  const auto open = [window](Uint32 flags) {
    return own(SDL_CreateRenderer(window, -1, flags), SDL_DestroyRenderer, "draw in the window");
  };
  Owned<SDL_Renderer> renderer = open(SDL_RENDERER_PRESENTVSYNC);
  if (SDL_GetHint(SDL_HINT_RENDER_DRIVER) != nullptr || !is_emulated(renderer.get()))
    return renderer;
  // SDL's own software renderer does the same with a fraction of the work.
  renderer.reset();
  SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");  // Or its frames would go through OpenGL.
  return open(SDL_RENDERER_SOFTWARE);
}

}  // namespace

Window::Window(const std::string& title, int width, int height, const Bitmap& icon)
    : window_(open_window(title, width, height)), renderer_(open_renderer(window_.get())) {
  SDL_SetWindowMinimumSize(window_.get(), 480, 360);
  std::vector<std::uint8_t> bytes = icon.paint();
  SDL_SetWindowIcon(window_.get(), surface_over(bytes, icon.width, icon.height).get());
  SDL_ShowWindow(window_.get());
}

void Window::set_title(const std::string& title) {
  if (title != SDL_GetWindowTitle(window_.get())) SDL_SetWindowTitle(window_.get(), title.c_str());
}

void Window::toggle_full_screen() {
  const bool full = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
  SDL_SetWindowFullscreen(window_.get(), full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

std::optional<std::pair<int, int>> Window::free_size() const {
  if ((SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) != 0)
    return std::nullopt;
  std::pair<int, int> size;
  SDL_GetWindowSize(window_.get(), &size.first, &size.second);
  return size;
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
