#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "souiller/cell.hpp"
#include "souiller/checksum.hpp"
#include "souiller/snake/rules/body.hpp"
#include "souiller/snake/rules/content.hpp"
#include "souiller/snake/rules/detail/game.hpp"
#include "souiller/snake/rules/detail/tick.hpp"
#include "souiller/snake/rules/input.hpp"
#include "souiller/snake/rules/rules.hpp"
#include "souiller/snake/rules/status.hpp"

namespace souiller::snake {

namespace detail {
struct Access;
[[noreturn]] void fail_bad_nth_free(std::int64_t n, int free_count);

inline constexpr std::array<std::array<Input, 3>, 4> moves_by_heading{{
    {Input::up, Input::right, Input::left},
    {Input::up, Input::right, Input::down},
    {Input::right, Input::down, Input::left},
    {Input::up, Input::down, Input::left},
}};
}  // namespace detail

/// All that a player can see of a game. A value: copies share nothing that changes.
class Position {
 public:
  /// The rules, with each wall once and in reading order.
  [[nodiscard]] const Rules& rules() const& { return *game_.rules; }
  [[nodiscard]] Rules rules() const&& { return *game_.rules; }  ///< A temporary gives a copy.

  /// Whether the game goes on, or why it ended.
  [[nodiscard]] Status status() const { return game_.status; }
  /// Whether the game has ended.
  [[nodiscard]] bool over() const { return status() != Status::playing; }
  /// What the last tick did.
  [[nodiscard]] Events events() const { return game_.events; }
  /// The ticks that have been played.
  [[nodiscard]] std::int64_t tick() const { return game_.tick; }
  /// The meals that have been eaten.
  [[nodiscard]] int meals() const { return game_.meals; }
  /// The points for all meals.
  [[nodiscard]] std::int64_t score() const {
    return std::int64_t{meals()} * rules().points_per_meal;
  }

  /// The ticks left for the next meal; 0 without a time limit.
  [[nodiscard]] int time_left() const { return game_.time_left; }

  /// The ticks without a meal for which the tail will still stay.
  [[nodiscard]] int growth_owed() const { return game_.growth_owed; }

  /// The droppings that the tail will leave as soon as it moves.
  [[nodiscard]] int droppings_owed() const { return game_.droppings_owed; }

  /// The meals until one more dropping is owed; 0 if the rules have no droppings.
  [[nodiscard]] int meals_until_dropping() const {
    const int period = rules().meals_per_dropping;
    return period == 0 ? 0 : period - meals() % period;
  }

  /// The snake's first cell.
  [[nodiscard]] Cell head() const { return game_.head.cell(); }
  /// The snake's last cell.
  [[nodiscard]] Cell tail() const { return grid().cell(game_.tail); }
  /// The way that the snake goes if it is not turned.
  [[nodiscard]] Input heading() const { return game_.heading; }
  /// How many cells the snake has now.
  [[nodiscard]] int length() const { return game_.length; }

  /// Head first. A temporary position gives a copy, since a view of it would dangle.
  [[nodiscard]] Body body() const& { return Body{game_}; }
  /// The same cells, from a temporary position.
  [[nodiscard]] std::vector<Cell> body() const&&;

  /// In reading order. This looks at every cell.
  [[nodiscard]] std::vector<Cell> droppings() const;

  /// The food's cell. There is none while the placement has not answered.
  [[nodiscard]] std::optional<Cell> food() const {
    if (game_.food == detail::no_food) return std::nullopt;
    return grid().cell(game_.food);
  }

  /// What a cell holds. Off the board is a wall.
  [[nodiscard]] Content at(Cell cell) const {
    if (!grid().contains(cell)) return Content::wall;
    if (cell == head()) return Content::head;
    if (grid().index(cell) == game_.food) return Content::food;
    return game_.board[cell].content();
  }

  /// Whether a cell is on the board and holds no wall, body or dropping. The food's cell is free.
  [[nodiscard]] bool is_free(Cell cell) const {
    return grid().contains(cell) && game_.board.free_cells().contains(grid().index(cell));
  }

  /// How many cells are free.
  [[nodiscard]] int free_count() const { return game_.board.free_cells().size(); }

  /// The free cells, for a quick flood fill of your own. With i = y * width + x, a cell is bit
  /// i % 64 of word i / 64. The bits past the last cell are 0. It is valid as long as a Body is.
  [[nodiscard]] std::span<const std::uint64_t> free_bits() const& {
    return {game_.board.free_cells().words(),
            static_cast<std::size_t>(grid().cell_count() + 63) / 64};
  }
  /// The same bits, copied from a temporary position.
  [[nodiscard]] std::vector<std::uint64_t> free_bits() const&&;

  /// The n-th free cell in reading order, for n from 0 to `free_count() - 1`, in bounded time.
  [[nodiscard]] Cell nth_free(std::int64_t n) const {
    if (n < 0 || n >= free_count()) [[unlikely]] {
      detail::fail_bad_nth_free(n, free_count());
    }
    return grid().cell(game_.board.free_cells().nth(static_cast<int>(n)));
  }

  /// The cell next to `cell`, wrapping if the rules do; nothing off the board.
  /// The neighbour along `none` is the cell itself.
  [[nodiscard]] std::optional<Cell> neighbour(Cell cell, Input direction) const {
    detail::require_valid(direction);
    if (!grid().contains(cell)) return std::nullopt;
    const Cell next = direction == Input::none ? cell : grid().next(cell, direction);
    if (!grid().contains(next)) return std::nullopt;
    return next;
  }

  /// Whether the snake hits nothing on this input. Turning back counts as going straight on.
  /// In a finished game nothing is safe.
  [[nodiscard]] bool is_safe(Input input) const {
    detail::require_valid(input);
    return status() == Status::playing &&
           detail::collision(game_, game_.board.move(game_.head, steer(heading(), input))) ==
               Status::playing;
  }

  /// Bit i is set if Input i, one of the four directions, `is_safe`.
  [[nodiscard]] unsigned safe_inputs() const {
    unsigned safe = 0;
    for (const Input way : directions)
      safe |= (is_safe(way) ? 1U : 0U) << static_cast<unsigned>(way);
    return safe;
  }

  /// The three inputs that differ, safe or not: every direction but back. None once the game is
  /// over.
  [[nodiscard]] std::span<const Input> moves() const {
    return std::span{detail::moves_by_heading[static_cast<std::size_t>(heading())]}.first(
        over() ? 0 : 3);
  }

  /// A quick hash for a search's table. It is equal for positions that play on alike, whatever
  /// their tick and score, and it ignores a state's plug-ins. It may change between releases.
  [[nodiscard]] std::uint64_t key() const;

  /// The same on every platform, and equal for equal positions.
  [[nodiscard]] std::uint64_t checksum() const;
  /// Adds the position to the checksum of something larger.
  void add_to(Checksum& checksum) const;

  /// About how many bytes a copy takes. A history keeps fewer copies of a large board.
  [[nodiscard]] std::size_t memory_size() const {
    return static_cast<std::size_t>(grid().cell_count());
  }

  friend bool operator==(const Position& a, const Position& b);

 private:
  friend detail::Access;
  explicit Position(detail::Game game) : game_(std::move(game)) {}

  [[nodiscard]] const detail::Grid& grid() const { return game_.board.grid(); }

  detail::Game game_;
};

/// Any position: score, meals and tick at zero, a full timer and nothing owed. `body` is head
/// first, and the heading leads from the neck to the head, or right for a single cell.
/// Raises an Error if the body is broken, or anything is off the board or on something else.
[[nodiscard]] Position arrange(const Rules& rules, const std::vector<Cell>& body,
                               const std::vector<Cell>& droppings = {},
                               std::optional<Cell> food = std::nullopt);

/// The Error that `arrange` would raise, if any.
[[nodiscard]] std::optional<Error> check_arrange(const Rules& rules, const std::vector<Cell>& body,
                                                 const std::vector<Cell>& droppings = {},
                                                 std::optional<Cell> food = std::nullopt);

/// How many free cells are joined to this one, itself included. 0 if it is not free.
[[nodiscard]] int reachable(const Position& position, Cell cell);

namespace detail {

/// The library's own way into positions.
struct Access {
  static Position position(Game game) { return Position{std::move(game)}; }
  static Game& game(Position& position) { return position.game_; }
  static const Game& game(const Position& position) { return position.game_; }
};

}  // namespace detail
}  // namespace souiller::snake

template <>
struct std::hash<souiller::snake::Position> {
  std::size_t operator()(const souiller::snake::Position& position) const noexcept {
    return static_cast<std::size_t>(position.key());
  }
};
