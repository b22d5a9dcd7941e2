#include "tiles/formats/layout_reader.hpp"

#include <array>
#include <charconv>

#include "tiles/rules/access.hpp"
#include "tiles/rules/clearing.hpp"

namespace souiller::tiles::detail {
namespace {

/// The major and minor number of a version such as "v1.2". What is missing is 0.
std::array<int, 2> numbers_in(std::string_view version) {
  std::array<int, 2> numbers{};
  if (version.starts_with('v') || version.starts_with('V')) version.remove_prefix(1);
  const char* const end = version.data() + version.size();
  const char* const dot = std::from_chars(version.data(), end, numbers[0]).ptr;
  if (dot != end && *dot == '.') std::from_chars(dot + 1, end, numbers[1]);
  return numbers;
}

}  // namespace

LayoutReader::LayoutReader(std::string_view bytes, std::string_view source)
    : LineReader(bytes, source), source_name_(souiller::detail::stem_of(source)) {}

bool LayoutReader::next_data_line() {
  while (next_line()) {
    drop_comment();
    if (!rest().empty()) return true;
  }
  return false;
}

void LayoutReader::drop_comment() {
  const std::string_view comment = take_comment('#');
  if (!rest().empty()) return;
  const std::size_t colon = comment.find(':');
  if (commented_name_.empty() && colon != std::string_view::npos &&
      souiller::detail::is_keyword(souiller::detail::trimmed(comment.substr(0, colon)), "name")) {
    commented_name_ = plain_text(comment.substr(colon + 1));
  }
}

void LayoutReader::add_tile(TilePosition position, std::size_t line) {
  const auto refuse = [&](const std::string& cause) {
    fail_at(line, "the tile at " + to_string(position) + ' ' + cause);
  };
  if (position.x > max_coordinate || position.y > max_coordinate) {
    refuse("is too far out: the limit of x and y is " + std::to_string(max_coordinate));
  }
  for (std::size_t earlier = 0; earlier < positions_.size(); ++earlier) {
    if (positions_[earlier].level == position.level && overlap(positions_[earlier], position)) {
      refuse("overlaps the tile at " + to_string(positions_[earlier]) + ", from line " +
             std::to_string(lines_[earlier]));
    }
  }
  positions_.push_back(position);
  lines_.push_back(line);
}

void LayoutReader::fail_too_many(std::size_t count, std::size_t line) const {
  fail_at(line, "the layout has " + std::to_string(count) + " tiles; the limit is " +
                    std::to_string(max_tiles));
}

void LayoutReader::fail_version(std::string_view format, std::string_view version,
                                std::string_view oldest, std::string_view newest) const {
  const std::string cause = "this is version " + souiller::detail::in_quotes(version) + " of " +
                            std::string(format) + "'s format; this release reads " +
                            std::string(oldest) + " and " + std::string(newest);
  if (numbers_in(version) > numbers_in(newest)) fail_as_newer(cause);
  fail(cause);
}

Layout LayoutReader::layout(std::string_view name) const {
  if (const auto error = check_positions(positions_)) {
    fail_at(lines_.empty() ? line_number() : lines_.back(), error->what());
  }
  const Layout layout{name.empty() ? source_name_ : name, positions_};
  const Shape& shape = Access::shape(layout);
  if (const Clearing clearing = find_clearing(shape, shape.all); clearing.lone_tile) {
    fail_at(lines_[at(*clearing.lone_tile)], "the layout " + describe_failure(shape, clearing));
  }
  return layout;
}

}  // namespace souiller::tiles::detail
