#include <array>
#include <clocale>
#include <cstdio>
#include <cstdlib>
#include <cwchar>
#include <stdexcept>
#include <string>
#include <string_view>

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <langinfo.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "souiller/text.hpp"
#include "terminal/kit/signals.hpp"
#include "terminal/kit/terminal.hpp"

namespace term {
namespace {

constexpr int escape_byte = 0x1B;

/// How long an Esc may be the start of another key's sequence, unless ESCDELAY says. A slow link
/// delivers the bytes of an arrow with gaps between them.
constexpr int escape_delay_ms = 200;

int measure_unicode(char32_t character) { return wcwidth(static_cast<wchar_t>(character)); }

/// Consoles and hardware terminals have one column a character, and no emoji.
int measure_narrow(char32_t character) { return measure_unicode(character) == 1 ? 1 : -1; }

std::string terminal_type() {
  const char* const type = std::getenv("TERM");
  return souiller::plain_text(type != nullptr ? type : "");
}

Measure measure_of_this_terminal() {
  if (std::string_view{nl_langinfo(CODESET)} != "UTF-8") return measure_ascii;
  const std::string type = terminal_type();
  const bool console =
      type.starts_with("linux") || type.starts_with("cons") || type.starts_with("vt");
  return console && !type.starts_with("vte") ? measure_narrow : measure_unicode;
}

/// The rest of a sequence that terminfo does not list, which must not count as Esc and letters.
Event read_sequence() {
  wtimeout(stdscr, get_escdelay());
  int byte = wgetch(stdscr);
  while (byte >= ' ' && byte < '@') byte = wgetch(stdscr);
  nodelay(stdscr, true);
  constexpr std::array arrows{Key::up, Key::down, Key::right, Key::left};
  if (byte == 'O') return {Key::unfocused};
  if (byte < 'A' || byte > 'D') return {};
  return {arrows.at(static_cast<std::size_t>(byte - 'A'))};
}

/// Asks for ESC [ O when the focus goes, or stops that. Other terminals ignore the request.
void report_focus(bool wanted) {
  std::fputs(wanted ? "\033[?1004h" : "\033[?1004l", stdout);
  std::fflush(stdout);
}

void adopt_size() {
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0) {
    resize_term(size.ws_row, size.ws_col);
  }
  clearok(curscr, true);
}

/// Ctrl-S, a slip away from WASD, would freeze the screen.
void turn_off_flow_control() {
  termios modes{};
  if (tcgetattr(STDIN_FILENO, &modes) != 0) return;
  modes.c_iflag &= ~tcflag_t{IXON};
  tcsetattr(STDIN_FILENO, TCSANOW, &modes);
  def_prog_mode();
}

void leave_screen() {
  if (isendwin()) return;
  report_focus(false);
  flushinp();  // Or keys meant for the game would reach the shell.
  endwin();
}

class CursesTerminal final : public Terminal {
 public:
  explicit CursesTerminal(bool colour) : screen_(newterm(nullptr, stdout, stdin)) {
    if (screen_ == nullptr || tigetstr("cup") == nullptr) {
      if (screen_ != nullptr) endwin();
      throw std::runtime_error("TERM is \"" + terminal_type() +
                               "\", which is unknown or can't move the cursor; try TERM=xterm");
    }
    cbreak();
    noecho();
    turn_off_flow_control();
    keypad(stdscr, true);
    nodelay(stdscr, true);
    leaveok(stdscr, true);
    typeahead(-1);
    if (std::getenv("ESCDELAY") == nullptr) set_escdelay(escape_delay_ms);
    report_focus(true);
    curs_set(0);
    adopt_size();
    colour_ = colour && has_colors() && start_color() == OK;
    if (!colour_) return;
    const short background = use_default_colors() == OK ? -1 : COLOR_BLACK;
    for (short pair = COLOR_RED; pair <= COLOR_CYAN; ++pair) init_pair(pair, pair, background);
  }

  ~CursesTerminal() override {
    leave_screen();
    delscreen(screen_);
  }

  [[nodiscard]] Size size() const override { return {getmaxx(stdscr), getmaxy(stdscr)}; }
  [[nodiscard]] Measure measure() const override { return measure_; }

  void show(const Frame& frame) override {
    werase(stdscr);
    for (int y = 0; y < frame.size().height; ++y) {
      for (int x = 0; x < frame.size().width; ++x) {
        const Glyph& glyph = frame.at(x, y);
        if (glyph.character != 0 && glyph != Glyph{}) add(x, y, glyph);
      }
    }
    wrefresh(stdscr);  // It sends only the differences.
  }

  Event wait(std::optional<std::chrono::milliseconds> timeout) override {
    int code = wgetch(stdscr);
    if (code == ERR) {
      if (!signals_.wait_for_input(timeout)) return answer_signals();
      code = wgetch(stdscr);
      if (code == ERR && isatty(STDIN_FILENO) == 0) return {Key::closed};
      // Ctrl-C and Ctrl-Z discard input, so one empty read proves nothing.
      if (code == ERR) return {++empty_reads_ < 100 ? Key::none : Key::closed};
    }
    empty_reads_ = 0;
    // Alt puts an Esc before a key. Only an Esc with nothing after it is the Esc key.
    for (int escapes = 0; code == escape_byte; ++escapes) {
      code = wgetch(stdscr);
      if (code == '[' || code == 'O') return read_sequence();
      if (code == ERR && escapes > 0) ungetch(escape_byte);
      if (code == ERR) return {Key::escape};
    }
    return event_of(code);
  }

 private:
  void add(int x, int y, const Glyph& glyph) const {
    const std::array text{static_cast<wchar_t>(glyph.character), static_cast<wchar_t>(glyph.mark),
                          L'\0'};
    const attr_t attributes =
        (glyph.style.bold ? A_BOLD : A_NORMAL) | (glyph.style.reversed ? A_REVERSE : A_NORMAL);
    const auto pair = static_cast<short>(colour_ ? glyph.style.colour : Colour::usual);
    cchar_t cell{};
    setcchar(&cell, text.data(), attributes, pair, nullptr);
    mvwadd_wch(stdscr, y, x, &cell);
  }

  Event answer_signals() {
    const bool stopping = Signals::take(SIGTSTP);
    if (stopping) {
      leave_screen();
      signals_.stop();
    }
    if (Signals::told_to_end()) return {Key::closed};
    const bool resumed = Signals::take(SIGCONT) || stopping;
    if (resumed) {
      // After SIGSTOP a shell may have had the terminal too. Refreshing takes it back.
      if (!isendwin()) endwin();
      wrefresh(stdscr);
      report_focus(true);
    }
    if (Signals::take(SIGWINCH) || resumed) adopt_size();
    return {resumed ? Key::resumed : Key::none};
  }

  Event event_of(int code) {
    switch (code) {
      case KEY_UP:
        return {Key::up};
      case KEY_RIGHT:
        return {Key::right};
      case KEY_DOWN:
        return {Key::down};
      case KEY_LEFT:
        return {Key::left};
      case KEY_ENTER:
        return {Key::enter};
      case KEY_BACKSPACE:
        return {Key::backspace};
      default:
        return code < KEY_MIN ? decode(static_cast<char>(code)) : Event{};
    }
  }

  /// Takes one byte of a character.
  Event decode(char byte) {
    wchar_t character = 0;
    const std::size_t used = std::mbrtowc(&character, &byte, 1, &partial_);
    if (used == static_cast<std::size_t>(-1)) partial_ = {};
    return used == 1 ? typed(static_cast<char32_t>(character)) : Event{};
  }

  Signals signals_;  // First, so that ncurses sets no handlers of its own.
  SCREEN* screen_;
  Measure measure_ = measure_of_this_terminal();
  std::mbstate_t partial_{};
  int empty_reads_ = 0;
  bool colour_ = false;
};

}  // namespace

std::unique_ptr<Terminal> open_terminal(bool colour) {
  if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) {
    throw std::runtime_error(no_terminal);
  }
  std::setlocale(LC_CTYPE, "");
  use_extended_names(false);  // Or ncurses gives Alt+Up and the focus codes that have no name.
  return std::make_unique<CursesTerminal>(colour);
}

}  // namespace term
