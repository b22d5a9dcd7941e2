#pragma once

#include <string>
#include <vector>

#include "sdl/solitile/frame.hpp"
#include "sdl/solitile/table.hpp"

namespace solitile {

/// Playing or editing: a table, and the menu and the words that go with it.
class Screen {
 public:
  virtual ~Screen() = default;

  [[nodiscard]] virtual Table& table() = 0;
  [[nodiscard]] virtual std::vector<Command> commands() = 0;
  [[nodiscard]] virtual std::string title() const = 0;

  /// What the message line says while there is no news.
  [[nodiscard]] virtual Message hint() const = 0;

  /// The table and the heading.
  virtual void draw(kit::Painter& painter, const Frame& frame, bool right_is_down) const = 0;
};

}  // namespace solitile
