#include "sdl/kit/widgets.hpp"

#include <algorithm>

#include "common/ranking.hpp"

namespace kit {

void draw_panel(Painter& painter, Box panel) {
  painter.fill(panel.grown(8), black.faded(0.25), 30);
  painter.fill(panel.grown(2), mix(theme::button, theme::quiet_text, 0.25), 24);
  painter.fill(panel, theme::panel, 22);
}

void draw_text_field(Painter& painter, Box box, const common::TypedLine& line,
                     const std::string& prompt) {
  painter.fill(box.grown(2), theme::quiet_text, 14);
  painter.fill(box, theme::background, 12);
  if (line.text().empty()) {
    painter.write(prompt, box.centre(), {24, theme::quiet_text.faded(0.6)});
    return;
  }
  const TextStyle style{24, theme::text};
  const double width = std::min(painter.width_of(line.text(), style), box.width - 32);
  if (line.suggested()) {
    painter.fill(Box::around(box.centre(), width + 10, 34), theme::accent.faded(0.3), 5);
  } else {
    const Point caret{(painter.caret_of(line.text(), style) - 0.5) * (width + 8), 0};
    painter.fill(Box::around(box.centre() + caret, 2, 30), theme::accent);
  }
  painter.write_within(box.width - 32, line.text(), box.centre(), style);
}

void draw_ranking(Painter& painter, Box box, const std::vector<RankingRow>& rows) {
  box.height /= common::entries_per_table;
  for (std::size_t place = 0; place < common::entries_per_table; ++place, box.top += box.height) {
    const double y = box.centre().y;
    if (place % 2 == 0) painter.fill(box, theme::button.faded(0.5), 8);
    painter.write(std::to_string(place + 1), {box.left + 44, y},
                  {18, theme::quiet_text, false, Align::right});
    if (place >= rows.size()) continue;
    const auto& [name, result, date, full_credit] = rows[place];
    const Colour colour = place == 0 && full_credit ? theme::gold : theme::text;
    painter.write_within(box.width - 330, name, {box.left + 72, y},
                         {21, colour, false, Align::left});
    painter.write_within(100, result, {box.right() - 150, y},
                         {21, colour, full_credit, Align::right});
    painter.write_within(120, date, {box.right() - 16, y},
                         {17, theme::quiet_text, false, Align::right});
  }
}

}  // namespace kit
