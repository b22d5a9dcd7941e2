// The part of App that runs a game or a replay, from its start to its last dialog.
#include <utility>

#include <fmt/format.h>

#include "common/snake/labels.hpp"
#include "common/snake/menu_labels.hpp"
#include "sdl/souiller/app.hpp"
#include "sdl/souiller/game_view.hpp"
#include "sdl/souiller/pages.hpp"

namespace game {
namespace {

using kit::Action;
using souiller::snake::Input;

Input input_of(Action action) {
  if (action == Action::up) return Input::up;
  if (action == Action::right) return Input::right;
  if (action == Action::down) return Input::down;
  if (action == Action::left) return Input::left;
  return Input::none;
}

}  // namespace

void App::start_game() {
  profile_.save_options(options_);
  seed_ = common::next_seed(options_);
  session_ = common::start_session(options_, seed_);
  place_.reset();
  unrecorded_ = true;
  high_score_ = options_.replay || !options_.pilot.empty() ? 0 : profile_.high_score(options_);
  show(options_.replay ? Screen::replay : Screen::playing);
}

void App::record_game() {
  if (std::exchange(unrecorded_, false)) place_ = profile_.finish_game(options_, *session_);
}

void App::watch_last_game() {
  options_.replay = {std::string{common::last_game_name}, "",
                     std::make_shared<const souiller::snake::Replay>(session_->replay())};
  start_game();
}

void App::set_paused(bool paused) {
  session_->set_paused(paused);
  if (session_->paused()) {
    show(Screen::paused, {{"Resume", "", [this] { set_paused(false); }}});
  } else {
    show(Screen::playing);
  }
}

void App::ask_name() {
  name_ = NameEntry{profile_.last_name()};
  const auto save = [this] {
    profile_.name_score(name_.name());
    show_end_dialog();
  };
  show(Screen::naming, {{"Save", "", save}});
}

void App::show_end_dialog() {
  const auto play = [this] { classic() ? start_game() : show_skill_menu(options_.timed); };
  const auto quit = common::menu_labels::quit().item<kit::MenuItem>([this] { finished_ = true; });
  const kit::MenuItem switch_timer{options_.timed ? "Switch the timer off" : "Switch the timer on",
                                   "", [this] { show_skill_menu(!options_.timed); }};
  show(Screen::ended, {{"Play", "", play},
                       quit,
                       classic() ? options_item() : switch_timer,
                       {"Watch it again", "", [this] { watch_last_game(); }}});
}

void App::handle_playing(Action action) {
  if (action == Action::pause || action == Action::interrupt || action == Action::back) {
    set_paused(true);
  } else {
    session_->steer(input_of(action));
  }
}

void App::handle_replay(Action action) {
  if (action == Action::left) session_->skip(-1);
  if (action == Action::right) session_->skip(1);
  if (action == Action::down) session_->skip(-common::replay_jump);
  if (action == Action::up) session_->skip(common::replay_jump);
  if (action == Action::interrupt) session_->set_paused(true);
  if (action == Action::back) show_first_menu();
  if (action == Action::confirm || action == Action::pause || action == Action::click) {
    if (session_->over()) session_->skip(-static_cast<std::int64_t>(session_->ticks_played()));
    session_->set_paused(!session_->paused());
  }
}

bool App::moving() const {
  if (screen_ == Screen::replay) return !session_->paused() && !session_->settled();
  return screen_ == Screen::playing;
}

void App::elapse(std::chrono::nanoseconds elapsed) {
  if (!moving()) return;
  session_->elapse(elapsed);
  if (screen_ == Screen::replay) return;
  if (session_->over()) record_game();
  if (session_->settled()) place_ ? ask_name() : show_end_dialog();
  collect_messages();
}

void App::draw_session(kit::Painter& painter) {
  const kit::Point head = draw_game(painter, *session_, common::mode_name(options_),
                                    session_->since_end(), high_score_);
  const std::string score =
      place_ ? fmt::format("{}   ·   No. {}", score_text(), *place_ + 1) : score_text();
  if (screen_ == Screen::replay) {
    draw_replay_bar(painter, *session_, replay_status(),
                    fmt::format("← → step   ·   ↓ ↑ jump {}   ·   Enter {}   ·   Esc leaves",
                                common::replay_jump,
                                session_->over()     ? "restarts"
                                : session_->paused() ? "plays"
                                                     : "pauses"));
  } else if (screen_ == Screen::paused) {
    draw_dialog(painter, {screen_name(), score, "P resumes   ·   Esc leaves the game"}, menu_,
                head);
  } else if (screen_ == Screen::naming) {
    draw_dialog(painter, {screen_name(), score, "Type, or spell with the arrows", &name_}, menu_,
                head);
  } else if (screen_ == Screen::ended) {
    draw_dialog(painter, {screen_name(), score, fmt::format("Seed {}", seed_)}, menu_, head);
  }
}

std::string App::replay_status() const {
  std::string status = common::replay_progress(*session_);
  const std::string_view cause = common::cause_of_end(session_->state().status());
  if (!cause.empty()) return fmt::format("{}: {}", status, cause);
  return session_->paused() ? status + ", paused" : status;
}

std::string App::score_text() const { return fmt::format("Score {}", session_->state().score()); }

}  // namespace game
