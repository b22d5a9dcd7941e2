#pragma once

#include <optional>
#include <string>

#include "sdl/solitile/table.hpp"

namespace solitile {

/// The cursor leaps from one free tile to another.
class PlayTable final : public Table {
 public:
  explicit PlayTable(Desk& desk) : desk_(desk) {}

  void use_keys() override;
  void move_cursor(tiles::Arrow arrow, bool far) override;
  std::string click(tiles::Click click) override;
  [[nodiscard]] Meanings meanings() const override;
  [[nodiscard]] std::string title() const override;
  void draw(kit::Painter& painter, const Frame& frame, bool right_is_down) const override;

 private:
  /// The tile that a click would be on.
  [[nodiscard]] std::optional<int> target() const;
  [[nodiscard]] art::BoardExtent extent() const override;
  [[nodiscard]] tiles::TilePosition position_of(int tile) const;
  [[nodiscard]] std::vector<int> tiles_on_board() const;
  void put_cursor_on(std::optional<int> tile);
  void draw_tiles(kit::Painter& painter) const;

  Desk& desk_;
  tiles::Session& session_ = desk_.board.session;
  souiller::Cell cursor_{};
};

}  // namespace solitile
