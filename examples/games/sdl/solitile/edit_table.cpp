#include "sdl/solitile/edit_table.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

#include "sdl/solitile/art/board_view.hpp"
#include "sdl/solitile/messages.hpp"

namespace solitile {

art::BoardExtent EditTable::extent() const {
  // Roomy, so that the grid stays where it is as tiles come and go.
  const art::BoardExtent used = art::BoardExtent::of(editor_.current().positions);
  return {0, 0, std::max(used.left + used.width, 34), std::max(used.top + used.height, 20),
          std::max(used.levels + 1, 6)};
}

souiller::Cell EditTable::on_grid(souiller::Cell cell) const {
  const art::BoardExtent grid = extent();
  return {std::clamp(cell.x, 0, grid.width - 2), std::clamp(cell.y, 0, grid.height - 2)};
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

void EditTable::begin_drag(tiles::Button button) {
  drag_ = {button, *pointer(), button == tiles::Button::left ? tile_to_add() : std::nullopt};
  if (button == tiles::Button::left && !drag_->first) end_drag();
}

bool EditTable::dragging() const {
  return drag_ &&
         (drag_->changed || length(*pointer() - drag_->reached) > geometry().face({}).width / 2);
}

void EditTable::drag() {
  // A quick pointer leaps, so this follows it in steps that are smaller than any tile.
  const kit::Point from = std::exchange(drag_->reached, *pointer());
  const int steps = 1 + static_cast<int>(4 * length(*pointer() - from) / geometry().face({}).width);
  for (int step = 0; step <= steps; ++step) {
    const kit::Point place = mix(from, *pointer(), 1.0 * step / steps);
    const bool changed = drag_->button == tiles::Button::left ? paint_at(place) : erase_at(place);
    if (changed && std::exchange(drag_->changed, true)) editor_.merge_changes();
  }
}

bool EditTable::paint_at(kit::Point place) {
  const tiles::TilePosition first = *drag_->first;
  const kit::Box face = geometry().face(first);
  const kit::Point offset = place - face.centre();
  const souiller::Cell cell{first.x + 2 * static_cast<int>(std::lround(offset.x / face.width)),
                            first.y + 2 * static_cast<int>(std::lround(offset.y / face.height))};
  if (on_grid(cell) != cell || editor_.landing(cell).level != first.level) return false;
  editor_.add_tile(cell);
  return true;
}

bool EditTable::erase_at(kit::Point place) {
  const std::vector<tiles::TilePosition>& positions = editor_.current().positions;
  const std::optional<std::size_t> seen = geometry().tile_at(positions, place);
  if (seen && !drag_->first) drag_->first = positions[*seen];
  if (!seen || positions[*seen].level != drag_->first->level) return false;
  editor_.delete_tile(static_cast<int>(*seen));
  return true;
}

Meanings EditTable::meanings() const {
  Meanings all{"Add a tile", "Delete a tile"};
  if (const auto added = tile_to_add()) all.left = "Add on level " + std::to_string(added->level);
  if (const auto tile = tile_to_delete()) {
    all.right = "Delete on level " + std::to_string(level_of(*tile));
  }
  return all;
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
  if (added && !right_is_down && !dragging())
    shown.push_back({*added, art::blank_face, art::Look::ghost});
  art::draw_grid(painter, geometry());
  art::draw_board(painter, geometry(), shown, {.gloom = kit::rgb(0xe0d5bd), .level_numbers = true});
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
