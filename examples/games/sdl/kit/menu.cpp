#include "sdl/kit/menu.hpp"

#include <cmath>

namespace kit {
namespace {

constexpr double item_height = 52;
constexpr double item_gap = 10;
constexpr double padding = 26;
constexpr double text_size = 22;

/// Points right if `sense` is 1, and left if it is -1.
void paint_chevron(Canvas& canvas, int sense) {
  const Point tip{0.35 * sense, 0};
  for (const double y : {-0.7, 0.7}) canvas.fill(stroke({-tip.x, y}, tip, 0.2), white);
}

/// The part of a setting that shows its value, from one arrow to the other.
Box value_box(Box item) {
  const double width = item.width * 0.55;
  return {item.right() - padding - width, item.top, width, item.height};
}

void draw_item(Painter& painter, const common::MenuItem& item, Box box, bool selected) {
  painter.fill(box, selected ? theme::accent : theme::button, 14);
  TextStyle style{text_size, selected ? theme::background : theme::text, true};
  if (!item.change) {
    painter.write(item.label, box.centre(), style);
    return;
  }

  const double y = box.centre().y;
  painter.write(item.label, {box.left + padding, y}, {text_size, style.colour, true, Align::left});
  const Box value = value_box(box);
  const Colour arrows = selected ? theme::background : theme::quiet_text;
  painter.draw({paint_chevron, -1}, {value.left, y}, 10, arrows);
  painter.draw({paint_chevron, 1}, {value.right(), y}, 10, arrows);
  style.bold = false;
  painter.write_within(value.width - 2 * padding, item.value, value.centre(), style);
}

}  // namespace

double MenuView::natural_height() const {
  return static_cast<double>(menu.items.size()) * (item_height + item_gap) - item_gap;
}

void MenuView::draw(Painter& painter) const {
  for (std::size_t index = 0; index < menu.items.size(); ++index) {
    draw_item(painter, menu.items[index], box_of(index), index == menu.selected);
  }
}

Box MenuView::box_of(std::size_t index) const {
  const double pitch = (box.height + item_gap) / static_cast<double>(menu.items.size());
  return {box.left, box.top + pitch * static_cast<double>(index), box.width, pitch - item_gap};
}

std::optional<std::size_t> MenuView::item_at(Point place) const {
  for (std::size_t index = 0; index < menu.items.size(); ++index) {
    if (box_of(index).contains(place)) return index;
  }
  return std::nullopt;
}

common::Command MenuView::click_at(Point place) const {
  const bool on_left_arrow = std::abs(place.x - value_box(box).left) < 2 * padding;
  return on_left_arrow && menu.items.at(menu.selected).change ? common::Command::left
                                                              : common::Command::confirm;
}

}  // namespace kit
