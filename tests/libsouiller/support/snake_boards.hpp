// Snake positions from small pictures, and back.
#pragma once

#include <cstddef>
#include <map>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include <gtest/gtest.h>

#include "souiller/snake/rules/start.hpp"
#include "souiller/snake/views/picture.hpp"

namespace souiller::snake {

/// 63 to 65 cells straddle a word, 511 to 513 a block, and 8,192 and 131,072 a level of counts.
inline const std::vector<Cell> boundary_sizes{{9, 7},    {8, 8},     {13, 5},   {73, 7},  {32, 16},
                                              {27, 19},  {32, 32},   {41, 25},  {64, 64}, {241, 17},
                                              {2731, 3}, {256, 256}, {363, 362}};

using Picture = std::vector<std::string>;

/// `0` is the head and `1` to `9` the body behind it; `#` a wall, `x` a dropping, `*` the food.
/// The picture gives the size and the walls, and `rules` all else.
inline Position drawn(const Picture& picture, Rules rules = {}) {
  rules.width = static_cast<int>(picture.front().size());
  rules.height = static_cast<int>(picture.size());
  std::map<char, std::vector<Cell>> cells;
  for (std::size_t y = 0; y < picture.size(); ++y) {
    for (std::size_t x = 0; x < picture[y].size(); ++x) {
      cells[picture[y][x]].push_back({static_cast<int>(x), static_cast<int>(y)});
    }
  }
  rules.walls = cells['#'];
  std::vector<Cell> body;
  for (char digit = '0'; digit <= '9' && cells.contains(digit); ++digit) {
    body.push_back(cells[digit].front());
  }
  const Position position = arrange(rules, body, cells['x']);
  return cells.contains('*') ? place_food(position, cells['*'].front()) : position;
}

/// A game from a picture, in which no food comes unless the test places it.
inline State staged(const Picture& picture, const Rules& rules = {}) {
  return resume(drawn(picture, rules), 0, Manual{});
}

/// The reverse of `drawn`. The body's digits go round after 9.
inline Picture picture_of(const Position& position) {
  const auto width = static_cast<std::size_t>(position.rules().width);
  const std::string text = to_string(position);
  Picture picture;
  for (std::size_t at = 0; at < text.size(); at += width + 1) {
    picture.push_back(text.substr(at, width));
  }
  int place = 0;
  for (const Cell cell : position.body()) {
    picture[static_cast<std::size_t>(cell.y)][static_cast<std::size_t>(cell.x)] =
        static_cast<char>('0' + place++ % 10);
  }
  return picture;
}

/// The state after inputs written as `^`, `>`, `v`, `<`, and `.` for none.
template <class AnyState>
AnyState after(AnyState state, std::string_view inputs) {
  for (const char input : inputs) {
    advance(state, static_cast<Input>(std::string_view{"^>v<."}.find(input)));
  }
  return state;
}

inline std::vector<Cell> body_of(const Position& position) {
  return {position.body().begin(), position.body().end()};
}

/// Mostly a safe move, and one that eats if it can, so that random games get long.
inline Input wander(const Position& position, Pcg32& rng) {
  auto input = static_cast<Input>(uniform_below(rng, 5));
  if (uniform_below(rng, 60) == 0) return input;
  for (const Input direction : directions) {
    if (position.food() && position.neighbour(position.head(), direction) == position.food()) {
      return direction;
    }
  }
  for (int tries = 0; tries < 12 && !position.is_safe(input); ++tries) {
    input = static_cast<Input>(uniform_below(rng, 5));
  }
  return input;
}

}  // namespace souiller::snake
