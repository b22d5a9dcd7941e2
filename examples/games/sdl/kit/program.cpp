#include "sdl/kit/program.hpp"

#include <algorithm>
#include <csignal>
#include <thread>

#include "sdl/kit/input.hpp"
#include "sdl/kit/speaker.hpp"
#include "sdl/kit/window.hpp"

namespace kit {
namespace {

using Clock = std::chrono::steady_clock;

class Loop {
 public:
  Loop(Program& program, common::BasicProfile& profile, Window& window)
      : program_(program), profile_(profile), window_(window) {}

  void run() {
    Clock::time_point frame_start = Clock::now();
    while (running()) {
      input_.set_typing(program_.wants_text());
      show_frame();
      const bool moving = program_.moving();
      // The desktop takes no notice of a gamepad, and would think that its player was away.
      const bool looks_idle = moving && input_.has_gamepad();
      looks_idle ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
      const auto timeout = moving ? std::nullopt : program_.timeout();
      const std::optional<Event> awaited = moving ? std::nullopt : rest(timeout);
      const Clock::time_point counted = timeout ? Clock::now() : frame_start;
      if (timeout) program_.elapse(counted - frame_start);
      if (awaited) dispatch(*awaited);

      // This is the cap on the frame rate. Where vsync works, the time is already up.
      std::this_thread::sleep_until(frame_start + window_.frame_period());

      // Events come before time, so that a key pressed before a tick counts for it.
      while (const std::optional<Event> event = input_.next()) dispatch(*event);
      const Clock::time_point now = Clock::now();
      if (moving || timeout) program_.elapse(now - counted);
      frame_start = now;
    }
  }

 private:
  [[nodiscard]] bool running() const { return !closed_ && !program_.finished(); }

  /// Does the chores that wait until nothing moves. Then sleeps until an event comes, a chore is
  /// due or the program's timeout runs out.
  std::optional<Event> rest(std::optional<std::chrono::milliseconds> timeout) {
    std::chrono::milliseconds sleep = std::chrono::hours{1};
    for (const auto& due : {timeout, profile_.retry(), speaker_.close_if_idle()})
      sleep = std::min(sleep, due.value_or(sleep));
    return input_.next(sleep);
  }

  void show_frame() {
    painter_.begin_frame();
    program_.draw(painter_);
    SDL_RenderPresent(window_.renderer());
    window_.set_title(program_.title());
    SDL_ShowCursor(program_.wants_pointer() ? SDL_ENABLE : SDL_DISABLE);
    const std::optional<common::Sound> sound = program_.take_sound();
    if (!profile_.window().sound) {
      speaker_.close();
    } else if (sound) {
      speaker_.play(*sound);
    }
  }

  void pass_on(Event event) {
    const bool wanted_held_keys = program_.wants_held_keys();
    event.place = window_.to_pixels(event.place) * (1 / painter_.pixels_per_unit());
    program_.handle(event);
    if (wanted_held_keys || !program_.wants_held_keys()) return;
    for (const Event& held : input_.held()) program_.handle(held);
  }

  /// At other events than a resize, since a drag makes hundreds of those.
  void save_size() {
    const std::optional<std::pair<int, int>> size = window_.free_size();
    if (size && std::exchange(saved_size_, size) != size)
      profile_.save_window_size(size->first, size->second);
  }

  void dispatch(Event event) {
    if (!running()) return;
    if (event.action != Action::redraw) save_size();
    switch (event.action) {
      case Action::quit:
      case Action::close:
        closed_ = event.action == Action::quit || program_.agree_to_close();
        break;
      case Action::full_screen:
        window_.toggle_full_screen();
        break;
      case Action::reset:
        painter_.forget_textures();
        break;
      default:
        pass_on(std::move(event));
    }
  }

  Program& program_;
  common::BasicProfile& profile_;
  Window& window_;
  Painter painter_{window_.renderer()};
  Input input_{program_.controls()};
  Speaker speaker_;
  std::optional<std::pair<int, int>> saved_size_ = window_.free_size();
  bool closed_ = false;
};

}  // namespace

void run(Program& program, common::BasicProfile& profile, const std::string& name, int width,
         int height) {
  const common::WindowSettings& saved = profile.window();
  const bool is_saved = saved.width > 0 && saved.height > 0;
  Window window{name, is_saved ? saved.width : width, is_saved ? saved.height : height,
                program.icon()};
#ifdef SIGHUP
  // SDL turns SIGTERM into a request to quit. To lose the terminal should be no worse than that.
  if (std::signal(SIGHUP, [](int /*signal*/) { std::raise(SIGTERM); }) == SIG_IGN) {
    std::signal(SIGHUP, SIG_IGN);
  }
  std::signal(SIGPIPE, SIG_IGN);  // Or a display that goes away could end it before it saves.
#endif
  Loop{program, profile, window}.run();
}

}  // namespace kit
