// All that lies round the table: the counts above, the menu to the right, and below them the
// message and what the buttons do.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sdl/kit/painter.hpp"

namespace solitile {

/// The menu begins with F1 to F10. Then comes More, which shows or hides the rest.
inline constexpr std::size_t function_keys = 10;

/// An entry of the menu. Its key works even while it is hidden.
struct Command {
  std::string key;  ///< As `key_name` gives it.
  std::string label;
  std::string help;
  std::function<void()> run;
  bool useful = true;      ///< If not, it is pale, and running it only says why.
  std::string shortcut{};  ///< A second key. Undo and Redo have one, and only they repeat.
  std::optional<bool> switched_on{};
};

/// Each is empty if that click does nothing.
struct Meanings {
  std::string left{};
  std::string right{};
  std::string both{};
};

struct Count {
  std::string label;
  std::string value;
  bool alarming = false;
};

struct Message {
  std::string text;
  kit::Colour colour;
};

class Frame {
 public:
  explicit Frame(kit::Box page) : page_(page) {}

  [[nodiscard]] kit::Box table() const;
  [[nodiscard]] kit::Box menu() const;
  [[nodiscard]] kit::Box box_of(std::size_t command) const;

  void draw_heading(kit::Painter& painter, const std::string& name, const std::string& note,
                    const std::vector<Count>& counts) const;
  void draw_menu(kit::Painter& painter, const std::string& mode, std::span<const Command> commands,
                 std::optional<std::size_t> pointed_at) const;
  void draw_meanings(kit::Painter& painter, const Meanings& meanings) const;

  /// A long one grows upwards, over the table.
  void draw_message(kit::Painter& painter, const Message& message) const;

 private:
  kit::Box page_;
};

/// A key's name on a small plate.
void draw_key(kit::Painter& painter, kit::Box box, const std::string& name, kit::Colour colour);

}  // namespace solitile
