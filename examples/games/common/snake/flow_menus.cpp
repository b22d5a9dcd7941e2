// What each screen offers.
#include <fmt/format.h>

#include "common/snake/flow.hpp"
#include "common/snake/labels.hpp"

namespace common {

constexpr const char* kept_game_note = "To resume your kept game, give no flags.";

void Flow::show(Screen screen, std::vector<MenuItem> items, std::size_t selected) {
  screen_ = screen;
  menu_ = {std::move(items), selected};
  for (std::string& message : profile_.take_messages()) messages_.push_back(std::move(message));
}

void Flow::show_first_menu() {
  options_.replay = {};
  options_.contest = Contest::solo;
  const bool classic = options_.game == Game::classic;
  std::vector<MenuItem> items{
      {"Timed", "Reach each meal before the meter runs out.", [this] { show_skill_menu(true); }},
      {"Untimed", "Take all the time you like.", [this] { show_skill_menu(false); }}};
  if (classic) items = {{"Play", mode_name(options_), [this] { start_game(); }}};
  items.insert(items.end(), {contest_item(Contest::match), contest_item(Contest::tour),
                             options_item(), scores_item(), quit_item()});
  if (on_hold_) {
    items.insert(items.begin(), {"Continue", on_hold_->caption() + ". A new game ends it.",
                                 [this] { resume_game(*on_hold_); }});
  }
  show(Screen::first_menu, std::move(items), on_hold_ || classic || options_.timed ? 0 : 1);
}

void Flow::show_skill_menu(bool timed) {
  options_.timed = timed;
  std::vector<MenuItem> items;
  for (int skill = 1; skill <= skill_count; ++skill) {
    const auto start = [this, skill] {
      options_.skill = skill;
      start_game();
    };
    items.push_back(
        {fmt::format("Skill {}", skill), describe_skill({.skill = skill, .timed = timed}), start});
  }
  items.push_back(back_item());
  show(Screen::skill_menu, std::move(items), static_cast<std::size_t>(options_.skill - 1));
}

std::vector<MenuItem> Flow::items_of(const std::vector<OptionRow>& rows,
                                     void (Flow::*show_again)(std::size_t)) {
  const auto applying = [this, show_again](auto edit) {
    return [this, show_again, edit](auto argument) {
      edit(options_, argument);
      profile_.save_options(options_);
      (this->*show_again)(menu_.selected);
    };
  };
  std::vector<MenuItem> items;
  for (const OptionRow& row : rows) {
    items.push_back({row.label, row.help, {}, row.value, applying(row.change)});
    if (row.type != nullptr) items.back().type = applying(row.type);
  }
  return items;
}

void Flow::show_contest_menu(std::size_t selected) {
  std::vector<MenuItem> items = items_of(contest_rows(options_), &Flow::show_contest_menu);
  const char* const goal = options_.contest == Contest::tour
                               ? "Clear each maze of its apples. Golden food won't wait."
                               : "Be the last snake alive. Eat, or you starve.";
  items.insert(items.begin(), {"Start", profile_.has_waiting_game() ? kept_game_note : goal,
                               [this] { start_game(); }});
  items.push_back(back_item());
  show(Screen::contest_menu, std::move(items), selected);
}

void Flow::show_options(std::size_t selected) {
  profile_.report_files_not_offered();
  std::vector<MenuItem> items = items_of(option_rows(options_), &Flow::show_options);
  if (client_ == Client::souiller) items.insert(items.end() - 1, sound_item(&Flow::show_options));
  items.push_back(options_.replay ? MenuItem{"Watch", "", [this] { start_game(); }} : back_item());
  show(Screen::options, std::move(items), selected);
}

void Flow::show_scores(std::size_t table) {
  const bool opens = screen_ != Screen::scores;
  if (opens) {
    scores_follow_game_ = screen_ == Screen::ended;
    const ScoreTable first = scores_follow_game_ ? play_->mode.table : empty_table(options_);
    tables_ = profile_.tables({first.key, first.title});
  }
  table_ = table;
  const std::size_t count = tables_.size();
  const auto turn = [this, count](int step) { show_scores(cycled(table_, step, count)); };
  show(Screen::scores,
       {{"Mode", "", {}, fmt::format("{} of {}", table + 1, count), turn}, back_item()},
       opens ? 1 : 0);
}

void Flow::show_pause_menu(std::size_t selected) {
  std::vector<MenuItem> items{{"Resume", "", [this] { set_paused(false); }},
                              {"Menu", "", [this] { leave_for_menu(); }}};
  if (client_ == Client::souiller)
    items.insert(items.begin() + 1, sound_item(&Flow::show_pause_menu));
  show(Screen::paused, std::move(items), selected);
}

void Flow::show_result() {
  const auto save = [this] {
    leave();
    show_end_menu();
  };
  place_ ? show(Screen::naming, {{"Save", "", save}}) : show_end_menu();
}

void Flow::show_end_menu() {
  const auto start = [this] { start_game(); };
  const bool solo = options_.contest == Contest::solo;
  const bool scores = !play_->mode.table.key.empty();
  if (client_ == Client::vanix) {
    return show(Screen::ended, {{"Restart", "", start},
                                scores ? scores_item() : contest_item(Contest::match),
                                back_item("Menu"),
                                quit_item()});
  }
  const auto watch = [this] {
    options_.replay = recording_of(play_->record(), "");
    start_game();
  };
  std::vector<MenuItem> items{{"Play", "", start},
                              quit_item(),
                              solo ? options_item() : contest_item(options_.contest),
                              {"Watch it again", "", watch}};
  if (scores) items.push_back(scores_item());
  items.push_back(back_item("Menu"));
  if (solo && options_.game == Game::souiller) {
    items[0].choose = [this] { show_skill_menu(options_.timed); };
    items[2] = {options_.timed ? "Switch the timer off" : "Switch the timer on", "",
                [this] { show_skill_menu(!options_.timed); }};
  }
  show(Screen::ended, std::move(items));
}

void Flow::show_leaving_menu() {
  show(Screen::leaving, {{"Try again", "Once the cause is put right, this saves and quits.",
                          [this] { finish_if_saved(); }},
                         {"Quit anyway", "What is not saved is lost.", [this] { quit(); }},
                         {"Back", "", [this] { go_back(Command::back); }}});
}

MenuItem Flow::contest_item(Contest contest) {
  const auto open = [this, contest] {
    options_.contest = contest;
    show_contest_menu();
  };
  if (contest == Contest::tour)
    return {"Tour", "Six mazes and three lives, alone or as a team.", open};
  return {"Arena", "One or two players, against each other and pilots.", open};
}

MenuItem Flow::sound_item(void (Flow::*show_again)(std::size_t)) {
  const auto change = [this, show_again](int /*step*/) {
    profile_.switch_sound();
    (this->*show_again)(menu_.selected);
  };
  return {"Sound", "A few short effects.", {}, profile_.window().sound ? "On" : "Off", change};
}

MenuItem Flow::options_item() {
  return {"Options", "The game, its speed, mazes, pilots and replays.", [this] { show_options(); }};
}

MenuItem Flow::scores_item() {
  return {"Scores", "The ten best games of each mode.", [this] { show_scores(); }};
}

MenuItem Flow::back_item(const char* label) {
  return {label, "", [this] { go_back(Command::back); }};
}

MenuItem Flow::quit_item() {
  return {"Quit", "", [this] { quit(); }};
}

std::string Flow::heading() const {
  switch (screen_) {
    case Screen::first_menu:
      if (profile_.has_waiting_game()) return kept_game_note;
      if (options_.maze) return "Maze: " + options_.maze.name;
      return options_.game == Game::classic ? "Eat, grow, and mind your tail."
                                            : "Eat, and mind what you leave behind.";
    case Screen::skill_menu:
      return options_.timed ? "A timed game. How hard?" : "An untimed game. How hard?";
    case Screen::contest_menu:
      return options_.contest == Contest::tour ? "Tour" : "Arena";
    case Screen::options:
      return "Options";
    case Screen::scores:
      return "Scores";
    case Screen::leaving:
      return "Not everything is saved";
    case Screen::paused:
      return "Paused";
    case Screen::playing:
    case Screen::watching:
      return play_->caption();
    default:
      return play_->progress().over ? play_->report().outcome : "You ended the game";
  }
}

}  // namespace common
