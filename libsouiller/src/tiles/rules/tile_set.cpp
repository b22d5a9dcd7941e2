#include "souiller/tiles/rules/detail/tile_set.hpp"

#include "grid/select.hpp"

namespace souiller::tiles::detail {

int TileSet::nth(std::size_t rank) const {
  auto rest = static_cast<unsigned>(rank);
  const unsigned word = souiller::detail::select_among<4>(
      rest, [&](std::size_t part) { return static_cast<unsigned>(std::popcount(words_[part])); });
  return static_cast<int>(word * 64 + souiller::detail::select_in_word(words_[word], rest));
}

}  // namespace souiller::tiles::detail
