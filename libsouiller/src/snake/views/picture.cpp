#include "souiller/snake/views/picture.hpp"

#include <cstddef>
#include <string_view>

#include "snake/rules/enum_names.hpp"

namespace souiller::snake {

std::string to_string(const Position& position) {
  constexpr std::string_view by_content = ".#o?*x";
  std::string text;
  for (int y = 0; y < position.rules().height; ++y) {
    for (int x = 0; x < position.rules().width; ++x) {
      const Content content = position.at({x, y});
      text += content == Content::head
                  ? detail::arrows[static_cast<std::size_t>(position.heading())]
                  : by_content[static_cast<std::size_t>(content)];
    }
    text += '\n';
  }
  return text;
}

}  // namespace souiller::snake
