// The main function of both snake clients.
#pragma once

#include <cstddef>

#include "common/run_program.hpp"
#include "common/snake/flags.hpp"
#include "common/snake/flow.hpp"

namespace common {

/// `run` gets the flow and the profile.
template <class Run>
int run_client(const ProgramInfo& program, Flow::Client client, int argc, char** argv, Run run) {
  Profile profile{program.name};
  const auto flags = [&] {
    return read_flags(program, {argv, static_cast<std::size_t>(argc)}, profile);
  };
  return run_program<Flow>(
      program.name, profile, flags, [&](Flow& flow) { run(flow, profile); }, client);
}

}  // namespace common
