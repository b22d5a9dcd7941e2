#include "souiller/tiles/rules/state.hpp"

#include <algorithm>
#include <utility>

#include "basics/range.hpp"
#include "basics/text/line_reader.hpp"
#include "souiller/detail/names.hpp"
#include "tiles/rules/access.hpp"

namespace souiller::tiles {
namespace {

using detail::at;
using detail::check_range;

int known_tile(const Layout& layout, int tile) {
  detail::require_range("the tile", tile, 0, layout.tile_count() - 1);
  return tile;
}

std::optional<Error> check_gone_tiles(const std::vector<int>& faces,
                                      const std::vector<int>& gone_tiles) {
  detail::TileSet gone;
  std::array<int, max_faces> gone_of_face{};
  for (const int tile : gone_tiles) {
    const int last_tile = static_cast<int>(faces.size()) - 1;
    if (auto error = check_range("a gone tile", tile, 0, last_tile)) return error;
    if (gone.contains(tile)) return Error("tile " + std::to_string(tile) + " is gone twice");
    gone.insert(tile);
    ++gone_of_face[at(faces[at(tile)])];
  }
  for (int face = 0; face < max_faces; ++face) {
    if (gone_of_face[at(face)] % 2 == 0) continue;
    return Error("an odd number of the tiles of face " + std::to_string(face) +
                 " are gone; tiles go in pairs");
  }
  return std::nullopt;
}

}  // namespace

std::string_view to_string(Status status) {
  constexpr std::array<std::string_view, 3> names{"playing", "won", "stuck"};
  return detail::name_of(status, names);
}

std::vector<int> State::faces() const {
  return {faces_.begin(), faces_.begin() + layout_.tile_count()};
}

int State::face(int tile) const { return faces_[at(known_tile(layout_, tile))]; }
bool State::is_gone(int tile) const { return !on_board_.contains(known_tile(layout_, tile)); }
bool State::is_free(int tile) const { return free_.contains(known_tile(layout_, tile)); }

std::vector<int> State::gone_tiles() const {
  std::vector<int> gone;
  for (int tile = 0; tile < layout_.tile_count(); ++tile) {
    if (!on_board_.contains(tile)) gone.push_back(tile);
  }
  return gone;
}

std::vector<Move> State::moves() const {
  const std::vector<int> free = free_tiles();
  std::vector<Move> found;
  for (auto first = free.begin(); first != free.end(); ++first) {
    for (auto second = first + 1; second != free.end(); ++second) {
      if (faces_[at(*first)] == faces_[at(*second)]) found.push_back({*first, *second});
    }
  }
  return found;
}

Status State::status() const {
  if (tiles_left() == 0) return Status::won;
  std::array<bool, max_faces> seen{};
  const bool has_move =
      free_.any_of([&](int tile) { return std::exchange(seen[faces_[at(tile)]], true); });
  return has_move ? Status::playing : Status::stuck;
}

std::uint64_t State::key() const {
  std::uint64_t key = detail::Access::shape(layout_).key;
  on_board_.for_each(
      [&](int tile) { key += detail::SplitMix64{at(tile) * max_faces + faces_[at(tile)]}(); });
  return key;
}

std::uint64_t State::checksum() const {
  Checksum checksum;
  add_to(checksum);
  return checksum.value();
}

void State::add_to(Checksum& checksum) const {
  layout_.add_to(checksum);
  for (int tile = 0; tile < layout_.tile_count(); ++tile) {
    checksum.add(faces_[at(tile)]);
    checksum.add(on_board_.contains(tile));
  }
}

std::optional<Error> check_faces(const Layout& layout, const std::vector<int>& faces,
                                 const std::vector<int>& gone_tiles) {
  if (faces.size() != layout.positions().size()) {
    return Error("there are " + std::to_string(faces.size()) + " faces for the layout's " +
                 std::to_string(layout.tile_count()) + " tiles; each tile needs one");
  }
  std::array<int, max_faces> tiles_of_face{};
  for (std::size_t tile = 0; tile < faces.size(); ++tile) {
    if (const auto error = check_range("the face", faces[tile], 0, max_faces - 1)) {
      return Error("tile " + std::to_string(tile) + ": " + error->what());
    }
    ++tiles_of_face[at(faces[tile])];
  }
  for (const int face : faces) {
    const int count = tiles_of_face[at(face)];
    if (count == 2 || count == 4) continue;
    return Error("face " + std::to_string(face) + " is on " + std::to_string(count) +
                 " of the tiles; it must be on two or four");
  }
  return check_gone_tiles(faces, gone_tiles);
}

State arrange(const Layout& layout, const std::vector<int>& faces,
              const std::vector<int>& gone_tiles) {
  detail::require(check_faces(layout, faces, gone_tiles));
  detail::TileSet on_board = detail::Access::shape(layout).all;
  for (const int tile : gone_tiles) on_board.erase(tile);
  return detail::Access::state(layout, faces, on_board);
}

State::State() : State(arrange(Layout{"", {{0, 0, 0}, {2, 0, 0}}}, {0, 0})) {}

}  // namespace souiller::tiles

std::string souiller::engine::MoveText<souiller::tiles::Move>::write(tiles::Move move) {
  return std::to_string(move.first) + ' ' + std::to_string(move.second);
}

std::optional<souiller::tiles::Move> souiller::engine::MoveText<souiller::tiles::Move>::read(
    std::string_view text) {
  const std::size_t blank = std::min(text.find_first_of(" \t"), text.size());
  const std::optional<int> first = MoveText<int>::read(text.substr(0, blank));
  const std::optional<int> second =
      MoveText<int>::read(souiller::detail::trimmed(text.substr(blank)));
  if (!first || !second) return std::nullopt;
  return tiles::Move{*first, *second};
}
