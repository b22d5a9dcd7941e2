/// \file
/// Layout files, and the built-in layouts. `source` names the file in errors.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "souiller/text.hpp"
#include "souiller/tiles/rules/layout.hpp"

namespace souiller::tiles {

/// Reads KMahjongg's, Kyodai's or xmahjongg's format, told from the content. A layout without a
/// name takes the source's, less folders and extension. One with no way to win is an Error.
[[nodiscard]] Layout layout_from_text(std::string_view text, std::string_view source = "the text");
/// The same, but it returns any Error.
[[nodiscard]] Result<Layout> try_layout_from_text(std::string_view text,
                                                  std::string_view source = "the text");

/// In KMahjongg's format 1.1. It reads back with its tiles in order of level, then y, then x.
[[nodiscard]] std::string to_text(const Layout& layout);

/// The built-in layouts, each of 144 tiles. Their names are single words in lower case.
[[nodiscard]] std::vector<Layout> layouts();
/// The built-in layout of this name. Any other name is an Error.
[[nodiscard]] Layout layout(std::string_view name);

}  // namespace souiller::tiles
