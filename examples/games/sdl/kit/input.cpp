#include "sdl/kit/input.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include "sdl/kit/desktop_keys.hpp"

namespace kit {
namespace {

using common::Command;

/// Each player's, in the order of Command. By place, so that WASD is the same cluster in any
/// layout.
constexpr std::array steering_keys{SDL_SCANCODE_W,    SDL_SCANCODE_D,   SDL_SCANCODE_S,
                                   SDL_SCANCODE_A,    SDL_SCANCODE_UP,  SDL_SCANCODE_RIGHT,
                                   SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT};

std::optional<Event> steering_of(SDL_Scancode key) {
  const auto index =
      std::find(steering_keys.begin(), steering_keys.end(), key) - steering_keys.begin();
  if (index == std::ssize(steering_keys)) return std::nullopt;
  return event_of(static_cast<Command>(index % 4), static_cast<int>(index / 4));
}

std::optional<char> digit_of(SDL_Scancode key) {
  // Both runs of codes go from 1 to 9, and then 0.
  for (const int one : {SDL_SCANCODE_1, SDL_SCANCODE_KP_1}) {
    if (key >= one && key < one + 10) return static_cast<char>('0' + (key - one + 1) % 10);
  }
  return std::nullopt;
}

std::optional<Event> from_key(const SDL_KeyboardEvent& key) {
  const SDL_Keycode code = key.keysym.sym;
  if (code == SDLK_BACKSPACE) return Event{.action = Action::text, .text = "\b"};
  if (key.repeat != 0) return std::nullopt;
  if (const auto digit = digit_of(key.keysym.scancode))
    return Event{.action = Action::text, .text = {*digit}};
  if (auto steering = steering_of(key.keysym.scancode)) return steering;
  if (code == SDLK_RETURN || code == SDLK_KP_ENTER || code == SDLK_SPACE)
    return event_of(Command::confirm);
  if (code == SDLK_ESCAPE) return event_of(Command::escape);
  if (code == SDLK_PAUSE || letter_of(key.keysym) == 'P') return event_of(Command::pause);
  if (letter_of(key.keysym) == 'R') return event_of(Command::restart);
  if (code == SDLK_F11) return Event{Action::full_screen};
  return std::nullopt;
}

bool writes(SDL_Scancode key) {
  return (key >= SDL_SCANCODE_A && key <= SDL_SCANCODE_Z) || key == SDL_SCANCODE_SPACE ||
         digit_of(key);
}

Event dropped(char* path) {
  const std::unique_ptr<char, void (*)(void*)> owner{path, SDL_free};
  return {.action = Action::drop, .text = path};
}

std::optional<Event> from_window(Uint8 change) {
  switch (change) {
    case SDL_WINDOWEVENT_FOCUS_LOST:
    case SDL_WINDOWEVENT_MINIMIZED:
      return Event{Action::interrupt};
    case SDL_WINDOWEVENT_FOCUS_GAINED:
      return Event{Action::resume};
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_SIZE_CHANGED:
    case SDL_WINDOWEVENT_DISPLAY_CHANGED:
      return Event{Action::redraw};
    case SDL_WINDOWEVENT_CLOSE:
      SDL_FlushEvent(SDL_QUIT);  // SDL has queued one for the last window's closing.
      return Event{Action::close};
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

std::optional<Event> Input::next(std::chrono::milliseconds timeout) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point deadline = Clock::now() + timeout;
  SDL_Event raw;
  // To SDL, a negative time means for ever.
  while (SDL_WaitEventTimeout(&raw, std::max(static_cast<int>(timeout.count()), 0)) != 0) {
    if (std::optional<Event> event = translate(raw)) return event;
    timeout = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
  }
  return std::nullopt;
}

void Input::set_typing(bool typing) {
  typing = typing || controls_ == Controls::desktop;
  if (std::exchange(typing_, typing) != typing) typing ? SDL_StartTextInput() : SDL_StopTextInput();
}

std::vector<Event> Input::held() const {
  std::vector<Event> events = gamepads_ ? gamepads_->held() : std::vector<Event>{};
  for (const SDL_Scancode key : steering_keys) {
    if (SDL_GetKeyboardState(nullptr)[key] != 0) events.push_back(*steering_of(key));
  }
  return events;
}

std::optional<Event> Input::translate(const SDL_Event& event) {
  if (event.type == SDL_KEYDOWN && event.key.repeat == 0 && ctrl_letter_of(event.key.keysym) == 'Q')
    return Event{Action::close};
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
      if (event.button.button == SDL_BUTTON_RIGHT) return event_of(Command::back);
      if (event.button.button != SDL_BUTTON_LEFT) return std::nullopt;
      return mouse_event(Action::click, event.button.x, event.button.y);
    case SDL_WINDOWEVENT:
      return from_window(event.window.event);
    case SDL_RENDER_DEVICE_RESET:
      return Event{Action::reset};
    case SDL_QUIT:
      return Event{Action::quit};
    default:
      return gamepads_ ? gamepads_->translate(event) : std::nullopt;
  }
}

}  // namespace kit
