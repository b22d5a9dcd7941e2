// The main function of every program.
#pragma once

#include <cstdio>
#include <exception>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "common/command_line.hpp"

namespace common {

/// `read_flags` gives a variant of the options and an Exit. From the options and the profile this
/// makes an `App`, and lets `run` show it. However that ends, the app's `close` saves what it can,
/// and the messages that nobody has read go to stderr. Returns the exit status.
template <class App, class AnyProfile, class ReadFlags, class Run>
int run_program(const std::string& name, AnyProfile& profile, ReadFlags read_flags, Run run) {
  std::optional<App> app;
  std::optional<std::string> failure;
  int status = 0;
  try {
    const auto flags = read_flags();
    if (const auto* const exit = std::get_if<Exit>(&flags)) {
      std::fputs(exit->text.c_str(), exit->code == 0 ? stdout : stderr);
      status = exit->code;
    } else {
      run(app.emplace(std::get<0>(flags), profile));
    }
  } catch (const std::exception& error) {
    failure = error.what();
    status = 1;
  }
  std::vector<std::string> messages = app ? app->close() : profile.take_messages();
  if (failure) messages.push_back(*failure);
  for (const std::string& message : messages) {
    std::fprintf(stderr, "%s: %s\n", name.c_str(), message.c_str());
  }
  return status;
}

}  // namespace common
