// The solver deals with tiles in groups of four: a face's, or those of two faces that have two
// each. Tiles a, b, c and d make two pairs in three ways: ab|cd, ac|bd and ad|bc. Each is a
// *split*.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "souiller/tiles/rules/layout.hpp"

namespace souiller::tiles::detail {

inline constexpr int max_groups = max_tiles / 4;

/// Some of one group's splits, a bit for each.
using Splits = unsigned;
inline constexpr Splits first_split = 0b001;
inline constexpr Splits all_splits = 0b111;

/// Some groups, a bit for each.
using Groups = std::uint64_t;

constexpr bool has(Groups groups, int group) { return (groups >> group & 1) != 0; }

/// Some splits of each group.
class Choices {
 public:
  [[nodiscard]] constexpr Splits of(int group) const {
    return static_cast<Splits>((with_[0] >> group & 1) | (with_[1] >> group & 1) << 1 |
                               (with_[2] >> group & 1) << 2);
  }

  constexpr void set(int group, Splits splits) {
    for (Groups& groups : with_) {
      groups = (groups & ~(Groups{1} << group)) | Groups{splits & 1} << group;
      splits >>= 1;
    }
  }

  /// The groups that have any split here.
  [[nodiscard]] constexpr Groups groups() const { return with_[0] | with_[1] | with_[2]; }

  /// One split for each group: its `preferred` one if that is here, or else its first.
  [[nodiscard]] constexpr Choices one_each(const Choices& preferred) const {
    Choices chosen = *this & preferred;
    for (std::size_t split = 0; split < with_.size(); ++split) {
      chosen.with_[split] |= with_[split] & ~chosen.groups();
    }
    return chosen;
  }

  friend constexpr Choices operator&(Choices a, const Choices& b) {
    for (std::size_t split = 0; split < a.with_.size(); ++split) a.with_[split] &= b.with_[split];
    return a;
  }

 private:
  std::array<Groups, 3> with_{};
};

}  // namespace souiller::tiles::detail
