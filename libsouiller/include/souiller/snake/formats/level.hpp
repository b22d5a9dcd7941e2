/// \file
/// Mazes, in nSnake's level format. `source` names the file in errors.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "souiller/cell.hpp"
#include "souiller/snake/rules/rules.hpp"
#include "souiller/text.hpp"

namespace souiller::snake {

/// Its four texts are `plain_text`, so they are safe to show.
struct Level {
  std::string name;     ///< The file's own, or else the source's, without folders and extension.
  std::string author;   ///< Empty if the file names none.
  std::string date;     ///< As the file has it, in any form.
  std::string comment;  ///< Empty if the file has none.
  int width = 0;        ///< Without the border ring.
  int height = 0;       ///< Without the border ring.
  std::vector<Cell> walls;  ///< In reading order.
  Cell start;               ///< Where the snake starts.

  friend bool operator==(const Level&, const Level&) = default;
};

/// Reads a level file. Raises an Error that names the line of any fault.
[[nodiscard]] Level level_from_text(std::string_view text, std::string_view source = "the text");
/// The same, but it returns any Error.
[[nodiscard]] Result<Level> try_level_from_text(std::string_view text,
                                                std::string_view source = "the text");

/// The built-in mazes. All are 39 x 19, and their names are single words in lower case.
[[nodiscard]] std::vector<Level> mazes();
/// The built-in maze of this name. Any other name is an Error.
[[nodiscard]] Level maze(std::string_view name);

/// These rules with the level's size, walls and start. A level may have a wall on its start, which
/// `check_start` finds.
[[nodiscard]] Rules on_level(Rules rules, const Level& level);

}  // namespace souiller::snake
