#include "arena/rules/safe_starts.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <tuple>
#include <utility>

#include "grid/flood_fill.hpp"

namespace souiller::arena::detail {
namespace {

/// The clear cells ahead that let a player see the board and react.
constexpr int safe_run = 6;
constexpr int safe_clearance = 4;  ///< The same to every side, since a first key may be any.

int clear_run(const Map& map, const Square* squares, Index start, Input way, int most) {
  int run = 0;
  for (Index cell = map.exit(start, way);
       run < most && cell != start && occupant(squares[cell]) == Square::empty;
       cell = map.exit(cell, way)) {
    ++run;
  }
  return run;
}

Input way_of_longest_run(const Map& map, const Square* squares, Index start, int most) {
  return std::max({Input::right, Input::left, Input::up, Input::down}, [&](Input a, Input b) {
    return clear_run(map, squares, start, a, most) < clear_run(map, squares, start, b, most);
  });
}

/// A board on which the starts are chosen one by one. Each takes its cell and the run ahead of it.
class StartChooser {
 public:
  explicit StartChooser(const Rules& rules)
      : game_(std::make_shared<const Map>(normalised(rules)), rules.snakes),
        open_(game_.board.squares(), game_.board.squares() + game_.board.layer_size()),
        longest_run_(std::clamp(game_.room / rules.snakes / 2, 1, safe_run)) {
    for (const Cell own : rules.starts) {
      open_[static_cast<Index>(game_.map->grid.index(own))] = Square::wall;
    }
  }

  [[nodiscard]] bool is_open(Index cell) const { return open_[cell] == Square::empty; }

  /// The best cell that is left for another snake.
  [[nodiscard]] std::optional<Index> best_cell() const {
    const std::vector<int> distances = distances_from_starts();
    const auto merit = [&](Index cell) {
      const int run = run_from(cell, heading_from(cell));
      const Grid& grid = game_.map->grid;
      int clearance = std::min({safe_clearance, (grid.width + 1) / 4, (grid.height + 1) / 4});
      for (const Input way : directions) clearance = std::min(clearance, run_from(cell, way));
      // Heads can meet only on cells of one chessboard colour.
      const bool can_meet = starts_.empty() || colour_of(cell) == colour_of(starts_.front());
      return std::tuple{run > 0, distances[cell] > 0, can_meet, run, clearance, distances[cell]};
    };
    std::optional<Index> best;
    decltype(merit(0)) most;
    for (Index cell = 0; cell < cell_count(); ++cell) {
      if (!is_open(cell)) continue;
      if (const auto own = merit(cell); !best || own > most)
        std::tie(best, most) = std::tie(cell, own);
    }
    return best;
  }

  /// Returns the heading of a snake that starts there.
  Input take(Index cell) {
    const Input heading = heading_from(cell);
    starts_.push_back(cell);
    for (int left = run_from(cell, heading); left >= 0; --left) {
      open_[cell] = Square::wall;
      cell = game_.map->exit(cell, heading);
    }
    return heading;
  }

  /// The floor that no snake could ever reach.
  [[nodiscard]] std::vector<Cell> sealed_cells() const {
    const std::vector<int> distances = distances_from_starts();
    std::vector<Cell> sealed;
    for (Index cell = 0; cell < cell_count(); ++cell) {
      if (distances[cell] < 0 && is_open(cell)) sealed.push_back(game_.map->cell(cell));
    }
    return sealed;
  }

 private:
  [[nodiscard]] Index cell_count() const { return static_cast<Index>(game_.map->exits.size()); }

  [[nodiscard]] int colour_of(int index) const {
    const Cell cell = game_.map->grid.cell(index);
    return (cell.x + cell.y) % 2;
  }

  [[nodiscard]] int run_from(Index start, Input way) const {
    return clear_run(*game_.map, open_.data(), start, way, longest_run_);
  }

  [[nodiscard]] Input heading_from(Index cell) const {
    return way_of_longest_run(*game_.map, open_.data(), cell, longest_run_);
  }

  /// The moves from the nearest start to each cell, or -1 if there is no way.
  [[nodiscard]] std::vector<int> distances_from_starts() const {
    return detail::distances_from(starts_, cell_count(), [&](int cell, auto visit) {
      for (const Index next : game_.map->exits[static_cast<Index>(cell)]) {
        if (game_.board.squares()[next] == Square::empty) visit(next);
      }
    });
  }

  Game game_;
  std::vector<Square> open_;  ///< The game's squares, with walls on what has been taken.
  int longest_run_;
  std::vector<int> starts_;
};

}  // namespace

Input safe_heading(const Game& game, Index cell) {
  return way_of_longest_run(*game.map, game.board.squares(), cell, safe_run);
}

Rules with_safe_starts(Rules rules, std::optional<Cell> wanted) {
  if (!std::exchange(rules.headings, {}).empty()) rules.starts.clear();
  if (check_rules(rules)) return rules;

  const Grid grid{rules.width, rules.height};
  const auto index_of = [&](Cell cell) { return static_cast<Index>(grid.index(cell)); };
  const Cell first =
      wanted.value_or(rules.snakes == 1 ? Cell{grid.width / 2, grid.height / 2} : Cell{-1, -1});
  StartChooser chooser{rules};
  std::vector<Cell> starts = rules.starts;
  if (starts.empty() && grid.contains(first) && chooser.is_open(index_of(first))) starts = {first};
  std::vector<Input> headings;
  while (std::ssize(headings) < rules.snakes) {
    if (headings.size() == starts.size()) {
      const std::optional<Index> best = chooser.best_cell();
      if (!best) return rules;
      starts.push_back(grid.cell(*best));
    }
    headings.push_back(chooser.take(index_of(starts[headings.size()])));
  }
  rules.starts = std::move(starts);
  rules.headings = std::move(headings);
  // Food that fell there would never be eaten, and no other would come.
  for (const Cell cell : chooser.sealed_cells()) rules.walls.push_back(cell);
  return normalised(std::move(rules));
}

}  // namespace souiller::arena::detail
