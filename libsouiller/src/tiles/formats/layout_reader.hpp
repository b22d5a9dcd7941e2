#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "basics/text/line_reader.hpp"
#include "souiller/tiles/rules/layout.hpp"

namespace souiller::tiles::detail {

/// What the layout formats share: `#` comments, and tiles that remember their lines for errors.
class LayoutReader : public LineReader {
 public:
  LayoutReader(std::string_view bytes, std::string_view source);

  /// Goes to the next line that holds more than a comment, and drops the comment at its end.
  /// Returns false at the end.
  bool next_data_line();

  /// Takes the comment off the end of this line.
  void drop_comment();

  /// The first name that a comment `# name: NAME` has given so far, or an empty one.
  [[nodiscard]] const std::string& commented_name() const { return commented_name_; }

  /// Refuses a tile that is out of range, on another, or one too many.
  void add_tile(TilePosition position, std::size_t line);

  /// Refuses a version that is neither of the two known ones. A later one is a `newer_version`.
  [[noreturn]] void fail_version(std::string_view format, std::string_view version,
                                 std::string_view oldest, std::string_view newest) const;

  /// Refuses an odd count, no tiles and no way to win. An empty name gives way to the source's.
  [[nodiscard]] Layout layout(std::string_view name) const;

 private:
  std::string source_name_;
  std::string commented_name_;
  std::vector<TilePosition> positions_;
  std::vector<std::size_t> lines_;
};

// Each format is read from its first data line on. These two are told by that line.
bool begins_kmahjongg(std::string_view line);
bool begins_kyodai(std::string_view line);
Layout read_kmahjongg(LayoutReader& reader);
Layout read_kyodai(LayoutReader& reader);

/// This format has no header. Gives nothing if no line is a tile.
std::optional<Layout> read_xmahjongg(LayoutReader& reader);

}  // namespace souiller::tiles::detail
