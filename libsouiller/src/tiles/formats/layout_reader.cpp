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
    : LineReader(bytes, source), source_name_(stem_of(source)) {}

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
      is_keyword(trimmed(comment.substr(0, colon)), "name")) {
    commented_name_ = plain_text(comment.substr(colon + 1));
  }
}

void LayoutReader::add_tile(TilePosition position, std::size_t line) {
  if (positions_.size() == max_tiles) {
    fail_at(line, "this tile is one too many: the limit is " + std::to_string(max_tiles));
  }
  positions_.push_back(position);
  lines_.push_back(line);
  if (const auto error = check_position(positions_, positions_.size() - 1))
    fail_at(line, error->what());
}

void LayoutReader::fail_version(std::string_view format, std::string_view version,
                                std::string_view oldest, std::string_view newest) const {
  const std::string cause = "this is version " + in_quotes(version) + " of " + std::string(format) +
                            "'s format; this release reads " + std::string(oldest) + " and " +
                            std::string(newest);
  if (numbers_in(version) > numbers_in(newest)) fail_as_newer(cause);
  fail(cause);
}

Layout LayoutReader::layout(std::string_view name) const {
  if (const auto error = check_positions(positions_)) {
    fail_at(lines_.empty() ? line_number() : lines_.back(), error->what());
  }
  const Layout layout{name.empty() ? source_name_ : name, positions_};
  const Shape& shape = Access::shape(layout);
  if (const Clearing clearing = find_clearing(shape, shape.all); clearing.error) {
    fail_at(lines_[at(clearing.lone_tile)], clearing.error->what());
  }
  return layout;
}

}  // namespace souiller::tiles::detail
