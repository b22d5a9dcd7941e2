#pragma once

#include <cstddef>
#include <optional>

#include "common/menu.hpp"
#include "sdl/kit/painter.hpp"

namespace kit {

/// A menu's items as a column that fills a box.
struct MenuView {
  const common::Menu& menu;
  Box box{};  ///< Until it has one, the mouse finds no item.

  /// The height at which the items have their full size.
  [[nodiscard]] double natural_height() const;
  void draw(Painter& painter) const;

  [[nodiscard]] Box box_of(std::size_t index) const;
  [[nodiscard]] std::optional<std::size_t> item_at(Point place) const;

  /// What a click on the selected item means.
  [[nodiscard]] common::Command click_at(Point place) const;
};

}  // namespace kit
