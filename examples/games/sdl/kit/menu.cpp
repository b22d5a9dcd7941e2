#include "sdl/kit/menu.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace kit {
namespace {

constexpr double item_height = 52;
constexpr double item_gap = 10;
constexpr double padding = 26;
constexpr double text_size = 22;

/// Points right for the variant 1, and left for -1.
constexpr Sprite chevron{"chevron", [](Canvas& canvas, int sense) {
                           const Point tip{0.35 * sense, 0};
                           for (const double y : {-0.7, 0.7}) {
                             canvas.fill(stroke({-tip.x, y}, tip, 0.2), white);
                           }
                         }};

/// The part of a setting that shows its value, from one arrow to the other.
Box value_box(Box item) {
  const double width = item.width * 0.55;
  return {item.right() - padding - width, item.top, width, item.height};
}

void draw_item(Painter& painter, const MenuItem& item, Box box, bool selected) {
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
  painter.draw({chevron.name, chevron.paint, -1}, {value.left, y}, 10, arrows);
  painter.draw({chevron.name, chevron.paint, 1}, {value.right(), y}, 10, arrows);
  style.bold = false;
  painter.write_within(value.width - 2 * padding, item.value, value.centre(), style);
}

}  // namespace

void draw_panel(Painter& painter, Box panel) {
  painter.fill(panel.grown(8), black.faded(0.25), 30);
  painter.fill(panel.grown(2), mix(theme::button, theme::quiet_text, 0.25), 24);
  painter.fill(panel, theme::panel, 22);
}

Menu::Menu(std::vector<MenuItem> items, std::size_t selected)
    : items_(std::move(items)), selected_(selected) {}

double Menu::natural_height() const {
  return static_cast<double>(items_.size()) * (item_height + item_gap) - item_gap;
}

void Menu::handle(const Event& event) {
  if (items_.empty()) return;
  if (event.action == Action::up) selected_ = (selected_ + items_.size() - 1) % items_.size();
  if (event.action == Action::down) selected_ = (selected_ + 1) % items_.size();
  if (event.action == Action::point || event.action == Action::click) {
    const std::optional<std::size_t> index = item_at(event.place);
    if (!index) return;
    selected_ = *index;
  }
  // The response owns a copy of the item's function, so it may replace this menu.
  if (const std::function<void()> respond = response_to(event)) respond();
}

std::function<void()> Menu::response_to(const Event& event) const {
  const MenuItem& item = selected_item();
  if (event.action == Action::type && item.type) {
    return [type = item.type, event] { type(event.character); };
  }

  const bool pressed = event.action == Action::confirm || event.action == Action::click;
  if (!item.change) return pressed ? item.choose : nullptr;
  if (!pressed && event.action != Action::left && event.action != Action::right) return nullptr;

  const Box value = value_box(box_of(selected_));
  const bool on_left_arrow =
      event.action == Action::click && std::abs(event.place.x - value.left) < 2 * padding;
  const int step = event.action == Action::left || on_left_arrow ? -1 : 1;
  return [change = item.change, step] { change(step); };
}

void Menu::draw(Painter& painter) const {
  for (std::size_t index = 0; index < items_.size(); ++index) {
    draw_item(painter, items_[index], box_of(index), index == selected_);
  }
}

Box Menu::box_of(std::size_t index) const {
  const double pitch = (box_.height + item_gap) / static_cast<double>(items_.size());
  return {box_.left, box_.top + pitch * static_cast<double>(index), box_.width, pitch - item_gap};
}

std::optional<std::size_t> Menu::item_at(Point place) const {
  for (std::size_t index = 0; index < items_.size(); ++index) {
    if (box_of(index).contains(place)) return index;
  }
  return std::nullopt;
}

}  // namespace kit
