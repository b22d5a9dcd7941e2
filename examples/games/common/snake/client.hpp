// The main function of both snake clients.
#pragma once

#include <cstddef>

#include "common/run_program.hpp"
#include "common/snake/flags.hpp"
#include "common/snake/profile.hpp"

namespace common {

template <class App, class Run>
int run_client(const ProgramInfo& program, int argc, char** argv, Run run) {
  Profile profile{program.name};
  const auto flags = [&] {
    return read_flags(program, {argv, static_cast<std::size_t>(argc)}, profile);
  };
  return run_program<App>(program.name, profile, flags, run);
}

}  // namespace common
