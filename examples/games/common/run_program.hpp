// The main function of every program.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <optional>
#include <set>
#include <string>
#include <variant>

#include "common/command_line.hpp"

namespace common {

/// `read_flags` gives a variant of the options and an Exit. From the options, the profile and any
/// extras, this makes an `App`, and lets `run` show it. However that ends, the app's `close` saves
/// what it can, and the messages that nobody has read go to stderr. Returns the exit status.
template <class App, class AnyProfile, class ReadFlags, class Run, class... Extras>
int run_program(const std::string& name, AnyProfile& profile, ReadFlags read_flags, Run run,
                Extras... extras) {
  std::optional<App> app;
  const auto close = [&] {
    std::set<std::string> said;
    for (const std::string& message : app ? app->close() : profile.take_messages()) {
      if (said.insert(message).second)
        std::fprintf(stderr, "%s: %s\n", name.c_str(), message.c_str());
    }
  };
  // When the display goes away, Xlib calls exit(), which unwinds no stack.
  static const decltype(close)* at_exit = nullptr;
  std::optional<std::string> failure;
  int status = 0;
  try {
    const auto flags = read_flags();
    if (const auto* const exit = std::get_if<Exit>(&flags)) {
      std::fputs(exit->text.c_str(), exit->code == 0 ? stdout : stderr);
      status = exit->code;
    } else {
      app.emplace(std::get<0>(flags), profile, extras...);
      at_exit = &close;
      std::atexit([] { at_exit != nullptr ? (*at_exit)() : void(); });
      run(*app);
    }
  } catch (const std::exception& error) {
    failure = error.what();
    status = 1;
  }
  at_exit = nullptr;
  close();
  if (failure) std::fprintf(stderr, "%s: %s\n", name.c_str(), failure->c_str());
  return status;
}

}  // namespace common
