#include "terminal/vanix/app.hpp"

#include <array>
#include <string_view>

#include <utf8.h>

#include "terminal/vanix/screens.hpp"

namespace vanix {
namespace {

using common::Command;
using term::Key;
using Screen = common::Flow::Screen;

/// What the keys W, D, S, A, P, R and Q type, in the layouts of several alphabets.
constexpr std::array<std::u32string_view, 11> letter_keys{
    U"wdsaprq",
    U"WDSAPRQ",
    U"цвыфзкй",
    U"ЦВЫФЗКЙ",
    U"цвіфзкй",
    U"ЦВІФЗКЙ",
    U"ςδσαπρq",
    U"'\u05d2\u05d3\u05e9\u05e4\u05e8q",
    U"\u0635\u064a\u0633\u0634\u062d\u0642\u0636",
    U"ไกหฟยพๆ",
    U"ㅈㅇㄴㅁㅔㄱㅂ"};

/// The Latin letter of one of those keys, and otherwise the character itself.
char32_t latin(char32_t character) {
  for (const std::u32string_view keys : letter_keys) {
    if (const std::size_t place = keys.find(character); place != std::u32string_view::npos)
      return letter_keys[0][place];
  }
  return character;
}

std::optional<Command> command_of(term::Event event, bool space_pauses) {
  constexpr std::array keys{Key::up, Key::right, Key::down, Key::left};
  for (std::size_t way = 0; way < keys.size(); ++way) {
    if (event.key == keys.at(way) || event.character == letter_keys[0][way])
      return static_cast<Command>(way);
  }
  if (event.character == U'p' || (event.character == U' ' && space_pauses)) return Command::pause;
  if (event.key == Key::enter || event.character == U' ') return Command::confirm;
  if (event.key == Key::escape) return Command::escape;
  return event.character == U'r' ? std::optional{Command::restart} : std::nullopt;
}

}  // namespace

void App::resize(term::Size size) {
  fits_ = fits(flow_, size);
  if (!fits_) flow_.handle(Command::interrupt);
}

void App::handle(term::Event event) {
  if (event.key == Key::closed) {
    closed_ = true;
  } else if (event.key == Key::resumed || event.key == Key::unfocused) {
    flow_.handle(Command::interrupt);
  } else if (event.key != Key::none) {
    key_run_.press(event);
    left_over_ = flow_.screen() == Screen::settling || (left_over_ && key_run_.length() > 2);
    if (!left_over_) handle_key(event);
  }
}

void App::handle_q() {
  // Q lies next to the first player's W and A, and a slip must not end a match or a tour.
  const bool in_rounds = flow_.screen() == Screen::playing && flow_.play().rounds() != nullptr;
  in_rounds ? flow_.handle(Command::interrupt) : flow_.quit();
}

void App::handle_key(term::Event event) {
  const Screen screen = flow_.screen();
  const bool shows_message = fits_ && !flow_.messages().empty();
  const bool takes_keys = fits_ && !shows_message;
  if (takes_keys && event.key == Key::backspace) return flow_.type("\b");
  if (takes_keys && event.key == Key::character) {
    flow_.type(utf8::utf32to8(std::u32string{event.character}));
    if (screen == Screen::naming) return;
  }
  event.character = latin(event.character);
  if (event.character == U'q') return handle_q();
  if (shows_message)
    return flow_.dismiss_messages(event.key == Key::enter || event.key == Key::escape ? 1 : 0);

  const std::optional<Command> command =
      command_of(event, flow_.shows_board() && screen != Screen::ended);
  // The first repeat can't be told from a second press. The next undoes it; the rest are ignored.
  if (!command || (command == Command::pause && key_run_.length() > 3)) return;
  if (fits_ || command == Command::escape)
    flow_.handle(*command, event.key == Key::character ? 0 : 1);
  if (!fits_ && command == Command::escape && flow_.shows_board()) flow_.handle(Command::escape);
}

void App::elapse(std::chrono::nanoseconds elapsed) {
  key_run_.elapse(elapsed);
  flow_.elapse(elapsed);
}

std::optional<std::chrono::milliseconds> App::timeout() const {
  using std::chrono::nanoseconds;
  if (!flow_.moving()) return std::nullopt;
  const common::Progress progress = flow_.play().progress();
  nanoseconds wait = progress.clock.until_next_tick();
  if (progress.countdown_left > nanoseconds{0})
    wait = (progress.countdown_left - nanoseconds{1}) % common::Play::beat + nanoseconds{1};
  if (progress.halted) wait = std::chrono::milliseconds{100};
  return std::chrono::ceil<std::chrono::milliseconds>(std::max(wait, nanoseconds{0}));
}

}  // namespace vanix
