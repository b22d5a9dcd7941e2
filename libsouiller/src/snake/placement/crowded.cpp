#include "souiller/snake/placement/crowded.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "snake/placement/tour.hpp"
#include "snake/rules/messages.hpp"
#include "souiller/detail/names.hpp"
#include "souiller/detail/streams.hpp"
#include "souiller/random/draw.hpp"
#include "souiller/random/pcg32.hpp"

namespace souiller::snake {
namespace {

/// `count` different cells in reading order, each such set equally likely.
std::vector<Cell> scattered_cells(const detail::Grid& grid, int count, Pcg32& rng) {
  std::vector<Cell> cells;
  cells.reserve(static_cast<std::size_t>(count));
  for (int index = 0; count > 0; ++index) {
    if (uniform_below(rng, grid.cell_count() - index) < count) {
      cells.push_back(grid.cell(index));
      --count;
    }
  }
  return cells;
}

/// A random stretch of the tour, head first.
std::vector<Cell> stretch_of_tour(const detail::Grid& grid, int length, Pcg32& rng) {
  const detail::Tour tour{grid};
  const int tail_places = tour.is_cycle() ? grid.cell_count() : grid.cell_count() - length + 1;
  std::vector<Cell> body;
  body.reserve(static_cast<std::size_t>(length));
  Cell cell = tour.first();
  for (int place = -uniform_below(rng, tail_places); place < length; ++place) {
    if (place >= 0) body.push_back(cell);
    cell = grid.next(cell, tour.way_on(cell));
  }
  std::reverse(body.begin(), body.end());
  return body;
}

constexpr std::array<std::string_view, 2> crowd_names{"scattered", "snake"};

}  // namespace

std::string_view to_string(Crowd crowd) { return souiller::detail::name_of(crowd, crowd_names); }

Position crowded(const Rules& rules, int free_count, Crowd crowd, std::uint64_t seed) {
  if (!normalised(rules).walls.empty()) detail::fail("a crowded board needs rules without walls");
  const detail::Grid grid{rules.width, rules.height, rules.wrap};
  detail::require(detail::check_range("free_count", free_count, 0, grid.cell_count() - 1));
  Pcg32 rng = souiller::detail::generator_for(souiller::detail::Stream::crowd, seed);
  const int taken = grid.cell_count() - free_count;
  if (crowd == Crowd::snake) return arrange(rules, stretch_of_tour(grid, taken, rng));

  std::vector<Cell> droppings = scattered_cells(grid, taken, rng);
  const auto head = droppings.begin() + uniform_below(rng, taken);
  const std::vector<Cell> body{*head};
  droppings.erase(head);
  return arrange(rules, body, droppings);
}

detail::SeededPosition detail::typical_crowded(const Rules& rules, int free_count, Crowd crowd,
                                               std::uint64_t seed) {
  // Without a cycle, a long snake always leaves the ends of its tour free, so the search must end.
  for (int tries_left = 30;; --tries_left, ++seed) {
    Position position = crowded(rules, free_count, crowd, seed);
    constexpr int samples = 101;
    std::int64_t rows = 0;
    for (std::int64_t i = 0; i < samples; ++i)
      rows += position.nth_free(free_count * i / samples).y;
    if (rows * 5 / samples / rules.height == 2 || tries_left == 0)
      return {seed, std::move(position)};
  }
}

}  // namespace souiller::snake
