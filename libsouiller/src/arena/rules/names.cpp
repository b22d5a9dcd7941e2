#include "arena/rules/names.hpp"

#include <algorithm>

#include "basics/text/line_reader.hpp"
#include "souiller/arena/rules/position.hpp"
#include "souiller/detail/names.hpp"

namespace souiller::arena {

std::string_view to_string(Status status) { return detail::name_of(status, detail::status_names); }

std::string_view to_string(Content content) {
  static constexpr std::array<std::string_view, 7> names{"empty", "wall",     "body",  "head",
                                                         "food",  "dropping", "portal"};
  return detail::name_of(content, names);
}

std::string to_string(const Moves& moves) {
  int count = max_snakes;
  while (count > 1 && moves[count - 1] == Input::none) --count;
  std::string text{to_string(moves[0])};
  for (int number = 1; number < count; ++number) text.append(" ").append(to_string(moves[number]));
  return text;
}

}  // namespace souiller::arena

std::optional<souiller::arena::Moves> souiller::engine::MoveText<souiller::arena::Moves>::read(
    std::string_view text) {
  arena::Moves moves;
  for (int number = 0; number < arena::max_snakes; ++number) {
    const std::size_t length = std::min(text.find_first_of(" \t"), text.size());
    const std::optional<snake::Input> input = MoveText<snake::Input>::read(text.substr(0, length));
    if (!input) break;
    moves[number] = *input;
    text = detail::trimmed(text.substr(length));
    if (text.empty()) return moves;
  }
  return std::nullopt;
}
