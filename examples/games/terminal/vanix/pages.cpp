#include "terminal/vanix/pages.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace vanix {
namespace {

constexpr int label_columns = 8;
constexpr int value_columns = 22;
constexpr term::Style warning_style{.colour = term::Colour::yellow, .bold = true};

int page_top(const term::Frame& frame) {
  return (frame.size().height - smallest_screen.height) / 2;
}

void draw_paragraph(term::Frame& frame, int top, std::string_view text, int most_lines) {
  const int end = top + most_lines;
  for (const std::string& line : frame.wrapped(text, std::min(frame.size().width, 76))) {
    if (top < end) frame.write_centred(top++, line);
  }
}

void draw_keys(term::Frame& frame, std::string_view keys) {
  frame.write_centred(page_top(frame) + smallest_screen.height - 1, keys, hint_style);
}

void draw_menu_with_help(term::Frame& frame, int row, const common::Menu& menu) {
  draw_menu_items(frame, page_top(frame) + row, menu);
  const int help_row = std::max(row + static_cast<int>(menu.items.size()), 13);
  draw_paragraph(frame, page_top(frame) + help_row, menu.items[menu.selected].help, 3);
}

}  // namespace

void draw_menu_items(term::Frame& frame, int top, const common::Menu& menu) {
  std::vector<std::string> texts;
  int width = 0;
  for (const common::MenuItem& item : menu.items) {
    texts.push_back(item.change ? frame.fitted(item.label, label_columns) +
                                      frame.fitted(item.value, value_columns)
                                : item.label);
    width = std::max(width, frame.columns(texts.back()));
  }
  for (std::size_t index = 0; index < texts.size(); ++index) {
    const bool selected = index == menu.selected;
    frame.write_centred(top++, (selected ? " > " : "   ") + frame.fitted(texts[index], width + 3),
                        {.reversed = selected});
  }
}

void draw_title_page(term::Frame& frame, const Art& art, std::string_view motto,
                     const common::Menu& menu, std::string_view keys) {
  const int top = page_top(frame);
  frame.write_centred(top, "V a N i X", heading_style);
  frame.write_centred(top + 2,
                      fmt::format("{0}{0}{0}{0}{0}{1}  {2}", art.bodies[0], art.heads[0], art.food),
                      {.colour = term::Colour::green});
  frame.write_centred(top + 4, motto);
  draw_menu_with_help(frame, 6, menu);
  draw_keys(frame, keys);
}

void draw_list_page(term::Frame& frame, std::string_view heading, const common::Menu& menu) {
  frame.write_centred(page_top(frame), heading, heading_style);
  draw_menu_with_help(frame, 2, menu);
  draw_keys(frame, "Arrows choose and change   Esc goes back");
}

void draw_scores_page(term::Frame& frame, const common::ScoreTable& table,
                      const common::Menu& menu) {
  const int top = page_top(frame);
  frame.write_centred(top, "Scores", heading_style);
  draw_paragraph(frame, top + 2, table.title, 2);
  draw_menu_items(frame, top + 15, menu);
  if (table.entries.empty()) frame.write_centred(top + 8, "No scores yet");

  // With room, even a name of wide characters is whole.
  const int name_columns = std::min(frame.size().width - 24, 2 * int{common::max_name_characters});
  int place = 0;
  for (const common::Score& score : table.entries) {
    ++place;
    frame.write((frame.size().width - name_columns - 24) / 2, top + 3 + place,
                fmt::format("{:>2}. {} {:>7}  {}", place, frame.fitted(score.name, name_columns),
                            score.points, frame.fitted(score.date, 10)));
  }
  draw_keys(frame, "Left, Right: other modes   Esc goes back");
}

void draw_message_page(term::Frame& frame, std::string_view message) {
  frame.write_centred(page_top(frame), "Trouble with a file", warning_style);
  draw_paragraph(frame, page_top(frame) + 2, message, smallest_screen.height - 4);
  draw_keys(frame, "Enter goes on");
}

void draw_question_page(term::Frame& frame, std::string_view heading, std::string_view text,
                        const common::Menu& menu) {
  frame.write_centred(page_top(frame), heading, warning_style);
  draw_paragraph(frame, page_top(frame) + 2, text, 7);
  draw_menu_with_help(frame, 9, menu);
  draw_keys(frame, "Arrows choose   Enter confirms   Esc back");
}

void draw_too_small_page(term::Frame& frame, term::Size needed) {
  const term::Size size = frame.size();
  const int top = std::max(size.height / 2 - 3, 0);
  draw_paragraph(frame, top,
                 fmt::format("Need {} x {}: the terminal is too small at {} x {}. "
                             "Enlarge it, or press Esc to go back or Q to quit.",
                             needed.width, needed.height, size.width, size.height),
                 size.height);
}

}  // namespace vanix
