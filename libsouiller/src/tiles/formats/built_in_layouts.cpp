#include <array>

#include "souiller/detail/names.hpp"
#include "souiller/tiles/formats/layout_text.hpp"

namespace souiller::tiles {
namespace {

// The build gathers libsouiller/layouts into string literals.
constexpr auto layout_texts = std::to_array<std::string_view>({
#include "layouts.inc"
});

}  // namespace

std::vector<Layout> layouts() {
  static const std::vector<Layout> parsed = [] {
    std::vector<Layout> all;
    all.reserve(layout_texts.size());
    for (const std::string_view text : layout_texts) all.push_back(layout_from_text(text));
    return all;
  }();
  return parsed;
}

Layout layout(std::string_view name) {
  const std::vector<Layout> all = layouts();
  std::vector<std::string_view> names;
  names.reserve(all.size());
  for (const Layout& layout : all) names.emplace_back(layout.name());
  return all[detail::index_of_name("layout", name, names)];
}

}  // namespace souiller::tiles
