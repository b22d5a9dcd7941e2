#pragma once

#include <optional>
#include <string>

#include "sdl/solitile/table.hpp"

namespace solitile {

/// The cursor moves over the half-tile grid, whatever stands on it.
class EditTable final : public Table {
 public:
  explicit EditTable(tiles::Editor& editor) : editor_(editor) {}

  void point_at(kit::Point place) override;
  void use_keys() override { drop_pointer(); }
  void move_cursor(tiles::Arrow arrow, bool far) override;
  std::string click(tiles::Click click) override;
  [[nodiscard]] Meanings meanings() const override;
  [[nodiscard]] std::string title() const override;
  [[nodiscard]] Message hint() const override;

  /// While the right button is down it marks the tile to delete, and otherwise the one to add.
  void draw(kit::Painter& painter, const Frame& frame, bool right_is_down) const override;

 private:
  [[nodiscard]] art::BoardExtent extent() const override;
  [[nodiscard]] souiller::Cell cursor() const;
  [[nodiscard]] int level_of(int tile) const;
  [[nodiscard]] std::optional<tiles::TilePosition> tile_to_add() const;
  [[nodiscard]] std::optional<int> tile_to_delete() const;

  tiles::Editor& editor_;
  souiller::Cell cursor_{16, 8};
};

}  // namespace solitile
