#include <array>

#include "souiller/detail/names.hpp"
#include "souiller/snake/formats/level.hpp"

namespace souiller::snake {
namespace {

// The build gathers libsouiller/mazes into string literals.
constexpr auto maze_texts = std::to_array<std::string_view>({
#include "mazes.inc"
});

}  // namespace

std::vector<Level> mazes() {
  std::vector<Level> levels;
  levels.reserve(maze_texts.size());
  for (const std::string_view text : maze_texts) levels.push_back(level_from_text(text));
  return levels;
}

Level maze(std::string_view name) {
  const std::vector<Level> levels = mazes();
  std::vector<std::string_view> names;
  names.reserve(levels.size());
  for (const Level& level : levels) names.emplace_back(level.name);
  return levels[detail::index_of_name("maze", name, names)];
}

}  // namespace souiller::snake
