// Deals with the verdicts of de Bondt's solver, from the corpus that SOUILLER_CORPUS names.
#pragma once

#include <cstddef>
#include <cstdlib>
#include <fstream>
#include <string>
#include <vector>

#include "souiller/tiles/rules/state.hpp"

namespace souiller::bench {

struct Verdict {
  tiles::State deal;
  bool solvable;
};

/// None without the corpus. The file has "tiles N", N positions, "deals N", and then for each deal
/// S or U and its faces.
inline std::vector<Verdict> read_verdicts(const std::string& name) {
  const char* const corpus = std::getenv("SOUILLER_CORPUS");
  if (corpus == nullptr) return {};
  std::ifstream file{std::string(corpus) + "/verdicts/" + name + ".txt"};
  file.exceptions(std::ios::failbit);
  std::string word;
  std::size_t count = 0;
  file >> word >> count;
  std::vector<tiles::TilePosition> positions(count);
  for (auto& [x, y, level] : positions) file >> x >> y >> level;
  const tiles::Layout layout{name, positions};

  std::vector<Verdict> verdicts;
  std::vector<int> faces(positions.size());
  for (file >> word >> count; count > 0; --count) {
    file >> word;
    for (int& face : faces) file >> face;
    verdicts.push_back({arrange(layout, faces), word == "S"});
  }
  return verdicts;
}

}  // namespace souiller::bench
