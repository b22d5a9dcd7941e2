#include "sdl/souiller/app.hpp"

#include <algorithm>
#include <utility>
#include <variant>
#include <vector>

#include <fmt/format.h>

#include "common/snake/labels.hpp"
#include "common/snake/menu_labels.hpp"
#include "common/snake/option_rows.hpp"
#include "sdl/souiller/pages.hpp"

namespace game {
namespace {

namespace menu_labels = common::menu_labels;
using kit::Action;
using kit::MenuItem;

constexpr std::size_t messages_at_once = 3;

/// Whether the player did it on purpose.
bool is_press(Action action) {
  return action != Action::point && action != Action::redraw && action != Action::interrupt;
}

}  // namespace

App::App(common::Options options, common::Profile& profile)
    : options_(std::move(options)), profile_(profile) {
  options_.replay ? start_game() : show_first_menu();
  collect_messages();
}

void App::show(Screen screen, std::vector<MenuItem> items, std::size_t selected) {
  screen_ = screen;
  menu_ = kit::Menu{std::move(items), selected};
}

MenuItem App::options_item() {
  return menu_labels::options().item<MenuItem>([this] { show_options(); });
}

MenuItem App::back_item() {
  return menu_labels::back().item<MenuItem>([this] { show_first_menu(); });
}

void App::show_first_menu() {
  record_game();
  options_.replay = {};
  std::vector<MenuItem> items;
  if (classic()) {
    items.push_back({"Play", "The classic game.", [this] { start_game(); }});
  } else {
    for (const bool timed : {true, false}) {
      items.push_back(
          menu_labels::timer(timed).item<MenuItem>([this, timed] { show_skill_menu(timed); }));
    }
  }
  items.push_back(options_item());
  items.push_back(menu_labels::scores().item<MenuItem>([this] {
    tables_ = profile_.tables(options_);
    show_scores(0);
  }));
  show(Screen::first_menu, std::move(items), classic() || options_.timed ? 0 : 1);
}

void App::show_skill_menu(bool timed) {
  options_.timed = timed;
  std::vector<MenuItem> items;
  for (int skill = 1; skill <= common::skill_count; ++skill) {
    items.push_back(menu_labels::skill(options_, skill).item<MenuItem>([this, skill] {
      start_at_skill(skill);
    }));
  }
  items.push_back(back_item());
  show(Screen::skill_menu, std::move(items), static_cast<std::size_t>(options_.skill - 1));
}

void App::show_options(std::size_t selected) {
  // Applies one of a row's functions, and shows the rows as they then read.
  const auto applying = [this](auto edit) {
    return [this, edit](auto argument) {
      edit(options_, argument);
      profile_.save_options(options_);
      show_options(menu_.selected());
    };
  };
  std::vector<MenuItem> items;
  for (const common::OptionRow& row : common::option_rows(options_)) {
    items.push_back(
        {.label = row.label, .help = row.help, .value = row.value, .change = applying(row.change)});
    if (row.type != nullptr) items.back().type = applying(row.type);
  }
  items.push_back(options_.replay ? MenuItem{"Watch", "", [this] { start_game(); }} : back_item());
  show(Screen::options, std::move(items), selected);
}

void App::show_scores(std::size_t table) {
  table_ = table;
  const std::size_t count = tables_.size();
  const auto turn = [this, count](int step) {
    show_scores((table_ + (step > 0 ? 1 : count - 1)) % count);
  };
  show(Screen::scores,
       {{.label = "Mode", .value = fmt::format("{} of {}", table + 1, count), .change = turn},
        back_item()});
}

void App::open_file(const std::string& path) {
  try {
    const auto file = common::load_game_file(path);
    if (screen_ == Screen::naming) profile_.name_score(name_.name());
    record_game();  // While the options still say what its mode was.
    std::visit([this](const auto& chosen) { common::choose(options_, chosen); }, file);
    common::keep_a_fit_pilot(options_);
    profile_.save_options(options_);
    options_.replay ? start_game() : show_first_menu();
  } catch (const souiller::Error& error) {
    if (screen_ == Screen::playing) set_paused(true);
    messages_.push_back(souiller::plain_text(error.what(), 1000));
  }
}

void App::collect_messages() {
  for (std::string& message : profile_.take_messages(screen_ == Screen::options)) {
    messages_.push_back(std::move(message));
  }
}

std::span<const std::string> App::messages() const {
  if (screen_ == Screen::playing) return {};
  return {messages_.data(), std::min(messages_.size(), messages_at_once)};
}

std::vector<std::string> App::close() {
  if (screen_ == Screen::naming) profile_.name_score(name_.name());
  record_game();
  profile_.flush();
  collect_messages();
  return std::exchange(messages_, {});
}

void App::start_at_skill(int skill) {
  options_.skill = skill;
  start_game();
}

void App::handle(const kit::Event& event) {
  if (is_press(event.action)) {
    messages_.erase(messages_.begin(), messages_.begin() + std::ssize(messages()));
  }
  if (event.action == Action::drop) {
    open_file(event.text);
  } else if (screen_ == Screen::naming) {
    name_.handle(event);
    const bool skips = event.action == Action::escape || event.action == Action::back;
    skips ? show_end_dialog() : menu_.handle(event);
  } else if (event.action == Action::escape) {
    finished_ = screen_ == Screen::first_menu;
    show_first_menu();
  } else if (screen_ == Screen::playing) {
    handle_playing(event.action);
  } else if (screen_ == Screen::replay) {
    handle_replay(event.action);
  } else {
    handle_menu(event);
  }
  collect_messages();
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

void App::draw(kit::Painter& painter) {
  const std::string keys = "Arrows choose   ·   Enter confirms   ·   Esc ";
  if (screen_ == Screen::first_menu) {
    const char* const motto =
        classic() ? "Eat, grow, and mind your tail." : "Eat, and mind what you leave behind.";
    draw_title_page(painter, options_.maze ? "Maze: " + options_.maze.name : motto, menu_,
                    keys + "quits");
  } else if (screen_ == Screen::skill_menu) {
    draw_title_page(painter, menu_labels::skill_question(options_.timed), menu_,
                    keys + "goes back");
  } else if (screen_ == Screen::options) {
    draw_list_page(painter, "Options", menu_, "Arrows choose and change   ·   Esc goes back");
  } else if (screen_ == Screen::scores) {
    draw_scores_page(painter, tables_[table_], menu_, "Arrows change the mode   ·   Esc goes back");
  } else {
    draw_session(painter);
  }
  draw_messages(painter, messages());
}

std::string App::screen_name() const {
  switch (screen_) {
    case Screen::first_menu:
      return "Menu";
    case Screen::skill_menu:
      return menu_labels::timer(options_.timed).label;
    case Screen::options:
      return "Options";
    case Screen::scores:
      return "Scores";
    case Screen::naming:
      return "A high score!";
    case Screen::replay:
    case Screen::playing:
      return common::mode_name(options_);
    case Screen::paused:
      return "Paused";
    case Screen::ended:
      break;
  }
  return std::string{common::cause_of_end(session_->state().status())};
}

std::string App::title() const {
  std::string screen = "Souiller - " + screen_name();
  if (screen_ == Screen::playing) return screen + " - " + score_text();
  if (screen_ == Screen::replay) return screen + " - " + replay_status();
  if (screen_ == Screen::naming) return screen + " - Name: " + name_.name();
  if (screen_ == Screen::scores) return screen + " - " + tables_[table_].title;
  if (screen_ != Screen::paused && screen_ != Screen::ended) return screen;
  return fmt::format("{} - {} - {}", screen, common::mode_name(options_), score_text());
}

}  // namespace game
