// The main function of both snake clients.
#pragma once

#include <cstddef>
#include <cstdio>
#include <exception>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "common/snake/flags.hpp"
#include "common/snake/profile.hpp"

namespace common {

/// Reads the flags, makes an `App` and lets `run` show it. However that ends, the app's `close`
/// saves what it can, and the messages that nobody has read go to stderr. Returns the exit status.
template <class App, class Run>
int run_client(const ProgramInfo& program, int argc, char** argv, Run run) {
  Profile profile{program.name};
  std::optional<App> app;
  std::optional<std::string> failure;
  int status = 0;
  try {
    const auto flags = read_flags(program, {argv, static_cast<std::size_t>(argc)}, profile);
    if (const auto* const exit = std::get_if<Exit>(&flags)) {
      std::fputs(exit->text.c_str(), exit->code == 0 ? stdout : stderr);
      status = exit->code;
    } else {
      run(app.emplace(std::get<Options>(flags), profile));
    }
  } catch (const std::exception& error) {
    failure = error.what();
    status = 1;
  }
  std::vector<std::string> messages = app ? app->close() : profile.take_messages();
  if (failure) messages.push_back(*failure);
  for (const std::string& message : messages) {
    std::fprintf(stderr, "%s: %s\n", program.name.c_str(), message.c_str());
  }
  return status;
}

}  // namespace common
