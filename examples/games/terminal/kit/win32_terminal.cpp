#include <atomic>
#include <cstring>
#include <stdexcept>
#include <vector>

#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

#include "terminal/kit/terminal.hpp"

namespace term {
namespace {

/// A console cell holds one UTF-16 unit, so no emoji. Latin, Greek and Cyrillic are one column.
int measure_console(char32_t character) {
  const bool letter =
      (character >= 0xA0 && character < 0x250) || (character >= 0x386 && character < 0x482);
  return letter ? 1 : measure_ascii(character);
}

std::atomic<HANDLE> closing_event;

/// Runs on a thread of its own, for Ctrl-C, Ctrl-Break and the window's close button.
BOOL WINAPI note_closing(DWORD reason) {
  SetEvent(closing_event);
  // Windows ends the program when this returns from a close. Leave it time to save and exit.
  if (reason != CTRL_C_EVENT && reason != CTRL_BREAK_EVENT) Sleep(3000);
  return TRUE;
}

Event event_of(const KEY_EVENT_RECORD& key) {
  if (key.bKeyDown == FALSE) return {};
  switch (key.wVirtualKeyCode) {
    case VK_UP:
      return {Key::up};
    case VK_RIGHT:
      return {Key::right};
    case VK_DOWN:
      return {Key::down};
    case VK_LEFT:
      return {Key::left};
    case VK_ESCAPE:
      return {Key::escape};
    default:
      const wchar_t unit = key.uChar.UnicodeChar;
      return unit >= 0xD800 && unit <= 0xDFFF ? Event{} : typed(unit);
  }
}

/// Draws on a screen buffer of its own, so the shell's is as it was afterwards.
class WindowsTerminal final : public Terminal {
 public:
  explicit WindowsTerminal(bool colour) : colour_(colour) {
    CONSOLE_SCREEN_BUFFER_INFO info{};
    if (GetConsoleMode(input_, &old_mode_) == FALSE ||
        GetConsoleScreenBufferInfo(old_screen_, &info) == FALSE) {
      throw std::runtime_error(no_terminal);
    }
    usual_ = info.wAttributes & 0xFF;
    screen_ =
        CreateConsoleScreenBuffer(GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                  nullptr, CONSOLE_TEXTMODE_BUFFER, nullptr);
    if (screen_ == INVALID_HANDLE_VALUE) throw std::runtime_error("the console gave no screen");
    SetConsoleActiveScreenBuffer(screen_);
    const CONSOLE_CURSOR_INFO hidden{1, FALSE};
    SetConsoleCursorInfo(screen_, &hidden);
    SetConsoleMode(input_, ENABLE_PROCESSED_INPUT | ENABLE_WINDOW_INPUT);
    if (closing_event == nullptr) closing_event = CreateEventW(nullptr, TRUE, FALSE, nullptr);
    SetConsoleCtrlHandler(note_closing, TRUE);
  }

  ~WindowsTerminal() override {
    // Wine does not repaint the old buffer, so leave it a clean screen.
    show(Frame{size(), measure_console});
    const CONSOLE_CURSOR_INFO visible{25, TRUE};
    SetConsoleCursorInfo(screen_, &visible);
    SetConsoleCursorPosition(screen_, {window().Left, window().Top});
    FlushConsoleInputBuffer(input_);
    SetConsoleMode(input_, old_mode_);
    SetConsoleActiveScreenBuffer(old_screen_);
    CloseHandle(screen_);
    SetConsoleCtrlHandler(note_closing, FALSE);
  }

  [[nodiscard]] Size size() const override {
    const SMALL_RECT view = window();
    return {view.Right - view.Left + 1, view.Bottom - view.Top + 1};
  }

  [[nodiscard]] Measure measure() const override { return measure_console; }

  void show(const Frame& frame) override {
    const SMALL_RECT view = window();
    const COORD extent{static_cast<SHORT>(frame.size().width), 1};
    for (int y = 0; y < frame.size().height; ++y) {
      std::vector<CHAR_INFO> cells;
      for (int x = 0; x < extent.X; ++x) {
        const Glyph& glyph = frame.at(x, y);
        cells.push_back({{static_cast<WCHAR>(glyph.character)}, attributes(glyph.style)});
      }
      const auto row = static_cast<SHORT>(view.Top + y);
      SMALL_RECT region{view.Left, row, view.Right, row};
      std::vector<CHAR_INFO> shown(cells.size());
      ReadConsoleOutputW(screen_, shown.data(), extent, {0, 0}, &region);
      if (std::memcmp(shown.data(), cells.data(), cells.size() * sizeof(CHAR_INFO)) != 0)
        WriteConsoleOutputW(screen_, cells.data(), extent, {0, 0}, &region);
    }
  }

  Event wait(std::optional<std::chrono::milliseconds> timeout) override {
    // The classic console reports no event when only its window changes size, so look now and then.
    const auto limit = static_cast<DWORD>(timeout ? timeout->count() : 500);
    const HANDLE sources[] = {closing_event, input_};
    const DWORD woken = WaitForMultipleObjects(2, sources, FALSE, limit);
    if (woken == WAIT_TIMEOUT) return {};
    INPUT_RECORD record{};
    DWORD count = 0;
    if (woken != WAIT_OBJECT_0 + 1 || ReadConsoleInputW(input_, &record, 1, &count) == FALSE) {
      return {Key::closed};
    }
    if (record.EventType == FOCUS_EVENT && record.Event.FocusEvent.bSetFocus == FALSE)
      return {Key::unfocused};
    return record.EventType == KEY_EVENT ? event_of(record.Event.KeyEvent) : Event{};
  }

 private:
  [[nodiscard]] SMALL_RECT window() const {
    CONSOLE_SCREEN_BUFFER_INFO info{};
    GetConsoleScreenBufferInfo(screen_, &info);
    return info.srWindow;
  }

  [[nodiscard]] WORD attributes(Style style) const {
    int ink = usual_ & 0xF;
    const int paper = usual_ >> 4;
    if (colour_ && style.colour != Colour::usual) {
      const auto ansi = static_cast<int>(style.colour);
      ink = ((ansi & 1) != 0 ? FOREGROUND_RED : 0) | ((ansi & 2) != 0 ? FOREGROUND_GREEN : 0) |
            ((ansi & 4) != 0 ? FOREGROUND_BLUE : 0);
    }
    if (colour_ && style.bold) ink |= FOREGROUND_INTENSITY;
    return static_cast<WORD>(style.reversed ? ink << 4 | paper : paper << 4 | ink);
  }

  HANDLE input_ = GetStdHandle(STD_INPUT_HANDLE);
  HANDLE old_screen_ = GetStdHandle(STD_OUTPUT_HANDLE);
  HANDLE screen_ = nullptr;
  DWORD old_mode_ = 0;
  int usual_ = 0;
  bool colour_;
};

}  // namespace

std::unique_ptr<Terminal> open_terminal(bool colour) {
  return std::make_unique<WindowsTerminal>(colour);
}

void pass_on_signal() {}

}  // namespace term
