#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "souiller/arena/rules/detail/game.hpp"
#include "souiller/checksum.hpp"

namespace souiller::arena {

/// What a cell holds. A hazard may lie under any of these, and food under a snake.
enum class Content : std::uint8_t { empty, wall, body, head, food, dropping, portal };

/// The enumerator's own name.
[[nodiscard]] std::string_view to_string(Content content);
SOUILLER_DETAIL_PRINT_AS(Content, to_string(value));

/// One piece of food.
struct Food {
  Cell cell;     ///< Where it lies.
  int kind = 0;  ///< Its place in `Rules::food_kinds`.

  friend bool operator==(const Food&, const Food&) = default;
};

namespace detail {
struct Access;
}  // namespace detail

/// All that the players can see of a game. A value: copies share nothing that changes.
/// Snakes have the numbers from 0 to `snake_count() - 1`, and any other number is an Error.
class Position {
 public:
  /// The rules, with each wall once and in reading order.
  [[nodiscard]] const Rules& rules() const& { return game_.map->rules; }
  [[nodiscard]] Rules rules() const&& { return game_.map->rules; }  ///< A temporary gives a copy.

  /// The turns that have been played.
  [[nodiscard]] std::int64_t turn() const { return game_.turn; }

  /// Whether at most one snake is alive, or none in a `solo` game, or the board is full under
  /// `fill_to_win`.
  [[nodiscard]] bool over() const { return game_.over(); }

  /// The longest living snake of a game that is over. There is none after a draw, or when all died.
  [[nodiscard]] std::optional<int> winner() const;

  /// The dead count too, so a snake keeps its number.
  [[nodiscard]] int snake_count() const { return static_cast<int>(game_.board.snake_count()); }
  /// How many snakes live.
  [[nodiscard]] int alive_count() const { return std::popcount(game_.alive); }
  /// The numbers of one snake, dead or alive.
  [[nodiscard]] Snake snake(int snake) const;

  /// Head first, with the tail's repeats. It is empty once the snake is eliminated.
  [[nodiscard]] std::vector<Cell> body(int snake) const;

  /// Bit i is set if the snake survives Input i, one of the four directions, unless a rival's new
  /// head meets it. Such a move finds no edge, wall, dropping or body that will still be there, and
  /// leaves it some health. 0 for a dead snake.
  [[nodiscard]] unsigned safe_inputs(int snake) const;
  /// Whether this is one of its `safe_inputs`. `none` is straight on.
  [[nodiscard]] bool is_safe(int snake, Input input) const;

  /// Every combination of the living snakes' directions. None once the game is over.
  [[nodiscard]] JointMoves moves() const { return JointMoves{over() ? 0 : game_.alive}; }

  /// In reading order, with a stacked cell repeated. This and the next two look at every cell.
  [[nodiscard]] std::vector<Food> food() const;
  /// In reading order, with a stacked cell repeated.
  [[nodiscard]] std::vector<Cell> hazards() const;
  /// In reading order.
  [[nodiscard]] std::vector<Cell> droppings() const;

  /// Off the board is a wall.
  [[nodiscard]] Content at(Cell cell) const;
  /// The number of the snake on a cell, if there is one.
  [[nodiscard]] std::optional<int> snake_at(Cell cell) const;
  /// The kind of food on a cell, if there is any.
  [[nodiscard]] std::optional<int> food_kind_at(Cell cell) const;
  /// How many hazards are stacked on a cell.
  [[nodiscard]] int hazards_at(Cell cell) const;

  /// Where a move from `cell` leads, across a wrapping edge and through portals; nothing off the
  /// board. The neighbour along `none` is the cell itself.
  [[nodiscard]] std::optional<Cell> neighbour(Cell cell, Input direction) const;

  /// Whether food may spawn on a cell: it is empty, and not beside a living head unless the
  /// rules have `fill_to_win`.
  [[nodiscard]] bool is_free(Cell cell) const;

  /// How many cells are free. This and `nth_free` read the whole board, 8 cells at a time.
  [[nodiscard]] int free_count() const;
  /// The n-th free cell in reading order, for n from 0 to `free_count() - 1`.
  [[nodiscard]] Cell nth_free(std::int64_t n) const;
  /// The free cells. With i = y * width + x, a cell is bit i % 64 of word i / 64.
  [[nodiscard]] std::vector<std::uint64_t> free_bits() const;

  /// A quick hash for a search's table. Under the same rules, it is equal for positions that play
  /// on alike. It ignores points, the dead, a state's plug-ins and, except in royale, the turn.
  /// It may change between releases.
  [[nodiscard]] std::uint64_t key() const;

  /// The same on every platform, and equal for equal positions.
  [[nodiscard]] std::uint64_t checksum() const;
  /// Adds the position to the checksum of something larger.
  void add_to(Checksum& checksum) const;

  /// About how many bytes a copy takes. A history keeps fewer copies of a large board.
  [[nodiscard]] std::size_t memory_size() const { return game_.map->exits.size(); }

  friend bool operator==(const Position& a, const Position& b);

 private:
  friend detail::Access;
  explicit Position(detail::Game game) : game_(std::move(game)) {}

  detail::Game game_;
};

namespace detail {

[[noreturn]] void fail_no_snake(int snake, unsigned count);

inline Record& record_of(const Game& game, int snake) {
  if (static_cast<unsigned>(snake) >= game.board.snake_count()) [[unlikely]] {
    fail_no_snake(snake, game.board.snake_count());
  }
  return game.board.snakes()[snake];
}

/// The ways that are safe, of those that are `open`: that lead to a cell which will be open.
unsigned safe_among(const Game& game, const Record& snake, unsigned open);

/// The library's own way into positions.
struct Access {
  static Position position(Game game) { return Position{std::move(game)}; }
  static Game& game(Position& position) { return position.game_; }
  static const Game& game(const Position& position) { return position.game_; }
};

}  // namespace detail

// Inline, so that whatever the caller does not read costs nothing.
SOUILLER_DETAIL_INLINE Snake Position::snake(int snake) const {
  const detail::Record& record = detail::record_of(game_, snake);
  Snake shown{record.status, record.health, record.length, record.points};
  if (shown.alive()) {
    shown.head = game_.map->cell(record.head);
    shown.tail = game_.map->cell(record.tail);
    shown.heading = record.heading;
    shown.meals_towards_dropping = record.meals_towards_dropping;
    shown.droppings_owed = record.droppings_owed;
  } else {
    if (record.culprit != detail::Record::nobody) shown.eliminated_by = record.culprit;
    shown.eliminated_on_turn = record.last_turn;
    if (record.last_turn != turn()) return shown;
  }
  const detail::PackedEvents last = record.events;
  shown.events = {last.meal == 0 ? std::nullopt : std::optional<int>{last.meal - 1}, last.hurt,
                  last.teleported, last.dropped, !shown.alive()};
  return shown;
}

SOUILLER_DETAIL_INLINE unsigned Position::safe_inputs(int snake) const {
  const detail::Record& record = detail::record_of(game_, snake);
  if (record.status != Status::alive) return 0;
  const detail::Exits& exits = game_.map->exits[record.head];
  const auto bit = [&](std::size_t way) {
    return static_cast<unsigned>(game_.will_be_open(exits[way])) << way;
  };
  const unsigned open = bit(0) | bit(1) | bit(2) | bit(3);

  // Most snakes are in no other danger. No stack beside the head is higher than all four ORed.
  bool is_plain = record.health > 1 && record.length > 1 && !rules().ignore_turning_back;
  if (const std::uint8_t* const hazards = game_.board.hazards()) {
    const std::int64_t highest =
        hazards[exits[0]] | hazards[exits[1]] | hazards[exits[2]] | hazards[exits[3]];
    is_plain = is_plain && highest * rules().hazard_damage + 1 < record.health;
  }
  return is_plain ? open : detail::safe_among(game_, record, open);
}

}  // namespace souiller::arena

template <>
struct std::hash<souiller::arena::Position> {
  std::size_t operator()(const souiller::arena::Position& position) const noexcept {
    return static_cast<std::size_t>(position.key());
  }
};
