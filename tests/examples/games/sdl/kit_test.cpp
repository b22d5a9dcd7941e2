#include <filesystem>
#include <fstream>
#include <numeric>
#include <set>
#include <string>
#include <thread>
#include <vector>

#include <gtest/gtest.h>

#include "../common/scratch_folder.hpp"
#include "sdl/kit/canvas.hpp"
#include "sdl/kit/desktop_keys.hpp"
#include "sdl/kit/input.hpp"
#include "sdl/kit/painter.hpp"
#include "sdl/kit/speaker.hpp"
#include "sdl/kit/widgets.hpp"
#include "sdl/kit/window.hpp"

// Fontconfig keeps its lists as offsets, which LeakSanitizer does not follow.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" const char* __lsan_default_suppressions() { return "leak:libfontconfig"; }

namespace kit {
namespace {

using common::Command;

/// A command and its player, or else only the kind of event.
using Seen = std::variant<Action, std::pair<Command, int>>;
using Actions = std::vector<Seen>;

Seen command(Command what, int player = 0) { return std::pair{what, player}; }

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

TEST(Sounds, AreShortQuietAndAllDifferent) {
  using common::Sound;
  std::set<std::vector<float>> all;
  for (const Sound sound :
       {Sound::tick, Sound::gain, Sound::drop, Sound::warning, Sound::loss, Sound::victory}) {
    const std::vector<float> samples = synthesise(sound);
    EXPECT_LT(std::ssize(samples), sample_rate);
    EXPECT_NEAR(*std::max_element(samples.begin(), samples.end()), 0.2, 0.1);
    EXPECT_NEAR(samples.front() + samples.back(), 0, 0.001) << "a click";
    all.insert(samples);
  }
  EXPECT_EQ(all.size(), 6U);
}

/// The sum of the samples' squares, to which each of two unlike sounds adds its own.
double energy_of(const std::vector<float>& samples) {
  return std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0);
}

TEST(Speaker, MixesASoundWithTheOneThatIsPlaying) {
  using common::Sound;
  const common::ScratchFolder folder;
  const std::string path = folder.path + "/sound.raw";
  SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
  SDL_setenv("SDL_DISKAUDIOFILE", path.c_str(), 1);
  Speaker speaker;
  speaker.play(Sound::victory);
  speaker.play(Sound::loss);
  while (const auto wait = speaker.close_if_idle()) std::this_thread::sleep_for(*wait);

  std::vector<float> heard(std::filesystem::file_size(path) / sizeof(float));
  std::ifstream{path, std::ios::binary}.read(reinterpret_cast<char*>(heard.data()),
                                             std::ssize(heard) * std::streamsize{sizeof(float)});
  heard.erase(std::unique(heard.begin(), heard.end()), heard.end());  // SDL 3 writes stereo.
  const std::vector<float> first = synthesise(Sound::victory);
  const std::vector<float> second = synthesise(Sound::loss);
  EXPECT_NEAR(energy_of(heard) / (energy_of(first) + energy_of(second)), 1, 0.05) << "cut short";
  std::erase(heard, 0.0F);
  EXPECT_LT(heard.size(), first.size() + second.size() * 9 / 10) << "one after the other";
}

class Text : public testing::Test {
 protected:
  /// For each column of pixels, the ink in it.
  std::vector<int> ink_of(const std::string& text) {
    painter.begin_frame();
    painter.fill(painter.page(), black);
    painter.write(text, {10, 100}, {60, white, false, Align::left});
    SDL_RenderFlush(renderer.get());
    std::vector<int> columns(960);
    const auto* const pixels = static_cast<const Uint32*>(screen->pixels);
    for (std::size_t pixel = 0; pixel < 200 * columns.size(); ++pixel)
      columns[pixel % columns.size()] += static_cast<int>(pixels[pixel] & 255);
    return columns;
  }

  /// The column of each pixel whose red, green and blue pass a test.
  template <class Passes>
  std::vector<int> columns_where(Passes passes) {
    SDL_RenderFlush(renderer.get());
    std::vector<int> columns;
    for (int index = 0; index < screen->w * screen->h; ++index) {
      const int pixel = static_cast<const int*>(screen->pixels)[index];
      if (passes(pixel >> 16 & 255, pixel >> 8 & 255, pixel & 255))
        columns.push_back(index % screen->w);
    }
    return columns;
  }

  /// How far the caret is to the right of the middle of a field, once this is typed.
  int caret_after(const std::string& typed) {
    common::TypedLine line{"", 16};
    line.type(typed);
    painter.begin_frame();
    draw_text_field(painter, {280, 100, 400, 52}, line, "");
    const auto is_accent = [](int red, int green, int blue) {
      return red == to_byte(theme::accent.red) && green == to_byte(theme::accent.green) &&
             blue == to_byte(theme::accent.blue);
    };
    return columns_where(is_accent).at(0) - 480;
  }

  Owned<SDL_Surface> screen{SDL_CreateRGBSurface(0, 960, 720, 32, 0, 0, 0, 0), SDL_FreeSurface};
  Owned<SDL_Renderer> renderer{SDL_CreateSoftwareRenderer(screen.get()), SDL_DestroyRenderer};
  Painter painter{renderer.get()};
};

TEST_F(Text, OfNoWidthDrawsNothing) {
  for (const char* const text : {"\u200b", "\u2060\u200d", "\ufeff", "\ufe0f"})
    EXPECT_EQ(ink_of(text), ink_of(""));
}

TEST_F(Text, TheCaretFollowsALatinName) {
  EXPECT_GT(caret_after("Ann"), painter.width_of("Ann", {24}) / 2);
}

TEST_F(Text, TheCaretIsAtTheLeftOfAHebrewName) {
  for (const std::string name : {"\u05d3\u05e0\u05d4", "\u05d3\u05e0\u05d4 ", "\u05d3\u05df!"})
    EXPECT_LT(caret_after(name), -painter.width_of(name, {24}) / 2) << name;
}

TEST_F(Text, EmojiKeepTheirColoursAndLettersTakeTheStyles) {
  const auto is_yellow = [](int red, int green, int blue) {
    return red > 200 && green > 150 && blue < 100;
  };
  const auto is_blue = [](int red, int green, int blue) { return red + green == 0 && blue == 255; };
  // DejaVu has the second, but not in colour.
  for (const std::string emoji : {"\U0001f600", "\u26a1"}) {
    painter.begin_frame();
    painter.write("A" + emoji, {480, 100}, {60, rgb(0x0000ff)});
    EXPECT_GT(columns_where(is_yellow).size(), 300U) << emoji;
    EXPECT_GT(columns_where(is_blue).size(), 100U) << emoji;
  }
}

TEST_F(Text, SoftEdgesAreNoDarkerThanTheLetters) {
  const auto greys_on = [this](Colour ground) {
    painter.begin_frame();
    painter.fill(painter.page(), ground);
    painter.write("Os", {480, 100}, {60, white});
    return columns_where([](int red, int, int) { return red > 5 && red < 250; }).size();
  };
  EXPECT_GT(greys_on(black), 100U);
  EXPECT_EQ(greys_on(white), 0U);
}

TEST_F(Text, HebrewRunsLeftwards) {
  // A heavy letter, and then a light one.
  const std::vector<int> ink = ink_of("\u05dd    \u05d9");
  const auto middle =
      ink.begin() + 10 + static_cast<int>(painter.width_of("\u05dd    \u05d9", {60}) / 2);
  EXPECT_GT(std::accumulate(middle, ink.end(), 0), 2 * std::accumulate(ink.begin(), middle, 0));
}

TEST_F(Text, ASentenceThatBeginsWithAHebrewNameStillRunsRightwards) {
  const std::vector<int> ink = ink_of("\u05d9      WW");
  const auto middle =
      ink.begin() + 10 + static_cast<int>(painter.width_of("\u05d9      WW", {60}) / 2);
  EXPECT_GT(std::accumulate(middle, ink.end(), 0), 2 * std::accumulate(ink.begin(), middle, 0));
}

TEST_F(Text, HindiComesFromASystemFontWithItsLettersJoined) {
  EXPECT_LT(painter.width_of("क्ष", {60}), 0.8 * painter.width_of("कष", {60}));
}

TEST(Window, AllowsTheScreensaver) {
  SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
  const Window window{
      "title", 480, 360, {"icon", 1, 1, [] { return std::vector<std::uint8_t>(4); }}};
  EXPECT_EQ(SDL_IsScreenSaverEnabled(), SDL_TRUE);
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
      while (const std::optional<Event> event = input.next())
        seen.push_back(event->action == Action::command ? command(event->command, event->player)
                                                        : event->action);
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
  EXPECT_EQ(actions(), (Actions{command(Command::up, 1), command(Command::escape)}));
}

TEST_F(InputTest, WhileTypingLettersAreTextAndAHeldOneCountsOnce) {
  input.set_typing(true);
  // This event is not pushed: sdl2-compat has no SDL 3 form for it, and passes on a null pointer.
  SDL_Event text{};
  text.type = SDL_TEXTINPUT;
  text.text.text[0] = 'w';
  for (const bool repeat : {false, true}) {
    press(SDL_SCANCODE_W, SDLK_w, repeat);
    EXPECT_EQ(actions(), Actions{});
    EXPECT_EQ(input.translate(text).value_or(Event{Action::redraw}).text, repeat ? "" : "w");
  }
  press(SDL_SCANCODE_SPACE, SDLK_SPACE);
  press(SDL_SCANCODE_RETURN, SDLK_RETURN);
  EXPECT_EQ(actions(), Actions{command(Command::confirm)});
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

TEST(DesktopKeys, CtrlZAndCtrlYGoByTheLetterInAnyLayout) {
  const auto key = [](SDL_Keycode code, SDL_Scancode place, int modifiers) {
    SDL_Event raw{};
    raw.type = SDL_KEYDOWN;
    raw.key.keysym = {place, code, static_cast<Uint16>(modifiers), 0};
    const std::optional<Event> event = desktop_event(raw);
    return event ? event->key : Key::other;
  };
  EXPECT_EQ(key(SDLK_z, SDL_SCANCODE_Y, KMOD_LCTRL), Key::undo);  // German.
  EXPECT_EQ(key(0x44f, SDL_SCANCODE_Z, KMOD_RCTRL), Key::undo);   // Russian.
  EXPECT_EQ(key(SDLK_y, SDL_SCANCODE_Z, KMOD_LCTRL), Key::redo);
  EXPECT_EQ(key(SDLK_z, SDL_SCANCODE_Z, KMOD_LCTRL | KMOD_LSHIFT), Key::redo);
  EXPECT_EQ(key(SDLK_z, SDL_SCANCODE_Z, KMOD_LCTRL | KMOD_RALT), Key::other);  // AltGr.
}

TEST_F(InputTest, WasdKeepsItsPlaceOnAFrenchKeyboard) {
  press(SDL_SCANCODE_W, SDLK_z);
  press(SDL_SCANCODE_A, SDLK_q);
  press(SDL_SCANCODE_S, SDLK_s);
  press(SDL_SCANCODE_D, SDLK_d);
  EXPECT_EQ(actions(), (Actions{command(Command::up), command(Command::left),
                                command(Command::down), command(Command::right)}));
}

TEST_F(InputTest, LettersWorkUnderAnyLayout) {
  press(SDL_SCANCODE_P, 0x437);   // Russian.
  press(SDL_SCANCODE_R, SDLK_p);  // Dvorak.
  press(SDL_SCANCODE_P, SDLK_l);
  EXPECT_EQ(actions(), (Actions{command(Command::pause), command(Command::pause)}));
}

TEST_F(InputTest, TheWindowsButtonIsNotTheSystemsOrderToEnd) {
  SDL_Event event{};
  event.type = SDL_WINDOWEVENT;
  event.window.event = SDL_WINDOWEVENT_CLOSE;
  SDL_PushEvent(&event);
  event.type = SDL_QUIT;
  SDL_PushEvent(&event);
  EXPECT_EQ(actions(), Actions{Action::close});
  SDL_PushEvent(&event);
  EXPECT_EQ(actions(), Actions{Action::quit});
}

TEST_F(InputTest, TheSecondGamepadIsTheSecondPlayers) {
  plug_in();
  plug_in();
  EXPECT_EQ(push(SDL_CONTROLLER_BUTTON_DPAD_LEFT), Actions{command(Command::left, 1)});
  ASSERT_EQ(input.held().size(), 1U);
  EXPECT_EQ(command(input.held()[0].command, input.held()[0].player), command(Command::left, 1));
}

TEST_F(InputTest, AGamepadKeepsItsSeatAndANewOneTakesTheFreeSeat) {
  plug_in();
  const int first = device;
  plug_in();
  SDL_Joystick* const second = pad;
  SDL_JoystickDetachVirtual(first);
  EXPECT_EQ(actions(), Actions{Action::interrupt});
  EXPECT_EQ(push(SDL_CONTROLLER_BUTTON_DPAD_LEFT), Actions{command(Command::left, 1)});
  EXPECT_EQ(input.held().at(0).player, 1);

  plug_in();
  EXPECT_EQ(push(SDL_CONTROLLER_BUTTON_DPAD_UP), Actions{command(Command::up, 0)});
  pad = second;
  EXPECT_EQ(tilt(0, 30000), Actions{command(Command::down, 1)});
}

TEST_F(InputTest, DigitsComeFromTheTopRowAndTheKeypad) {
  std::string typed;
  for (const SDL_Scancode key :
       {SDL_SCANCODE_1, SDL_SCANCODE_0, SDL_SCANCODE_KP_9, SDL_SCANCODE_KP_0}) {
    press(key, SDLK_UNKNOWN);
    typed += input.next(std::chrono::seconds{30}).value().text;
  }
  EXPECT_EQ(typed, "1090");
}

TEST_F(InputTest, AGamepadWorksOncePluggedInAndInterruptsWhenUnplugged) {
  for (int round = 0; round < 2; ++round) {
    plug_in();
    EXPECT_EQ(push(SDL_CONTROLLER_BUTTON_DPAD_LEFT), Actions{command(Command::left)});
    EXPECT_EQ(push(SDL_CONTROLLER_BUTTON_A), Actions{command(Command::confirm)});
    EXPECT_EQ(push(SDL_CONTROLLER_BUTTON_START), Actions{command(Command::pause)});
    SDL_JoystickDetachVirtual(device);
    EXPECT_EQ(actions(), Actions{Action::interrupt});
  }
}

TEST_F(InputTest, AStickTurnsOnceForEachClearPush) {
  plug_in();
  EXPECT_EQ(tilt(4000, -3000), Actions{});
  EXPECT_EQ(tilt(30000, 0), Actions{command(Command::right)});
  EXPECT_EQ(tilt(32000, 2000), Actions{});
  EXPECT_EQ(tilt(22000, 23000), Actions{});
  EXPECT_EQ(tilt(5000, 30000), Actions{command(Command::down)});
  EXPECT_EQ(tilt(0, 0), Actions{});
  EXPECT_EQ(tilt(0, 30000), Actions{command(Command::down)});
  EXPECT_EQ(tilt(-32768, 0), Actions{command(Command::left)});
}

}  // namespace
}  // namespace kit
