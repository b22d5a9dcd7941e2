// What the programs need of CLI11, which takes long to compile.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>

namespace common {

/// The program is to print `text` and end: on stdout if `code` is 0, and otherwise on stderr.
struct Exit {
  int code = 0;
  std::string text;
};

/// The flags make no sense.
class BadFlag : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;

  /// "--speed takes 1 or 2, not "3""
  BadFlag(const std::string& flag, const std::string& value, const std::string& wanted);
};

/// It has `--help` and `--version` from the start.
class CommandLine {
 public:
  /// `summary` opens the help, and `footer` closes it.
  CommandLine(const std::string& program, const std::string& summary, const std::string& footer);
  CommandLine(const CommandLine&) = delete;
  CommandLine& operator=(const CommandLine&) = delete;
  ~CommandLine();

  /// `flag` is such as "-b,--board", or a word for an argument that needs no flag.
  void add_value(
      const std::string& flag, const std::string& placeholder, const std::string& help,
      const std::function<void(const std::string&)>& take = [](const std::string&) {});
  void add_switch(
      const std::string& flag, const std::string& help, const std::function<void()>& set = [] {});
  void forbid_together(const std::string& flag, const std::string& other);

  /// Call it within `attempt`. The first argument is the program's path.
  void parse(std::span<const char* const> arguments);

  [[nodiscard]] bool has(const std::string& flag) const;
  [[nodiscard]] std::string value(const std::string& flag) const;

  /// Runs `reading`, and says how to end if it does not get through: with code 0 for `--help` and
  /// `--version`, 2 for a bad flag, and 1 for a souiller::Error.
  [[nodiscard]] std::optional<Exit> attempt(const std::function<void()>& reading) const;

 private:
  struct Parser;
  std::unique_ptr<Parser> parser_;
};

}  // namespace common
