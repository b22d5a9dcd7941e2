#include "sdl/solitile/app.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include "sdl/solitile/messages.hpp"

namespace solitile {
namespace {

using kit::Action;
using kit::Key;
using tiles::Button;
using tiles::Click;

constexpr const char* exit_heading = "Save Changes Before Leaving?";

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
    : profile_(profile),
      solvable_(options.solvable),
      editor_(options.layouts),
      session_(deal({editor_.current().name, editor_.current().positions}, options.board)) {
  if (options.file) open_file(*options.file, options.board);
  if (profile_.unfinished_game()) message_ = "F6 has your last unfinished game.";
  catch_up();
}

const Table& App::table() const {
  return editing_ ? static_cast<const Table&>(edit_table_) : play_table_;
}

Table& App::active_table() { return editing_ ? static_cast<Table&>(edit_table_) : play_table_; }

void App::handle(const kit::Event& event) {
  const bool of_a_key = event.action == Action::press || event.action == Action::release;
  if (event.action == Action::point || (of_a_key && is_mouse_button(event.key))) {
    pointer_ = event.place;
    active_table().point_at(event.place);
  }
  if (event.action == Action::resume || event.action == Action::press) away_ = false;
  if (event.action == Action::interrupt) {
    away_ = true;
    forget_buttons();
  } else if (event.action == Action::drop) {
    welcoming_ = false;
    dialog_.reset();
    act([&] { open_file(common::load_tile_file(event.text)); });
  } else if (welcoming_) {
    // A button's release then finds no press, and so does nothing.
    welcoming_ = event.action != Action::press || event.repeat;
  } else if (of_a_key && is_mouse_button(event.key)) {
    handle_mouse_button(event);
  } else if (dialog_) {
    const std::optional<Response> response = dialog_->handle(event);
    answer(response);
    if (response && dialog_ && event.writes) dialog_->skip_text_of_this_key();
  } else if (of_a_key) {
    handle_key(event);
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

void App::forget_buttons() {
  buttons_ = {};
  right_is_down_ = false;
}

void App::handle_mouse_button(const kit::Event& event) {
  const std::optional<Click> click = click_of(event);
  if (!click) return;
  const std::optional<std::size_t> command = command_at(event.place);
  if (dialog_) {
    answer(click == Click::left ? dialog_->click(event.place) : Response{});
  } else if (command && click == Click::left) {
    act(commands_[*command].run);
  } else {
    click_table(*click);
  }
}

void App::handle_key(const kit::Event& event) {
  if (button_of(event.key) && event.action == Action::press) {
    pointer_.reset();
    active_table().use_keys();
  }
  if (const std::optional<Click> click = click_of(event)) click_table(*click);
  if (event.action != Action::press) return;

  if (const std::optional<tiles::Arrow> arrow = arrow_of(event.key)) {
    pointer_.reset();
    active_table().move_cursor(*arrow, event.shift);
  }
  if (event.key == Key::escape && !event.repeat) click_table(Click::both);
  const auto command = std::find_if(commands_.begin(), commands_.end(),
                                    [&](const Command& one) { return one.key == key_name(event); });
  if (command != commands_.end() && (command->repeats || !event.repeat)) act(command->run);
}

std::optional<std::size_t> App::command_at(kit::Point place) const {
  for (std::size_t index = 0; index < commands_.size() && !dialog_; ++index) {
    if (frame_.box_of(index).contains(place)) return index;
  }
  return std::nullopt;
}

void App::click_table(Click click) {
  act([&] { message_ = active_table().click(click); });
}

void App::answer(const std::optional<Response>& response) {
  if (!response) return;
  Dialog closed = *std::exchange(dialog_, std::nullopt);
  if (!*response) return;
  act([&] {
    try {
      (*response)(closed.typed());
    } catch (const souiller::Error& error) {
      closed.complain(sentence(error.what()));
      dialog_ = std::move(closed);
    }
  });
}

void App::act(const std::function<void()>& action) {
  adviser_.cancel();  // So no answer is ever for another board, or a surprise.
  forget_buttons();
  message_.clear();
  if (!errors_.empty()) errors_.pop_front();
  try {
    action();
  } catch (const souiller::Error& error) {
    errors_.push_front(souiller::plain_text(error.what(), 1000));
  }
  catch_up();
}

void App::catch_up() {
  profile_.save_settings(settings_);
  session_.set_two_clicks(settings_.two_clicks);
  note_win();
  const tiles::State& state = session_.state();
  can_reshuffle_ = state.status() != tiles::Status::stuck || !tiles::check_reshuffle(state);
  commands_ = editing_ ? edit_commands() : play_commands();
  for (std::string& trouble : profile_.take_messages()) errors_.push_back(std::move(trouble));
}

void App::ask(DialogParts parts) { dialog_.emplace(std::move(parts)).place(frame_.table()); }

void App::open_file(const common::TileFile& file, std::optional<int> board) {
  const auto* const layout = std::get_if<tiles::Layout>(&file);
  if (layout != nullptr && editing_) return editor_.import_layout(*layout);
  start(layout != nullptr ? deal(*layout, board) : std::get<tiles::Game>(file));
  from_elsewhere_ = true;
  on_file_ = session_.state();
}

bool App::playing() const { return !welcoming_ && !dialog_ && !editing_; }

bool App::moving() const { return playing() && victory_ && victory_->age < celebration_time; }

std::optional<std::chrono::milliseconds> App::patience() const {
  using namespace std::chrono_literals;
  if (!playing() || victory_) return std::nullopt;
  if (adviser_.thinking()) return 5ms;
  if (away_) return std::nullopt;
  return 1s - session_.game().elapsed() % 1s;
}

void App::elapse(std::chrono::nanoseconds elapsed) {
  if (!playing()) return;
  if (!away_) session_.elapse(elapsed);
  if (victory_) victory_->age += elapsed;
  if (const std::optional<tiles::Advice> advice = adviser_.take()) {
    if (advice->move) session_.select(*advice->move);
    message_ = message_of(*advice, session_.state());
  }
}

void App::exit() {
  finished_ = !editor_.has_unsaved_changes();
  if (finished_) return;
  ask({.heading = exit_heading,
       .text = "The layouts have changes that are not saved.",
       .choices = {{"Save", [this](auto&) { finished_ = save_changes(); }, "SY"},
                   {"Don't Save", [this](auto&) { finished_ = true; }, "DN"},
                   {"Cancel", {}, "C"}}});
}

bool App::agree_to_close() {
  if (dialog_ && dialog_->parts().heading == exit_heading) return true;
  welcoming_ = false;
  adviser_.cancel();
  exit();
  return finished_;
}

std::vector<std::string> App::close() {
  adviser_.cancel();
  profile_.flush();
  leave_game();
  catch_up();
  return {errors_.begin(), errors_.end()};
}

}  // namespace solitile
