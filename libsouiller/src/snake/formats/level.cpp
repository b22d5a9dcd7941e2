#include "souiller/snake/formats/level.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "basics/text/encoding.hpp"
#include "basics/text/line_reader.hpp"

namespace souiller::snake {
namespace {

using detail::is_keyword;
using detail::LineReader;

constexpr std::size_t border = 2;

/// The first `most` cells of a row as `#`, `@` or `.`, and how many it has in all.
struct Row {
  std::string marks;
  std::size_t length = 0;
};

/// A cell is a character. In a map that is drawn in single bytes, two may look like one of UTF-8.
Row row_of(std::string_view line, std::size_t most, bool is_utf8) {
  Row row;
  for (; !line.empty(); ++row.length) {
    const char first = line.front();
    is_utf8 ? void(detail::take_character(line)) : line.remove_prefix(1);
    if (row.length < most) row.marks += first == '#' || first == '@' ? first : '.';
  }
  return row;
}

void require_side(const LineReader& reader, std::size_t length, std::string_view what) {
  if (length >= min_side + border && length <= max_side + border) return;
  reader.fail("with its border, the map must have from " + std::to_string(min_side + border) +
              " to " + std::to_string(max_side + border) + ' ' + std::string(what) +
              ", and it has " + std::to_string(length));
}

std::vector<std::string> read_rows(LineReader& reader, bool is_utf8) {
  std::vector<std::string> rows;
  std::size_t count = 0;
  for (;; ++count) {
    if (count <= max_side + border) {
      reader.expect_line("more of the map, or \"end\"");
    } else if (!reader.next_line()) {
      break;
    }
    const std::string_view line = reader.take_rest();
    if (is_keyword(line, "end")) break;
    if (count >= max_side + border) continue;  // These rows are only counted, for the error.
    const std::size_t width = rows.empty() ? max_side + border : rows.front().size();
    Row row = row_of(line, width, is_utf8);
    if (rows.empty()) {
      require_side(reader, row.length, "columns");
    } else if (row.length < width) {
      reader.fail("this row has " + std::to_string(row.length) + " cells, and the first has " +
                  std::to_string(width));
    }
    rows.push_back(std::move(row.marks));
  }
  require_side(reader, count, "rows");
  return rows;
}

void read_map(LineReader& reader, bool is_utf8, Level& level) {
  if (level.width > 0) reader.fail("there is a second map");
  const std::vector<std::string> rows = read_rows(reader, is_utf8);
  level.width = static_cast<int>(rows.front().size() - border);
  level.height = static_cast<int>(rows.size() - border);
  for (int y = 0; y < level.height; ++y) {
    for (int x = 0; x < level.width; ++x) {
      const char mark = rows[static_cast<std::size_t>(y) + 1][static_cast<std::size_t>(x) + 1];
      if (mark == '#') level.walls.push_back({x, y});
      if (mark == '@') level.start = {x, y};
    }
  }
}

/// Other keys are passed over, so that a level may carry notes for other programs.
void read_setting(const LineReader& reader, std::string_view line, Level& level) {
  const std::size_t equals = line.find('=');
  const std::string_view name = detail::trimmed(line.substr(0, equals));
  const auto is_printable = [](char letter) { return letter >= ' ' && letter <= '~'; };
  if (equals == std::string_view::npos || !std::all_of(name.begin(), name.end(), is_printable)) {
    reader.fail(R"(expected "start", a comment or "key = value", not )" + detail::in_quotes(line));
  }
  for (const auto& [key, field] : {std::pair{"name", &Level::name},
                                   {"author", &Level::author},
                                   {"date", &Level::date},
                                   {"comment", &Level::comment}}) {
    if (is_keyword(name, key)) {
      level.*field = plain_text(line.substr(equals + 1));
    }
  }
}

}  // namespace

Level level_from_text(std::string_view text, std::string_view source) {
  LineReader reader{text, source};
  Level level;
  while (reader.next_line()) {
    const std::string_view line = reader.take_rest();
    if (is_keyword(line, "start")) {
      std::string storage;
      read_map(reader, detail::is_utf8(detail::decoded(text, storage)), level);
    } else if (!line.starts_with(';') && !line.starts_with('#')) {
      read_setting(reader, line, level);
    }
  }
  if (level.width == 0)
    reader.fail(R"(there is no map: it goes between the lines "start" and "end")");
  if (level.name.empty()) level.name = detail::stem_of(source);
  return level;
}

Result<Level> try_level_from_text(std::string_view text, std::string_view source) {
  return detail::result_of([&] { return level_from_text(text, source); });
}

Rules on_level(Rules rules, const Level& level) {
  rules.width = level.width;
  rules.height = level.height;
  rules.walls = level.walls;
  rules.start = level.start;
  return rules;
}

}  // namespace souiller::snake
