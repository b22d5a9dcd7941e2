#include "souiller/arena/rules/territory.hpp"

#include "arena/rules/territory_fill.hpp"

namespace souiller::arena {
namespace {

bool is_lethal_hazard(const detail::Game& game, const detail::Record& snake, detail::Index cell) {
  const std::uint8_t* const hazards = game.board.hazards();
  return hazards != nullptr && hazards[cell] > 0 && game.would_drain(snake, cell);
}

}  // namespace

void detail::TerritoryFill::fill(const Game& game) {
  const Record* const snakes = game.board.snakes();
  claims.assign(game.board.layer_size(), {});
  cells = {};
  moves_to_food = {};
  queue_.clear();
  const auto spread = [&](Index from, Claim offer) {
    for (const Index cell : game.map->exits[from]) {
      if (is_lethal_hazard(game, snakes[offer.snake], cell)) continue;
      Claim& claim = claims[cell];
      if (claim.moves == Claim::unreached && game.will_be_open(cell)) {
        claim = offer;
        queue_.push_back(cell);
      } else if (claim.moves == offer.moves && claim.snake != offer.snake) {
        const int lead = snakes[offer.snake].length - snakes[claim.snake].length;
        if (lead > 0) {
          claim = offer;
        } else if (lead == 0) {
          claim.is_tied = true;
        }
      }
    }
  };
  for (const unsigned number : game.living()) {
    spread(snakes[number].head, {1, static_cast<std::uint8_t>(number)});
  }
  // NOLINTNEXTLINE(modernize-loop-convert): the queue grows meanwhile.
  for (std::size_t next = 0; next < queue_.size(); ++next) {
    const Index cell = queue_[next];
    const auto [moves, owner, is_tied] = claims[cell];
    if (is_tied) continue;
    ++cells[owner];
    if (moves_to_food[owner] == 0 && has_food(game.board.squares()[cell])) {
      moves_to_food[owner] = moves;
    }
    spread(cell, {static_cast<std::uint16_t>(moves + 1), owner});
  }
}

Territory territory(const Position& position) {
  const detail::Game& game = detail::Access::game(position);
  detail::TerritoryFill flood;
  flood.fill(game);
  Territory found{flood.cells, {}};
  for (std::size_t cell = 0; cell < game.map->exits.size(); ++cell) {
    const detail::TerritoryFill::Claim claim = flood.claims[cell];
    found.owners.push_back(claim.is_owned() ? claim.snake : Territory::nobody);
  }
  return found;
}

}  // namespace souiller::arena
