#pragma once

#include <vector>

#include "souiller/tiles/rules/state.hpp"
#include "tiles/rules/shape.hpp"

namespace souiller::tiles::detail {

/// The library's own way into its values. It checks nothing.
struct Access {
  static const Shape& shape(const Layout& layout) { return *layout.shape_; }
  static const TileSet& on_board(const State& state) { return state.on_board_; }
  static const TileSet& free(const State& state) { return state.free_; }
  static const auto& faces(const State& state) { return state.faces_; }

  static State state(const Layout& layout, const std::vector<int>& faces, const TileSet& on_board) {
    State state{layout};
    for (std::size_t tile = 0; tile < faces.size(); ++tile) {
      state.faces_[tile] = static_cast<std::uint8_t>(faces[tile]);
    }
    state.on_board_ = on_board;
    state.free_ = shape(layout).free_among(on_board);
    return state;
  }

  static void lift(State& state, int tile) {
    shape(state.layout_).lift(tile, state.on_board_, state.free_);
  }
};

}  // namespace souiller::tiles::detail
