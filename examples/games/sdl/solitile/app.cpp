#include "sdl/solitile/app.hpp"

#include <utility>

#include "sdl/solitile/art/table.hpp"
#include "sdl/solitile/menus.hpp"
#include "sdl/solitile/messages.hpp"
#include "sdl/solitile/pages.hpp"

namespace solitile {
namespace {

using kit::Action;
using kit::Key;
using tiles::Button;
using tiles::Click;

static_assert(common::back_colour_count == art::ega_colour_count);

bool is_mouse_button(Key key) { return key == Key::left_button || key == Key::right_button; }

std::optional<Button> button_of(Key key) {
  if (key == Key::left_button || key == Key::enter || key == Key::home) return Button::left;
  if (key == Key::right_button || key == Key::space || key == Key::page_up) return Button::right;
  return std::nullopt;
}

std::optional<tiles::Arrow> arrow_of(Key key) {
  if (key == Key::up) return tiles::Arrow::up;
  if (key == Key::right) return tiles::Arrow::right;
  if (key == Key::down) return tiles::Arrow::down;
  if (key == Key::left) return tiles::Arrow::left;
  return std::nullopt;
}

}  // namespace

App::App(const common::TileOptions& options, common::TileProfile& profile)
    : desk_(options, profile) {
  refresh();
}

void App::handle(const kit::Event& event) {
  const bool of_a_key = event.action == Action::press || event.action == Action::release;
  if (event.action == Action::point || (of_a_key && is_mouse_button(event.key)))
    table_->point_at(event.place);
  const bool ends_drag =
      of_a_key || event.action == Action::interrupt || event.action == Action::drop;
  if (ends_drag && edit_.end_drag()) refresh();
  if (event.action == Action::resume || event.action == Action::press) desk_.away = false;
  if (event.action == Action::interrupt) {
    desk_.away = true;
    buttons_ = {};
    right_is_down_ = false;
  } else if (event.action == Action::drop) {
    desk_.shows_help = false;
    desk_.dialogs.close_all();
    act([&] { desk_.open_file(common::load_tile_file(event.text)); });
  } else if (desk_.shows_help) {
    // A button's release then finds no press, and so does nothing.
    desk_.shows_help = event.action != Action::press || event.repeat;
  } else if (of_a_key && is_mouse_button(event.key)) {
    handle_mouse_button(event);
  } else if (Dialog* const dialog = desk_.dialogs.top()) {
    const std::optional<Response> response = dialog->handle(event);
    answer(response);
    if (response && desk_.dialogs.top() != nullptr && event.writes)
      desk_.dialogs.top()->skip_text_of_this_key();
  } else if (const Command* const command = command_of(event)) {
    act(command->run);
  } else if (of_a_key) {
    handle_key(event);
  } else if (event.action == Action::point && edit_.dragging()) {
    attempt([this] { edit_.drag(); });  // That forgets the button, so its release is no click.
  }
}

std::optional<Click> App::click_of(const kit::Event& event) {
  const std::optional<Button> button = button_of(event.key);
  if (!button || event.repeat) return std::nullopt;
  const bool down = event.action == Action::press;
  if (button == Button::right) right_is_down_ = down;
  if (!down) return buttons_.release(*button);
  buttons_.press(*button);
  return std::nullopt;
}

const Command* App::command_of(const kit::Event& event) const {
  const std::string key = key_name(event);
  if (event.action != Action::press || key.empty()) return nullptr;
  for (const Command& command : commands_) {
    if (event.repeat && command.shortcut.empty()) continue;
    if (key == command.key || key == command.shortcut) return &command;
  }
  return nullptr;
}

std::optional<std::size_t> App::pointed_command() const {
  if (!table_->pointer() || table_->pointer() == answered_at_ || desk_.dialogs.top() != nullptr)
    return std::nullopt;
  for (std::size_t index = 0; index < menu().size(); ++index) {
    if (frame_.box_of(index).contains(*table_->pointer())) return index;
  }
  return std::nullopt;
}

void App::handle_mouse_button(const kit::Event& event) {
  const std::optional<Click> click = click_of(event);
  if (event.action == Action::press && desk_.editing && desk_.dialogs.top() == nullptr &&
      frame_.table().contains(event.place))
    edit_.begin_drag(*button_of(event.key));
  if (!click) return;
  if (const std::optional<std::size_t> command = pointed_command();
      command && click == Click::left) {
    act(commands_[*command].run);
  } else if (Dialog* const dialog = desk_.dialogs.top()) {
    answered_at_ = event.place;
    answer(click == Click::left ? dialog->click(event.place) : Response{});
  } else {
    click_table(*click);
  }
}

void App::handle_key(const kit::Event& event) {
  const bool down = event.action == Action::press;
  const std::optional<tiles::Arrow> arrow = arrow_of(event.key);
  if (down && (arrow || button_of(event.key))) {
    arrow ? table_->move_cursor(*arrow, event.shift) : table_->use_keys();
  }
  if (const std::optional<Click> click = click_of(event)) click_table(*click);
  if (down && event.key == Key::escape && !event.repeat) click_table(Click::both);
}

void App::click_table(Click click) {
  const int tiles_before = desk_.board.session.state().tiles_left();
  act([&] {
    desk_.message = table_->click(click);
    desk_.sound = desk_.board.session.state().tiles_left() < tiles_before ? common::Sound::gain
                                                                          : common::Sound::tick;
  });
}

void App::answer(const std::optional<Response>& response) {
  if (response) act([&] { desk_.dialogs.answer(*response); });
}

void App::act(const std::function<void()>& action) {
  attempt(action);
  refresh();
}

void App::attempt(const std::function<void()>& action) {
  desk_.adviser.cancel();  // Its answer would be for another board.
  buttons_ = {};
  right_is_down_ = false;
  desk_.message.clear();
  if (!desk_.errors.empty()) desk_.errors.pop_front();
  try {
    action();
  } catch (const souiller::Error& error) {
    desk_.errors.push_front(souiller::plain_text(error.what(), 1000));
  }
}

void App::refresh() {
  Table* const next = desk_.editing ? static_cast<Table*>(&edit_) : &play_;
  if (next != table_) table_->pointer() ? next->point_at(*table_->pointer()) : next->use_keys();
  table_ = next;
  desk_.board.session.set_two_clicks(desk_.settings.two_clicks);
  desk_.note_result();
  notice_no_moves(desk_);
  if (Dialog* const dialog = desk_.dialogs.top()) dialog->place(frame_);
  commands_ = desk_.editing ? edit_menu(desk_) : play_menu(desk_);
  commands_.insert(commands_.begin() + function_keys,
                   {"Tab", shows_more_ ? "Less" : "More",
                    "Show or hide the other entries. Their keys always work.",
                    [this] { shows_more_ = !shows_more_; }});
  desk_.profile.save_settings(desk_.settings);
  desk_.autosave();
  for (std::string& trouble : desk_.profile.take_messages())
    desk_.errors.push_back(std::move(trouble));
}

std::optional<std::chrono::milliseconds> App::timeout() const {
  using namespace std::chrono_literals;
  if (!desk_.shows_game() || desk_.board.victory) return std::nullopt;
  if (desk_.adviser.thinking()) return 5ms;
  if (desk_.away) return std::nullopt;
  return 1s - desk_.board.session.game().elapsed() % 1s;
}

void App::elapse(std::chrono::nanoseconds elapsed) {
  if (!desk_.shows_game()) return;
  if (!desk_.away) desk_.board.session.elapse(elapsed);
  if (desk_.board.victory) desk_.board.victory->age += elapsed;
  if (desk_.adviser.poll()) refresh();
  if (unsaved_time_ += elapsed; unsaved_time_ >= common::Autosave::interval) {
    unsaved_time_ = {};
    desk_.autosave();
  }
}

bool App::agree_to_close() {
  if (desk_.dialogs.shows(DialogRole::last_chance)) return true;
  desk_.adviser.cancel();
  if (desk_.dialogs.shows(DialogRole::leaving)) {
    desk_.dialogs.answer([this](auto&) { finish(desk_); });
  } else {
    offer_to_exit(desk_);
  }
  return desk_.finished;
}

std::vector<std::string> App::close() {
  desk_.adviser.cancel();
  desk_.autosave();
  return desk_.profile.close({desk_.errors.begin(), desk_.errors.end()});
}

Message App::message() const {
  const Dialog* const dialog = desk_.dialogs.top();
  if (!desk_.errors.empty()) return {sentence(desk_.errors.front()), kit::theme::gold};
  if (desk_.away && desk_.shows_game() && !desk_.board.victory)
    return {"The clock has stopped until you come back.", kit::theme::quiet_text};
  if (!desk_.message.empty()) return {desk_.message, kit::theme::text};
  if (const Card* const card = dialog != nullptr ? dialog->focused_card() : nullptr) {
    return {card->name + ": " + card->note, kit::theme::quiet_text};
  }
  if (const std::optional<std::size_t> command = pointed_command())
    return {commands_[*command].help, kit::theme::quiet_text};
  if (dialog != nullptr) return {};
  if (desk_.editing) {
    return {"Drag to add or delete many. Arrows move by half a tile, or with Shift a whole one.",
            kit::theme::quiet_text};
  }
  return {desk_.board.stuck_at ? "No moves are left. A click shows the ways out." : "",
          kit::theme::gold};
}

Meanings App::meanings() const {
  Meanings all = desk_.dialogs.top() != nullptr ? Meanings{"Choose", "Cancel"} : table().meanings();
  if (const std::optional<std::size_t> command = pointed_command())
    all.left = commands_[*command].label;
  return all;
}

int App::colour() const {
  return desk_.dialogs.shows(DialogRole::colours)
             ? static_cast<int>(desk_.dialogs.top()->parts().card)
             : desk_.settings.colour;
}

std::string App::title() const {
  if (desk_.shows_help) return "Solitile - Welcome";
  return "Solitile - " +
         (desk_.dialogs.top() != nullptr ? desk_.dialogs.top()->parts().heading : table_->title());
}

kit::Bitmap App::icon() const { return art::tile_bitmap({56, 56, 8}, 0); }

void App::draw(kit::Painter& painter) {
  frame_ = Frame{painter.page()};
  play_.fit(frame_.table(), painter.pixels_per_unit());
  edit_.fit(frame_.table(), painter.pixels_per_unit());
  if (desk_.shows_help) return draw_welcome(painter, colour(), desk_.editing);

  art::draw_table(painter, frame_.table(), colour());
  table_->draw(painter, frame_, right_is_down_ && desk_.dialogs.top() == nullptr);
  frame_.draw_menu(painter, desk_.editing ? "Editor" : "Solitile", menu(), pointed_command());
  frame_.draw_meanings(painter, meanings());
  if (Dialog* const dialog = desk_.dialogs.top()) {
    const bool beside_table = desk_.dialogs.shows(DialogRole::ways_out);
    if (!beside_table && !desk_.dialogs.shows(DialogRole::colours))
      painter.fill(frame_.table(), kit::theme::background.faded(0.55));
    painter.fill(frame_.menu(), kit::theme::panel.faded(beside_table ? 1 : 0.6));
    dialog->place(frame_);
    dialog->draw(painter);
  }
  frame_.draw_message(painter, message());
}

}  // namespace solitile
