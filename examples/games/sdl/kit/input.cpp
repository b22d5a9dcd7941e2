#include "sdl/kit/input.hpp"

#include <memory>
#include <utility>

#include "sdl/kit/desktop_keys.hpp"

namespace kit {
namespace {

std::optional<Event> as_event(std::optional<Action> action) {
  if (!action) return std::nullopt;
  return Event{*action};
}

/// By place on the keyboard, so that WASD is the same cluster in every layout.
std::optional<Action> direction_of(SDL_Scancode key) {
  if (key == SDL_SCANCODE_UP || key == SDL_SCANCODE_W) return Action::up;
  if (key == SDL_SCANCODE_RIGHT || key == SDL_SCANCODE_D) return Action::right;
  if (key == SDL_SCANCODE_DOWN || key == SDL_SCANCODE_S) return Action::down;
  if (key == SDL_SCANCODE_LEFT || key == SDL_SCANCODE_A) return Action::left;
  return std::nullopt;
}

std::optional<Action> command_of(SDL_Keycode key) {
  if (key == SDLK_RETURN || key == SDLK_KP_ENTER || key == SDLK_SPACE) return Action::confirm;
  if (key == SDLK_ESCAPE) return Action::escape;
  if (key == SDLK_p || key == SDLK_PAUSE) return Action::pause;
  if (key == SDLK_F11) return Action::full_screen;
  return std::nullopt;
}

std::optional<char> digit_of(SDL_Scancode key) {
  // Both runs of codes go from 1 to 9, and then 0.
  for (const int one : {SDL_SCANCODE_1, SDL_SCANCODE_KP_1}) {
    if (key >= one && key < one + 10) return static_cast<char>('0' + (key - one + 1) % 10);
  }
  return std::nullopt;
}

std::optional<Event> from_key(const SDL_KeyboardEvent& key) {
  if (key.keysym.sym == SDLK_BACKSPACE) return Event{.action = Action::type, .character = '\b'};
  if (key.repeat != 0) return std::nullopt;
  if (const auto digit = digit_of(key.keysym.scancode)) {
    return Event{.action = Action::type, .character = *digit};
  }
  const std::optional<Action> direction = direction_of(key.keysym.scancode);
  return as_event(direction ? direction : command_of(key.keysym.sym));
}

bool writes(SDL_Scancode key) {
  return (key >= SDL_SCANCODE_A && key <= SDL_SCANCODE_Z) || key == SDL_SCANCODE_SPACE ||
         digit_of(key);
}

Event dropped(char* path) {
  const std::unique_ptr<char, void (*)(void*)> owner{path, SDL_free};
  return {.action = Action::drop, .text = path};
}

std::optional<Action> from_window(Uint8 change) {
  switch (change) {
    case SDL_WINDOWEVENT_FOCUS_LOST:
    case SDL_WINDOWEVENT_MINIMIZED:
      return Action::interrupt;
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_SIZE_CHANGED:
    case SDL_WINDOWEVENT_DISPLAY_CHANGED:
      return Action::redraw;
    default:
      return std::nullopt;
  }
}

Event mouse_event(Action action, int x, int y) {
  return {action, {static_cast<double>(x), static_cast<double>(y)}};
}

}  // namespace

Input::Input(Controls controls) : controls_(controls) {
  if (controls == Controls::arcade) gamepads_.emplace();
  // For good, or what is typed just after the key that opens a field would be lost.
  if (controls == Controls::desktop) set_typing(true);
}

std::optional<Event> Input::poll() {
  for (SDL_Event raw; SDL_PollEvent(&raw) != 0;) {
    if (std::optional<Event> event = translate(raw)) return event;
  }
  return std::nullopt;
}

Event Input::wait() {
  while (true) {
    SDL_Event raw;
    require(SDL_WaitEvent(&raw) != 0, "wait for input");
    if (const std::optional<Event> event = translate(raw)) return *event;
  }
}

std::optional<Event> Input::wait_for(std::chrono::milliseconds patience) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point deadline = Clock::now() + patience;
  for (SDL_Event raw; patience.count() > 0 &&
                      SDL_WaitEventTimeout(&raw, static_cast<int>(patience.count())) != 0;) {
    if (std::optional<Event> event = translate(raw)) return event;
    patience = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
  }
  return std::nullopt;
}

void Input::set_typing(bool typing) {
  typing = typing || controls_ == Controls::desktop;
  if (std::exchange(typing_, typing) != typing) typing ? SDL_StartTextInput() : SDL_StopTextInput();
}

std::optional<Event> Input::translate(const SDL_Event& event) {
  if (controls_ == Controls::desktop && is_from_a_key(event)) return desktop_event(event);
  switch (event.type) {
    case SDL_KEYDOWN:
      repeating_ = event.key.repeat != 0;
      if (typing_ && writes(event.key.keysym.scancode)) return std::nullopt;
      return from_key(event.key);
    case SDL_KEYUP:
      repeating_ = false;
      return std::nullopt;
    case SDL_TEXTINPUT:
      if (!typing_ || repeating_) return std::nullopt;
      return Event{.action = Action::text, .text = event.text.text};
    case SDL_DROPFILE:
      return dropped(event.drop.file);
    case SDL_MOUSEMOTION:
      return mouse_event(Action::point, event.motion.x, event.motion.y);
    case SDL_MOUSEBUTTONDOWN:
      if (event.button.button == SDL_BUTTON_RIGHT) return Event{Action::back};
      if (event.button.button != SDL_BUTTON_LEFT) return std::nullopt;
      return mouse_event(Action::click, event.button.x, event.button.y);
    case SDL_WINDOWEVENT:
      if (controls_ == Controls::desktop && event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        return Event{Action::resume};
      }
      return as_event(from_window(event.window.event));
    case SDL_RENDER_DEVICE_RESET:
      return Event{Action::reset};
    case SDL_QUIT:
      return Event{Action::quit};
    default:
      return gamepads_ ? as_event(gamepads_->translate(event)) : std::nullopt;
  }
}

}  // namespace kit
