#include "tiles/solver/scan.hpp"

#include <algorithm>
#include <cstring>
#include <tuple>

#include "tiles/rules/access.hpp"

namespace souiller::tiles::detail {
namespace {

// The bits of a tile's blockers.
constexpr unsigned above_bits = 0x0f;
constexpr unsigned left_bits = 0x30;
constexpr unsigned right_bits = 0xc0;

/// A relaxed scan that lifts so many more tiles will most likely clear the board, so it is not
/// followed to its end.
constexpr std::size_t lookahead = 40;

constexpr auto frees = [] {
  std::array<std::uint8_t, 256> table{};
  for (unsigned blockers = 0; blockers < table.size(); ++blockers) {
    const bool side_is_clear = (blockers & left_bits) == 0 || (blockers & right_bits) == 0;
    table[blockers] = (blockers & above_bits) == 0 && side_is_clear ? 1 : 0;
  }
  return table;
}();

/// By the splits allowed and the free tiles of a group: the tiles that it gives up.
constexpr auto liftable = [] {
  std::array<std::array<std::uint8_t, 16>, all_splits + 1> table{};
  for (Splits splits = 0; splits <= all_splits; ++splits) {
    for (unsigned free = 0; free < 16; ++free) {
      unsigned tiles = 0;
      for (unsigned split = 0; split < 3; ++split) {
        const unsigned with_a = 1U | 2U << split;
        for (const unsigned pair : {with_a, with_a ^ 15U}) {
          if ((splits >> split & 1) != 0 && (free & pair) == pair) tiles |= pair;
        }
      }
      table[splits][free] = static_cast<std::uint8_t>(tiles);
    }
  }
  return table;
}();

/// By some tiles of a group: their places in it.
constexpr auto places_of = [] {
  std::array<std::array<std::uint8_t, 4>, 16> table{};
  for (unsigned tiles = 0; tiles < table.size(); ++tiles) {
    std::size_t count = 0;
    for (std::uint8_t place = 0; place < 4; ++place) {
      if ((tiles >> place & 1) != 0) table[tiles][count++] = place;
    }
  }
  return table;
}();

/// Those above `tile` with nothing between, since the others can't go before these.
TileSet directly_above(const Shape& shape, const TileSet& on_board, int tile) {
  const TileSet& above = shape.neighbours[at(tile)].above;
  TileSet direct = above;
  above.for_each([&](int upper) {
    if (!on_board.contains(upper)) return;
    shape.neighbours[at(upper)].above.for_each([&](int higher) { direct.erase(higher); });
  });
  return direct;
}

}  // namespace

Scan::Scan(const State& state) {
  form_groups(state);
  link(state);
}

void Scan::form_groups(const State& state) {
  std::array<int, max_faces> left_of_face{};
  const std::vector<int> faces = state.faces();
  tile_of_slot_ = Access::on_board(state).list();
  for (const int tile : tile_of_slot_) ++left_of_face[at(faces[at(tile)])];
  const auto is_pair = [&](int tile) { return left_of_face[at(faces[at(tile)])] == 2; };
  const auto key = [&](int tile) { return std::tuple{is_pair(tile), faces[at(tile)], tile}; };
  std::sort(tile_of_slot_.begin(), tile_of_slot_.end(),
            [&](int a, int b) { return key(a) < key(b); });

  group_count_ = (state.tiles_left() + 2) / 4;
  for (int group = 0; group < group_count_; ++group) {
    possible_.set(group, is_pair(tile_of_slot_[at(group * 4)]) ? first_split : all_splits);
  }
}

void Scan::link(const State& state) {
  const Shape& shape = Access::shape(state.layout());
  const TileSet& on_board = Access::on_board(state);
  std::array<std::size_t, max_tiles> slot_of_tile{};
  for (std::size_t slot = 0; slot < tile_of_slot_.size(); ++slot) {
    slot_of_tile[at(tile_of_slot_[slot])] = slot;
  }
  for (std::size_t slot = 0; slot < tile_of_slot_.size(); ++slot) {
    const auto block_by = [&](const TileSet& tiles, unsigned bits) {
      tiles.for_each([&](int blocker) {
        if (!on_board.contains(blocker)) return;
        const auto bit = static_cast<std::uint8_t>(1U << std::countr_zero(bits));
        bits ^= bit;
        start_.blockers[slot] |= bit;
        Links& links = links_[slot_of_tile[at(blocker)]];
        links.to[links.count++] = {static_cast<Slot>(slot), static_cast<std::uint8_t>(~bit)};
      });
    };
    const int tile = tile_of_slot_[slot];
    block_by(directly_above(shape, on_board, tile), above_bits);
    block_by(shape.neighbours[at(tile)].left, left_bits);
    block_by(shape.neighbours[at(tile)].right, right_bits);
    start_.groups[slot / 4].free |=
        static_cast<std::uint8_t>(frees[start_.blockers[slot]] << slot % 4);
  }
}

/// Adds to `lifted_` what the group now gives up, and returns the new count. Which tiles those are
/// can't be foretold, so neither this nor `spread_from` branches on it.
inline std::size_t Scan::lift_from(std::size_t group, std::size_t lifted_count) {
  Group& tiles = now_.groups[group];
  const std::uint8_t lifted = liftable[tiles.allowed][tiles.free];
  const unsigned fresh = lifted ^ tiles.lifted;
  tiles.lifted = lifted;
  std::uint32_t slots = 0;
  std::memcpy(&slots, places_of[fresh].data(), sizeof slots);
  slots += static_cast<std::uint32_t>(group) * 0x04040404;
  std::memcpy(&lifted_[lifted_count], &slots, sizeof slots);
  return lifted_count + at(std::popcount(fresh));
}

/// Frees what the lifted tiles from `next` on blocked, and so on, wave by wave. Returns whether
/// `goal` tiles were lifted in all, and then stops.
bool Scan::spread_from(std::size_t next, std::size_t goal) {
  const std::size_t first = next;
  std::size_t lifted_count = now_.lifted_count;
  std::array<Slot, max_tiles + 1> freed;
  while (next < lifted_count && lifted_count < goal) {
    std::size_t freed_count = 0;
    const auto follow = [&](Link link) {
      const std::uint8_t before = now_.blockers[link.slot];
      const std::uint8_t after = before & link.kept_bits;
      now_.blockers[link.slot] = after;
      freed[freed_count] = link.slot;
      freed_count += at(frees[after] - frees[before]);
    };
    for (; next < lifted_count; ++next) {
      const Links& links = links_[lifted_[next]];
      follow(links.to[0]);  // Most tiles have two links, and a missing one does nothing.
      follow(links.to[1]);
      for (std::size_t link = 2; link < links.count; ++link) follow(links.to[link]);
    }
    for (std::size_t index = 0; index < freed_count; ++index) {
      const std::size_t slot = freed[index];
      now_.groups[slot / 4].free |= static_cast<std::uint8_t>(1U << slot % 4);
      lifted_count = lift_from(slot / 4, lifted_count);
    }
  }
  now_.lifted_count = lifted_count;
  work_ += static_cast<std::int64_t>(next - first);
  return lifted_count >= goal;
}

bool Scan::run(const Choices& allowed) {
  now_ = start_;
  for (int group = 0; group < group_count_; ++group) {
    now_.groups[at(group)].allowed = static_cast<std::uint8_t>(allowed.of(group));
    now_.lifted_count = lift_from(at(group), now_.lifted_count);
  }
  return spread_from(0, tile_of_slot_.size());
}

Splits Scan::unblocking_splits(int group) const {
  const Group& tiles = now_.groups[at(group)];
  Splits ways = 0;
  for (const Splits split : {1U, 2U, 4U}) {
    ways |= (liftable[split][tiles.free] & ~tiles.lifted) != 0 ? split : 0;
  }
  return ways;
}

bool Scan::is_untouched(int group) const { return now_.groups[at(group)].lifted == 0; }

bool Scan::resume(int group, Splits splits) {
  const std::size_t next = now_.lifted_count;
  now_.groups[at(group)].allowed = static_cast<std::uint8_t>(splits);
  now_.lifted_count = lift_from(at(group), next);
  return spread_from(next, tile_of_slot_.size());
}

bool Scan::relax(int group, Splits splits) {
  Group& tiles = now_.groups[at(group)];
  const auto allowed = static_cast<std::uint8_t>(tiles.allowed | splits);
  if (liftable[allowed][tiles.free] == tiles.lifted) {
    tiles.allowed = allowed;
    return true;
  }
  const Progress before = now_;
  tiles.allowed = allowed;
  now_.lifted_count = lift_from(at(group), before.lifted_count);
  const std::size_t goal = std::min(before.lifted_count + lookahead, tile_of_slot_.size());
  if (!spread_from(before.lifted_count, goal)) return true;
  now_ = before;
  return false;
}

std::vector<Move> Scan::lifted_pairs() const {
  std::vector<Move> moves;
  for (std::size_t index = 0; index + 1 < now_.lifted_count; index += 2) {
    moves.push_back({tile_of_slot_[lifted_[index]], tile_of_slot_[lifted_[index + 1]]});
  }
  return moves;
}

std::vector<std::pair<int, Splits>> Scan::first_pairs() const {
  std::vector<std::pair<int, Splits>> pairs;
  Groups seen = 0;
  for (std::size_t index = 0; index < now_.lifted_count; ++index) {
    const int group = lifted_[index] / 4;
    if (has(seen, group)) continue;
    seen |= Groups{1} << group;
    // The places of a pair differ by 1, 2 or 3 in exclusive or, and that is its split.
    pairs.emplace_back(group, 1U << ((lifted_[index] ^ lifted_[index + 1]) - 1));
  }
  return pairs;
}

}  // namespace souiller::tiles::detail
