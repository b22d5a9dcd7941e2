#include "sdl/kit/widgets.hpp"

#include <algorithm>

namespace kit {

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

}  // namespace kit
