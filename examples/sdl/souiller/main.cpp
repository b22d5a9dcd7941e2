#include <cstddef>
#include <cstdio>
#include <exception>
#include <variant>

#include "common/snake/flags.hpp"
#include "sdl/kit/program.hpp"
#include "sdl/souiller/app.hpp"

int main(int argc, char** argv) try {
  const common::ProgramInfo program{
      .name = "souiller",
      .summary = "Snake, with droppings that stay. Flags override the saved options for one run.",
      .keys =
          "Arrows, WASD or a gamepad steer. P pauses, and F11 fills the screen.\n"
          "In a replay, Left and Right step, Down and Up jump, and Enter pauses.\n"
          "A level or a replay can be dropped on the window.\n"
          "Esc leaves the game, and Esc again leaves the program."};
  common::Profile profile{program.name};
  const auto flags = common::read_flags(program, {argv, static_cast<std::size_t>(argc)}, profile);
  if (const auto* const exit = std::get_if<common::Exit>(&flags)) {
    std::fputs(exit->text.c_str(), exit->code == 0 ? stdout : stderr);
    return exit->code;
  }

  game::App app{std::get<common::Options>(flags), profile};
  kit::run(app, "Souiller", 1280, 720);
  for (const std::string& message : app.close())
    std::fprintf(stderr, "souiller: %s\n", message.c_str());
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "souiller: %s\n", error.what());
  return 1;
}
