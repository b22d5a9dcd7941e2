#include "sdl/kit/text_field.hpp"

#include <algorithm>

#include "common/words.hpp"

namespace kit {

void TextField::type(std::string_view typed) {
  if (std::exchange(untouched_, false) && typed != "\b") text_.clear();
  common::type_into(text_, typed, max_characters_);
}

void TextField::draw(Painter& painter, Box box, const std::string& prompt) const {
  painter.fill(box.grown(2), theme::quiet_text, 14);
  painter.fill(box, theme::background, 12);
  if (text_.empty()) {
    painter.write(prompt, box.centre(), {24, theme::quiet_text.faded(0.6)});
    return;
  }
  const TextStyle style{24, theme::text};
  const double width = std::min(painter.width_of(text_, style), box.width - 32);
  if (untouched_) {
    painter.fill(Box::around(box.centre(), width + 10, 34), theme::accent.faded(0.3), 5);
  } else {
    painter.fill(Box::around(box.centre() + Point{width / 2 + 4, 0}, 2, 30), theme::accent);
  }
  painter.write_within(box.width - 32, text_, box.centre(), style);
}

}  // namespace kit
