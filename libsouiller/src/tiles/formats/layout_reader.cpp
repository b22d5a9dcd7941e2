#include "tiles/formats/layout_reader.hpp"

#include "tiles/access.hpp"
#include "tiles/clearing.hpp"

namespace souiller::tiles::detail {

LayoutReader::LayoutReader(std::string_view bytes, std::string_view source)
    : LineReader(bytes, source), source_name_(souiller::detail::stem_of(source)) {}

bool LayoutReader::next_data_line() {
  while (next_line()) {
    const std::string_view comment = take_comment('#');
    if (!rest().empty()) return true;
    note_comment(comment);
  }
  return false;
}

void LayoutReader::note_comment(std::string_view comment) {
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
  if (positions_.size() == max_tiles) {
    refuse("is one too many: the limit is " + std::to_string(max_tiles) + " tiles");
  }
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

Layout LayoutReader::layout(std::string_view name) const {
  if (const auto error = check_positions(positions_)) {
    fail_at(lines_.empty() ? line_number() : lines_.back(), error->what());
  }
  const Layout layout{name.empty() ? source_name_ : name, positions_};
  const Shape& shape = Access::shape(layout);
  if (const Clearing clearing = find_clearing(shape, shape.all); clearing.lone_tile) {
    fail_at(lines_[at(*clearing.lone_tile)], "the layout " + why_not(shape, clearing));
  }
  return layout;
}

}  // namespace souiller::tiles::detail
