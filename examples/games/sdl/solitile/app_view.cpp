#include "sdl/solitile/app.hpp"
#include "sdl/solitile/art/celebration.hpp"
#include "sdl/solitile/art/table.hpp"
#include "sdl/solitile/messages.hpp"
#include "sdl/solitile/pages.hpp"

namespace solitile {

static_assert(common::back_colour_count == art::ega_colour_count);

Message App::message() const {
  if (!errors_.empty()) return {sentence(errors_.front()), gold};
  if (const Card* const card = dialog_ ? dialog_->focused_card() : nullptr) {
    return {card->name + ": " + card->note, kit::theme::quiet_text};
  }
  if (away_ && playing() && !victory_)
    return {"The clock has stopped until you come back.", kit::theme::quiet_text};
  if (!message_.empty()) return {message_, kit::theme::text};
  if (!editing_ && session_.state().status() == tiles::Status::stuck)
    return {stuck_message(session_.game(), can_reshuffle_), gold};
  const std::optional<std::size_t> command = pointer_ ? command_at(*pointer_) : std::nullopt;
  if (command) return {commands_[*command].help, kit::theme::quiet_text};
  if (!editing_ || dialog_) return {"", kit::theme::quiet_text};
  return {"Arrows move by half a tile, and with Shift by a whole one.", kit::theme::quiet_text};
}

Meanings App::meanings() const {
  if (dialog_) return {"Choose", "Cancel"};
  Meanings all = table().meanings();
  if (const auto command = pointer_ ? command_at(*pointer_) : std::nullopt) {
    all.left = commands_[*command].label;
  }
  return all;
}

std::string App::title() const {
  const std::string start = "Solitile - ";
  if (welcoming_) return start + "Welcome";
  if (dialog_) return start + dialog_->parts().heading;
  if (editing_) {
    const tiles::Draft& draft = editor_.current();
    return start + "Editing " + draft.name + " - " + counted(std::ssize(draft.positions), "tile") +
           (editor_.has_unsaved_changes() ? ", not saved" : "");
  }
  const std::size_t selected = session_.selection().size();
  return start + game_name(session_.game()) + " - " +
         (victory_ ? "Won" : counted(session_.state().tiles_left(), "tile")) +
         (selected > 0 ? ", " + std::to_string(selected) + " selected" : "");
}

void App::draw_heading(kit::Painter& painter) const {
  if (editing_) {
    const tiles::Draft& draft = editor_.current();
    const std::string note = std::to_string(editor_.current_index() + 1) + " of " +
                             std::to_string(editor_.size()) +
                             (draft.name == editor_.default_name() ? " · the default" : "") +
                             (editor_.has_unsaved_changes() ? " · not saved" : "");
    frame_.draw_heading(painter, draft.name, note,
                        {{"Tiles", std::to_string(draft.positions.size()),
                          std::ssize(draft.positions) != draft.tiles_needed},
                         {"Needed", std::to_string(draft.tiles_needed)}});
    return;
  }
  const tiles::Game& game = session_.game();
  const tiles::State& state = game.state();
  frame_.draw_heading(
      painter, state.layout().name(),
      game.number() ? board_name(*game.number(), game.plain_shuffle()) : "",
      {{"Tiles left", std::to_string(state.tiles_left())},
       {"Moves left", std::to_string(state.moves().size()), state.status() == tiles::Status::stuck},
       {"Time", clock_text(game.elapsed())}});
}

void App::draw_table(kit::Painter& painter) const {
  const kit::Box area = frame_.table();
  art::draw_table(painter, area, colour());
  if (editing_) {
    edit_table_.draw(painter, right_is_down_ && !dialog_);
  } else if (victory_) {
    if (moving()) {
      art::draw_celebration(painter, area, std::chrono::duration<double>{victory_->age}.count(),
                            session_.game().number().value_or(0));
    }
    if (!dialog_) draw_victory(painter, area, victory_->result);
  } else {
    play_table_.draw(painter, settings_.dim);
  }
}

void App::draw(kit::Painter& painter) {
  frame_ = Frame{painter.page()};
  play_table_.fit(frame_.table(), painter.pixels_per_unit());
  edit_table_.fit(frame_.table(), painter.pixels_per_unit());
  if (welcoming_) return draw_welcome(painter, colour(), editing_);

  draw_table(painter);
  draw_heading(painter);
  frame_.draw_menu(painter, editing_ ? "Editor" : "Solitile", commands_,
                   pointer_ ? command_at(*pointer_) : std::nullopt);
  frame_.draw_meanings(painter, meanings());
  if (dialog_) {
    // The table keeps its true colour while that is being chosen.
    if (dialog_->parts().next_card_key.empty()) {
      painter.fill(frame_.table(), kit::theme::background.faded(0.55));
    }
    const double side = frame_.table().right();
    painter.fill({side, 0, painter.page().width - side, frame_.box_of(commands_.size()).top},
                 kit::theme::panel.faded(0.6));
    dialog_->place(frame_.table());
    dialog_->draw(painter);
  }
  frame_.draw_message(painter, message());
}

}  // namespace solitile
