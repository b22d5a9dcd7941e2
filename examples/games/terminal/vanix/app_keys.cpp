// What keys do on each of the App's screens.
#include <cctype>

#include "terminal/kit/utf8.hpp"
#include "terminal/vanix/app.hpp"

namespace vanix {
namespace {

using souiller::snake::Input;
using term::Key;

/// Letters in lower case, and WASD as arrows.
term::Event as_command(term::Event event) {
  if (event.key != Key::character || event.character > U'z') return event;
  const int letter = std::tolower(static_cast<int>(event.character));
  if (letter == 'w') return {Key::up};
  if (letter == 'd') return {Key::right};
  if (letter == 's') return {Key::down};
  if (letter == 'a') return {Key::left};
  return {Key::character, static_cast<char32_t>(letter)};
}

bool toggles_pause(term::Event event) { return event.character == U'p' || event.character == U' '; }

}  // namespace

void App::toggle_pause() {
  // The first repeat can't be told from a second press. The next undoes it; the rest are ignored.
  if (key_run_.length() <= 3) session_->set_paused(!session_->paused());
}

void App::handle(term::Event event) {
  if (event.key == Key::none) return;
  if (event.key == Key::closed) return quit();
  if (event.key == Key::resumed) {
    if (session_) session_->set_paused(true);
    return;
  }
  key_run_.press(event);
  left_over_ = screen_ == Screen::settling || (left_over_ && key_run_.length() > 2);
  if (left_over_) return;
  if (screen_ == Screen::naming && fits() && !shows_message()) return handle_naming(event);

  event = as_command(event);
  if (event.character == U'q') {
    quit();
  } else if (fits() && shows_message()) {
    if (event.key == Key::enter || event.key == Key::escape) messages_.erase(messages_.begin());
  } else if (event.key == Key::escape) {
    go_back();
  } else if (fits()) {
    handle_command(event);
  }
}

void App::handle_command(term::Event event) {
  if (screen_ == Screen::playing) {
    handle_playing(event);
  } else if (screen_ == Screen::watching) {
    handle_watching(event);
  } else if (screen_ == Screen::scores) {
    if (event.key == Key::right) table_ = (table_ + 1) % tables_.size();
    if (event.key == Key::left) table_ = (table_ + tables_.size() - 1) % tables_.size();
    if (event.key == Key::enter) go_back();
  } else if (screen_ == Screen::ended && event.character == U'r') {
    start_game();
  } else {
    menu_.handle(event);
  }
}

void App::handle_playing(term::Event event) {
  if (toggles_pause(event)) toggle_pause();
  if (event.key == Key::up) session_->steer(Input::up);
  if (event.key == Key::right) session_->steer(Input::right);
  if (event.key == Key::down) session_->steer(Input::down);
  if (event.key == Key::left) session_->steer(Input::left);
}

void App::handle_watching(term::Event event) {
  if (toggles_pause(event)) toggle_pause();
  if (event.key == Key::right) session_->skip(1);
  if (event.key == Key::left) session_->skip(-1);
  if (event.key == Key::up) session_->skip(common::replay_jump);
  if (event.key == Key::down) session_->skip(-common::replay_jump);
  if (event.character == U'r') {
    const bool was_paused = session_->paused();
    session_->skip(-static_cast<std::int64_t>(session_->ticks_played()));
    session_->set_paused(was_paused);
  }
}

void App::handle_naming(term::Event event) {
  if (event.key == Key::enter) profile_.name_score(name_.text());
  if (event.key == Key::enter || event.key == Key::escape) return show_end_menu();
  if (event.key == Key::backspace) name_.type("\b");
  if (event.key == Key::character) name_.type(term::to_utf8({&event.character, 1}));
}

}  // namespace vanix
