#include <cstddef>

#include "common/run_program.hpp"
#include "sdl/solitile/app.hpp"

int main(int argc, char** argv) {
  common::TileProfile profile;
  return common::run_program<solitile::App>(
      "solitile", profile,
      [&] {
        return common::read_tile_flags({argv, static_cast<std::size_t>(argc)}, profile);
      },
      [&](solitile::App& app) { kit::run(app, profile, "Solitile", 1280, 800); });
}
