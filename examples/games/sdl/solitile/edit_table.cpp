#include "sdl/solitile/edit_table.hpp"

#include <algorithm>
#include <cstddef>

#include "sdl/solitile/art/board_view.hpp"

namespace solitile {

art::BoardExtent EditTable::extent() const {
  // Roomy, so that the grid stays where it is as tiles come and go.
  const art::BoardExtent used = art::BoardExtent::of(editor_.current().positions);
  return {0, 0, std::max(used.left + used.width, 34), std::max(used.top + used.height, 20),
          std::max(used.levels + 1, 6)};
}

souiller::Cell EditTable::cursor() const {
  const art::BoardExtent grid = extent();
  return {std::clamp(cursor_.x, 0, grid.width - 2), std::clamp(cursor_.y, 0, grid.height - 2)};
}

int EditTable::level_of(int tile) const {
  return editor_.current().positions.at(static_cast<std::size_t>(tile)).level;
}

void EditTable::point_at(kit::Point place) {
  // A pointer that stays still keeps its cell, so that clicks build a straight stack.
  if (pointer() == place) return;
  Table::point_at(place);
  const std::optional<int> seen = tile_to_delete();
  const tiles::TilePosition cell = geometry().cell_at(place, seen ? level_of(*seen) : 0);
  cursor_ = {cell.x, cell.y};
}

void EditTable::move_cursor(tiles::Arrow arrow, bool far) {
  using tiles::Arrow;
  use_keys();
  const int step = (far ? 2 : 1) * (arrow == Arrow::up || arrow == Arrow::left ? -1 : 1);
  cursor_ = cursor();
  (arrow == Arrow::left || arrow == Arrow::right ? cursor_.x : cursor_.y) += step;
}

std::optional<tiles::TilePosition> EditTable::tile_to_add() const {
  const tiles::TilePosition landing = editor_.landing(cursor());
  const art::BoardGeometry board = geometry();
  if (!pointer() || board.ground().contains(*pointer()) ||
      board.face(landing).contains(*pointer())) {
    return landing;
  }
  return std::nullopt;
}

std::optional<int> EditTable::tile_to_delete() const {
  if (!pointer()) return editor_.top_tile(cursor());
  const auto seen = geometry().tile_at(editor_.current().positions, *pointer());
  return seen ? std::optional{static_cast<int>(*seen)} : std::nullopt;
}

std::string EditTable::click(tiles::Click click) {
  if (click == tiles::Click::left && tile_to_add()) editor_.add_tile(cursor());
  if (click != tiles::Click::right) return "";
  const std::optional<int> tile = tile_to_delete();
  if (tile) editor_.delete_tile(*tile);
  return tile ? "" : "There is no tile there to delete.";
}

Meanings EditTable::meanings() const {
  Meanings all{"Add a tile", "Delete a tile"};
  if (const auto added = tile_to_add()) all.left = "Add on level " + std::to_string(added->level);
  if (const auto tile = tile_to_delete()) {
    all.right = "Delete on level " + std::to_string(level_of(*tile));
  }
  return all;
}

void EditTable::draw(kit::Painter& painter, bool deleting) const {
  std::vector<art::ShownTile> shown;
  for (const tiles::TilePosition position : editor_.current().positions)
    shown.push_back({position});
  const std::optional<tiles::TilePosition> added = tile_to_add();
  if (const auto tile = tile_to_delete(); tile && deleting) {
    shown.at(static_cast<std::size_t>(*tile)).look = art::Look::doomed;
  }
  if (added && !deleting) shown.push_back({*added, art::blank_face, art::Look::ghost});
  art::draw_editor_board(painter, geometry(), shown);
  if (!pointer() && !deleting) draw_cursor(painter, geometry().face(*added));
}

}  // namespace solitile
