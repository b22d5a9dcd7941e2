#include "souiller/snake/picture.hpp"

#include <cstddef>
#include <string_view>

namespace souiller::snake {

std::string to_string(const Position& position) {
  constexpr std::string_view by_content = ".#o?*x";
  constexpr std::string_view by_heading = "^>v<";
  std::string text;
  for (int y = 0; y < position.rules().height; ++y) {
    for (int x = 0; x < position.rules().width; ++x) {
      const Content content = position.at({x, y});
      text += content == Content::head ? by_heading[static_cast<std::size_t>(position.heading())]
                                       : by_content[static_cast<std::size_t>(content)];
    }
    text += '\n';
  }
  return text;
}

}  // namespace souiller::snake
