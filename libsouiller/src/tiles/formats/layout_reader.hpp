#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "souiller/tiles/layout.hpp"
#include "text/line_reader.hpp"

namespace souiller::tiles::detail {

/// What the layout formats share: `#` comments, and tiles that remember their lines for errors.
class LayoutReader : public souiller::detail::LineReader {
 public:
  LayoutReader(std::string_view bytes, std::string_view source);

  /// Goes to the next line that holds more than a comment, and drops the comment at its end.
  /// Returns false at the end.
  bool next_data_line();

  /// The first name that a comment `# name: NAME` has given so far, or an empty one.
  [[nodiscard]] const std::string& commented_name() const { return commented_name_; }

  /// Refuses a tile that is one too many, out of range or on another.
  void add_tile(TilePosition position, std::size_t line);

  /// Refuses an odd count, no tiles and no way to win. An empty name gives way to the source's.
  [[nodiscard]] Layout layout(std::string_view name) const;

 private:
  void note_comment(std::string_view comment);

  std::string source_name_;
  std::string commented_name_;
  std::vector<TilePosition> positions_;
  std::vector<std::size_t> lines_;
};

// Each format is told by its first data line, and is read from that line on.
bool begins_kmahjongg(std::string_view line);
bool begins_kyodai(std::string_view line);
bool begins_xmahjongg(std::string_view line);
Layout read_kmahjongg(LayoutReader& reader);
Layout read_kyodai(LayoutReader& reader);
Layout read_xmahjongg(LayoutReader& reader);

}  // namespace souiller::tiles::detail
