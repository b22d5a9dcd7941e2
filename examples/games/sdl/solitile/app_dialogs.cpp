#include <algorithm>
#include <utility>

#include "sdl/solitile/app.hpp"
#include "sdl/solitile/messages.hpp"
#include "sdl/solitile/pages.hpp"

namespace solitile {
namespace {

int number_from(const std::string& typed, int most) {
  if (const std::optional<int> number = common::read_number(typed, most)) return *number;
  throw souiller::Error("type a whole number from 0 to " + std::to_string(most));
}

std::vector<tiles::TilePosition> positions_left(const tiles::State& state) {
  std::vector<tiles::TilePosition> left;
  int tile = 0;
  for (const tiles::TilePosition position : state.layout().positions()) {
    if (!state.is_gone(tile++)) left.push_back(position);
  }
  return left;
}

Card card_of(const std::string& name, const tiles::Game& game, Response load) {
  return {name, counted(game.state().tiles_left(), "tile") + " · " + clock_text(game.elapsed()),
          preview_drawing(positions_left(game.state())), std::move(load)};
}

/// "144 tiles · best 4:07"
std::string note_on(const tiles::Draft& draft, std::vector<common::TimeTable>& tables) {
  std::string count = counted(std::ssize(draft.positions), "tile");
  if (std::ssize(draft.positions) != draft.tiles_needed) return count + ", unfinished";
  const auto& times = common::table_for(tables, {draft.name, draft.positions}).times;
  return times.empty() ? count : count + " · best " + clock_text(times.front().time);
}

}  // namespace

void App::ask_board_number() {
  const auto play = [this](const std::string& typed) {
    std::optional<int> number;
    if (!typed.empty()) number = number_from(typed, tiles::max_board_number);
    start(deal(session_.state().layout(), number));
  };
  ask({.heading = "New Board",
       .text = "Type 0 to 65535, or nothing for a random board.",
       .field = common::TypedLine{"", 12},
       .prompt = "Random",
       .choices = {{"Deal", play}, {"Cancel"}}});
}

void App::ask_board_name() {
  const std::string name = board_name_.empty() ? game_name(session_.game()) : board_name_;
  constexpr std::size_t most = common::max_board_name_characters;
  ask({.heading = "Save Board",
       .field = common::TypedLine{souiller::plain_text(name, most), most},
       .prompt = "A name",
       .choices = {{"Save", [this](const std::string& typed) { save_board(typed, false); }},
                   {"Cancel"}}});
}

// NOLINTNEXTLINE(misc-no-recursion): only the player's answer calls it again.
void App::save_board(const std::string& name, bool overwrite) {
  using Outcome = common::SavedBoards::Outcome;
  const std::string plain = souiller::plain_text(name);
  if (plain.empty()) throw souiller::Error("type a name");
  board_name_ = plain;
  const Outcome outcome = profile_.boards().save(plain, session_.game(), overwrite);
  if (outcome == Outcome::saved) {
    on_file_ = session_.state();
    message_ = "Saved as \"" + plain + "\".";
  }
  if (outcome != Outcome::name_taken) return;
  ask({.heading = "Replace the Saved Board?",
       .text = "There is one called \"" + plain + "\" already.",
       .choices = {{"Replace", [this, plain](auto&) { save_board(plain, true); }, "RY"},
                   {"Another Name", [this](auto&) { ask_board_name(); }, "AN"},
                   {"Cancel", {}, "C"}}});
}

void App::choose_saved_board() {
  std::vector<Card> cards;
  if (const std::optional<tiles::Game> left = profile_.unfinished_game()) {
    const auto resume = [this, game = *left](auto&) {
      open_file(game);
      on_file_.reset();  // The game that it replaces may just have taken its file.
    };
    cards.push_back(card_of("Last unfinished game", *left, resume));
  }
  for (const common::SavedBoard& board : profile_.boards().list()) {
    const auto load = [this, board](auto&) {
      message_ = "Loaded \"" + board.name + "\".";
      open_file(board.game);
      board_name_ = board.name;
    };
    cards.push_back(card_of(board.name, board.game, load));
  }
  if (cards.empty()) {
    message_ = "There is no saved board yet. F5 saves this one.";
  } else {
    ask({.heading = "Load Board", .cards = std::move(cards), .choices = {{"Cancel"}}});
  }
}

void App::choose_layout(const std::string& heading,
                        const std::function<void(std::size_t)>& chosen) {
  std::vector<common::TimeTable> tables = profile_.best_times();
  std::vector<Card> cards;
  for (std::size_t index = 0; index < editor_.size(); ++index) {
    const tiles::Draft& draft = editor_.at(index);
    cards.push_back({draft.name, note_on(draft, tables), preview_drawing(draft.positions),
                     [chosen, index](auto&) { chosen(index); }});
  }
  ask({.heading = heading,
       .cards = std::move(cards),
       .card = editor_.current_index(),
       .choices = {{"Cancel"}}});
}

void App::choose_colour() {
  const auto choose = [this](const std::string& typed) {
    settings_.colour = number_from(typed, common::back_colour_count - 1);
  };
  std::vector<Card> swatches;
  for (int number = 0; number < common::back_colour_count; ++number) {
    const std::string name = std::to_string(number);
    swatches.push_back({name, "", swatch_drawing(number), [choose, name](auto&) { choose(name); }});
  }
  ask({.heading = "Back Color",
       .text = "Type 0 to 63, or cycle with F4 or the arrows.",
       .field = common::TypedLine{std::to_string(settings_.colour), 2},
       .cards = std::move(swatches),
       .card = static_cast<std::size_t>(settings_.colour),
       .next_card_key = "F4",
       .choices = {{"Use It", choose}, {"Cancel"}}});
}

int App::colour() const {
  const bool trying = dialog_ && dialog_->parts().next_card_key == "F4";
  return trying ? static_cast<int>(dialog_->parts().card) : settings_.colour;
}

// NOLINTNEXTLINE(misc-no-recursion): only the player's answer calls it again.
void App::show_best_times(std::size_t index, std::size_t choice) {
  // This layout's table comes first, even if it is empty.
  std::vector<common::TimeTable> tables = profile_.best_times();
  const std::string own = common::table_for(tables, session_.state().layout()).layout;
  std::stable_partition(tables.begin(), tables.end(),
                        [&](const common::TimeTable& table) { return table.layout == own; });
  const std::size_t count = tables.size();
  index %= count;
  std::vector<Choice> choices{{"Close", {}, "CT"}};
  if (count > 1) {
    choices = {{"Previous", [=, this](auto&) { show_best_times(index + count - 1, 0); }, "P"},
               choices.front(),
               {"Next", [=, this](auto&) { show_best_times(index + 1, 2); }, "N"}};
  }
  ask({.heading = "Best Times",
       .text = tables[index].title,
       .body = times_drawing(tables[index].times),
       .body_height = times_height,
       .choices = choices,
       .choice = std::min(choice, choices.size() - 1)});
}

}  // namespace solitile
