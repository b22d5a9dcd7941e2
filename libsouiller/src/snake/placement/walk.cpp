// A walk grows by bulges: a step between two cells becomes a U-turn through the two beside them.
#include "snake/placement/walk.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "grid/cells.hpp"
#include "souiller/random/draw.hpp"
#include "souiller/snake/placement/detail/quality.hpp"

namespace souiller::snake::detail {
namespace {

/// The rows or the columns, in pairs. On an odd side, a random one stands alone.
class Pairs {
 public:
  Pairs(int side, Pcg32& rng)
      : side_(side), alone_(side % 2 == 0 ? side : 2 * uniform_below(rng, side / 2 + 1)) {}

  /// Past the board on an even side.
  [[nodiscard]] int alone() const { return alone_; }

  [[nodiscard]] bool begins_pair(int line) const {
    return line != alone_ && (line % 2 == 0) == (line < alone_);
  }

  [[nodiscard]] int random_first(Pcg32& rng) const {
    const int line = 2 * uniform_below(rng, side_ / 2);
    return line < alone_ ? line : line + 1;
  }

 private:
  int side_;
  int alone_;
};

class Walk {
 public:
  Walk(const Board& board, Pcg32& rng)
      : board_(board),
        rng_(rng),
        columns_(board.grid().width, rng),
        rows_(board.grid().height, rng),
        ways_(static_cast<std::size_t>(board.grid().cell_count())) {}

  /// Grows a loop from a square of two by two. It leaves out at most the cell whose row and column
  /// both stand alone, and is cut so as to end there.
  std::vector<Cell> over_open_board() {
    Cell cell{columns_.random_first(rng_), rows_.random_first(rng_)};
    for (const Input way : {Input::right, Input::down, Input::left, Input::up}) {
      lay(cell, way);
      cell = Grid::beside(cell, way);
    }
    grow(/*in_pairs=*/true);

    const Cell left_out{columns_.alone(), rows_.alone()};
    const bool is_odd = grid().contains(left_out);
    const Input towards_it = left_out.x > 0 ? Input::right : Input::left;
    const Cell last = is_odd ? Grid::beside(left_out, opposite(towards_it))
                             : grid().cell(uniform_below(rng_, grid().cell_count()));
    const Cell first = Grid::beside(last, *way_at(last));
    way_at(last) = is_odd ? towards_it : Input::none;
    if (is_odd) way_at(left_out) = Input::none;
    return cells_from(first);
  }

  /// Grows the shortest path to `last` from the farthest cell, so that it passes narrow doors.
  std::vector<Cell> through_maze(Cell last) {
    const std::vector<int> moves = moves_from(board_, last);
    const auto farthest = std::max_element(moves.begin(), moves.end());
    const Cell first = grid().cell(static_cast<int>(farthest - moves.begin()));
    Cell cell = first;
    for (int left = *farthest; left > 0; --left) {
      const Input way = *std::find_if(directions.begin(), directions.end(), [&](Input each) {
        const Cell next = grid().next(cell, each);
        return grid().contains(next) && moves[index(next)] == left - 1;
      });
      lay(cell, way);
      cell = grid().next(cell, way);
    }
    way_at(last) = Input::none;
    grow(/*in_pairs=*/true);
    waiting_ = cells_from(first);
    waiting_.pop_back();
    grow(/*in_pairs=*/false);
    return cells_from(first);
  }

 private:
  [[nodiscard]] const Grid& grid() const { return board_.grid(); }
  [[nodiscard]] std::size_t index(Cell cell) const {
    return static_cast<std::size_t>(grid().index(cell));
  }
  std::optional<Input>& way_at(Cell cell) { return ways_[index(cell)]; }

  void lay(Cell from, Input way) {
    way_at(from) = way;
    waiting_.push_back(from);
  }

  /// Whether a step stays within a pair of rows or columns.
  [[nodiscard]] bool is_paired(Cell from, Input way) const {
    const Cell to = Grid::beside(from, way);
    return from.y == to.y ? columns_.begins_pair(std::min(from.x, to.x))
                          : rows_.begins_pair(std::min(from.y, to.y));
  }

  /// Pushes the step from this cell out to one side, if there is room.
  bool bulge(Cell from, Input side) {
    const Input way = *way_at(from);
    const Cell near = Grid::beside(from, side);
    const Cell far = Grid::beside(near, way);
    for (const Cell cell : {near, far}) {
      if (!grid().contains(cell) || way_at(cell) || board_[cell].content() == Content::wall) {
        return false;
      }
    }
    lay(from, side);
    lay(near, way);
    lay(far, opposite(side));
    return true;
  }

  /// Pushes out random steps, each for a few cells, until none can move. A push never stops inside
  /// a pair. So if only the steps `in_pairs` are pushed, whole squares fill, with no gaps between.
  void grow(bool in_pairs) {
    while (!waiting_.empty()) {
      // It is one of the latest, since those are still in the cache.
      const std::size_t age = uniform_below(rng_, std::min<std::size_t>(waiting_.size(), 512));
      std::swap(waiting_[waiting_.size() - 1 - age], waiting_.back());
      Cell from = waiting_.back();
      waiting_.pop_back();
      const Input way = *way_at(from);
      if (in_pairs && !is_paired(from, way)) continue;
      Input side = directions[(static_cast<std::size_t>(way) + 1) % directions.size()];
      if (!bulge(from, side) && !bulge(from, side = opposite(side))) continue;
      do {
        from = Grid::beside(from, side);
      } while ((is_paired(from, side) || uniform_below(rng_, 3) != 0) && bulge(from, side));
    }
  }

  std::vector<Cell> cells_from(Cell first) {
    std::vector<Cell> cells{first};
    while (way_at(cells.back()) != Input::none) {
      cells.push_back(grid().next(cells.back(), *way_at(cells.back())));
    }
    return cells;
  }

  const Board& board_;
  Pcg32& rng_;
  Pairs columns_;
  Pairs rows_;
  std::vector<std::optional<Input>> ways_;  ///< Nothing off the walk, and `none` at its end.
  std::vector<Cell> waiting_;               ///< The cells whose steps are yet to be pushed.
};

}  // namespace

std::vector<Cell> winding_walk(const Board& board, Cell start, Pcg32& rng) {
  Walk walk{board, rng};
  if (board.free_cells().size() == board.grid().cell_count()) return walk.over_open_board();
  const std::vector<int> moves = moves_from(board, start);
  int last = 0;
  do {
    last = board.free_cells().nth(uniform_below(rng, board.free_cells().size()));
  } while (moves[static_cast<std::size_t>(last)] < 0);
  return walk.through_maze(board.grid().cell(last));
}

void shorten(std::vector<Cell>& walk, int length, Pcg32& rng) {
  const Grid plane;
  auto spare = std::ssize(walk) - length;
  for (bool has_u_turn = true; has_u_turn && spare >= 2;) {
    has_u_turn = false;
    // A pass cuts off only some, so that the cuts are spread over the whole walk.
    const auto chances = spare;
    std::size_t kept = 0;
    for (const Cell cell : walk) {
      if (spare >= 2 && kept >= 3 && moves_between(plane, walk[kept - 3], cell) == 1) {
        has_u_turn = true;
        if (uniform_below(rng, std::ssize(walk)) < chances + std::ssize(walk) / 16) {
          kept -= 2;
          spare -= 2;
        }
      }
      walk[kept++] = cell;
    }
    walk.resize(kept);
  }
}

}  // namespace souiller::snake::detail
