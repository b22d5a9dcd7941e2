#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace souiller::tiles::detail {

/// A set of tile numbers from 0 to 255.
class TileSet {
 public:
  [[nodiscard]] bool contains(int tile) const {
    return (words_[word_of(tile)] & bit_of(tile)) != 0;
  }
  void insert(int tile) { words_[word_of(tile)] |= bit_of(tile); }
  void erase(int tile) { words_[word_of(tile)] &= ~bit_of(tile); }

  [[nodiscard]] bool intersects(const TileSet& other) const {
    std::uint64_t shared = 0;
    for (std::size_t word = 0; word < words_.size(); ++word) {
      shared |= words_[word] & other.words_[word];
    }
    return shared != 0;
  }

  [[nodiscard]] int size() const {
    int count = 0;
    for (const std::uint64_t word : words_) count += std::popcount(word);
    return count;
  }

  /// Asks `holds` of each tile, lowest first, until it is true of one.
  template <class Holds>
  [[nodiscard]] bool any_of(Holds holds) const {
    for (std::size_t word = 0; word < words_.size(); ++word) {
      for (std::uint64_t rest = words_[word]; rest != 0; rest &= rest - 1) {
        if (holds(static_cast<int>(word) * 64 + std::countr_zero(rest))) return true;
      }
    }
    return false;
  }

  /// Calls `visit` with each tile, lowest first.
  template <class Visit>
  void for_each(Visit visit) const {
    static_cast<void>(any_of([&](int tile) { return visit(tile), false; }));
  }

  /// The member with so many lower ones.
  [[nodiscard]] int nth(std::size_t rank) const;

  friend TileSet operator&(TileSet a, const TileSet& b) {
    for (std::size_t word = 0; word < a.words_.size(); ++word) a.words_[word] &= b.words_[word];
    return a;
  }

  [[nodiscard]] std::vector<int> list() const {
    std::vector<int> tiles;
    tiles.reserve(static_cast<std::size_t>(size()));
    for_each([&](int tile) { tiles.push_back(tile); });
    return tiles;
  }

  /// For each tile, 1 if it is a member, or else 0.
  [[nodiscard]] std::array<std::uint8_t, 256> flags() const {
    static_assert(std::endian::native == std::endian::little);
    constexpr std::uint64_t ones = 0x0101010101010101;
    std::array<std::uint64_t, 32> eights{};
    for (std::size_t at = 0; at < eights.size(); ++at) {
      // Each byte keeps its own one of the eight bits, and the sum carries that to its top.
      const std::uint64_t spread =
          (words_[at / 8] >> at % 8 * 8 & 0xff) * ones & 0x8040201008040201;
      eights[at] = (spread + 0x7f * ones) >> 7 & ones;
    }
    return std::bit_cast<std::array<std::uint8_t, 256>>(eights);
  }

  friend bool operator==(const TileSet&, const TileSet&) = default;
  friend bool operator<(const TileSet& a, const TileSet& b) { return a.words_ < b.words_; }

 private:
  static std::size_t word_of(int tile) { return static_cast<std::size_t>(tile) / 64; }
  static std::uint64_t bit_of(int tile) { return std::uint64_t{1} << (tile & 63); }

  std::array<std::uint64_t, 4> words_{};
};

}  // namespace souiller::tiles::detail
