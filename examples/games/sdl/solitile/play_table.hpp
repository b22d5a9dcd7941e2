#pragma once

#include <optional>
#include <string>

#include "sdl/solitile/table.hpp"
#include "souiller/tiles/play/session.hpp"

namespace solitile {

/// The cursor leaps from one free tile to another.
class PlayTable final : public Table {
 public:
  explicit PlayTable(tiles::Session& session) : session_(session) {}

  void use_keys() override;
  void move_cursor(tiles::Arrow arrow, bool far) override;
  std::string click(tiles::Click click) override;
  [[nodiscard]] Meanings meanings() const override;

  void draw(kit::Painter& painter, bool dim_blocked_tiles, bool show_faces) const;

  /// The tile that a click would be on.
  [[nodiscard]] std::optional<int> target() const;

 private:
  [[nodiscard]] art::BoardExtent extent() const override;
  [[nodiscard]] tiles::TilePosition position_of(int tile) const;
  [[nodiscard]] std::vector<int> tiles_on_board() const;
  void put_cursor_on(std::optional<int> tile);

  tiles::Session& session_;
  souiller::Cell cursor_{};
};

}  // namespace solitile
