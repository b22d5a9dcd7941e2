// The App's screens, and the ways between them.
#include "terminal/vanix/app.hpp"

#include <algorithm>
#include <utility>

#include "common/snake/labels.hpp"
#include "common/snake/menu_labels.hpp"
#include "common/snake/option_rows.hpp"
#include "terminal/vanix/pages.hpp"

namespace vanix {

namespace menu_labels = common::menu_labels;
using term::MenuItem;

App::App(common::Options options, common::Profile& profile)
    : options_(std::move(options)), profile_(profile) {
  options_.replay ? watch(options_.replay) : show_first_menu();
}

void App::show(Screen screen, std::vector<MenuItem> items, std::size_t selected) {
  screen_ = screen;
  menu_ = {std::move(items), selected};
  collect_messages();
}

void App::collect_messages() {
  for (std::string& message : profile_.take_messages(screen_ == Screen::options)) {
    messages_.push_back(std::move(message));
  }
}

MenuItem App::back_item() {
  return menu_labels::back().item<MenuItem>([this] { go_back(); });
}

MenuItem App::scores_item() {
  return menu_labels::scores().item<MenuItem>([this] { show_scores(); });
}

MenuItem App::quit_item() {
  return menu_labels::quit().item<MenuItem>([this] { quit(); });
}

void App::show_first_menu() {
  std::vector<MenuItem> items;
  if (options_.replay) {
    items.push_back({"Watch", common::mode_name(options_), [this] { watch(options_.replay); }});
  }
  common::Options live = options_;
  live.replay = {};
  const bool classic = options_.game == common::Game::classic;
  if (classic) {
    items.push_back({"Play", common::mode_name(live), [this] { start_game(); }});
  } else {
    for (const bool timed : {true, false}) {
      items.push_back(
          menu_labels::timer(timed).item<MenuItem>([this, timed] { show_skill_menu(timed); }));
    }
  }
  items.push_back(menu_labels::options().item<MenuItem>([this] { show_options(); }));
  items.push_back(scores_item());
  items.push_back(quit_item());
  show(Screen::first_menu, std::move(items), classic || options_.timed || options_.replay ? 0 : 1);
}

void App::show_skill_menu(bool timed) {
  options_.timed = timed;
  std::vector<MenuItem> items;
  for (int skill = 1; skill <= common::skill_count; ++skill) {
    items.push_back(menu_labels::skill(options_, skill).item<MenuItem>([this, skill] {
      options_.skill = skill;
      start_game();
    }));
  }
  items.push_back(back_item());
  show(Screen::skill_menu, std::move(items), static_cast<std::size_t>(options_.skill - 1));
}

void App::show_options(std::size_t selected) {
  const auto then_show = [this](auto edit) {
    return [this, edit](auto argument) {
      edit(options_, argument);
      show_options(menu_.selected);
    };
  };
  std::vector<MenuItem> items;
  for (const common::OptionRow& row : common::option_rows(options_)) {
    items.push_back({row.label, row.help, {}, row.value, then_show(row.change)});
    if (row.type != nullptr) items.back().type = then_show(row.type);
  }
  items.push_back(back_item());
  show(Screen::options, std::move(items), selected);
}

void App::show_scores() {
  tables_ = profile_.tables(options_);
  table_ = 0;
  show(Screen::scores);
}

void App::show_result() { place_ ? show(Screen::naming) : show_end_menu(); }

void App::show_end_menu() {
  show(Screen::ended, {{"Restart", "", [this] { start_game(); }},
                       scores_item(),
                       {"Menu", "", [this] { show_first_menu(); }},
                       quit_item()});
}

void App::start_game() {
  options_.replay = {};
  profile_.save_options(options_);
  high_score_ = profile_.high_score(options_);
  seed_ = common::next_seed(options_);
  session_ = common::start_session(options_, seed_);
  show(Screen::playing);
  if (!messages_.empty()) session_->set_paused(true);
}

void App::watch(const common::Recording& replay) {
  options_.replay = replay;
  session_ = common::start_session(options_, 0);
  show(Screen::watching);
  if (!messages_.empty()) session_->set_paused(true);
}

void App::end_game() {
  place_ = profile_.finish_game(options_, *session_);
  name_ = {profile_.last_name(), common::max_name_characters};
  show(Screen::settling);
}

void App::go_back() {
  if (screen_ == Screen::first_menu) return quit();
  if (screen_ == Screen::playing) {
    end_game();
    // Esc is meant, so there are no keys to wait out.
    if (fits()) return show_result();
  }
  if (screen_ == Screen::watching) options_.replay = {};
  if (screen_ == Screen::options) profile_.save_options(options_);
  show_first_menu();
}

void App::quit() {
  if (screen_ == Screen::playing) end_game();
  if (screen_ == Screen::naming) profile_.name_score(name_.text());
  profile_.save_options(options_);
  finished_ = true;
}

std::vector<std::string> App::close() {
  if (!finished_) quit();
  profile_.flush();
  collect_messages();
  return messages_;
}

term::Size App::needed_size() const {
  return screen_ >= Screen::playing ? size_for_game(session_->state().rules()) : smallest_screen;
}

bool App::fits() const {
  const term::Size needed = needed_size();
  return size_.width >= needed.width && size_.height >= needed.height;
}

void App::resize(term::Size size) {
  size_ = size;
  if (session_ && !fits()) session_->set_paused(true);
}

bool App::shows_message() const { return !messages_.empty() && screen_ != Screen::settling; }

void App::elapse(std::chrono::nanoseconds elapsed) {
  key_run_.elapse(elapsed);
  if (screen_ != Screen::playing && screen_ != Screen::watching && screen_ != Screen::settling) {
    return;
  }
  session_->elapse(elapsed);
  if (screen_ == Screen::playing && session_->over()) end_game();
  if (screen_ == Screen::settling && session_->settled()) show_result();
}

std::optional<std::chrono::milliseconds> App::patience() const {
  using std::chrono::milliseconds;
  if (screen_ == Screen::settling) {
    return std::chrono::ceil<milliseconds>(souiller::snake::Session::settling_time -
                                           session_->since_end());
  }
  if (screen_ != Screen::playing && screen_ != Screen::watching) return std::nullopt;
  if (session_->paused() || session_->over()) return std::nullopt;
  return std::max(std::chrono::ceil<milliseconds>(session_->clock().until_next_tick()), {});
}

}  // namespace vanix
