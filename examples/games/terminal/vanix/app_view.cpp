// What each of the App's screens shows.
#include <algorithm>

#include <fmt/format.h>

#include "common/snake/labels.hpp"
#include "common/snake/menu_labels.hpp"
#include "terminal/vanix/app.hpp"
#include "terminal/vanix/pages.hpp"

namespace vanix {

void App::draw(term::Frame& frame, const Art& art) const {
  const std::string keys = "Arrows choose   Enter confirms   Esc ";
  if (!fits()) {
    draw_too_small_page(frame, needed_size());
  } else if (shows_message()) {
    draw_message_page(frame, messages_.front());
  } else if (screen_ == Screen::first_menu) {
    const bool classic = options_.game == common::Game::classic;
    draw_title_page(frame, art, classic ? "The classic game" : "Souiller: droppings stay", menu_,
                    keys + "quits");
  } else if (screen_ == Screen::skill_menu) {
    draw_title_page(frame, art, common::menu_labels::skill_question(options_.timed), menu_,
                    keys + "back");
  } else if (screen_ == Screen::options) {
    draw_options_page(frame, menu_);
  } else if (screen_ == Screen::scores) {
    draw_scores_page(frame, tables_, table_);
  } else {
    draw_session(frame, art);
  }
}

std::string App::ending() const {
  const std::string_view cause = common::cause_of_end(session_->state().status());
  if (!cause.empty()) return std::string{cause};
  return screen_ == Screen::watching ? "The end" : "You ended the game";
}

Captions App::captions() const {
  const std::int64_t score = session_->state().score();
  const std::string mode = common::mode_name(options_);
  if (screen_ == Screen::watching) {
    const std::string note = session_->paused() ? "Paused" : mode;
    return {fmt::format("Score {}  {}", score, common::replay_progress(*session_)),
            session_->over() ? ending() : note, "P pause  Arrows step  R rewind  Esc leave"};
  }
  const std::int64_t high = options_.pilot.empty() ? std::max(score, high_score_) : high_score_;
  std::string keys = options_.pilot.empty() ? "Arrows steer  P pause  Esc end  Q quit"
                                            : "P pause  Esc end  Q quit";
  if (screen_ == Screen::settling) keys = ending();
  if (screen_ == Screen::naming) keys = "Type your name, then Enter";
  if (screen_ == Screen::ended) keys = "R restart  Esc menu  Q quit";
  return {fmt::format("Score {}  High {}", score, high), mode, keys};
}

void App::draw_session(term::Frame& frame, const Art& art) const {
  const souiller::snake::State& state = session_->state();
  draw_game(frame, art, state, captions());
  std::vector<std::string> lines;
  if (screen_ == Screen::playing && session_->paused()) {
    lines = {"Paused", "P resumes"};
  } else if (screen_ == Screen::naming) {
    lines = {ending(), fmt::format("High score {}, place {}!", state.score(), *place_ + 1), "",
             "Your name:", name_.text() + '_'};
  } else if (screen_ == Screen::ended) {
    lines = {ending(), fmt::format("Score {}", state.score()), fmt::format("Seed {}", seed_)};
  }
  if (!lines.empty()) draw_dialog(frame, art, state, lines, menu_);
}

}  // namespace vanix
