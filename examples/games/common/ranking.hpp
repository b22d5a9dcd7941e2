// Tables of best results, for any game. docs/games/data-folder.md describes their files.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace common {

inline constexpr std::size_t entries_per_table = 10;

/// An Entry has `beats(other)`, and `is_like(other)` if only the better of two may be listed.
template <class Entry>
struct Ranking {
  std::string key{};             ///< Tells this table from the others in its file.
  std::string title{};           ///< The same in words, safe to show.
  std::vector<Entry> entries{};  ///< Best first; among equals, oldest first.

  /// Enters a result if it is among the best, and returns its place from 0.
  std::optional<std::size_t> add(const Entry& entry) {
    const auto is_like = [&](const Entry& other) { return entry.is_like(other); };
    const auto worse = std::find_if(entries.begin(), entries.end(),
                                    [&](const Entry& other) { return entry.beats(other); });
    const auto place = worse - entries.begin();
    if (std::any_of(entries.begin(), worse, is_like)) return std::nullopt;
    if (static_cast<std::size_t>(place) >= entries_per_table) return std::nullopt;
    std::erase_if(entries, is_like);
    entries.insert(entries.begin() + place, entry);
    entries.resize(std::min(entries.size(), entries_per_table));
    return static_cast<std::size_t>(place);
  }

  friend bool operator==(const Ranking&, const Ranking&) = default;
};

/// The table with the key of `like`, which also gives it its title. It is added if it is new.
template <class Entry>
Ranking<Entry>& table_like(std::vector<Ranking<Entry>>& tables, const Ranking<Entry>& like) {
  const auto found = std::find_if(tables.begin(), tables.end(),
                                  [&](const auto& table) { return table.key == like.key; });
  Ranking<Entry>& table = found != tables.end() ? *found : tables.emplace_back(like);
  table.title = like.title;
  return table;
}

/// The same tables, beginning with that one even if it is empty.
template <class Entry>
[[nodiscard]] std::vector<Ranking<Entry>> beginning_with(std::vector<Ranking<Entry>> tables,
                                                         const Ranking<Entry>& like) {
  table_like(tables, like);
  std::stable_partition(tables.begin(), tables.end(),
                        [&](const auto& table) { return table.key == like.key; });
  return tables;
}

}  // namespace common
