#include "common/snake/client.hpp"
#include "sdl/kit/program.hpp"
#include "sdl/souiller/app.hpp"

int main(int argc, char** argv) {
  const common::ProgramInfo program{
      .name = "souiller",
      .summary = "Snake, with droppings that stay. Flags override the saved options for one run.",
      .keys =
          "Arrows, WASD or a gamepad steer. P pauses, and F11 fills the screen.\n"
          "In a replay, Left and Right step, Down and Up jump, and Enter pauses.\n"
          "A level or a replay can be dropped on the window.\n"
          "Esc leaves the game, and Esc again leaves the program."};
  return common::run_client<game::App>(
      program, argc, argv, [](game::App& app) { kit::run(app, "Souiller", 1280, 720); });
}
