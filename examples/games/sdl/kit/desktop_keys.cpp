#include "sdl/kit/desktop_keys.hpp"

#include <array>

namespace kit {
namespace {

struct Binding {
  Key key;
  SDL_Keycode code;
  SDL_Keycode on_keypad = SDLK_UNKNOWN;
};

constexpr std::array bindings{Binding{Key::up, SDLK_UP, SDLK_KP_8},
                              Binding{Key::right, SDLK_RIGHT, SDLK_KP_6},
                              Binding{Key::down, SDLK_DOWN, SDLK_KP_2},
                              Binding{Key::left, SDLK_LEFT, SDLK_KP_4},
                              Binding{Key::home, SDLK_HOME, SDLK_KP_7},
                              Binding{Key::page_up, SDLK_PAGEUP, SDLK_KP_9},
                              Binding{Key::page_down, SDLK_PAGEDOWN, SDLK_KP_3},
                              Binding{Key::enter, SDLK_RETURN, SDLK_KP_ENTER},
                              Binding{Key::space, SDLK_SPACE},
                              Binding{Key::escape, SDLK_ESCAPE},
                              Binding{Key::backspace, SDLK_BACKSPACE},
                              Binding{Key::tab, SDLK_TAB}};

std::optional<Key> shortcut_of(const SDL_Keysym& key) {
  const char letter = ctrl_letter_of(key);
  if (letter == 'Z') return (key.mod & KMOD_SHIFT) != 0 ? Key::redo : Key::undo;
  return letter == 'Y' ? std::optional{Key::redo} : std::nullopt;
}

std::optional<Event> from_desktop_key(const SDL_KeyboardEvent& raw) {
  const SDL_Keycode code = raw.keysym.sym;
  const bool down = raw.type == SDL_KEYDOWN;
  Event event{.action = down ? Action::press : Action::release,
              .repeat = raw.repeat != 0,
              .shift = (raw.keysym.mod & KMOD_SHIFT) != 0};
  if (const std::optional<Key> shortcut = shortcut_of(raw.keysym)) {
    event.key = *shortcut;
    return event;
  }
  // Any other such press is meant for the desktop.
  if (down && (raw.keysym.mod & (KMOD_CTRL | KMOD_LALT | KMOD_GUI)) != 0) return std::nullopt;
  if (code == SDLK_F11 && down && !event.repeat) return Event{Action::full_screen};

  if (code >= SDLK_F1 && code <= SDLK_F10) {
    event.key = Key::function;
    event.number = code - SDLK_F1 + 1;
  } else if (const char letter = letter_of(raw.keysym); letter != '\0') {
    event.key = Key::letter;
    event.character = letter;
  } else if (code != SDLK_UNKNOWN) {
    event.key = Key::other;
    for (const Binding& binding : bindings) {
      if (code == binding.code || code == binding.on_keypad) event.key = binding.key;
    }
  }
  event.writes = event.key == Key::letter || event.key == Key::space ||
                 (code >= SDLK_KP_1 && code <= SDLK_KP_0);
  const bool modifier = code >= SDLK_LCTRL && code <= SDLK_RGUI;
  return modifier ? std::nullopt : std::optional{event};
}

std::optional<Event> from_mouse_button(const SDL_MouseButtonEvent& raw) {
  if (raw.button != SDL_BUTTON_LEFT && raw.button != SDL_BUTTON_RIGHT) return std::nullopt;
  return Event{.action = raw.type == SDL_MOUSEBUTTONDOWN ? Action::press : Action::release,
               .place = {static_cast<double>(raw.x), static_cast<double>(raw.y)},
               .key = raw.button == SDL_BUTTON_LEFT ? Key::left_button : Key::right_button};
}

}  // namespace

char letter_of(const SDL_Keysym& key) {
  if (key.sym >= SDLK_a && key.sym <= SDLK_z) return static_cast<char>('A' + key.sym - SDLK_a);
  if (key.scancode < SDL_SCANCODE_A || key.scancode > SDL_SCANCODE_Z) return '\0';
  const int letter = key.scancode - SDL_SCANCODE_A;
  const bool is_elsewhere = SDL_GetScancodeFromKey(SDLK_a + letter) != SDL_SCANCODE_UNKNOWN;
  return key.sym > 0xff || !is_elsewhere ? static_cast<char>('A' + letter) : '\0';
}

char ctrl_letter_of(const SDL_Keysym& key) {
  // Windows reports AltGr as Ctrl and Alt, and with a letter that types a character.
  return (key.mod & KMOD_CTRL) != 0 && (key.mod & (KMOD_ALT | KMOD_GUI)) == 0 ? letter_of(key)
                                                                              : '\0';
}

bool is_from_a_key(const SDL_Event& event) {
  return event.type == SDL_KEYDOWN || event.type == SDL_KEYUP || event.type == SDL_MOUSEWHEEL ||
         event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
}

std::optional<Event> desktop_event(const SDL_Event& event) {
  if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) return from_desktop_key(event.key);
  if (event.type != SDL_MOUSEWHEEL) return from_mouse_button(event.button);
  if (event.wheel.y == 0) return std::nullopt;
  return Event{.action = Action::scroll, .number = event.wheel.y > 0 ? -1 : 1};
}

}  // namespace kit
