#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "sdl/kit/event.hpp"
#include "sdl/kit/painter.hpp"

namespace kit {

/// A button, which has `choose`, or a setting, which has `value` and `change`.
/// The functions may replace the menu that holds them.
struct MenuItem {
  std::string label;
  std::string help{};  ///< For the caller to show while the item is selected.
  std::function<void()> choose{};
  std::string value{};
  std::function<void(int step)> change{};  ///< Gets 1 for the next value, -1 for the one before.
  std::function<void(char character)> type{};  ///< Optional: gets what is typed.
};

/// What a dialog's words and buttons lie on.
void draw_panel(Painter& painter, Box panel);

/// A column of items, worked by keys, gamepad or mouse.
class Menu {
 public:
  Menu() = default;
  explicit Menu(std::vector<MenuItem> items, std::size_t selected = 0);

  [[nodiscard]] std::size_t selected() const { return selected_; }
  [[nodiscard]] const MenuItem& selected_item() const { return items_.at(selected_); }

  /// The height at which the items have their full size.
  [[nodiscard]] double natural_height() const;

  /// Spreads the items over a box. Until then the mouse finds none of them.
  void place(Box box) { box_ = box; }

  void handle(const Event& event);
  void draw(Painter& painter) const;

 private:
  [[nodiscard]] Box box_of(std::size_t index) const;
  [[nodiscard]] std::optional<std::size_t> item_at(Point place) const;

  /// What an event asks of the selected item; empty if nothing.
  [[nodiscard]] std::function<void()> response_to(const Event& event) const;

  std::vector<MenuItem> items_;
  std::size_t selected_ = 0;
  Box box_;
};

}  // namespace kit
