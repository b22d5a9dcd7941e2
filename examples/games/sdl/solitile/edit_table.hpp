#pragma once

#include <optional>
#include <string>
#include <utility>

#include "sdl/solitile/table.hpp"

namespace solitile {

/// The cursor moves over the half-tile grid, whatever stands on it.
class EditTable final : public Table {
 public:
  explicit EditTable(tiles::Editor& editor) : editor_(editor) {}

  void point_at(kit::Point place) override;
  void move_cursor(tiles::Arrow arrow, bool far) override;
  std::string click(tiles::Click click) override;
  [[nodiscard]] Meanings meanings() const override;
  [[nodiscard]] std::string title() const override;

  /// While the right button is down it marks the tile to delete, and otherwise the one to add.
  void draw(kit::Painter& painter, const Frame& frame, bool right_is_down) const override;

  /// A mouse button has gone down at the pointer. If it moves on by half a tile, that is a drag.
  void begin_drag(tiles::Button button);
  [[nodiscard]] bool dragging() const;

  /// Returns whether there was a drag that changed the layout.
  bool end_drag() { return std::exchange(drag_, std::nullopt).value_or(Drag{}).changed; }

  /// Adds or deletes tiles all the way to the pointer. The whole drag is one change.
  void drag();

 private:
  /// A drag keeps to the level of its first tile, and adds tiles in line with that one.
  struct Drag {
    tiles::Button button;
    kit::Point reached;
    std::optional<tiles::TilePosition> first;
    bool changed = false;
  };

  /// Each returns whether it changed the layout.
  bool paint_at(kit::Point place);
  bool erase_at(kit::Point place);

  [[nodiscard]] art::BoardExtent extent() const override;
  [[nodiscard]] souiller::Cell on_grid(souiller::Cell cell) const;
  [[nodiscard]] souiller::Cell cursor() const { return on_grid(cursor_); }
  [[nodiscard]] int level_of(int tile) const;
  [[nodiscard]] std::optional<tiles::TilePosition> tile_to_add() const;
  [[nodiscard]] std::optional<int> tile_to_delete() const;

  tiles::Editor& editor_;
  souiller::Cell cursor_{16, 8};
  std::optional<Drag> drag_;
};

}  // namespace solitile
