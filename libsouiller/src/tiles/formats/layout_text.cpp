#include "souiller/tiles/formats/layout_text.hpp"

#include "tiles/formats/layout_reader.hpp"

namespace souiller::tiles {

Layout layout_from_text(std::string_view text, std::string_view source) {
  detail::LayoutReader reader{text, source};
  if (!reader.next_data_line()) {
    reader.fail(reader.line_number() == 0
                    ? "the file is empty; expected a tile layout"
                    : "there are no tiles, only comments and blank lines; expected a tile layout");
  }
  const std::string_view first = reader.rest();
  if (detail::begins_kmahjongg(first)) return detail::read_kmahjongg(reader);
  if (detail::begins_kyodai(first)) return detail::read_kyodai(reader);
  const std::size_t first_line = reader.line_number();
  if (file_kind(first) == "tiles-game") reader.fail("this is a saved game, not a tile layout");
  if (const std::optional<Layout> layout = detail::read_xmahjongg(reader)) return *layout;
  reader.fail_at(first_line,
                 "this is not a tile layout of KMahjongg, Kyodai or xmahjongg: it begins with " +
                     detail::in_quotes(first));
}

Result<Layout> try_layout_from_text(std::string_view text, std::string_view source) {
  return detail::result_of([&] { return layout_from_text(text, source); });
}

}  // namespace souiller::tiles
