#include "souiller/tiles/observation.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "basics/range.hpp"
#include "tiles/rules/shape.hpp"

namespace souiller::tiles {
namespace {

using detail::at;

/// Places among the tiles of a face.
constexpr std::array<Move, pairs_per_face> pairs_of_places{
    {{0, 1}, {0, 2}, {0, 3}, {1, 2}, {1, 3}, {2, 3}}};

/// How many tiles before this one have its face.
int place_in_face(const std::vector<int>& faces, int tile) {
  return static_cast<int>(std::count(faces.begin(), faces.begin() + tile, faces[at(tile)]));
}

int action_among(const std::vector<int>& faces, Move move) {
  const Move places{place_in_face(faces, std::min(move.first, move.second)),
                    place_in_face(faces, std::max(move.first, move.second))};
  const auto pair =
      std::find(pairs_of_places.begin(), pairs_of_places.end(), places) - pairs_of_places.begin();
  return faces[at(move.first)] * pairs_per_face + static_cast<int>(pair);
}

}  // namespace

int action_count(const State& state) {
  const std::vector<int> faces = state.faces();
  return (*std::max_element(faces.begin(), faces.end()) + 1) * pairs_per_face;
}

std::optional<Move> move_of(const State& state, int action) {
  souiller::detail::require(
      souiller::detail::check_range("the action", action, 0, action_count(state) - 1));
  const std::vector<int> faces = state.faces();
  std::vector<int> of_face;
  for (std::size_t tile = 0; tile < faces.size(); ++tile) {
    if (faces[tile] == action / pairs_per_face) of_face.push_back(static_cast<int>(tile));
  }
  const Move places = pairs_of_places[at(action % pairs_per_face)];
  if (at(places.second) >= of_face.size()) return std::nullopt;
  return Move{of_face[at(places.first)], of_face[at(places.second)]};
}

int action_of(const State& state, Move move) {
  const int face = state.face(move.first);
  if (state.face(move.second) != face || move.first == move.second) {
    throw Error("tiles " + std::to_string(move.first) + " and " + std::to_string(move.second) +
                " have no action; it needs two tiles of one face");
  }
  return action_among(state.faces(), move);
}

std::vector<std::int8_t> action_mask(const State& state) {
  const std::vector<int> faces = state.faces();
  std::vector<std::int8_t> mask(at(action_count(state)));
  for (const Move move : state.moves()) mask[at(action_among(faces, move))] = 1;
  return mask;
}

std::vector<std::uint8_t> observe(const State& state) {
  const std::vector<int> faces = state.faces();
  std::vector<std::uint8_t> bytes(faces.size() * 2, 1);
  for (std::size_t tile = 0; tile < faces.size(); ++tile) {
    bytes[tile * 2] = static_cast<std::uint8_t>(faces[tile]);
  }
  for (const int tile : state.gone_tiles()) bytes[at(tile) * 2 + 1] = 0;
  for (const int tile : state.free_tiles()) bytes[at(tile) * 2 + 1] = 2;
  return bytes;
}

}  // namespace souiller::tiles
