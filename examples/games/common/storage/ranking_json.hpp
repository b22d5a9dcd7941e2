#pragma once

#include <set>

#include <nlohmann/json.hpp>

#include "common/ranking.hpp"
#include "common/storage/json.hpp"
#include "common/strings.hpp"

namespace common {

/// What a kind of file calls a table's key and its entries.
struct RankingWords {
  const char* key;
  const char* entries;
};

template <class Entry>
std::vector<Ranking<Entry>> read_rankings(const Json& root, RankingWords words,
                                          Entry (*read_entry)(const Json&)) {
  std::vector<Ranking<Entry>> tables;
  std::set<std::string> keys;
  for (const Json& json : root.at("tables").items()) {
    json.allow_keys({words.key, "title", words.entries});
    Ranking<Entry> table{lower_case(json.at(words.key).plain()), json.at("title").plain()};
    if (!keys.insert(table.key).second) {
      json.at(words.key).fail(std::string{"this "} + words.key + " has a table already");
    }
    const std::vector<Json> entries = json.at(words.entries).items();
    if (entries.size() > entries_per_table) {
      entries[entries_per_table].fail("a table has at most " + std::to_string(entries_per_table) +
                                      ' ' + words.entries);
    }
    for (const Json& entry : entries) table.add(read_entry(entry));
    tables.push_back(std::move(table));
  }
  return tables;
}

template <class Entry>
JsonOut write_rankings(const std::vector<Ranking<Entry>>& tables, RankingWords words,
                       JsonOut (*write_entry)(const Entry&)) {
  JsonOut all = JsonOut::array();
  for (const Ranking<Entry>& table : tables) {
    JsonOut entries = JsonOut::array();
    for (const Entry& entry : table.entries) entries.push_back(write_entry(entry));
    all.push_back({{words.key, table.key}, {"title", table.title}, {words.entries, entries}});
  }
  return {{"tables", all}};
}

}  // namespace common
