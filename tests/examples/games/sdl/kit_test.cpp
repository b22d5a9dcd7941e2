#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "sdl/kit/canvas.hpp"
#include "sdl/kit/desktop_keys.hpp"
#include "sdl/kit/input.hpp"
#include "sdl/kit/menu.hpp"

namespace kit {
namespace {

using Actions = std::vector<Action>;

TEST(Canvas, CoversAShapesAreaWithASoftEdgeOfTheSameColour) {
  Canvas canvas{20};
  canvas.fill(disc({0.2, 0}, 0.5), rgb(0xff8000));
  const std::vector<std::uint8_t> bytes = canvas.bytes();
  double area = 0;
  int soft = 0;
  for (std::size_t pixel = 0; pixel < bytes.size(); pixel += 4) {
    const int alpha = bytes[pixel + 3];
    area += alpha / 255.0;
    if (alpha > 0 && alpha < 255 && bytes[pixel] == 0xff && bytes[pixel + 1] == 0x80) ++soft;
  }
  EXPECT_NEAR(area, 314.2, 1);
  EXPECT_GT(soft, 40);
}

class MenuTest : public testing::Test {
 protected:
  MenuTest() { menu.place({0, 0, 600, 300}); }

  std::string log;
  Menu menu{{{"First", "", [this] { log += "first "; }},
             {.label = "Setting", .change = [this](int step) { log += step > 0 ? "+ " : "- "; }},
             {"Last", "", [this] { log += "last "; }}}};
};

TEST_F(MenuTest, KeysChooseAndChange) {
  for (const Action action :
       {Action::left, Action::confirm, Action::up, Action::confirm, Action::down, Action::down,
        Action::left, Action::right, Action::confirm, Action::type}) {
    menu.handle({action});
  }
  EXPECT_EQ(log, "first last - + + ");
}

TEST_F(MenuTest, TheMouseSelectsAndClicksOnlyWhatIsUnderIt) {
  menu.handle({Action::point, {300, 250}});
  EXPECT_EQ(menu.selected(), 2U);
  for (const Point place : {Point{700, 250}, {300, 50}, {245, 150}, {575, 150}}) {
    menu.handle({Action::click, place});
  }
  EXPECT_EQ(log, "first - + ");
}

/// Real SDL events, with no window.
class InputTest : public testing::Test {
 protected:
  InputTest() {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    actions();
  }

  Actions actions() {
    Actions seen;
    // A poll ends at the events of the last pump, so a second one finds what has come since.
    for (int pass = 0; pass < 2; ++pass) {
      while (const std::optional<Event> event = input.poll()) seen.push_back(event->action);
    }
    return seen;
  }

  static void press(SDL_Scancode place, SDL_Keycode letter, bool repeat = false) {
    SDL_Event event{};
    event.type = SDL_KEYDOWN;
    event.key.repeat = static_cast<Uint8>(repeat);
    event.key.keysym.scancode = place;
    event.key.keysym.sym = letter;
    SDL_PushEvent(&event);
  }

  void plug_in() {
    device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                       SDL_CONTROLLER_BUTTON_MAX, 0);
    actions();
    // Only an open joystick has a handle, and it is for the Input to have opened it.
    pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
    ASSERT_TRUE(pad != nullptr) << SDL_GetError();
  }

  Actions push(SDL_GameControllerButton button) {
    SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED);
    return actions();
  }

  Actions tilt(Sint16 x, Sint16 y) {
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, x);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, y);
    return actions();
  }

  Cleanup quit{SDL_Quit};
  Input input;
  int device = -1;
  SDL_Joystick* pad = nullptr;
};

TEST_F(InputTest, AHeldKeyCountsOnce) {
  for (const bool repeat : {false, true}) {
    press(SDL_SCANCODE_UP, SDLK_UP, repeat);
    press(SDL_SCANCODE_ESCAPE, SDLK_ESCAPE, repeat);
  }
  EXPECT_EQ(actions(), (Actions{Action::up, Action::escape}));
}

TEST_F(InputTest, WhileTypingLettersAreTextAndAHeldOneCountsOnce) {
  input.set_typing(true);
  for (const bool repeat : {false, true}) {
    press(SDL_SCANCODE_W, SDLK_w, repeat);
    SDL_Event event{};
    event.type = SDL_TEXTINPUT;
    event.text.text[0] = 'w';
    SDL_PushEvent(&event);
  }
  press(SDL_SCANCODE_SPACE, SDLK_SPACE);
  press(SDL_SCANCODE_RETURN, SDLK_RETURN);
  EXPECT_TRUE(actions() == (Actions{Action::text, Action::confirm}));
}

TEST(DesktopKeys, TheKeypadAndOtherAlphabetsWorkAndShortcutsAreLeftAlone) {
  const auto key = [](SDL_Keycode code, SDL_Scancode place = {}, Uint16 modifiers = 0) {
    SDL_Event event{};
    event.type = SDL_KEYDOWN;
    event.key.keysym = {place, code, modifiers, 0};
    return desktop_event(event);
  };
  EXPECT_EQ(key(SDLK_KP_7)->key, Key::home);
  EXPECT_EQ(key(SDLK_KP_9)->key, Key::page_up);
  EXPECT_TRUE(key(SDLK_KP_9)->writes && !key(SDLK_PAGEUP)->writes && !key(SDLK_KP_ENTER)->writes);
  EXPECT_EQ(key(SDLK_F10)->number, 10);
  EXPECT_EQ(key(SDLK_q, SDL_SCANCODE_A)->character, 'Q');
  EXPECT_EQ(key(0x44b, SDL_SCANCODE_S)->character, 'S');
  EXPECT_FALSE(key(SDLK_F4, SDL_SCANCODE_F4, KMOD_LALT));
  EXPECT_FALSE(key(SDLK_LSHIFT));
}

TEST_F(InputTest, WasdKeepsItsPlaceOnAFrenchKeyboard) {
  press(SDL_SCANCODE_W, SDLK_z);
  press(SDL_SCANCODE_A, SDLK_q);
  press(SDL_SCANCODE_S, SDLK_s);
  press(SDL_SCANCODE_D, SDLK_d);
  EXPECT_EQ(actions(), (Actions{Action::up, Action::left, Action::down, Action::right}));
}

TEST_F(InputTest, DigitsComeFromTheTopRowAndTheKeypad) {
  std::string typed;
  for (const SDL_Scancode key :
       {SDL_SCANCODE_1, SDL_SCANCODE_0, SDL_SCANCODE_KP_9, SDL_SCANCODE_KP_0}) {
    press(key, SDLK_UNKNOWN);
    typed += input.wait().character;
  }
  EXPECT_EQ(typed, "1090");
}

TEST_F(InputTest, AGamepadWorksOncePluggedInAndInterruptsWhenUnplugged) {
  for (int round = 0; round < 2; ++round) {
    plug_in();
    EXPECT_EQ(push(SDL_CONTROLLER_BUTTON_DPAD_LEFT), Actions{Action::left});
    EXPECT_EQ(push(SDL_CONTROLLER_BUTTON_A), Actions{Action::confirm});
    EXPECT_EQ(push(SDL_CONTROLLER_BUTTON_START), Actions{Action::pause});
    SDL_JoystickDetachVirtual(device);
    EXPECT_EQ(actions(), Actions{Action::interrupt});
  }
}

TEST_F(InputTest, AStickTurnsOnceForEachClearPush) {
  plug_in();
  EXPECT_EQ(tilt(4000, -3000), Actions{});
  EXPECT_EQ(tilt(30000, 0), Actions{Action::right});
  EXPECT_EQ(tilt(32000, 2000), Actions{});
  EXPECT_EQ(tilt(22000, 23000), Actions{});
  EXPECT_EQ(tilt(5000, 30000), Actions{Action::down});
  EXPECT_EQ(tilt(0, 0), Actions{});
  EXPECT_EQ(tilt(0, 30000), Actions{Action::down});
  EXPECT_EQ(tilt(-32768, 0), Actions{Action::left});
}

}  // namespace
}  // namespace kit
