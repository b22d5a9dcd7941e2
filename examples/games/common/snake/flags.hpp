// The command line of both snake clients.
#pragma once

#include <span>
#include <string>
#include <variant>
#include <vector>

#include "common/command_line.hpp"
#include "common/snake/options.hpp"

namespace common {

class Profile;

/// A flag of one program's own, such as `--ascii`.
struct Switch {
  std::string flag;
  std::string help;
  bool* given;  ///< Set to true if the flag is there.
};

struct ProgramInfo {
  std::string name;
  std::string summary;  ///< Opens the help.
  std::string keys;     ///< Closes the help.
  Options defaults{};
  std::vector<Switch> switches{};
};

/// The options that `arguments` choose; the first is the program's path. `--help`, `--version` and
/// `--headless` give an Exit with code 0, and a bad flag gives one with code 2. A bad level or
/// replay gives one with code 1.
[[nodiscard]] std::variant<Options, Exit> read_flags(const ProgramInfo& program,
                                                     std::span<const char* const> arguments);

/// The same over the saved options: it calls the profile's `load` and `begin_with`. `--help`,
/// `--version` and `--headless` leave the settings unread.
[[nodiscard]] std::variant<Options, Exit> read_flags(const ProgramInfo& program,
                                                     std::span<const char* const> arguments,
                                                     Profile& profile);

}  // namespace common
