#include "sdl/solitile/frame.hpp"

#include <algorithm>

#include "common/strings.hpp"

namespace solitile {
namespace {

using kit::Align;
using kit::Box;
using kit::Painter;
namespace theme = kit::theme;

constexpr double side_width = 216;
constexpr double bar_height = 52;
constexpr double meanings_height = 92;
constexpr double entry_pitch = 28;
constexpr double block_gap = 11;

void draw_switch(Painter& painter, kit::Point centre, bool on) {
  painter.fill(Box::around(centre, 28, 16), on ? theme::accent : theme::quiet_text.faded(0.35), 8);
  painter.fill(Box::around(centre + kit::Point{on ? 6.0 : -6.0, 0}, 12, 12),
               on ? theme::background : theme::quiet_text, 6);
}

void draw_entry(Painter& painter, Box box, const Command& command, bool pointed_at) {
  const double y = box.centre().y;
  const double opacity = command.useful ? 1 : 0.4;
  if (pointed_at) painter.fill(box, theme::button, 8);
  draw_key(painter, {box.left + 5, y - 11, 36, 22}, command.key, theme::accent.faded(opacity));
  painter.write_within(box.width - (command.switched_on ? 88 : 54), command.label,
                       {box.left + 50, y}, {16, theme::text.faded(opacity), false, Align::left});
  if (command.switched_on) draw_switch(painter, {box.right() - 19, y}, *command.switched_on);
}

}  // namespace

void draw_key(Painter& painter, Box box, const std::string& name, kit::Colour colour) {
  painter.fill(box, mix(theme::button, theme::quiet_text, 0.1), 6);
  painter.write_within(box.width - 4, name, box.centre(), {13, colour, true});
}

Box Frame::table() const {
  return {0, bar_height, page_.width - side_width, page_.height - 2 * bar_height};
}

Box Frame::menu() const { return {table().right(), 0, side_width, page_.height - meanings_height}; }

Box Frame::box_of(std::size_t command) const {
  const double top = bar_height + 4 + entry_pitch * static_cast<double>(command) +
                     (command < function_keys ? 0 : block_gap);
  return {table().right() + 8, top, side_width - 16, entry_pitch};
}

void Frame::draw_heading(Painter& painter, const std::string& name, const std::string& note,
                         const std::vector<Count>& counts) const {
  const double y = bar_height / 2;
  constexpr double count_width = 86;
  double x = table().right() - 8 - count_width * static_cast<double>(counts.size());
  const kit::TextStyle name_style{23, theme::text, true, Align::left};
  const kit::TextStyle note_style{16, theme::quiet_text, false, Align::left};
  const double room = x - 48 - painter.width_of(note, note_style);
  painter.write_within(room, name, {18, y}, name_style);
  painter.write(note, {32 + std::min(room, painter.width_of(name, name_style)), y + 2}, note_style);
  for (const Count& count : counts) {
    const double middle = x + count_width / 2;
    painter.write(count.label, {middle, y - 12}, {12, theme::quiet_text});
    painter.write_within(count_width - 8, count.value, {middle, y + 8},
                         {20, count.alarming ? theme::gold : theme::text, true});
    x += count_width;
  }
}

void Frame::draw_menu(Painter& painter, const std::string& mode, std::span<const Command> commands,
                      std::optional<std::size_t> pointed_at) const {
  const Box side{table().right(), 0, side_width, page_.height};
  painter.fill(side, theme::panel);
  painter.write(mode, {side.centre().x, bar_height / 2 + 2}, {23, theme::gold, true});
  painter.fill({side.left + 14, box_of(function_keys).top - block_gap / 2, side_width - 28, 1.5},
               theme::button);
  for (std::size_t index = 0; index < commands.size(); ++index) {
    draw_entry(painter, box_of(index), commands[index], index == pointed_at);
  }
}

void Frame::draw_meanings(Painter& painter, const Meanings& meanings) const {
  const Box box{table().right() + 8, menu().bottom(), side_width - 16, meanings_height - 8};
  painter.fill(box, theme::background, 10);
  double y = box.top + 17;
  for (const auto& [button, meaning] :
       {std::pair{"Left", &meanings.left}, {"Right", &meanings.right}, {"Both", &meanings.both}}) {
    const kit::Colour colour = meaning->empty() ? theme::quiet_text.faded(0.5) : theme::text;
    painter.write(button, {box.left + 10, y}, {13, theme::quiet_text, true, Align::left});
    painter.write_within(box.width - 66, meaning->empty() ? "–" : *meaning, {box.left + 60, y},
                         {15, colour, false, Align::left});
    y += 25;
  }
}

void Frame::draw_message(Painter& painter, const Message& message) const {
  constexpr double line_height = 21;
  const double width = table().width - 36;
  const std::vector<std::string> lines =
      common::wrapped(message.text, static_cast<std::size_t>(std::max(width / 8.3, 20.0)));
  const double text_height = line_height * static_cast<double>(lines.size());
  const double height = std::max(bar_height, text_height + 10);
  painter.fill({0, page_.height - height, table().width, height}, theme::background);
  double y = page_.height - (height + text_height - line_height) / 2;
  for (const std::string& line : lines) {
    painter.write_within(width, line, {18, y}, {16, message.colour, false, Align::left});
    y += line_height;
  }
}

}  // namespace solitile
