#include "sdl/solitile/play_table.hpp"

#include <algorithm>
#include <cstddef>

#include "sdl/solitile/art/board_view.hpp"
#include "sdl/solitile/art/celebration.hpp"
#include "sdl/solitile/messages.hpp"
#include "sdl/solitile/pages.hpp"

namespace solitile {

art::BoardExtent PlayTable::extent() const {
  return art::BoardExtent::of(session_.state().layout().positions());
}

tiles::TilePosition PlayTable::position_of(int tile) const {
  return session_.state().layout().positions().at(static_cast<std::size_t>(tile));
}

std::vector<int> PlayTable::tiles_on_board() const {
  std::vector<int> left;
  for (int tile = 0; tile < session_.state().layout().tile_count(); ++tile) {
    if (!session_.state().is_gone(tile)) left.push_back(tile);
  }
  return left;
}

std::optional<int> PlayTable::target() const {
  if (!pointer()) return tiles::free_tile_near(session_.state(), cursor_);
  const auto found = geometry().tile_at(positions_left(session_.state()), *pointer());
  return found ? std::optional{tiles_on_board()[*found]} : std::nullopt;
}

void PlayTable::put_cursor_on(std::optional<int> tile) {
  if (tile) cursor_ = {position_of(*tile).x, position_of(*tile).y};
}

void PlayTable::use_keys() {
  put_cursor_on(target());
  Table::use_keys();
}

void PlayTable::move_cursor(tiles::Arrow arrow, bool far) {
  for (int leaps = far ? 3 : 1; leaps > 0; --leaps) {
    use_keys();
    put_cursor_on(tiles::free_tile_after(session_.state(), cursor_, arrow));
  }
}

std::string PlayTable::click(tiles::Click click) {
  if (click != tiles::Click::both) desk_.board.stuck_at.reset();  // So that it is said again.
  const tiles::Effect effect = session_.click(click, target());
  if (effect == tiles::Effect::show_set) put_cursor_on(session_.shown_set().front());
  return message_after(effect, session_);
}

Meanings PlayTable::meanings() const {
  const auto meaning = [this, tile = target()](tiles::Click click) {
    return meaning_of(session_.effect_of(click, tile), session_);
  };
  Meanings all{meaning(tiles::Click::left), meaning(tiles::Click::right),
               meaning(tiles::Click::both)};
  if (all.left.empty() && session_.state().tiles_left() > 0) {
    all.left = session_.selection().empty() ? "Select a free tile" : "Select its match";
  }
  return all;
}

void PlayTable::draw_tiles(kit::Painter& painter) const {
  const bool show_faces =
      !desk_.away && (desk_.shows_game() || desk_.dialogs.shows(DialogRole::ways_out));
  const tiles::State& state = session_.state();
  const std::optional<int> aimed_at = target();
  const auto look_of = [&](int tile) {
    const auto among = [tile](const std::vector<int>& some) {
      return std::find(some.begin(), some.end(), tile) != some.end();
    };
    if (!state.is_free(tile)) return desk_.settings.dim ? art::Look::dimmed : art::Look::normal;
    if (among(session_.selection())) return art::Look::selected;
    if (among(session_.shown_set())) return art::Look::hinted;
    return tile == aimed_at ? art::Look::hovered : art::Look::normal;
  };
  std::vector<art::ShownTile> shown;
  for (const int tile : tiles_on_board()) {
    shown.push_back({position_of(tile)});
    if (show_faces) shown.back() = {position_of(tile), state.face(tile), look_of(tile)};
  }
  art::draw_board(painter, geometry(), shown);
  if (!pointer() && aimed_at) draw_cursor(painter, geometry().face(position_of(*aimed_at)));
}

std::string PlayTable::title() const {
  const std::size_t selected = session_.selection().size();
  return game_name(session_.game()) + " - " +
         (desk_.board.victory ? "Won" : counted(session_.state().tiles_left(), "tile")) +
         (selected > 0 ? ", " + std::to_string(selected) + " selected" : "");
}

void PlayTable::draw(kit::Painter& painter, const Frame& frame, bool /*right_is_down*/) const {
  const tiles::Game& game = session_.game();
  const tiles::State& state = game.state();
  const std::optional<Board::Victory>& victory = desk_.board.victory;
  if (!victory) draw_tiles(painter);
  if (desk_.celebrates()) {
    art::draw_celebration(painter, frame.table(),
                          std::chrono::duration<double>{victory->age}.count(),
                          game.number().value_or(0));
  }
  if (victory && desk_.shows_game()) draw_victory(painter, frame.table(), victory->result);
  std::string note = game.number() ? board_name(*game.number(), game.plain_shuffle()) : "";
  if (game.assisted()) note += note.empty() ? "With help" : " · with help";
  frame.draw_heading(
      painter, state.layout().name(), note,
      {{"Tiles left", std::to_string(state.tiles_left())},
       {"Moves left", std::to_string(state.moves().size()), state.status() == tiles::Status::stuck},
       {"Time", clock_text(game.elapsed())}});
}

}  // namespace solitile
