#include "common/command_line.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "souiller/text.hpp"
#include "souiller/version.hpp"

namespace common {

BadFlag::BadFlag(const std::string& flag, const std::string& value, const std::string& wanted)
    : runtime_error(flag + " takes " + wanted + ", not \"" + value + '"') {}

struct CommandLine::Parser : CLI::App {
  using CLI::App::App;
};

CommandLine::CommandLine(const std::string& program, const std::string& summary,
                         const std::string& footer)
    : parser_(std::make_unique<Parser>(summary, program)) {
  parser_->footer(footer);
  parser_->get_formatter()->column_width(20);
  parser_->set_help_flag("-h,--help", "Show this help");
  parser_->set_version_flag("--version", program + " " SOUILLER_VERSION_STRING, "Show the version");
}

CommandLine::~CommandLine() = default;

void CommandLine::add_value(const std::string& flag, const std::string& placeholder,
                            const std::string& help,
                            const std::function<void(const std::string&)>& take) {
  parser_->add_option_function<std::string>(flag, take, help)->option_text(placeholder);
}

void CommandLine::add_switch(const std::string& flag, const std::string& help,
                             const std::function<void()>& set) {
  parser_->add_flag_callback(flag, set, help)
      ->disable_flag_override()
      ->option_text(" ");  // Or the help would say "Excludes".
}

void CommandLine::forbid_together(const std::string& flag, const std::string& other) {
  parser_->get_option(flag)->excludes(parser_->get_option(other));
}

void CommandLine::parse(std::span<const char* const> arguments) {
  parser_->parse(static_cast<int>(arguments.size()), arguments.data());
}

bool CommandLine::has(const std::string& flag) const { return parser_->count(flag) > 0; }

std::string CommandLine::value(const std::string& flag) const {
  return parser_->get_option(flag)->results().at(0);
}

std::optional<Exit> CommandLine::attempt(const std::function<void()>& reading) const {
  const auto line_for = [this](const std::exception& error) {
    return parser_->get_name() + ": " + souiller::plain_text(error.what(), 2000) + '\n';
  };
  const std::string advice = "See " + parser_->get_name() + " --help.\n";
  try {
    reading();
    return std::nullopt;
  } catch (const CLI::CallForHelp&) {
    return Exit{0, parser_->help()};
  } catch (const CLI::CallForVersion&) {
    return Exit{0, parser_->version() + '\n'};
  } catch (const CLI::ParseError& error) {
    return Exit{2, line_for(error) + advice};
  } catch (const BadFlag& error) {
    return Exit{2, line_for(error) + advice};
  } catch (const souiller::Error& error) {
    return Exit{1, line_for(error)};
  }
}

}  // namespace common
