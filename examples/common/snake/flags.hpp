// The command line of both snake clients.
#pragma once

#include <span>
#include <string>
#include <variant>

#include "common/snake/options.hpp"

namespace common {

struct ProgramInfo {
  std::string name;
  std::string summary;  ///< Opens the help.
  std::string keys;     ///< Closes the help.
  Options defaults{};
};

/// The program is to print `text` and end: on stdout if `code` is 0, and otherwise on stderr.
struct Exit {
  int code = 0;
  std::string text;
};

/// The options that `arguments` choose; the first is the program's path. `--help`, `--version` and
/// `--headless` give an Exit with code 0, and a bad flag gives one with code 2.
[[nodiscard]] std::variant<Options, Exit> read_flags(const ProgramInfo& program,
                                                     std::span<const char* const> arguments);

}  // namespace common
