// The data of an arena position.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <vector>

#include "souiller/arena/rules/detail/square.hpp"
#include "souiller/arena/rules/snake.hpp"
#include "souiller/grid/detail/block.hpp"
#include "souiller/grid/detail/grid.hpp"

namespace souiller::arena::detail {

/// A cell's place in reading order. The index after the last cell is a wall that stands for "off
/// the board".
using Index = std::uint16_t;
using Exits = std::array<Index, 4>;

/// What never changes in a game. All its positions share it.
struct Map {
  explicit Map(Rules normal);

  Rules rules;
  Grid grid;
  bool has_extra_steering;  ///< Whether there are portals, or turning back is ignored.

  /// Where each direction leads from each cell. With this table, edges, wrapping and portals cost
  /// a move nothing.
  std::vector<Exits> exits;

  std::uint64_t per_width;  ///< The least whole number above 2^24 / width.

  /// The same as `grid.cell`, but with no division. It is exact while index * width < 2^24.
  [[nodiscard]] Cell cell(Index index) const {
    const auto y = static_cast<int>(index * per_width >> 24);
    return {index - y * grid.width, y};
  }

  [[nodiscard]] Index exit(Index from, Input way) const {
    return exits[from][static_cast<std::size_t>(way)];
  }

  /// Where a snake heads while it has no neck.
  [[nodiscard]] Input start_heading(unsigned snake) const {
    return snake < rules.headings.size() ? rules.headings[snake] : Input::up;
  }

  /// The first direction that leads from one cell to the other, or `none`. Portals may offer two.
  [[nodiscard]] Input way_between(Index from, Index to) const;
};

/// A snake's Events in one byte.
struct PackedEvents {
  std::uint8_t meal : 4;  ///< The kind of food plus 1, or 0.
  bool hurt : 1;
  bool teleported : 1;
  bool dropped : 1;
  bool : 1;
};

/// A Snake as the turn needs it. Its other cells are the chain of links from the tail.
struct Record {
  static constexpr std::uint8_t nobody = 0xff;
  static constexpr Index nowhere = UINT16_MAX;

  Index head = 0;
  Index tail = nowhere;  ///< So it is once the snake is eliminated.
  std::uint16_t length = 0;
  std::uint16_t stack = 0;  ///< How often the tail's cell is repeated.
  std::uint8_t health = max_health;
  Input heading = Input::up;
  PackedEvents events{};
  Status status = Status::alive;
  std::uint8_t culprit = nobody;
  std::uint8_t meals_towards_dropping = 0;
  std::uint16_t droppings_owed = 0;
  std::int64_t points = 0;
  std::int64_t last_turn = 0;  ///< Set when it is eliminated.

  /// The way that it goes when it is steered in one of the four directions. Rules that ignore
  /// turning back make any way to its neck straight on; with portals there may be several.
  [[nodiscard]] Input way_taken(const Map& map, Input way) const {
    const bool is_ignored = map.rules.ignore_turning_back && head != tail &&
                            map.exit(head, way) == map.exit(head, opposite(heading));
    return is_ignored ? heading : way;
  }
};

/// The snakes whose bits are set, as a range of their numbers.
struct SnakeSet {
  unsigned bits;

  [[nodiscard]] SnakeSet begin() const { return *this; }
  [[nodiscard]] static SnakeSet end() { return {0}; }
  unsigned operator*() const { return static_cast<unsigned>(std::countr_zero(bits)); }
  void operator++() { bits &= bits - 1; }
  friend bool operator==(SnakeSet, SnakeSet) = default;
};

/// The snakes and the cells, in one block so that a copy is one `memcpy`. Hazards and the details
/// of food are layers of a byte a cell, which are added only when a game first needs them.
class Board {
 public:
  /// All cells are empty.
  Board(int snakes, int cell_count);

  Board(const Board& other) : block_(other.block_.size()), shape_(other.shape_) { copy(other); }
  Board(Board&&) noexcept = default;
  Board& operator=(Board&&) noexcept = default;
  ~Board() = default;

  Board& operator=(const Board& other) {
    if (this == &other) return *this;
    if (block_.size() != other.block_.size()) [[unlikely]] {
      block_ = detail::Block{other.block_.size()};
    }
    shape_ = other.shape_;
    copy(other);
    return *this;
  }

  [[nodiscard]] unsigned snake_count() const { return shape_.squares / unsigned{sizeof(Record)}; }
  [[nodiscard]] Record* snakes() const { return at<Record>(0); }

  /// The bytes of the squares and of each layer: a multiple of 64. Spare squares are walls.
  [[nodiscard]] std::size_t layer_size() const { return shape_.layer_size; }
  [[nodiscard]] Square* squares() const { return at<Square>(shape_.squares); }

  /// How often each cell is listed as a hazard. Null if none ever was.
  [[nodiscard]] std::uint8_t* hazards() const { return layer(shape_.hazards); }

  /// For each food, its kind plus 16 for each time that it is listed again. Null if all were 0.
  [[nodiscard]] std::uint8_t* food_details() const { return layer(shape_.food_details); }

  // These add the layer if it is missing, which moves the block.
  std::uint8_t* need_hazards() { return need_layer(shape_.hazards); }
  std::uint8_t* need_food_details() { return need_layer(shape_.food_details); }

  /// Adds a blank Record, which moves the block.
  void add_snake();

 private:
  /// Offsets in the block; 0 for a missing layer.
  struct Shape {
    std::uint16_t squares;
    std::uint16_t layer_size;
    std::uint16_t hazards;
    std::uint16_t food_details;
  };

  template <class Item>
  [[nodiscard]] Item* at(std::size_t offset) const {
    return reinterpret_cast<Item*>(block_.data() + offset);
  }
  [[nodiscard]] std::uint8_t* layer(std::size_t offset) const {
    return offset == 0 ? nullptr : at<std::uint8_t>(offset);
  }
  void copy(const Board& other) { std::memcpy(block_.data(), other.block_.data(), block_.size()); }
  std::uint8_t* need_layer(std::uint16_t& offset);

  detail::Block block_;
  Shape shape_;
};

struct Game {
  /// The walls and portals, with no snake alive yet.
  Game(std::shared_ptr<const Map> shared, int snakes);

  std::shared_ptr<const Map> map;
  Board board;
  std::int64_t turn = 0;

  /// The first turn on which royale may change the hazards. It only saves work.
  std::int64_t next_shrink;

  int food_count = 0;  ///< Repeats included.
  unsigned alive = 0;  ///< A bit for each snake.
  int room;            ///< The cells without a wall, a portal or a dropping.

  [[nodiscard]] SnakeSet living() const { return {alive}; }
  [[nodiscard]] bool over() const {
    return (map->rules.solo ? alive : alive & (alive - 1)) == 0 || is_filled();
  }

  /// Whether the rules have `fill_to_win`, and the snakes' lengths add up to all the room.
  [[nodiscard]] bool is_filled() const {
    if (!map->rules.fill_to_win) [[likely]] {
      return false;
    }
    int length = 0;
    for (const unsigned number : living()) length += board.snakes()[number].length;
    return length >= room;
  }

  /// Whether a head that moves here on the next turn meets no wall, dropping or body.
  /// Branch-free, since what lies round a head can't be predicted.
  [[nodiscard]] bool will_be_open(Index cell) const {
    const Square square = board.squares()[cell];
    const Record& owner = board.snakes()[owner_of(square)];
    const int stays = (owner.tail ^ cell) | owner.stack | owner.droppings_owed;
    return (std::min)(static_cast<int>(occupant(square)), stays) == 0;
  }

  /// Whether hunger and hazards take all of a snake's health if its head moves here next.
  [[nodiscard]] bool would_lose_all_health(const Record& snake, Index cell) const {
    const std::int64_t stacked = board.hazards() == nullptr ? 0 : board.hazards()[cell];
    const std::int64_t loss = (map->rules.hunger ? 1 : 0) + stacked * map->rules.hazard_damage;
    return loss >= snake.health && !has_food(board.squares()[cell]);
  }
};

}  // namespace souiller::arena::detail
