// What commands and time do on each screen.
#include "common/snake/flow.hpp"

#include <algorithm>

#include "common/snake/labels.hpp"
#include "common/strings.hpp"

namespace common {
namespace {

/// Makes the next game like this match or tour, with its maze if that is on offer.
void adopt_options_of(Options& options, const Play& play) {
  const arena::Rules& rules = play.rounds()->position().rules();
  options.contest = play.contest();
  options.skill = play.mode.skill;
  options.speed = play.mode.speed;
  options.players = std::max(play.rounds()->players(), 1);
  options.rivals = std::max(options.rivals, min_rivals(options.players));
  if (options.contest == Contest::tour) return;
  options.rivals = std::min(rules.snakes - options.players, max_rivals);
  options.rounds = play.rounds()->rounds();
  options.wrap = rules.wrap;
  if (mode_name(options) == play.mode.name) return;
  options.maze = {};
  for (const std::vector<Maze>& mazes : {built_in_mazes(), options.level_files}) {
    for (const Maze& maze : mazes) {
      if (mode_name({.maze = maze, .contest = Contest::match}) == play.mode.name)
        options.maze = maze;
    }
  }
}

}  // namespace

Flow::Flow(Options options, Profile& profile, Client client)
    : options_(std::move(options)), profile_(profile), client_(client) {
  if (options_.replay) {
    start_game();
  } else if (std::optional<Play> cut_off = profile_.recover(options_)) {
    resume_game(*std::move(cut_off));
  } else {
    options_.contest == Contest::solo ? show_first_menu() : show_contest_menu();
  }
}

void Flow::start_game() {
  profile_.save_options(options_);
  try {
    begin({options_, next_seed(options_)});
  } catch (const souiller::Error& error) {
    messages_.push_back(capitalised(error.what()));
  }
}

void Flow::resume_game(Play play) {
  on_hold_.reset();
  if (play.rounds() != nullptr) adopt_options_of(options_, play);
  profile_.begin_with(options_);  // Like flags, these are not saved.
  begin(std::move(play));
}

void Flow::begin(Play play) {
  if (on_hold_ && !play.mode.by_pilot && !play.progress().is_replay) {
    on_hold_.reset();
    profile_.keep_unfinished(std::nullopt);
  }
  play_ = std::move(play);
  place_.reset();
  const ScoreTable& mode = play_->mode.table;
  const std::vector<Score> best =
      mode.key.empty() ? std::vector<Score>{} : profile_.tables(mode).front().entries;
  best_before_ = best.empty() ? 0 : best.front().points;
  show(play_->progress().is_replay ? Screen::watching : Screen::playing);
  if (play_->progress().paused || !messages_.empty()) set_paused(true);
}

void Flow::end_game() {
  place_ = profile_.record_game(options_, *play_);
  profile_.keep_unfinished(on_hold_);
  name_ = {profile_.last_name(), max_name_characters};
  show(Screen::settling);
}

/// Finishes what the screen has begun.
void Flow::leave() {
  if (screen_ == Screen::naming) profile_.name_score(*play_, name_.text());
  if (in_game()) end_game();
}

void Flow::set_paused(bool paused) {
  play_->set_paused(paused);
  if (!in_game()) return;
  if (!play_->progress().paused) return show(Screen::playing);
  if (screen_ == Screen::playing && !play_->mode.by_pilot) profile_.keep_unfinished(*play_);
  show_pause_menu();
}

/// Like `leave`, but a player's game can go on.
void Flow::suspend_game() {
  if (!in_game() || play_->mode.by_pilot) return leave();
  profile_.record_game(options_, *play_);
  profile_.keep_unfinished(*play_);
  game_is_suspended_ = true;
}

void Flow::leave_for_menu() {
  suspend_game();
  if (std::exchange(game_is_suspended_, false)) on_hold_ = play_;
  show_first_menu();
}

void Flow::finish_if_saved() {
  at_risk_ = profile_.at_risk();
  finished_ = at_risk_.empty();
  finished_ ? show(Screen::first_menu) : show_leaving_menu();
}

void Flow::quit() {
  finished_ = screen_ == Screen::leaving;
  if (finished_) return;
  leave();
  finish_if_saved();
}

void Flow::suspend_and_quit() {
  if (screen_ == Screen::leaving) return quit();
  suspend_game();
  finish_if_saved();
}

std::vector<std::string> Flow::close() {
  suspend_game();
  show(Screen::first_menu);
  finished_ = true;
  return profile_.close(std::exchange(messages_, {}));
}

void Flow::open_file(const std::string& path) {
  if (screen_ == Screen::leaving) go_back(Command::back);
  try {
    const auto file = load_game_file(path);
    leave();
    std::visit([this](const auto& chosen) { choose(options_, chosen); }, file);
    keep_a_fit_pilot(options_);
    profile_.save_options(options_);
    options_.replay ? start_game() : show_first_menu();
  } catch (const souiller::Error& error) {
    handle(Command::interrupt);
    messages_.push_back(souiller::plain_text(error.what(), 1000));
  }
}

void Flow::handle(Command command, int player) {
  if (command == Command::interrupt) {
    if (in_game() || screen_ == Screen::watching) set_paused(true);
  } else if (screen_ == Screen::naming) {
    handle_naming(command);
  } else if (command == Command::escape || (command == Command::back && !in_game())) {
    go_back(command);
  } else if (in_game()) {
    handle_playing(command, player);
  } else if (screen_ == Screen::watching) {
    handle_watching(command);
  } else {
    handle_menu(command);
  }
}

void Flow::go_back(Command command) {
  if (std::exchange(game_is_suspended_, false)) {
    show(Screen::paused);
    return set_paused(true);
  }
  if (screen_ == Screen::first_menu) return command == Command::escape ? quit() : void();
  if (screen_ == Screen::scores && scores_follow_game_) return show_end_menu();
  if (screen_ == Screen::settling && command == Command::back) return;
  const bool shows_result = in_game() && client_ == Client::vanix;
  leave();
  shows_result ? show_result() : show_first_menu();
}

void Flow::handle_playing(Command command, int player) {
  if (command == Command::pause || command == Command::back) {
    set_paused(screen_ == Screen::playing);
  } else if (screen_ == Screen::paused) {
    menu_.handle(command);
  } else if (command <= Command::left) {
    play_->steer(player, static_cast<snake::Input>(command));
  }
}

void Flow::handle_watching(Command command) {
  constexpr std::array<std::int64_t, 4> leaps{replay_jump, 1, -replay_jump, -1};
  if (command <= Command::left) return play_->skip(leaps.at(static_cast<std::size_t>(command)));
  const Progress before = play_->progress();
  if (command == Command::restart || before.over)
    play_->skip(-static_cast<std::int64_t>(before.ticks_played));
  set_paused(command == Command::restart ? before.paused : !play_->progress().paused);
}

void Flow::handle_naming(Command command) {
  if (command == Command::confirm) menu_.handle(command);
  if (command == Command::escape || command == Command::back) show_end_menu();
  if (command == Command::left) name_.type("\b");
  if (command == Command::right) name_.add_letter();
  if (command == Command::up || command == Command::down)
    name_.turn_last_letter(command == Command::down);
}

void Flow::handle_menu(Command command) {
  if (screen_ == Screen::settling) return;
  sound_ = Sound::tick;
  if (screen_ == Screen::ended && command == Command::restart) return start_game();
  if (screen_ == Screen::scores && (command == Command::left || command == Command::right))
    menu_.selected = 0;
  menu_.handle(command);
}

void Flow::type(std::string_view text) {
  if (screen_ == Screen::naming) return name_.type(text);
  if (text.size() != 1) return;
  if (screen_ != Screen::skill_menu) return menu_.type(text[0]);
  if (text[0] < '1' || text[0] >= '1' + skill_count) return;
  select(static_cast<std::size_t>(text[0] - '1'));
  handle(Command::confirm);
}

bool Flow::moving() const {
  if (screen_ == Screen::watching) return !play_->progress().paused && !play_->progress().settled;
  return screen_ == Screen::playing || screen_ == Screen::settling;
}

void Flow::elapse(std::chrono::nanoseconds elapsed) {
  if (!moving()) return;
  if (const std::optional<Sound> sound = play_->elapse(elapsed)) sound_ = sound;
  if (screen_ == Screen::playing && play_->progress().over) end_game();
  if (screen_ == Screen::settling && play_->progress().settled) show_result();
  unsaved_time_ += elapsed;
  if (screen_ == Screen::playing && !play_->mode.by_pilot && unsaved_time_ >= Autosave::interval) {
    unsaved_time_ = {};
    profile_.keep_unfinished(*play_);
  }
}

std::int64_t Flow::high_score() const {
  const bool counts = !play_->mode.table.key.empty() && !play_->mode.by_pilot;
  return std::max(best_before_, counts ? play_->report().points.value_or(0) : 0);
}

std::span<const std::string> Flow::messages() const {
  if (moving() || screen_ == Screen::leaving) return {};
  return messages_;
}

void Flow::dismiss_messages(std::size_t count) {
  messages_.erase(messages_.begin(), messages_.begin() + static_cast<std::ptrdiff_t>(
                                                             std::min(count, messages().size())));
}

}  // namespace common
