#include <chrono>
#include <cstdlib>

#include "common/snake/client.hpp"
#include "terminal/kit/terminal.hpp"
#include "terminal/vanix/app.hpp"
#include "terminal/vanix/screens.hpp"

namespace {

bool colour_wanted() {
  const char* const no_colour = std::getenv("NO_COLOR");
  return no_colour == nullptr || *no_colour == '\0';
}

void run(common::Flow& flow, common::Profile& profile, bool ascii) {
  using Clock = std::chrono::steady_clock;
  const auto terminal = term::open_terminal(colour_wanted());
  const term::Measure measure = ascii ? term::measure_ascii : terminal->measure();
  const vanix::Art& art = vanix::art_for(measure);
  vanix::App app{flow};
  Clock::time_point before = Clock::now();
  while (!app.finished()) {
    term::Frame frame{terminal->size(), measure};
    app.resize(frame.size());
    vanix::draw_screen(frame, art, flow);
    terminal->show(frame);

    const term::Event event = terminal->wait(flow.moving() ? app.timeout() : profile.retry());
    const Clock::time_point now = Clock::now();
    // The time before a key passes first, or a game would start with the time spent in its menu.
    if (event.key != term::Key::resumed) app.elapse(now - before);
    before = now;
    app.handle(event);
  }
}

}  // namespace

int main(int argc, char** argv) {
  bool ascii = false;
  const common::ProgramInfo program{
      .name = "vanix",
      .summary = "Snake in the terminal. The flags set what the menus start with.",
      .keys =
          "Arrows or WASD steer. P pauses, Esc ends the game, R then restarts, Q quits.\n"
          "With two players, the first has WASD and the second the arrows.\n"
          "In a replay, Left and Right step, Down and Up leap, and R rewinds.\n"
          "Set NO_COLOR to play without colour.",
      .defaults = {.game = common::Game::classic, .speed = 2},
      .switches = {{"--ascii", "Draw with plain characters, not emoji", &ascii}}};
  const int status = common::run_client(
      program, common::Flow::Client::vanix, argc, argv,
      [&](common::Flow& flow, common::Profile& profile) { run(flow, profile, ascii); });
  term::pass_on_signal();
  return status;
}
