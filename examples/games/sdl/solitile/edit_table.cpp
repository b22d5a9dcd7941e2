#include "sdl/solitile/edit_table.hpp"

#include <algorithm>
#include <cstddef>

#include "sdl/solitile/art/board_view.hpp"
#include "sdl/solitile/messages.hpp"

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

Message EditTable::hint() const {
  return {"Arrows move by half a tile, and with Shift by a whole one.", kit::theme::quiet_text};
}

std::string EditTable::title() const {
  const tiles::Draft& draft = editor_.current();
  return "Editing " + draft.name + " - " + counted(std::ssize(draft.positions), "tile") +
         (editor_.has_unsaved_changes() ? ", not saved" : "");
}

void EditTable::draw(kit::Painter& painter, const Frame& frame, bool right_is_down) const {
  std::vector<art::ShownTile> shown;
  for (const tiles::TilePosition position : editor_.current().positions)
    shown.push_back({position});
  const std::optional<tiles::TilePosition> added = tile_to_add();
  if (const auto tile = tile_to_delete(); tile && right_is_down) {
    shown.at(static_cast<std::size_t>(*tile)).look = art::Look::doomed;
  }
  if (added && !right_is_down) shown.push_back({*added, art::blank_face, art::Look::ghost});
  art::draw_editor_board(painter, geometry(), shown);
  if (!pointer() && !right_is_down) draw_cursor(painter, geometry().face(*added));

  const tiles::Draft& draft = editor_.current();
  const std::string note = std::to_string(editor_.current_index() + 1) + " of " +
                           std::to_string(editor_.size()) +
                           (draft.name == editor_.default_name() ? " · the default" : "") +
                           (editor_.has_unsaved_changes() ? " · not saved" : "");
  frame.draw_heading(painter, draft.name, note,
                     {{"Tiles", std::to_string(draft.positions.size()),
                       std::ssize(draft.positions) != draft.tiles_needed},
                      {"Needed", std::to_string(draft.tiles_needed)}});
}

}  // namespace solitile
