// Where a dialog's parts lie, and how they look.
#include <algorithm>

#include "common/strings.hpp"
#include "sdl/kit/widgets.hpp"
#include "sdl/solitile/art/board_view.hpp"
#include "sdl/solitile/art/table.hpp"
#include "sdl/solitile/dialog.hpp"

namespace solitile {
namespace {

using kit::Box;
using kit::Painter;
namespace theme = kit::theme;

constexpr double dialog_margin = 22;
constexpr double dialog_gap = 10;
constexpr double dialog_line = 24;
constexpr double heading_height = 58;
constexpr double choice_pitch = 52;
constexpr double ranking_height = 340;
constexpr double card_pitch = 150;
constexpr double swatch_pitch = 34;

std::vector<std::string> lines_in(double width, const std::string& text) {
  if (text.empty()) return {};
  return common::wrapped(text, static_cast<std::size_t>(width / 9));
}

void draw_lines(Painter& painter, Box box, const std::string& text, kit::Colour colour) {
  kit::Point anchor{box.centre().x, box.top + dialog_line / 2};
  for (const std::string& line : lines_in(box.width, text)) {
    painter.write_within(box.width, line, anchor, {17, colour});
    anchor.y += dialog_line;
  }
}

void draw_card(Painter& painter, Box box, const Card& card) {
  const double x = box.centre().x;
  painter.fill(box, theme::button, 10);
  art::draw_layout_preview(painter, {box.left + 8, box.top + 6, box.width - 16, box.height - 50},
                           card.preview);
  painter.write_within(box.width - 12, card.name, {x, box.bottom() - 32}, {16, theme::text, true});
  painter.write_within(box.width - 12, card.note, {x, box.bottom() - 13}, {13, theme::quiet_text});
}

}  // namespace

std::size_t Dialog::columns() const {
  if (parts_.field) return 16;
  return parts_.cards.size() <= 9 ? 3 : 4;
}

std::size_t Dialog::page_size() const { return columns() * (parts_.field ? 4 : 3); }

Dialog::Places Dialog::places() const {
  const bool gallery = focused_card() != nullptr;
  const double width = std::min(gallery ? 668.0 : 520.0, area_.width - 2 * dialog_gap);
  const double choice_rows = is_beside_table() ? static_cast<double>(parts_.choices.size()) : 1;
  const std::size_t rows = (std::min(parts_.cards.size(), page_size()) + columns() - 1) / columns();
  const auto height_of = [width](const std::string& text) {
    return dialog_line * static_cast<double>(lines_in(width, text).size());
  };

  Places places;
  const std::initializer_list<std::pair<Box*, double>> stack{
      {&places.text, height_of(parts_.text)},
      {&places.ranking, parts_.ranking ? ranking_height : 0},
      {&places.cards, static_cast<double>(rows) * (gallery ? card_pitch : swatch_pitch)},
      {&places.field, parts_.field ? 50 : 0},
      {&places.complaint, height_of(complaint_)},
      {&places.choices, choice_rows * choice_pitch - dialog_gap}};
  const auto with_gap = [gallery](double height) {
    return height > 0 ? height + (gallery ? 6 : 16) : 0;
  };
  double total = heading_height + dialog_gap;
  for (const auto& [box, height] : stack) total += with_gap(height);
  places.panel = Box::around(area_.centre(), width + 2 * dialog_margin, total);
  double top = places.panel.top + heading_height;
  for (const auto& [box, height] : stack) {
    *box = {places.panel.left + dialog_margin, top, width, height};
    top += with_gap(height);
  }
  return places;
}

Box Dialog::card_box(std::size_t index) const {
  const Box all = places().cards;
  const std::size_t row = index % page_size() / columns();
  const double width = all.width / static_cast<double>(columns());
  const double height = parts_.field ? swatch_pitch : card_pitch;
  const double indent =
      width * static_cast<double>(columns() - std::min(columns(), parts_.cards.size())) / 2;
  return Box{all.left + indent + width * static_cast<double>(index % columns()),
             all.top + height * static_cast<double>(row), width, height}
      .grown(parts_.field ? -3 : -5);
}

Box Dialog::choice_box(std::size_t index) const {
  const Box row = places().choices;
  if (is_beside_table()) {
    return {row.left, row.top + choice_pitch * static_cast<double>(index), row.width,
            choice_pitch - dialog_gap};
  }
  const auto count = static_cast<double>(parts_.choices.size());
  const double pitch = std::min((row.width + dialog_gap) / count, 170.0);
  const double left = row.centre().x - (pitch * count - dialog_gap) / 2;
  return {left + pitch * static_cast<double>(index), row.top, pitch - dialog_gap, row.height};
}

void Dialog::draw_cards(Painter& painter) const {
  for (auto [index, end] = page(); index < end; ++index) {
    const Box box = card_box(index);
    if (index == parts_.card) painter.fill(box.grown(3), theme::accent, parts_.field ? 8 : 13);
    if (parts_.field) {
      painter.fill(box, art::ega_colour(static_cast<int>(index)), 5);
    } else {
      draw_card(painter, box, parts_.cards[index]);
    }
  }
}

void Dialog::draw(Painter& painter) const {
  const Places at = places();
  if (!is_beside_table()) kit::draw_panel(painter, at.panel);
  const double heading_y = at.panel.top + heading_height / 2 + 3;
  painter.write_within(at.text.width, parts_.heading, {at.panel.centre().x, heading_y},
                       {25, is_beside_table() ? theme::gold : theme::text, true});
  if (has_pages()) {
    painter.write(std::to_string(page().first + 1) + "–" + std::to_string(page().second) + " of " +
                      std::to_string(parts_.cards.size()),
                  {at.cards.right() - 6, heading_y},
                  {15, theme::quiet_text, false, kit::Align::right});
  }
  draw_lines(painter, at.text, parts_.text, theme::quiet_text);
  if (parts_.ranking) kit::draw_ranking(painter, at.ranking, *parts_.ranking);
  draw_cards(painter);
  if (parts_.field) kit::draw_text_field(painter, at.field, *parts_.field, parts_.prompt);
  draw_lines(painter, at.complaint, complaint_, theme::gold);
  for (std::size_t index = 0; index < parts_.choices.size(); ++index) {
    const Box box = choice_box(index);
    const bool focused = index == parts_.choice;
    painter.fill(box, focused ? theme::accent : theme::button, 12);
    painter.write_within(box.width - 16, parts_.choices[index].label, box.centre(),
                         {17, focused ? theme::background : theme::text, true});
  }
}

}  // namespace solitile
