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

/// The options that `arguments` choose over the profile's; the first is the program's path.
/// `--help`, `--version` and `--headless` leave the settings unread, and give an Exit with code 0.
/// A bad flag gives one with code 2, and a bad level or replay one with code 1.
[[nodiscard]] std::variant<Options, Exit> read_flags(const ProgramInfo& program,
                                                     std::span<const char* const> arguments,
                                                     Profile& profile);

}  // namespace common
