#include "sdl/souiller/app.hpp"

#include <utility>
#include <vector>

#include <fmt/format.h>

#include "common/snake/option_rows.hpp"
#include "common/snake/words.hpp"
#include "sdl/souiller/game_view.hpp"
#include "sdl/souiller/pages.hpp"

namespace game {
namespace {

namespace snake = souiller::snake;
using kit::Action;
using kit::MenuItem;

snake::Input input_of(Action action) {
  if (action == Action::up) return snake::Input::up;
  if (action == Action::right) return snake::Input::right;
  if (action == Action::down) return snake::Input::down;
  if (action == Action::left) return snake::Input::left;
  return snake::Input::none;
}

}  // namespace

App::App(const common::Options& options) : options_(options) { show_first_menu(); }

void App::show(Screen screen, std::vector<MenuItem> items, std::size_t selected) {
  screen_ = screen;
  menu_ = kit::Menu{std::move(items), selected};
}

MenuItem App::options_item() {
  return {"Options", "The game, its speed, the edges and more.", [this] { show_options(); }};
}

MenuItem App::back_item() {
  return {"Back", "", [this] { show_first_menu(); }};
}

void App::show_first_menu() {
  std::vector<MenuItem> items;
  if (classic()) {
    items.push_back({"Play", "The classic game.", [this] { start_game(); }});
  } else {
    items.push_back(
        {"Timed", "Reach each meal before the meter runs out.", [this] { show_skill_menu(true); }});
    items.push_back({"Untimed", "Take all the time you like.", [this] { show_skill_menu(false); }});
  }
  items.push_back(options_item());
  show(Screen::first_menu, std::move(items), classic() || options_.timed ? 0 : 1);
}

void App::show_skill_menu(bool timed) {
  options_.timed = timed;
  std::vector<MenuItem> items;
  for (int skill = 1; skill <= common::skill_count; ++skill) {
    common::Options chosen = options_;
    chosen.skill = skill;
    items.push_back({fmt::format("Skill {}", skill), common::describe_skill(chosen),
                     [this, skill] { start_at_skill(skill); }});
  }
  items.push_back(back_item());
  show(Screen::skill_menu, std::move(items), static_cast<std::size_t>(options_.skill - 1));
}

void App::show_options(std::size_t selected) {
  // Applies one of a row's functions, and shows the rows as they then read.
  const auto applying = [this](auto edit) {
    return [this, edit](auto argument) {
      edit(options_, argument);
      show_options(menu_.selected());
    };
  };
  std::vector<MenuItem> items;
  for (const common::OptionRow& row : common::option_rows(options_)) {
    items.push_back(
        {.label = row.label, .help = row.help, .value = row.value, .change = applying(row.change)});
    if (row.type != nullptr) items.back().type = applying(row.type);
  }
  items.push_back(back_item());
  show(Screen::options, std::move(items), selected);
}

void App::show_end_dialog() {
  const auto play = [this] { classic() ? start_game() : show_skill_menu(options_.timed); };
  const MenuItem switch_timer{options_.timed ? "Switch the timer off" : "Switch the timer on", "",
                              [this] { show_skill_menu(!options_.timed); }};
  show(Screen::ended, {{"Play", "", play},
                       {"Quit", "", [this] { finished_ = true; }},
                       classic() ? options_item() : switch_timer});
}

void App::start_game() {
  seed_ = common::next_seed(options_);
  session_ = common::start_session(options_, seed_);
  show(Screen::playing);
}

void App::start_at_skill(int skill) {
  options_.skill = skill;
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

void App::handle(const kit::Event& event) {
  if (event.action != Action::escape) {
    screen_ == Screen::playing ? handle_playing(event.action) : handle_menu(event);
  } else if (screen_ == Screen::first_menu) {
    finished_ = true;
  } else {
    show_first_menu();
  }
}

void App::handle_playing(Action action) {
  if (action == Action::pause || action == Action::interrupt || action == Action::back) {
    set_paused(true);
  } else {
    session_->steer(input_of(action));
  }
}

void App::handle_menu(const kit::Event& event) {
  const bool back = event.action == Action::back;
  const int digit = event.character - '0';
  if (screen_ == Screen::paused && (back || event.action == Action::pause)) {
    set_paused(false);
  } else if (screen_ != Screen::first_menu && back) {
    show_first_menu();
  } else if (screen_ == Screen::skill_menu && digit >= 1 && digit <= common::skill_count) {
    start_at_skill(digit);
  } else {
    menu_.handle(event);
  }
}

bool App::moving() const { return screen_ == Screen::playing; }

void App::elapse(std::chrono::nanoseconds elapsed) {
  if (!moving()) return;
  session_->elapse(elapsed);
  if (session_->settled()) show_end_dialog();
}

void App::draw(kit::Painter& painter) {
  const std::string keys = "Arrows choose   ·   Enter confirms   ·   Esc ";
  if (screen_ == Screen::first_menu) {
    const char* const motto =
        classic() ? "Eat, grow, and mind your tail." : "Eat, and mind what you leave behind.";
    draw_title_page(painter, motto, menu_, keys + "quits");
  } else if (screen_ == Screen::skill_menu) {
    const char* const question =
        options_.timed ? "A timed game. How hard?" : "An untimed game. How hard?";
    draw_title_page(painter, question, menu_, keys + "goes back");
  } else if (screen_ == Screen::options) {
    draw_list_page(painter, "Options", menu_, "Arrows choose and change   ·   Esc goes back");
  } else {
    draw_session(painter);
  }
}

void App::draw_session(kit::Painter& painter) {
  const kit::Point head =
      draw_game(painter, *session_, common::mode_name(options_), session_->since_end());
  if (screen_ == Screen::playing) return;
  const std::string note = screen_ == Screen::paused ? "P resumes   ·   Esc leaves the game"
                                                     : fmt::format("Seed {}", seed_);
  draw_dialog(painter, {screen_name(), score_text(), note}, menu_, head);
}

std::string App::screen_name() const {
  switch (screen_) {
    case Screen::first_menu:
      return "Menu";
    case Screen::skill_menu:
      return options_.timed ? "Timed" : "Untimed";
    case Screen::options:
      return "Options";
    case Screen::playing:
      return common::mode_name(options_);
    case Screen::paused:
      return "Paused";
    case Screen::ended:
      break;
  }
  return std::string{common::cause_of_end(session_->state().status())};
}

std::string App::score_text() const { return fmt::format("Score {}", session_->state().score()); }

std::string App::title() const {
  std::string screen = "Souiller - " + screen_name();
  if (screen_ == Screen::playing) return screen + " - " + score_text();
  if (screen_ != Screen::paused && screen_ != Screen::ended) return screen;
  return fmt::format("{} - {} - {}", screen, common::mode_name(options_), score_text());
}

}  // namespace game
