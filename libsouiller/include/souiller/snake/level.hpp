// Mazes, in nSnake's level format. `source` names the file in errors.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "souiller/cell.hpp"
#include "souiller/snake/rules.hpp"
#include "souiller/text.hpp"

namespace souiller::snake {

/// Its four texts are `plain_text`, so they are safe to show.
struct Level {
  std::string name;  ///< The file's own, or else the source's, without folders and extension.
  std::string author;
  std::string date;
  std::string comment;
  int width = 0;  ///< Without the border ring.
  int height = 0;
  std::vector<Cell> walls;
  Cell start;

  friend bool operator==(const Level&, const Level&) = default;
};

[[nodiscard]] Level level_from_text(std::string_view text, std::string_view source = "the text");
[[nodiscard]] Result<Level> try_level_from_text(std::string_view text,
                                                std::string_view source = "the text");

/// The built-in mazes. All are 39 x 19, and their names are single words in lower case.
[[nodiscard]] std::vector<Level> mazes();
[[nodiscard]] Level maze(std::string_view name);

/// These rules with the level's size, walls and start. A level may have a wall on its start, which
/// `check_start` finds.
[[nodiscard]] Rules on_level(Rules rules, const Level& level);

}  // namespace souiller::snake
