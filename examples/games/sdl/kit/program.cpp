#include "sdl/kit/program.hpp"

#include <csignal>
#include <thread>

#include "sdl/kit/input.hpp"
#include "sdl/kit/window.hpp"

namespace kit {
namespace {

using Clock = std::chrono::steady_clock;

class Loop {
 public:
  Loop(Program& program, Window& window) : program_(program), window_(window) {}

  void run() {
    Clock::time_point frame_start = Clock::now();
    while (running()) {
      input_.set_typing(program_.wants_text());
      show_frame();
      const bool moving = program_.moving();
      const auto patience = moving ? std::nullopt : program_.patience();
      Clock::time_point counted = frame_start;
      if (patience) {
        const std::optional<Event> event = input_.wait_for(*patience);
        counted = Clock::now();
        program_.elapse(counted - frame_start);
        if (event) dispatch(*event);
      } else if (!moving) {
        dispatch(input_.wait());
      }

      // This is the cap on the frame rate. Where vsync works, the time is already up.
      std::this_thread::sleep_until(frame_start + window_.frame_period());

      // Events come before time, so that a key pressed before a tick counts for it.
      while (const std::optional<Event> event = input_.poll()) dispatch(*event);
      const Clock::time_point now = Clock::now();
      if (moving || patience) program_.elapse(now - counted);
      frame_start = now;
    }
  }

 private:
  [[nodiscard]] bool running() const { return !closed_ && !program_.finished(); }

  void show_frame() {
    painter_.begin_frame();
    program_.draw(painter_);
    SDL_RenderPresent(window_.renderer());
    window_.set_title(program_.title());
  }

  void dispatch(Event event) {
    if (!running()) return;
    switch (event.action) {
      case Action::quit:
        closed_ = program_.agree_to_close();
        break;
      case Action::full_screen:
        window_.toggle_full_screen();
        break;
      case Action::reset:
        painter_.forget_textures();
        break;
      default:
        event.place = window_.to_pixels(event.place) * (1 / painter_.pixels_per_unit());
        program_.handle(event);
    }
  }

  Program& program_;
  Window& window_;
  Painter painter_{window_.renderer()};
  Input input_{program_.controls()};
  bool closed_ = false;
};

}  // namespace

void run(Program& program, const std::string& name, int width, int height) {
  Window window{name, width, height};
#ifdef SIGHUP
  // SDL turns SIGTERM into a request to quit. To lose the terminal should be no worse than that.
  if (std::signal(SIGHUP, [](int /*signal*/) { std::raise(SIGTERM); }) == SIG_IGN) {
    std::signal(SIGHUP, SIG_IGN);
  }
#endif
  Loop{program, window}.run();
}

}  // namespace kit
