#include "souiller/arena/rules/detail/game.hpp"

#include <algorithm>
#include <utility>

namespace souiller::arena::detail {
namespace {

std::vector<Exits> exits_without_portals(const Grid& grid) {
  const int off_board = grid.cell_count();
  const auto index = [](int cell) { return static_cast<Index>(cell); };
  std::vector<Exits> exits(static_cast<std::size_t>(off_board));
  for (int cell = 0; cell < off_board; ++cell) {
    exits[index(cell)] = {index(cell - grid.width), index(cell + 1), index(cell + grid.width),
                          index(cell - 1)};
  }
  const auto join = [&](int from, Input way, int to) {
    exits[index(from)][static_cast<std::size_t>(way)] = index(grid.wrap ? to : off_board);
    exits[index(to)][static_cast<std::size_t>(opposite(way))] = index(grid.wrap ? from : off_board);
  };
  for (int x = 0; x < grid.width; ++x) join(x, Input::up, off_board - grid.width + x);
  for (int row = 0; row < off_board; row += grid.width)
    join(row, Input::left, row + grid.width - 1);
  return exits;
}

/// No way through portals is endless: each is the only way into the next.
void add_portals(Map& map) {
  const std::vector<Exits> plain = map.exits;
  const auto off_board = static_cast<Index>(map.grid.cell_count());
  std::vector<Index> twins(plain.size() + 1, off_board);
  for (const auto& [a, b] : map.rules.portals) {
    twins[static_cast<Index>(map.grid.index(a))] = static_cast<Index>(map.grid.index(b));
    twins[static_cast<Index>(map.grid.index(b))] = static_cast<Index>(map.grid.index(a));
  }
  for (std::size_t cell = 0; cell < plain.size(); ++cell) {
    for (std::size_t way = 0; way < 4 && twins[cell] == off_board; ++way) {
      Index& to = map.exits[cell][way];
      while (twins[to] != off_board) to = plain[twins[to]][way];
    }
  }
}

std::uint16_t layer_size_for(int cell_count) {
  return static_cast<std::uint16_t>((cell_count / 64 + 1) * 64);
}

}  // namespace

Map::Map(Rules normal)
    : rules(std::move(normal)),
      grid{rules.width, rules.height, rules.wrap},
      has_extra_steering(rules.ignore_turning_back || !rules.portals.empty()),
      exits(exits_without_portals(grid)),
      per_width((1U << 24) / static_cast<unsigned>(grid.width) + 1) {
  if (!rules.portals.empty()) add_portals(*this);
}

Input Map::way_between(Index from, Index to) const {
  if (from == to) return Input::none;
  const Exits& all = exits[from];
  return static_cast<Input>(std::find(all.begin(), all.end(), to) - all.begin());
}

Board::Board(int snakes, int cell_count)
    : block_(static_cast<std::uint32_t>(snakes * int{sizeof(Record)} + layer_size_for(cell_count))),
      shape_{static_cast<std::uint16_t>(snakes * int{sizeof(Record)}), layer_size_for(cell_count),
             0, 0} {
  std::uninitialized_fill_n(this->snakes(), snakes, Record{});
  std::uninitialized_fill_n(squares(), layer_size(), Square::wall);
  std::fill_n(squares(), cell_count, Square::empty);
}

std::uint8_t* Board::need_layer(std::uint16_t& offset) {
  if (offset == 0) {
    detail::Block larger{block_.size() + shape_.layer_size};
    std::memcpy(larger.data(), block_.data(), block_.size());
    std::memset(larger.data() + block_.size(), 0, shape_.layer_size);
    offset = static_cast<std::uint16_t>(block_.size());
    block_ = std::move(larger);
  }
  return layer(offset);
}

void Board::add_snake() {
  constexpr std::uint16_t added = sizeof(Record);
  detail::Block larger{block_.size() + added};
  std::memcpy(larger.data(), block_.data(), shape_.squares);
  std::memcpy(larger.data() + shape_.squares + added, squares(), block_.size() - shape_.squares);
  block_ = std::move(larger);
  std::uninitialized_fill_n(snakes() + snake_count(), 1, Record{});
  for (std::uint16_t* const offset : {&shape_.hazards, &shape_.food_details}) {
    if (*offset != 0) *offset += added;
  }
  shape_.squares += added;
}

Game::Game(std::shared_ptr<const Map> shared, int snakes)
    : map(std::move(shared)),
      board(snakes, map->grid.cell_count()),
      next_shrink(map->rules.shrink_every > 0 ? 0 : INT64_MAX),
      room(map->grid.cell_count() -
           static_cast<int>(map->rules.walls.size() + 2 * map->rules.portals.size())) {
  // Now, so that no turn allocates.
  if (map->rules.shrink_every > 0 || map->rules.snail_mode) board.need_hazards();
  if (map->rules.food_kinds.size() > 1) board.need_food_details();

  const auto mark = [&](Cell cell, Square square) {
    board.squares()[map->grid.index(cell)] = square;
  };
  for (const Cell wall : map->rules.walls) mark(wall, Square::wall);
  for (const auto& [a, b] : map->rules.portals) {
    mark(a, Square::portal);
    mark(b, Square::portal);
  }
}

}  // namespace souiller::arena::detail
