#include <chrono>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <variant>

#include "common/snake/flags.hpp"
#include "common/snake/profile.hpp"
#include "terminal/kit/terminal.hpp"
#include "terminal/vanix/app.hpp"

namespace {

bool colour_wanted() {
  const char* const no_colour = std::getenv("NO_COLOR");
  return no_colour == nullptr || *no_colour == '\0';
}

void run(vanix::App& app, bool ascii) {
  using Clock = std::chrono::steady_clock;
  const auto terminal = term::open_terminal(colour_wanted());
  const term::Measure measure = ascii ? term::measure_ascii : terminal->measure();
  const vanix::Art& art = vanix::art_for(measure);
  Clock::time_point before = Clock::now();
  while (!app.finished()) {
    term::Frame frame{terminal->size(), measure};
    app.resize(frame.size());
    app.draw(frame, art);
    terminal->show(frame);

    const term::Event event = terminal->wait(app.patience());
    const Clock::time_point now = Clock::now();
    // The time before a key passes first, or a game would start with the time spent in its menu.
    if (event.key != term::Key::resumed) app.elapse(now - before);
    before = now;
    app.handle(event);
  }
}

}  // namespace

int main(int argc, char** argv) try {
  bool ascii = false;
  const common::ProgramInfo program{
      .name = "vanix",
      .summary = "Snake in the terminal. The flags set what the menus start with.",
      .keys =
          "Arrows or WASD steer. P pauses, Esc ends the game, R then restarts, Q quits.\n"
          "In a replay, Left and Right step, Down and Up leap, and R rewinds.\n"
          "Set NO_COLOR to play without colour.",
      .defaults = {.game = common::Game::classic, .speed = 2},
      .switches = {{"--ascii", "Draw with plain characters, not emoji", &ascii}}};
  common::Profile profile{program.name};
  const auto flags = common::read_flags(program, {argv, static_cast<std::size_t>(argc)}, profile);
  if (const auto* const exit = std::get_if<common::Exit>(&flags)) {
    std::fputs(exit->text.c_str(), exit->code == 0 ? stdout : stderr);
    return exit->code;
  }

  vanix::App app{std::get<common::Options>(flags), profile};
  run(app, ascii);
  for (const std::string& message : app.messages()) {
    std::fprintf(stderr, "vanix: %s\n", message.c_str());
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "vanix: %s\n", error.what());
  return 1;
}
