// The rules of a game that the library has never heard of.
#pragma once

#include <algorithm>
#include <array>

#include <souiller/souiller.hpp>

/// A board of random colours. A move paints the patch at the top left, so that it joins its
/// neighbours of the new colour. The aim is one colour in few moves.
struct Flood {
  using Move = int;
  static constexpr std::string_view name = "flood";
  static constexpr std::size_t side = 8;
  static constexpr int colour_count = 4;

  std::array<std::uint8_t, side * side> cells{};

  explicit Flood(std::uint64_t seed) {
    souiller::Pcg32 rng{seed};
    for (std::uint8_t& cell : cells) {
      cell = static_cast<std::uint8_t>(souiller::uniform_below(rng, colour_count));
    }
  }

  [[nodiscard]] std::vector<std::size_t> patch() const {
    std::vector<std::size_t> found{0};
    const auto join = [&](bool on_board, std::size_t cell) {
      const bool is_new = std::find(found.begin(), found.end(), cell) == found.end();
      if (on_board && is_new && cells[cell] == cells[0]) found.push_back(cell);
    };
    for (std::size_t next = 0; next < found.size();) {
      const std::size_t cell = found[next++];
      join(cell % side > 0, cell - 1);
      join(cell % side < side - 1, cell + 1);
      join(cell >= side, cell - side);
      join(cell + side < cells.size(), cell + side);
    }
    return found;
  }

  // This is all that the engine needs.
  friend void advance(Flood& game, Move colour) {
    for (const std::size_t cell : game.patch())
      game.cells[cell] = static_cast<std::uint8_t>(colour);
  }
  [[nodiscard]] bool over() const { return patch().size() == cells.size(); }
  [[nodiscard]] std::vector<Move> moves() const {
    return {(cells[0] + 1) % colour_count, (cells[0] + 2) % colour_count,
            (cells[0] + 3) % colour_count};
  }
  static void fields(auto& game, auto&& field) { field("cells", game.cells); }
  bool operator==(const Flood&) const = default;
};
