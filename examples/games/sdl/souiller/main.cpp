#include "common/snake/client.hpp"
#include "sdl/kit/program.hpp"
#include "sdl/souiller/app.hpp"

int main(int argc, char** argv) {
  const common::ProgramInfo program{
      .name = "souiller",
      .summary = "Snake, with droppings that stay. Flags override the saved options for one run.",
      .keys =
          "Arrows, WASD or a gamepad steer. P pauses, and F11 fills the screen.\n"
          "With two players, the first has WASD and the second the arrows.\n"
          "In a replay, Left and Right step, Down and Up jump, and Enter pauses.\n"
          "A level or a replay can be dropped on the window.\n"
          "Esc leaves the game, and Esc again leaves the program.\n"
          "Ctrl+Q leaves at once, and keeps the game for the next start."};
  const auto run = [](common::Flow& flow, common::Profile& profile) {
    game::App app{flow};
    kit::run(app, profile, "Souiller", 1280, 720);
  };
  return common::run_client(program, common::Flow::Client::souiller, argc, argv, run);
}
