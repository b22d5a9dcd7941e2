#include "souiller/snake/placement.hpp"

#include <array>

#include "basics/names.hpp"

namespace souiller::snake {
namespace {

template <class Variant>
struct Catalogue;

template <class... BuiltIn>
struct Catalogue<std::variant<BuiltIn...>> {
  static constexpr std::array names{BuiltIn::name...};
  static constexpr std::array<Placement, names.size()> placements{BuiltIn{}...};
};

using BuiltIns = Catalogue<detail::BuiltInPlacement>;

}  // namespace

std::vector<std::string_view> placement_names() {
  return {BuiltIns::names.begin(), BuiltIns::names.end()};
}

Placement Placement::named(std::string_view name) {
  return BuiltIns::placements[souiller::detail::index_of_name("placement", name, BuiltIns::names)];
}

std::string_view Placement::name() const { return BuiltIns::names[placement_.index()]; }

Cell detail::scan_to_nth_free(const Position& position, int n) {
  const Board& board = Access::game(position).board;
  int index = -1;
  while (n >= 0) n -= static_cast<int>(board.squares()[++index].content() == Content::empty);
  return board.grid().cell(index);
}

}  // namespace souiller::snake
