// The quickest wins on each layout. docs/scores.md describes their file.
#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "souiller/tiles/layout.hpp"

namespace common {

namespace tiles = souiller::tiles;

inline constexpr std::size_t times_per_table = 10;

struct BestTime {
  std::chrono::milliseconds time{};
  int board = 0;
  std::string date{};  ///< Safe to show.
  bool plain_shuffle = false;

  friend bool operator==(const BestTime&, const BestTime&) = default;
};

struct TimeTable {
  std::string layout{};           ///< Tells layouts apart by their shape alone.
  std::string title{};            ///< The layout's name, safe to show.
  std::vector<BestTime> times{};  ///< Quickest first; among equals, oldest first.

  /// Enters a time if it is among the best, and returns its place from 0. A board is listed once.
  std::optional<std::size_t> add(const BestTime& entry);

  friend bool operator==(const TimeTable&, const TimeTable&) = default;
};

/// The layout's table among `tables`, which is added if it is new.
TimeTable& table_for(std::vector<TimeTable>& tables, const tiles::Layout& layout);

}  // namespace common
