#include "souiller/tiles/views/observation.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <string>

#include "souiller/tiles/views/detail/actions.hpp"
#include "tiles/rules/access.hpp"

namespace souiller::tiles {
namespace {

using detail::at;
using detail::pairs_per_face;

/// Places among the tiles of a face.
constexpr std::array<Move, pairs_per_face> pairs_of_places{
    {{0, 1}, {0, 2}, {0, 3}, {1, 2}, {1, 3}, {2, 3}}};

/// One face's part of the mask, for each set of its places that are free.
constexpr auto masks_of_free_places = [] {
  std::array<std::array<std::int8_t, pairs_per_face>, 16> masks{};
  for (std::size_t free = 0; free < masks.size(); ++free) {
    for (std::size_t pair = 0; pair < pairs_of_places.size(); ++pair) {
      const auto [first, second] = pairs_of_places[pair];
      masks[free][pair] = static_cast<std::int8_t>(free >> first & free >> second & 1U);
    }
  }
  return masks;
}();

}  // namespace

detail::Actions::Actions(const State& state) {
  const auto& faces = Access::faces(state);
  const std::size_t tile_count = at(state.layout().tile_count());
  for (std::size_t tile = 0; tile < tile_count; ++tile) {
    places_[tile] = sizes_[faces[tile]]++;
    tiles_[faces[tile]][places_[tile]] = static_cast<std::uint8_t>(tile);
    count_ = std::max(count_, (faces[tile] + 1) * pairs_per_face);
  }
}

std::optional<Move> detail::Actions::move(int action) const {
  const std::size_t face = at(action / pairs_per_face);
  const auto [first, second] = pairs_of_places[at(action % pairs_per_face)];
  if (second >= sizes_[face]) return std::nullopt;
  return Move{tiles_[face][at(first)], tiles_[face][at(second)]};
}

int detail::Actions::action(int face, Move move) const {
  const auto [first, second] = std::minmax(places_[at(move.first)], places_[at(move.second)]);
  const auto pair =  // NOLINT(readability-qualified-auto): not a pointer everywhere.
      std::find(pairs_of_places.begin(), pairs_of_places.end(), Move{first, second});
  return face * pairs_per_face + static_cast<int>(pair - pairs_of_places.begin());
}

bool detail::Actions::write_mask(const State& state, std::span<std::int8_t> mask) const {
  const auto& faces = Access::faces(state);
  std::array<std::uint8_t, max_faces> free_places{};
  unsigned met_before = 0;
  std::fill(mask.begin(), mask.end(), 0);
  Access::free(state).for_each([&](int tile) {
    const std::size_t face = faces[at(tile)];
    met_before |= free_places[face];
    free_places[face] |= static_cast<std::uint8_t>(1U << places_[at(tile)]);
    std::memcpy(&mask[face * pairs_per_face], &masks_of_free_places[free_places[face]],
                pairs_per_face);
  });
  return met_before != 0;
}

void detail::write_observation(const State& state, std::span<std::uint8_t> bytes) {
  const auto faces = Access::faces(state);  // Copies, which the stores below can't alias.
  const auto on_board = Access::on_board(state).flags();
  const auto free = Access::free(state).flags();
  for (std::size_t tile = 0; tile < bytes.size() / 2; ++tile) {
    bytes[2 * tile] = faces[tile];
    bytes[2 * tile + 1] = static_cast<std::uint8_t>(on_board[tile] + free[tile]);
  }
}

int action_count(const State& state) { return detail::Actions{state}.count(); }

std::optional<Move> move_of(const State& state, int action) {
  const detail::Actions actions{state};
  detail::require_range("the action", action, 0, actions.count() - 1);
  return actions.move(action);
}

int action_of(const State& state, Move move) {
  const int face = state.face(move.first);
  if (state.face(move.second) != face || move.first == move.second) {
    throw Error("tiles " + std::to_string(move.first) + " and " + std::to_string(move.second) +
                " have no action; it needs two tiles of one face");
  }
  return detail::Actions{state}.action(face, move);
}

std::vector<std::int8_t> action_mask(const State& state) {
  const detail::Actions actions{state};
  std::vector<std::int8_t> mask(at(actions.count()));
  static_cast<void>(actions.write_mask(state, mask));
  return mask;
}

std::vector<std::uint8_t> observe(const State& state) {
  std::vector<std::uint8_t> bytes(at(state.layout().tile_count()) * 2);
  detail::write_observation(state, bytes);
  return bytes;
}

}  // namespace souiller::tiles
