#include "snake/rules/enum_names.hpp"

#include <string>

#include "basics/text/line_reader.hpp"
#include "souiller/detail/names.hpp"
#include "souiller/snake/rules/content.hpp"
#include "souiller/snake/rules/input.hpp"
#include "souiller/snake/rules/rules.hpp"
#include "souiller/snake/rules/status.hpp"

namespace souiller::snake {

using detail::index_of_name;
using detail::name_of;

std::string_view to_string(Input input) { return name_of(input, detail::input_names); }
std::string_view to_string(Start start) { return name_of(start, detail::start_names); }
std::string_view to_string(Status status) { return name_of(status, detail::status_names); }

Input detail::input_named(std::string_view name) {
  return static_cast<Input>(index_of_name("input", name, detail::input_names));
}

std::string_view to_string(Content content) {
  return name_of(content, detail::Names<6>{"empty", "wall", "body", "head", "food", "dropping"});
}

std::string detail::describe(Events events) {
  const std::string words = std::string(events.ate ? " ate" : "") +
                            (events.dropped ? " dropped" : "") + (events.ended ? " ended" : "");
  return words.empty() ? "nothing" : words.substr(1);
}

Start detail::start_named(std::string_view name) {
  return static_cast<Start>(index_of_name("start", name, detail::start_names));
}

void detail::fail_bad_input(Input input) {
  detail::fail("the input is " + std::to_string(static_cast<int>(input)) +
               "; it must be from 0 to 4 (up, right, down, left, none)");
}

}  // namespace souiller::snake

std::optional<souiller::snake::Input> souiller::engine::MoveText<souiller::snake::Input>::read(
    std::string_view text) {
  for (std::size_t index = 0; index < snake::detail::input_names.size(); ++index) {
    if (detail::is_keyword(text, snake::detail::input_names[index]))
      return static_cast<snake::Input>(index);
  }
  return std::nullopt;
}
