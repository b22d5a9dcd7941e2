#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "souiller/checksum.hpp"
#include "souiller/detail/print.hpp"
#include "souiller/engine/move_text.hpp"
#include "souiller/error.hpp"
#include "souiller/tiles/rules/detail/tile_set.hpp"
#include "souiller/tiles/rules/layout.hpp"

namespace souiller::tiles {

/// Faces are numbered from 0 to `max_faces - 1`. A deal of 144 tiles has the first 36.
inline constexpr int max_faces = max_tiles / 2;

/// A stuck game has tiles but no move.
enum class Status : std::uint8_t { playing, won, stuck };

/// The enumerator's own name.
[[nodiscard]] std::string_view to_string(Status status);
SOUILLER_DETAIL_PRINT_AS(Status, to_string(value));

/// Two tile numbers. `step` takes them in either order.
struct Move {
  int first = 0;   ///< One tile.
  int second = 0;  ///< The other tile.

  friend constexpr bool operator==(Move, Move) = default;
};

SOUILLER_DETAIL_PRINT_AS(Move, std::to_string(value.first) + '+' + std::to_string(value.second));

/// A layout, the face of each tile, and which tiles are gone. `deal` and `arrange` make one.
/// A tile number that the layout does not have is an Error.
class State {
 public:
  using Move = tiles::Move;  ///< What `advance` takes, for the engine.

  /// One pair of tiles, side by side.
  State();

  /// Where the tiles lie.
  [[nodiscard]] const Layout& layout() const& { return layout_; }
  [[nodiscard]] Layout layout() const&& { return layout_; }  ///< A temporary gives a copy.

  /// By tile number. A tile that is gone keeps its face.
  [[nodiscard]] std::vector<int> faces() const;
  /// One tile's face.
  [[nodiscard]] int face(int tile) const;

  /// Whether the tile has been removed.
  [[nodiscard]] bool is_gone(int tile) const;

  /// Whether it is on the board, with no tile above it and its whole left or right side clear.
  [[nodiscard]] bool is_free(int tile) const;

  /// The tiles that are free, in rising order.
  [[nodiscard]] std::vector<int> free_tiles() const { return free_.list(); }
  /// The tiles that have been removed, in rising order.
  [[nodiscard]] std::vector<int> gone_tiles() const;

  /// How many tiles are on the board.
  [[nodiscard]] int tiles_left() const { return on_board_.size(); }

  /// Every legal move, once, with its lower tile first; in rising order.
  [[nodiscard]] std::vector<Move> moves() const;

  /// Whether there is a move, and if not, whether the game is won.
  [[nodiscard]] Status status() const;
  /// Whether there is no move.
  [[nodiscard]] bool over() const { return status() != Status::playing; }

  /// A quick hash for a search's table. It covers the layout's shape and the tiles that are left,
  /// and it may change between releases.
  [[nodiscard]] std::uint64_t key() const;

  /// The same on every platform.
  [[nodiscard]] std::uint64_t checksum() const;
  /// Adds the state to the checksum of something larger.
  void add_to(Checksum& checksum) const;

  friend bool operator==(const State&, const State&) = default;

 private:
  friend detail::Access;

  explicit State(const Layout& layout) : layout_(layout) {}

  Layout layout_;
  std::array<std::uint8_t, max_tiles> faces_{};
  detail::TileSet on_board_;
  detail::TileSet free_;
};

/// Why `arrange` would refuse these, if it would.
[[nodiscard]] std::optional<Error> check_faces(const Layout& layout, const std::vector<int>& faces,
                                               const std::vector<int>& gone_tiles = {});

/// Any position. `faces` has one for each tile, and each face is on two tiles or four, of which an
/// even number are gone.
[[nodiscard]] State arrange(const Layout& layout, const std::vector<int>& faces,
                            const std::vector<int>& gone_tiles = {});

}  // namespace souiller::tiles

/// A move is written as its two numbers.
template <>
struct souiller::engine::MoveText<souiller::tiles::Move> {
  /// Such as "4 17".
  static std::string write(tiles::Move move);
  /// Nothing if the text is not two numbers.
  static std::optional<tiles::Move> read(std::string_view text);
};

template <>
struct std::hash<souiller::tiles::State> {
  std::size_t operator()(const souiller::tiles::State& state) const noexcept {
    return static_cast<std::size_t>(state.key());
  }
};

template <>
struct std::hash<souiller::tiles::Move> {
  std::size_t operator()(souiller::tiles::Move move) const noexcept {
    return static_cast<std::size_t>(move.first) * souiller::tiles::max_tiles +
           static_cast<std::size_t>(move.second);
  }
};
