// The parts that the pages and dialogs of both windows are made of.
#pragma once

#include <string>
#include <vector>

#include "common/typed_line.hpp"
#include "sdl/kit/painter.hpp"

namespace kit {

/// What a dialog's words and buttons lie on.
void draw_panel(Painter& painter, Box panel);

/// `prompt` shows while the line has no text.
void draw_text_field(Painter& painter, Box box, const common::TypedLine& line,
                     const std::string& prompt);

/// One line of a table of best results.
struct RankingRow {
  std::string name;
  std::string result;
  std::string date;
  bool full_credit = true;  ///< If not, it is neither bold nor ever in gold.
};

/// All the places of a table, of which `rows` fill the first.
void draw_ranking(Painter& painter, Box box, const std::vector<RankingRow>& rows);

}  // namespace kit
